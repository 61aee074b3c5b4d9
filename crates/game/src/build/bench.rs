//! The puzzle being worked on.

use bevy::prelude::*;
use geo_levels::Date;
use geo_levels::catalogue::{Entry, stages};
use geo_levels::puzzle::{Mirror, Playable, Puzzle};
use geo_levels::save::{Hint, Mark};

use super::flight::Flight;
use crate::Step;
use crate::board::View;
use crate::editor::Won;
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::progress::{Histories, Progress};
use crate::shaping::{Reshape, Rig, Shaping};

/// The lesson of the ghost hand.
pub(super) const FIRST_DRAG: &str = "first-drag";

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(OnEnter(Screen::Build), resume_history)
        .add_systems(OnExit(Screen::Build), forget::<Intent>)
        .add_systems(
            Update,
            Step::Apply
                .on(Screen::Build, (follow_rig, apply, keep_history).chain().after(Shaping::Apply)),
        );
}

/// What the player wants to happen, besides reshaping a mirror.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Intent {
    Reset,
    Check,
    Read(Hint),
    Next,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The stage of this index, and the puzzle's index in it.
    Stage(usize, usize),
    Daily(Date),
    /// A link, a file or the community's catalogue.
    Shared,
    /// The editor, which is testing it. Nothing of it goes into the save.
    Draft,
}

/// What is known of the puzzle on the [`Rig`].
#[derive(Resource)]
pub struct Bench {
    pub(super) source: Source,
}

impl Bench {
    /// Shows a puzzle as it was left.
    pub fn begin(
        playable: Playable,
        source: Source,
        progress: &Progress,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        let arrangement = match source {
            // The author's last solution is where they would want to go on from.
            Source::Draft => playable.puzzle().solution(),
            _ => progress.arrangement(&playable),
        };
        navigator.set_origin(match source {
            Source::Stage(..) => Screen::Stages,
            Source::Daily(_) => Screen::Daily,
            Source::Shared => Screen::Community,
            Source::Draft => Screen::Editor,
        });
        commands.insert_resource(Rig::new(playable, arrangement));
        navigator.go_with(commands, Screen::Build, Self { source });
    }

    /// Shows the built-in puzzle at this stage and index.
    pub fn begin_at(
        (stage, index): (usize, usize),
        progress: &Progress,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        let playable = entry_at((stage, index)).clone().into();
        Self::begin(playable, Source::Stage(stage, index), progress, commands, navigator);
    }

    /// The built-in puzzle of this id or, if that is solved, the next that is not, with its place.
    pub fn unsolved_from(
        id: &str,
        progress: &Progress,
    ) -> Option<((usize, usize), &'static Entry<Puzzle>)> {
        let all = places().map(|place| (place, entry_at(place)));
        all.skip_while(|(_, entry)| entry.key.id() != id)
            .find(|(_, entry)| progress.mark(entry).is_none())
    }

    /// The stage and index of the puzzle after this one.
    pub(super) fn following(&self) -> Option<(usize, usize)> {
        let Source::Stage(stage, index) = self.source else { return None };
        places().find(|&place| place > (stage, index))
    }

    pub(super) fn keep(&self, rig: &Rig, arrangement: &[Mirror], progress: &mut Progress) {
        if self.source != Source::Draft {
            progress.record_arrangement(rig.playable.entry(), arrangement);
        }
    }
}

fn entry_at((stage, index): (usize, usize)) -> &'static Entry<Puzzle> {
    &stages()[stage].entries[index]
}

/// The stage and index of every puzzle, in order.
fn places() -> impl Iterator<Item = (usize, usize)> {
    stages()
        .iter()
        .enumerate()
        .flat_map(|(stage, of)| (0..of.entries.len()).map(move |index| (stage, index)))
}

fn resume_history(bench: Res<Bench>, mut rig: ResMut<Rig>, histories: Res<Histories>) {
    if bench.source != Source::Draft {
        rig.history = histories.of_puzzle(&rig.playable, rig.arrangement().to_vec());
    }
}

fn keep_history(bench: Res<Bench>, rig: Res<Rig>, mut histories: ResMut<Histories>) {
    if rig.is_changed() && bench.source != Source::Draft {
        histories.keep_puzzle(&rig.playable.entry().key, &rig.history);
    }
}

fn follow_rig(
    mut commands: Commands,
    mut reshapes: MessageReader<Reshape>,
    (bench, rig): (Res<Bench>, Res<Rig>),
    mut progress: ResMut<Progress>,
) {
    if reshapes.read().count() > 0 {
        commands.remove_resource::<Flight>();
        progress.learn(FIRST_DRAG);
        progress.reopen_hints(rig.playable.entry(), rig.history.now());
        bench.keep(&rig, rig.arrangement(), &mut progress);
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<Won>),
    (bench, mut rig): (Res<Bench>, ResMut<Rig>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    (mut navigator, mut view): (Navigator, ResMut<View>),
) {
    for &intent in intents.read() {
        // What each of these shows may be anywhere on the board.
        if !matches!(intent, Intent::Read(Hint::Nudge)) {
            view.fit();
        }
        let Rig { playable, history } = &mut *rig;
        let (entry, puzzle) = (playable.entry(), playable.puzzle());
        match intent {
            Intent::Reset => progress.reset(entry, history),
            Intent::Read(hint) => {
                progress.record_hint(entry, hint);
                if hint == Hint::Solution {
                    history.push(puzzle.solution().into());
                }
            }
            Intent::Check => {
                let check = playable.check(&history.now().mirrors);
                let ends_stage = check.is_win() && progress.is_last_of_stage(entry);
                let mark = check.is_win().then(|| match bench.source {
                    Source::Draft => {
                        wins.write(Won {
                            arrangement: history.now().mirrors.clone(),
                            pulls: Vec::new(),
                        });
                        Mark::Helped
                    }
                    Source::Daily(date) => {
                        progress.record_daily_puzzle(date, today.0);
                        progress.record_solve(entry)
                    }
                    _ => progress.record_solve(entry),
                });
                commands.insert_resource(Flight::new(check, mark, ends_stage));
                continue;
            }
            Intent::Next => match bench.following() {
                Some(place) => Bench::begin_at(place, &progress, &mut commands, &mut navigator),
                None => navigator.return_to_origin(),
            },
        }
        commands.remove_resource::<Flight>();
        bench.keep(&rig, rig.arrangement(), &mut progress);
    }
}

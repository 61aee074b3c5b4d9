//! The puzzle being worked on.

use bevy::prelude::*;
use geo_levels::Date;
use geo_levels::catalogue::{Entry, stages};
use geo_levels::puzzle::{Conic, Playable, Puzzle};
use geo_levels::save::{Grade, Hint};

use super::flight::Flight;
use crate::GameSet;
use crate::board::View;
use crate::editor::Won;
use crate::handles::{HandleSet, MirrorEditor, Reshape};
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::storage::{Histories, Progress};

/// The lesson of the ghost hand.
pub(super) const FIRST_DRAG: &str = "first-drag";

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(OnEnter(Screen::Build), resume_history)
        .add_systems(OnExit(Screen::Build), forget::<Intent>)
        .add_systems(
            Update,
            GameSet::Apply.on(
                Screen::Build,
                (follow_editor, apply, keep_history).chain().after(HandleSet::Apply),
            ),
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
pub enum PuzzleSource {
    /// The stage of this index, and the puzzle's index in it.
    Stage(usize, usize),
    Daily(Date),
    /// A link, a file or the community's catalogue.
    Shared,
    /// The editor, which is testing it. Nothing of it goes into the save.
    Draft,
}

/// What is known of the puzzle on the [`MirrorEditor`].
#[derive(Resource)]
pub struct PuzzleSession {
    pub(super) source: PuzzleSource,
}

impl PuzzleSession {
    /// Shows a puzzle as it was left.
    pub fn begin(
        playable: Playable,
        source: PuzzleSource,
        progress: &Progress,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        let arrangement = match source {
            // The author's last solution is where they would want to go on from.
            PuzzleSource::Draft => playable.puzzle().solution(),
            _ => progress.arrangement(&playable),
        };
        navigator.set_origin(match source {
            PuzzleSource::Stage(..) => Screen::Stages,
            PuzzleSource::Daily(_) => Screen::Daily,
            PuzzleSource::Shared => Screen::Community,
            PuzzleSource::Draft => Screen::Editor,
        });
        commands.insert_resource(MirrorEditor::new(playable, arrangement));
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
        Self::begin(playable, PuzzleSource::Stage(stage, index), progress, commands, navigator);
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
        let PuzzleSource::Stage(stage, index) = self.source else { return None };
        places().find(|&place| place > (stage, index))
    }

    pub(super) fn keep(
        &self,
        editor: &MirrorEditor,
        arrangement: &[Conic],
        progress: &mut Progress,
    ) {
        if self.source != PuzzleSource::Draft {
            progress.record_arrangement(editor.playable.entry(), arrangement);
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

fn resume_history(
    session: Res<PuzzleSession>,
    mut editor: ResMut<MirrorEditor>,
    histories: Res<Histories>,
) {
    if session.source != PuzzleSource::Draft {
        editor.history = histories.of_puzzle(&editor.playable, editor.arrangement().to_vec());
    }
}

fn keep_history(
    session: Res<PuzzleSession>,
    editor: Res<MirrorEditor>,
    mut histories: ResMut<Histories>,
) {
    if editor.is_changed() && session.source != PuzzleSource::Draft {
        histories.keep_puzzle(&editor.playable.entry().key, &editor.history);
    }
}

fn follow_editor(
    mut commands: Commands,
    mut reshapes: MessageReader<Reshape>,
    (session, editor): (Res<PuzzleSession>, Res<MirrorEditor>),
    mut progress: ResMut<Progress>,
) {
    if reshapes.read().count() > 0 {
        commands.remove_resource::<Flight>();
        progress.learn(FIRST_DRAG);
        progress.reopen_hints(editor.playable.entry(), editor.history.now());
        session.keep(&editor, editor.arrangement(), &mut progress);
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<Won>),
    (session, mut editor): (Res<PuzzleSession>, ResMut<MirrorEditor>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    (mut navigator, mut view): (Navigator, ResMut<View>),
) {
    for &intent in intents.read() {
        // What each of these shows may be anywhere on the board.
        if !matches!(intent, Intent::Read(Hint::Nudge)) {
            view.fit();
        }
        let MirrorEditor { playable, history } = &mut *editor;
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
                let mark = check.is_win().then(|| match session.source {
                    PuzzleSource::Draft => {
                        wins.write(Won {
                            arrangement: history.now().mirrors.clone(),
                            pulls: Vec::new(),
                        });
                        Grade::Helped
                    }
                    PuzzleSource::Daily(date) => {
                        progress.record_daily_puzzle(date, today.0);
                        progress.record_solve(entry)
                    }
                    _ => progress.record_solve(entry),
                });
                commands.insert_resource(Flight::new(check, mark, ends_stage));
                continue;
            }
            Intent::Next => match session.following() {
                Some(place) => {
                    PuzzleSession::begin_at(place, &progress, &mut commands, &mut navigator)
                }
                None => navigator.return_to_origin(),
            },
        }
        commands.remove_resource::<Flight>();
        session.keep(&editor, editor.arrangement(), &mut progress);
    }
}

//! The puzzle being worked on.

use bevy::prelude::*;
use geo_levels::History;
use geo_levels::catalogue::{Entry, Stage, stages};
use geo_levels::look::build::Demo;
use geo_levels::puzzle::{Mirror, Puzzle};
use geo_levels::save::Hint;

use super::flight::Flight;
use crate::Step;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::progress::Progress;
use crate::text::Text;

/// The lesson of the ghost hand.
pub(super) const FIRST_DRAG: &str = "first-drag";

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(OnEnter(Screen::Build), introduce_rules)
        .add_systems(Update, Step::Apply.on(Screen::Build, apply));
}

/// What the player wants to happen.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Intent {
    /// A drag has ended with the piece of this index in this shape.
    Place(usize, Mirror),
    Undo,
    Redo,
    Reset,
    Check,
    Read(Hint),
    Next,
}

/// A built-in puzzle and every arrangement that it has had since it was opened.
#[derive(Resource)]
pub struct Bench {
    stage: usize,
    pub(super) index: usize,
    pub(super) history: History<Vec<Mirror>>,
    /// The laws in this puzzle that the player had not met before.
    pub(super) new_rules: Vec<Demo>,
}

impl Bench {
    /// Opens a puzzle as it was left.
    pub fn open(stage: usize, index: usize, progress: &Progress) -> Self {
        let entry = &stages()[stage].entries[index];
        let mut new_rules = Demo::of(&entry.level);
        new_rules.retain(|&rule| !progress.has_learnt(super::ui::lesson(rule).title));
        Self { stage, index, history: History::new(progress.arrangement(entry)), new_rules }
    }

    /// The puzzle of this id or, if that is solved, the next that is not.
    pub fn resume(id: &str, progress: &Progress) -> Option<Self> {
        let entry = |(stage, index): (usize, usize)| &stages()[stage].entries[index];
        let mut onward = places().skip_while(|&place| entry(place).key.id() != id);
        let (stage, index) = onward.find(|&place| progress.mark(entry(place)).is_none())?;
        Some(Self::open(stage, index, progress))
    }

    /// Shows the puzzle.
    pub fn begin(self, commands: &mut Commands, navigator: &mut Navigator) {
        navigator.go_with(commands, Screen::Build, self);
    }

    pub fn name(&self, text: &Text) -> String {
        text.of_level(&self.entry().key, "", &self.puzzle().name)
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        &self.entry().level
    }

    /// The pieces as they were last put down.
    pub fn arrangement(&self) -> &[Mirror] {
        self.history.now()
    }

    pub(super) fn stage(&self) -> &'static Stage {
        &stages()[self.stage]
    }

    pub(super) fn entry(&self) -> &'static Entry<Puzzle> {
        &self.stage().entries[self.index]
    }

    /// The stage and index of the puzzle after this one.
    pub(super) fn following(&self) -> Option<(usize, usize)> {
        places().find(|&place| place > (self.stage, self.index))
    }
}

/// The stage and index of every puzzle, in order.
fn places() -> impl Iterator<Item = (usize, usize)> {
    stages()
        .iter()
        .enumerate()
        .flat_map(|(stage, of)| (0..of.entries.len()).map(move |index| (stage, index)))
}

fn introduce_rules(bench: Res<Bench>, mut progress: ResMut<Progress>, mut navigator: Navigator) {
    if !bench.new_rules.is_empty() {
        bench.new_rules.iter().for_each(|&rule| progress.learn(super::ui::lesson(rule).title));
        navigator.open(Sheet::NewRules);
    }
}

fn apply(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut bench: ResMut<Bench>,
    mut progress: ResMut<Progress>,
    mut navigator: Navigator,
) {
    let (entry, puzzle) = (bench.entry(), bench.puzzle());
    for &intent in intents.read() {
        match intent {
            Intent::Place(piece, mirror) => {
                let mut arrangement = bench.arrangement().to_vec();
                arrangement[piece] = mirror;
                bench.history.push(arrangement);
                progress.learn(FIRST_DRAG);
            }
            Intent::Undo => bench.history.undo(),
            Intent::Redo => bench.history.redo(),
            Intent::Reset => {
                let read = progress.hint(entry);
                progress.record_reset(entry);
                if progress.hint(entry) < read {
                    // Or Undo would bring back a solution that was shown, now worth a star.
                    bench.history = History::new(puzzle.start());
                }
                bench.history.push(puzzle.start());
            }
            Intent::Read(hint) => {
                progress.record_hint(entry, hint);
                if hint == Hint::Solution {
                    bench.history.push(puzzle.solution());
                }
            }
            Intent::Check => {
                let check = puzzle.check(bench.arrangement());
                let mark = check.is_win().then(|| progress.record_solve(entry));
                commands.insert_resource(Flight::new(check, mark));
                continue;
            }
            Intent::Next => match bench.following() {
                Some((stage, index)) => {
                    Bench::open(stage, index, &progress).begin(&mut commands, &mut navigator)
                }
                None => navigator.go(Screen::Stages),
            },
        }
        commands.remove_resource::<Flight>();
        progress.record_arrangement(entry, bench.arrangement());
    }
}

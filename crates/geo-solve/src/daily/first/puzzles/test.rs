//! What a daily puzzle must pass, cheapest first.

use geo_core::Vec2;
use geo_levels::puzzle::{Grip, Handle, Puzzle};

use crate::Search;
use crate::daily::edition::Test;
use crate::daily::first::AUTHOR;
use crate::puzzle::{Audit, faults};

/// A handle that does not snap still wins this many units from its place, in any direction.
const LEEWAY: f64 = 1.0;
/// A draft with so many near wins would take seconds to audit, and another is quicker to make.
const MOST_SWEPT: usize = 2_500_000;

pub(super) fn start(mut puzzle: Puzzle, name: &str) -> Test<Puzzle> {
    (puzzle.name, puzzle.author) = (name.into(), AUTHOR.into());
    Box::new(PuzzleTest { puzzle, stage: Stage::Leeway })
}

struct PuzzleTest {
    puzzle: Puzzle,
    stage: Stage,
}

enum Stage {
    Leeway,
    Faults,
    Audit(Box<Audit>),
}

impl Search for PuzzleTest {
    type Output = Option<Puzzle>;

    fn step(&mut self) -> Option<Option<Puzzle>> {
        let puzzle = &self.puzzle;
        self.stage = match &mut self.stage {
            Stage::Leeway if puzzle.validate().is_ok() && has_leeway(puzzle) => Stage::Faults,
            Stage::Faults if faults(puzzle).is_empty() => Stage::Audit(Audit::new(puzzle).into()),
            Stage::Audit(audit) if audit.swept() <= MOST_SWEPT => {
                return Some(audit.step()?.wrong_wins.is_empty().then(|| puzzle.clone()));
            }
            _ => return Some(None),
        };
        None
    }

    fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Audit(audit) => audit.progress(),
            _ => 0.0,
        }
    }
}

fn has_leeway(puzzle: &Puzzle) -> bool {
    let solution = puzzle.solution();
    let forgives = |grip: Grip| {
        [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].into_iter().all(|way| {
            let to = puzzle.grip_position(&solution, grip) + way * LEEWAY;
            let mut arrangement = solution.clone();
            arrangement[grip.piece] = puzzle.drag(&solution, grip, to).mirror;
            puzzle.check(&arrangement).is_win()
        })
    };
    let is_placed_by_eye = |grip: &Grip| matches!(grip.handle, Handle::Slide | Handle::Vertex);
    puzzle.grips().filter(is_placed_by_eye).all(forgives)
}

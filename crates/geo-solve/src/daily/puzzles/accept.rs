//! What a daily puzzle must pass to enter the table, cheapest first.

use geo_core::Vec2;
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;

use crate::Search;
use crate::puzzle::{Audit, warnings};

/// A handle that does not snap still wins this many units from its place, in any direction.
const LEEWAY: f64 = 1.0;

/// Whether `puzzle` is good enough.
pub(in crate::daily) fn passes(puzzle: &Puzzle) -> bool {
    let is_sound = || {
        let findings = Audit::new(puzzle).finish();
        findings.wrong_wins.is_empty() && !findings.is_partial
    };
    puzzle.validate().is_ok() && has_leeway(puzzle) && warnings(puzzle).is_empty() && is_sound()
}

fn has_leeway(puzzle: &Puzzle) -> bool {
    let solution = puzzle.solution();
    let forgives = |handle: Handle| {
        [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].into_iter().all(|way| {
            let to = puzzle.handle_position(&solution, handle) + way * LEEWAY;
            let mut arrangement = solution.clone();
            arrangement[handle.piece] = puzzle.drag(&solution, handle, to).mirror;
            puzzle.check(&arrangement).is_win()
        })
    };
    let is_placed_by_eye =
        |handle: &Handle| matches!(handle.kind, HandleKind::Slide | HandleKind::Vertex);
    puzzle.free_handles().filter(is_placed_by_eye).all(forgives)
}

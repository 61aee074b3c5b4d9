//! How far the solution can be disturbed: not at all where a focus snaps, and generously elsewhere.

use std::f64::consts::TAU;

use geo_core::Vec2;
use geo_levels::handle::{FOCUS_SNAP, Handle, HandleKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::DesignWarning;
use super::assignment::MovableFocus;
use super::judge::Judge;

/// The narrowest winning window at a flat mirror's end, in units: 12 px on a phone.
pub(super) const WINDOW: f64 = 2.5;
/// A window is measured in steps of this many units.
const WINDOW_STEP: f64 = 0.025;
/// The nearest that a focus can be let go without snapping back.
const PAST_SNAP: f64 = FOCUS_SNAP + 0.01;
/// In how many directions a focus is moved.
const DIRECTIONS: u32 = 120;

/// Each handle that can put a focus just past the snap radius and still win.
pub(super) fn forgiving_foci(judge: &Judge) -> Vec<DesignWarning> {
    let (puzzle, solution) = (&judge.puzzle, judge.puzzle.solution());
    let forgives = |focus: MovableFocus, pointer: Vec2| {
        if judge.budget.is_spent() {
            return None;
        }
        let dragged = puzzle.drag(&solution, focus.handle, pointer);
        let moved = with(&solution, focus.handle.piece, dragged.mirror);
        let is_another_answer = || dragged.snap.is_some() && judge.bypass(&moved).is_none();
        (judge.wins(&moved) && !is_another_answer()).then(|| DesignWarning::ForgivingFocus {
            handle: focus.handle,
            at: focus.position(&moved),
        })
    };
    let placed = MovableFocus::all(puzzle).into_iter().filter_map(|focus| {
        (0..DIRECTIONS).find_map(|step| {
            let way = Vec2::from_angle(TAU * f64::from(step) / f64::from(DIRECTIONS));
            let place = focus.position(&solution) + way * PAST_SNAP;
            forgives(focus, focus.pointer_for(puzzle, &solution, place))
        })
    });
    let turned = puzzle.free_handles().filter(|handle| handle.kind == HandleKind::Turn).filter_map(
        |handle| {
            let pointers = turns_past_snap(puzzle, &solution, handle)?;
            pointers
                .into_iter()
                .find_map(|pointer| forgives(MovableFocus { handle, index: 1 }, pointer))
        },
    );
    placed.chain(turned).collect()
}

/// Where to drag a turning handle, either way, to swing the second focus past the snap radius.
fn turns_past_snap(puzzle: &Puzzle, solution: &[Conic], handle: Handle) -> Option<[Vec2; 2]> {
    let &[pivot, focus] = solution[handle.piece].foci() else { return None };
    let half_chord = Some(PAST_SNAP / 2.0 / pivot.distance(focus)).filter(|&sine| sine <= 1.0)?;
    let arm = (puzzle.handle_position(solution, handle) - pivot).direction()?;
    Some([-2.0, 2.0].map(|way| pivot + arm.rotated(Vec2::from_angle(way * libm::asin(half_chord)))))
}

/// Each arc that has less than a tenth of its length to spare.
pub(super) fn tight_arcs(judge: &Judge) -> Vec<DesignWarning> {
    let solution = judge.puzzle.solution();
    let is_tight = |&piece: &usize| {
        let Conic::Arc { foci, size, middle, length } = solution[piece] else { return false };
        let shorter = Conic::Arc { foci, size, middle, length: 0.9 * length };
        !judge.wins(&with(&solution, piece, shorter))
    };
    (0..solution.len()).filter(is_tight).map(DesignWarning::TightArc).collect()
}

/// Each handle of a flat mirror or a well that wins over too short a drag.
pub(super) fn narrow_windows(judge: &Judge) -> Vec<DesignWarning> {
    let narrow = |handle| {
        let window = window(judge, handle)
            .or_else(|| well_window(judge, handle))
            .filter(|&window| window < WINDOW)?;
        Some(DesignWarning::NarrowWindow { handle, window })
    };
    judge.puzzle.free_handles().filter_map(narrow).collect()
}

/// How far `handle` can take an end of its flat mirror, from one side of the solution to the other.
fn window(judge: &Judge, handle: Handle) -> Option<f64> {
    let (puzzle, solution) = (&judge.puzzle, judge.puzzle.solution());
    let Conic::Flat { ends: [from, to] } = solution[handle.piece] else { return None };
    let (held, across) =
        (puzzle.handle_position(&solution, handle), (to - from).direction()?.perp());
    let [one_way, other_way] = [-WINDOW_STEP, WINDOW_STEP].map(|step| {
        // Drag further than the window, since the end of a turned mirror moves less than the
        // pointer.
        let offsets = (1..).map(|count| step * f64::from(count));
        let offsets = offsets.take_while(|offset| offset.abs() < 1.5 * WINDOW);
        offsets
            .map(|offset| puzzle.drag(&solution, handle, held + across * offset).mirror)
            .take_while(|&mirror| judge.wins(&with(&solution, handle.piece, mirror)))
            .last()
            .unwrap_or(solution[handle.piece])
    });
    let travel = |end| one_way.point(end).distance(other_way.point(end));
    Some(travel(0.0).max(travel(1.0)))
}

/// How far the pointer can take a well's `handle` through its place and still win, in the worst of
/// four directions. A snap widens this.
fn well_window(judge: &Judge, handle: Handle) -> Option<f64> {
    const STEP: f64 = 0.125;
    let (puzzle, solution) = (&judge.puzzle, judge.puzzle.solution());
    solution[handle.piece].well()?;
    let held = puzzle.handle_position(&solution, handle);
    let wins =
        |to| judge.wins(&with(&solution, handle.piece, puzzle.drag(&solution, handle, to).mirror));
    let reach = |way: Vec2| {
        let offsets = (1..).map(|count| STEP * f64::from(count)).take_while(|&it| it <= WINDOW);
        offsets.take_while(|&offset| wins(held + way * offset)).last().unwrap_or(0.0)
    };
    let ways = (0..4).map(|eighth| Vec2::from_angle(TAU * f64::from(eighth) / 8.0));
    ways.map(|way| reach(way) + reach(-way)).reduce(f64::min)
}

fn with(arrangement: &[Conic], piece: usize, mirror: Conic) -> Vec<Conic> {
    let mut changed = arrangement.to_vec();
    changed[piece] = mirror;
    changed
}

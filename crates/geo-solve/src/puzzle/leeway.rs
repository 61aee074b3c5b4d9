//! How far the solution can be disturbed: not at all where a focus snaps, and generously elsewhere.

use std::f64::consts::TAU;

use geo_core::Vec2;
use geo_levels::puzzle::{FOCUS_SNAP, Grip, Handle, Mirror, Puzzle};

use super::Fault;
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
pub(super) fn forgiving_foci(judge: &Judge) -> Vec<Fault> {
    let (puzzle, solution) = (&judge.puzzle, judge.puzzle.solution());
    let forgives = |focus: MovableFocus, pointer: Vec2| {
        if judge.meter.is_spent() {
            return None;
        }
        let dragged = puzzle.drag(&solution, focus.grip, pointer);
        let moved = with(&solution, focus.grip.piece, dragged.mirror);
        let is_another_answer = || dragged.snap.is_some() && judge.bypass(&moved).is_none();
        (judge.wins(&moved) && !is_another_answer())
            .then(|| Fault::ForgivingFocus { grip: focus.grip, at: focus.position(&moved) })
    };
    let placed = MovableFocus::all(puzzle).into_iter().filter_map(|focus| {
        (0..DIRECTIONS).find_map(|step| {
            let way = Vec2::from_angle(TAU * f64::from(step) / f64::from(DIRECTIONS));
            let place = focus.position(&solution) + way * PAST_SNAP;
            forgives(focus, focus.pointer_for(puzzle, &solution, place))
        })
    });
    let turned = puzzle.grips().filter(|grip| grip.handle == Handle::Turn).filter_map(|grip| {
        let pointers = turns_past_snap(puzzle, &solution, grip)?;
        pointers.into_iter().find_map(|pointer| forgives(MovableFocus { grip, index: 1 }, pointer))
    });
    placed.chain(turned).collect()
}

/// Where to drag a turning handle, either way, to swing the second focus past the snap radius.
fn turns_past_snap(puzzle: &Puzzle, solution: &[Mirror], grip: Grip) -> Option<[Vec2; 2]> {
    let &[pivot, focus] = solution[grip.piece].foci() else { return None };
    let half_chord = Some(PAST_SNAP / 2.0 / pivot.distance(focus)).filter(|&sine| sine <= 1.0)?;
    let arm = (puzzle.grip_position(solution, grip) - pivot).direction()?;
    Some([-2.0, 2.0].map(|way| pivot + arm.rotated(Vec2::from_angle(way * libm::asin(half_chord)))))
}

/// Each arc that has less than a tenth of its length to spare.
pub(super) fn tight_arcs(judge: &Judge) -> Vec<Fault> {
    let solution = judge.puzzle.solution();
    let is_tight = |&piece: &usize| {
        let Mirror::Arc { foci, size, middle, length } = solution[piece] else { return false };
        let shorter = Mirror::Arc { foci, size, middle, length: 0.9 * length };
        !judge.wins(&with(&solution, piece, shorter))
    };
    (0..solution.len()).filter(is_tight).map(Fault::TightArc).collect()
}

/// Each handle of a flat mirror that wins over too short a drag across the mirror.
pub(super) fn narrow_windows(judge: &Judge) -> Vec<Fault> {
    let narrow = |grip| {
        let window = window(judge, grip).filter(|&window| window < WINDOW)?;
        Some(Fault::NarrowWindow { grip, window })
    };
    judge.puzzle.grips().filter_map(narrow).collect()
}

/// How far `grip` can take an end of its flat mirror, from one side of the solution to the other.
fn window(judge: &Judge, grip: Grip) -> Option<f64> {
    let (puzzle, solution) = (&judge.puzzle, judge.puzzle.solution());
    let Mirror::Flat { ends: [from, to] } = solution[grip.piece] else { return None };
    let (held, across) = (puzzle.grip_position(&solution, grip), (to - from).direction()?.perp());
    let [one_way, other_way] = [-WINDOW_STEP, WINDOW_STEP].map(|step| {
        // A little over the window, since a turned end falls behind the pointer.
        let offsets = (1..).map(|count| step * f64::from(count));
        let offsets = offsets.take_while(|offset| offset.abs() < 1.5 * WINDOW);
        offsets
            .map(|offset| puzzle.drag(&solution, grip, held + across * offset).mirror)
            .take_while(|&mirror| judge.wins(&with(&solution, grip.piece, mirror)))
            .last()
            .unwrap_or(solution[grip.piece])
    });
    let travel = |end| one_way.point(end).distance(other_way.point(end));
    Some(travel(0.0).max(travel(1.0)))
}

fn with(arrangement: &[Mirror], piece: usize, mirror: Mirror) -> Vec<Mirror> {
    let mut changed = arrangement.to_vec();
    changed[piece] = mirror;
    changed
}

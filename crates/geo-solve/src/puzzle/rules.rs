//! What every built-in puzzle is held to, besides the audit.

use geo_levels::puzzle::{Grip, Handle, Mirror, Piece, Puzzle, Verdict};

use super::judge::Judge;
use super::{Fault, leeway};

/// Handles nearer than this many units are drawn over each other on a phone.
const HANDLE_GAP: f64 = 6.0;
/// The [`Budget`](geo_core::Budget) for disturbing the solution.
const RULES_WORK: u64 = 200_000_000;

/// The rules of a good level that `puzzle` breaks. It takes a few sweeps for each handle.
pub fn faults(puzzle: &Puzzle) -> Vec<Fault> {
    let (verdict, judge) = (puzzle.proof().verdict, Judge::new(puzzle, RULES_WORK));
    let mut faults = Vec::new();
    if verdict != Verdict::Accepted {
        faults.push(Fault::Unproven(verdict));
    }
    // These would only repeat that the solution does not win.
    if verdict != Verdict::SolutionDoesNotWin {
        if puzzle.walkthrough(&puzzle.start()).is_none() {
            faults.push(puzzle.stolen_focus().map_or(Fault::NoWalkthrough, Fault::StolenFocus));
        }
        let unused = (0..judge.used.len()).filter(|&mirror| !judge.used[mirror]);
        faults.extend(unused.map(Fault::UnusedMirror));
        faults.extend(unswept_misses(puzzle));
        for rule in [leeway::forgiving_foci, leeway::tight_arcs, leeway::narrow_windows] {
            faults
                .extend(Some(rule(&judge)).filter(|_| !judge.meter.is_spent()).unwrap_or_default());
        }
        faults.extend(judge.meter.is_spent().then_some(Fault::Partial));
    }
    faults.extend(generous_start(puzzle));
    faults.extend(untidy_handles(puzzle));
    faults.extend(missing_texts(puzzle));
    faults
}

/// With `swept` off, the eight balls can thread their way between things that stop the rest.
fn unswept_misses(puzzle: &Puzzle) -> Option<Fault> {
    let mut swept = puzzle.clone();
    swept.swept = true;
    let share = (!puzzle.swept).then(|| swept.check(&puzzle.solution()).share_holed())?;
    (share < 1.0).then_some(Fault::UnsweptMisses { share })
}

fn generous_start(puzzle: &Puzzle) -> Option<Fault> {
    let share = puzzle.check(&puzzle.start()).share_holed();
    let most = if puzzle.pieces.iter().all(is_only_sized_or_trimmed) { 0.9 } else { 0.5 };
    (share > most).then_some(Fault::StartHolesTooMuch { share, most })
}

fn is_only_sized_or_trimmed(piece: &Piece) -> bool {
    piece.free.iter().all(|handle| match handle {
        Handle::Size => true,
        // One handle does both.
        Handle::Slide => piece.frees(Handle::Size),
        // A flat mirror's ends turn it.
        Handle::End1 | Handle::End2 => !matches!(piece.start, Mirror::Flat { .. }),
        _ => false,
    })
}

fn untidy_handles(puzzle: &Puzzle) -> Vec<Fault> {
    let (start, grips) = (puzzle.start(), puzzle.grips().collect::<Vec<_>>());
    let place = |grip: Grip| puzzle.grip_position(&start, grip);
    let mut faults = Vec::new();
    for (index, &grip) in grips.iter().enumerate() {
        // A handle that would be off the board is shown on its edge.
        if !puzzle.bounds().surrounds(place(grip)) {
            faults.push(Fault::HandleOffBoard(grip));
        }
        let is_under = |&&other: &&Grip| place(other).distance(place(grip)) < HANDLE_GAP;
        let under = grips[index + 1..].iter().filter(is_under);
        faults.extend(under.map(|&other| Fault::HandlesOverlap(grip, other)));
    }
    faults
}

fn missing_texts(puzzle: &Puzzle) -> impl Iterator<Item = Fault> {
    let texts = [("name", &puzzle.name), ("hint", &puzzle.hint), ("why", &puzzle.why)];
    let blank = texts.into_iter().filter(|(_, text)| text.trim().is_empty());
    blank.map(|(field, _)| Fault::MissingText(field))
}

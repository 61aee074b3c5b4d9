//! The design rules that every built-in puzzle must keep, besides passing the audit.

use geo_levels::construction::Construction;
use geo_levels::element::Piece;
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_levels::shape::Conic;

use super::judge::Judge;
use super::{DesignWarning, tolerance};

/// Handles nearer than this many units are drawn over each other on a phone.
const HANDLE_GAP: f64 = 6.0;
/// The [`Budget`](geo_core::Budget) for disturbing the solution.
const RULES_WORK: u64 = 200_000_000;

/// The rules of a good level that `puzzle` breaks. It takes a few sweeps for each handle.
pub fn warnings(puzzle: &Puzzle) -> Vec<DesignWarning> {
    let (verdict, judge) = (puzzle.proof().verdict, Judge::new(puzzle, RULES_WORK));
    let mut warnings = Vec::new();
    if verdict == Verdict::OverBudget {
        return vec![DesignWarning::Unproven(verdict)];
    } else if verdict != Verdict::Accepted {
        warnings.push(DesignWarning::Unproven(verdict));
    }
    // These would only repeat that the solution does not win.
    if puzzle.tray.is_some() {
        warnings.extend(unsound_constructions(puzzle).filter(|_| verdict == Verdict::Accepted));
    } else if verdict != Verdict::SolutionDoesNotWin {
        if puzzle.walkthrough(&puzzle.start()).is_none() {
            warnings.push(
                puzzle
                    .stolen_focus()
                    .map_or(DesignWarning::NoWalkthrough, DesignWarning::StolenFocus),
            );
        }
        let unused = (0..judge.used.len()).filter(|&mirror| !judge.used[mirror]);
        warnings.extend(unused.map(DesignWarning::UnusedMirror));
        warnings.extend(unswept_misses(puzzle));
        for rule in [tolerance::forgiving_foci, tolerance::tight_arcs, tolerance::narrow_windows] {
            warnings.extend(
                Some(rule(&judge)).filter(|_| !judge.budget.is_spent()).unwrap_or_default(),
            );
        }
        warnings.extend(judge.budget.is_spent().then_some(DesignWarning::Partial));
    }
    warnings.extend(generous_start(puzzle));
    warnings.extend(untidy_handles(puzzle));
    warnings.extend(missing_texts(puzzle));
    warnings
}

fn unsound_constructions(puzzle: &Puzzle) -> impl Iterator<Item = DesignWarning> {
    puzzle.constructions.iter().enumerate().flat_map(|(index, it)| {
        let is_made = puzzle.moves_to(&Construction::default(), it).is_some();
        let unmade = (!is_made).then_some(DesignWarning::NoMoves(index));
        unmade.or((!puzzle.is_exact(&it.pieces)).then_some(DesignWarning::Inexact(index)))
    })
}

/// With `swept` off, the eight balls can all drop while directions between them are blocked.
fn unswept_misses(puzzle: &Puzzle) -> Option<DesignWarning> {
    let mut swept = puzzle.clone();
    swept.swept = true;
    let share = (!puzzle.swept).then(|| swept.check(&puzzle.solution()).share_holed())?;
    (share < 1.0).then_some(DesignWarning::UnsweptMisses { share })
}

fn generous_start(puzzle: &Puzzle) -> Option<DesignWarning> {
    let share = puzzle.check(&puzzle.start()).share_holed();
    let most = if puzzle.pieces().all(is_only_sized_or_trimmed) { 0.9 } else { 0.5 };
    (share > most).then_some(DesignWarning::StartHolesTooMuch { share, most })
}

fn is_only_sized_or_trimmed(piece: &Piece) -> bool {
    piece.free.iter().all(|kind| match kind {
        HandleKind::Size => true,
        // One handle does both.
        HandleKind::Slide => piece.frees(HandleKind::Size),
        // A flat mirror's ends turn it.
        HandleKind::End1 | HandleKind::End2 => !matches!(piece.start, Conic::Flat { .. }),
        HandleKind::Move
        | HandleKind::Turn
        | HandleKind::Focus1
        | HandleKind::Focus2
        | HandleKind::Vertex
        | HandleKind::Strength => false,
    })
}

fn untidy_handles(puzzle: &Puzzle) -> Vec<DesignWarning> {
    let (start, free_handles) = (puzzle.start(), puzzle.free_handles().collect::<Vec<_>>());
    let place = |handle: Handle| puzzle.handle_position(&start, handle);
    let mut warnings = Vec::new();
    for (index, &handle) in free_handles.iter().enumerate() {
        // A handle that would be off the board is shown on its edge.
        if !puzzle.board.room().surrounds(place(handle)) {
            warnings.push(DesignWarning::HandleOffBoard(handle));
        }
        let is_under = |&&other: &&Handle| place(other).distance(place(handle)) < HANDLE_GAP;
        let under = free_handles[index + 1..].iter().filter(is_under);
        warnings.extend(under.map(|&other| DesignWarning::HandlesOverlap(handle, other)));
    }
    warnings
}

fn missing_texts(puzzle: &Puzzle) -> impl Iterator<Item = DesignWarning> {
    let texts = [("name", &puzzle.name), ("hint", &puzzle.hint), ("why", &puzzle.why)];
    let blank = texts.into_iter().filter(|(_, text)| text.trim().is_empty());
    blank.map(|(field, _)| DesignWarning::MissingText(field))
}

//! Dragging a spoilt construction at random, towards any win.

use geo_core::conic::Segment;
use geo_core::trace::{Leg, Path};
use geo_levels::construction::{Construction, Move, handle_position, handles};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;
use rand::RngExt;

use super::bundle::Bundle;
use super::propose::Proposer;

/// The drags of one climb.
pub(super) const DRAGS: u32 = 250;
/// A construction whose rays all miss by less than this is exact, and no use as a way to an inexact win.
const EXACT: f64 = 1e-5;

/// Spoils `win` in one of the ways that a player guesses, and drags it about. Returns an inexact win.
pub(super) fn climb(proposer: &mut Proposer, win: &Construction) -> Option<Construction> {
    let puzzle = proposer.puzzle;
    let mut built = spoilt(proposer, win)?;
    let mut least = f64::INFINITY;
    for _ in 0..DRAGS {
        let piece = proposer.below(built.pieces.len());
        let kind = proposer.one_of(handles(*built.pieces.get(piece)?))?;
        let to = match proposer.random.random_bool(0.1) {
            true => proposer.anywhere(),
            false => handle_position(built.pieces[piece], kind) + proposer.nudge(20.0),
        };
        let Some((next, _)) = puzzle.make(&built, Move::Drag(Handle { piece, kind }, to)) else {
            continue;
        };
        let misses = misses(puzzle, &next);
        let widest = misses.iter().copied().fold(0.0, f64::max);
        let focused = misses.iter().filter(|&&miss| miss < EXACT).count();
        // It levels off, so that one wide miss does not outweigh many near ones.
        let cost: f64 = misses.iter().map(|miss| miss / (miss + 10.0)).sum();
        if 2 * focused > misses.len() || cost > least || puzzle.breach(&next).is_some() {
            continue;
        } else if widest <= puzzle.cup_radius
            && puzzle.is_won_by(&next)
            && !puzzle.is_exact(&next.pieces)
        {
            return Some(next);
        }
        (built, least) = (next, cost);
    }
    None
}

/// `win` without its marks, and perhaps without a piece, or with another kind in its place.
fn spoilt(proposer: &mut Proposer, win: &Construction) -> Option<Construction> {
    let (puzzle, piece) = (proposer.puzzle, proposer.below(win.pieces.len()));
    let unmarked = Construction::from(win.pieces.clone());
    let middle = handle_position(*win.pieces.get(piece)?, HandleKind::Move);
    let without = puzzle.make(&unmarked, Move::Remove(piece))?.0;
    match proposer.below(3) {
        0 => Some(unmarked),
        1 => Some(without),
        _ => {
            let kind = proposer.one_of(&puzzle.tray.as_ref()?.kinds())?;
            puzzle.make(&without, Move::Place(kind, middle)).map(|(built, _)| built)
        }
    }
}

/// How far the last leg of each of a few rays passes from its cup.
fn misses(puzzle: &Puzzle, built: &Construction) -> Vec<f64> {
    let (board, bundles) = (puzzle.board, Bundle::all(puzzle, &built.pieces));
    let miss = |path: &Path, cup| {
        let last = Segment(path.legs.last().map_or(path.origin, Leg::start), path.flight.end);
        let gaps = board.copies(cup, board.room()).map(|cup| last.nearest(cup).distance(cup));
        gaps.fold(f64::INFINITY, f64::min)
    };
    let each = bundles.iter().zip(puzzle.sources());
    each.flat_map(|(bundle, source)| bundle.paths.iter().map(move |it| miss(it, source.cup)))
        .collect()
}

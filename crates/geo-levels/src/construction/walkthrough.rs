//! The moves that lead to a stored construction, for hints and for counting.

use geo_core::{Budget, Vec2};

use super::mark::SAME;
use super::{Breach, Construction, Move, PieceKind, Track, handle_position};
use crate::handle::{Handle, HandleKind};
use crate::puzzle::{Puzzle, SWEEP_WORK};
use crate::shape::Conic;

/// A walkthrough that is longer than this is going round in circles.
const MOST_MOVES: usize = 120;
/// The most drags of one piece that are tried in choosing a move.
const DRAGS_A_PIECE: u64 = 12;
/// A drag must bring a piece this much nearer to its goal.
const PROGRESS: f64 = 0.05;
/// How far from its place a hint lets a mirror be, if it can still win from there.
const SLACKS: [f64; 3] = [1.8, 0.9, PROGRESS];
/// A win with up to this many times the goal's glass has arrived.
const NEAR_ENOUGH: f64 = 1.03;
/// What a focus or an axis that is out of place adds to a piece's distance from its goal.
const MISPLACED: f64 = 1e4;

impl Puzzle {
    /// Moves that turn `from` into a win like `goal`. `None` if going straight there does not win,
    /// or takes more work than a proof may.
    pub fn moves_to(&self, from: &Construction, goal: &Construction) -> Option<Vec<Move>> {
        self.moves_within(
            from,
            goal,
            PROGRESS,
            goal.glass() * NEAR_ENOUGH,
            &mut Budget::new(SWEEP_WORK),
        )
    }

    /// The same, to a win with no more than this `glass`. A mirror is left alone once it is within
    /// `slack` of its place.
    fn moves_within(
        &self,
        from: &Construction,
        goal: &Construction,
        slack: f64,
        glass: f64,
        budget: &mut Budget,
    ) -> Option<Vec<Move>> {
        let (mut built, mut moves) = (from.clone(), Vec::new());
        while moves.len() < MOST_MOVES && !budget.is_spent() {
            let is_alike = built.pieces.len() == goal.pieces.len() && built.glass() <= glass;
            if is_alike && self.allows(&built) && self.all_drop(&built.pieces, budget) {
                return Some(moves);
            }
            budget.spend(DRAGS_A_PIECE * built.pieces.len() as u64 * self.work_of_a_drag());
            let next = self.move_towards(&built, goal, slack)?;
            built = self.make(&built, next)?.0;
            moves.push(next);
        }
        None
    }

    /// The next move from `built` towards the first stored construction, unless `built` wins already.
    pub fn next_move(&self, built: &Construction) -> Option<Move> {
        let goal = self.constructions.first().filter(|_| !self.is_won_by(built))?;
        // No finger is exact, so a hint asks for no more care than a win needs.
        let budget = &mut Budget::new(SWEEP_WORK);
        let walk = |slack| self.moves_within(built, goal, slack, f64::INFINITY, budget);
        match SLACKS.into_iter().find_map(walk) {
            Some(moves) => moves.first().copied(),
            // Something of the player's own is in the way, so clear the board a piece at a time.
            None => (built.pieces.len().checked_sub(1).map(Move::Remove))
                .or(built.marks.len().checked_sub(1).map(Move::Unmark))
                .or_else(|| self.move_towards(built, goal, PROGRESS)),
        }
    }

    fn move_towards(&self, built: &Construction, goal: &Construction, slack: f64) -> Option<Move> {
        let matches = matched(&built.pieces, &goal.pieces);
        if let Some(spare) = (0..built.pieces.len()).find(|&it| !matches.contains(&Some(it))) {
            return Some(Move::Remove(spare));
        }
        let pairs = || goal.pieces.iter().copied().zip(matches.iter().copied());
        let drag = |wanted: Conic, piece: usize, kinds: &[HandleKind]| {
            kinds
                .iter()
                .find_map(|&kind| self.drag_towards(built, Handle { piece, kind }, wanted, slack))
        };
        use HandleKind::{End1, End2, Focus1, Focus2, Size, Turn};
        let shape = || {
            pairs().find_map(|(wanted, piece)| match piece {
                Some(piece) => drag(wanted, piece, &[Focus1, Focus2, Turn, Size]),
                None => Some(Move::Place(
                    PieceKind::of(wanted)?,
                    handle_position(wanted, HandleKind::Move),
                )),
            })
        };
        // Mirrors are trimmed last, once the light that they are trimmed to is there.
        let fit = || {
            pairs().find_map(|(wanted, piece)| {
                // Trimming shifts the middle. Putting it back each time would undo half of the trim.
                let order =
                    match off_curve(built.pieces[piece?], wanted).is_some_and(|it| it <= slack) {
                        true => [End1, End2, HandleKind::Move],
                        false => [HandleKind::Move, End1, End2],
                    };
                drag(wanted, piece?, &order)
            })
        };
        // A trim may reach a hair into a clearance. Dragging the mirror at all pushes it clear.
        let clear = || {
            let Breach::TooNear(piece) = self.breach(built)? else { return None };
            let middle = handle_position(built.pieces[piece], HandleKind::Move);
            Some(Move::Drag(Handle { piece, kind: HandleKind::Move }, middle))
        };
        self.missing_mark(built, goal).or_else(shape).or_else(fit).or_else(clear)
    }

    /// A mark of `goal` that `built` lacks, and has the points for.
    fn missing_mark(&self, built: &Construction, goal: &Construction) -> Option<Move> {
        let (points, places) = (built.points(self), goal.mark_places(self));
        let point_at = |place: &Vec2| points.iter().find(|it| it.1.distance(*place) <= SAME);
        let mut remade = goal.marks.iter().filter_map(|&mark| {
            let mut sources = goal.sources_of(mark, &places)?.into_iter();
            mark.remade(|_| Some(point_at(&sources.next()?)?.0)).map(Move::Mark)
        });
        remade.find(|&made| self.make(built, made).is_some())
    }

    /// The drag of `handle` that brings its piece nearer to `wanted`, if there is one.
    fn drag_towards(
        &self,
        built: &Construction,
        handle: Handle,
        wanted: Conic,
        slack: f64,
    ) -> Option<Move> {
        let piece = built.pieces[handle.piece];
        let places = match handle.kind {
            HandleKind::Focus1 | HandleKind::Focus2 => wanted.foci().to_vec(),
            HandleKind::Turn => {
                vec![handle_position(piece, HandleKind::Move) + wanted.axis()? * 16.0]
            }
            HandleKind::Size => {
                let (well, radius) = (piece.well()?, wanted.well()?.radius);
                vec![well.centre.lerp(handle_position(piece, handle.kind), radius / well.radius)]
            }
            HandleKind::End1 | HandleKind::End2 if piece.foci().is_empty() => {
                wanted.anchors().into()
            }
            HandleKind::End1 | HandleKind::End2 | HandleKind::Move => {
                vec![handle_position(wanted, handle.kind)]
            }
            HandleKind::Vertex | HandleKind::Slide | HandleKind::Strength => Vec::new(),
        };
        // Placing one focus must not undo another, and only a focus that lands is progress.
        let is_placing =
            matches!(handle.kind, HandleKind::Focus1 | HandleKind::Focus2 | HandleKind::Turn);
        let least = if is_placing { MISPLACED / 2.0 } else { slack };
        let gains = places.into_iter().filter_map(|place| {
            let (next, _) = self.make(built, Move::Drag(handle, place))?;
            Some((
                distance(piece, wanted, slack) - distance(next.pieces[handle.piece], wanted, slack),
                place,
            ))
        });
        let best = gains.filter(|&(gain, _)| gain > least).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, place)| Move::Drag(handle, place))
    }
}

/// For each of the `wanted` pieces, the index of the one among `pieces` that is to become it.
fn matched(pieces: &[Conic], wanted: &[Conic]) -> Vec<Option<usize>> {
    let middle = |piece| handle_position(piece, HandleKind::Move);
    let mut pairs: Vec<_> = (0..wanted.len())
        .flat_map(|goal| (0..pieces.len()).map(move |piece| (goal, piece)))
        .filter(|&(goal, piece)| wanted[goal].is_same_kind(pieces[piece]))
        .map(|(goal, piece)| (middle(wanted[goal]).distance(middle(pieces[piece])), goal, piece))
        .collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut matches = vec![None; wanted.len()];
    for (_, goal, piece) in pairs {
        if matches[goal].is_none() && !matches.contains(&Some(piece)) {
            matches[goal] = Some(piece);
        }
    }
    matches
}

/// How far the middle of `wanted` is from the whole curve of `piece`, if that is a mirror.
fn off_curve(piece: Conic, wanted: Conic) -> Option<f64> {
    let (track, middle) = (Track::of(piece)?, handle_position(wanted, HandleKind::Move));
    Some(track.point(track.place_of(middle, track.middle())).distance(middle))
}

/// How far `piece` is from being `wanted`, which is of its kind.
fn distance(piece: Conic, wanted: Conic, slack: f64) -> f64 {
    let gap = |kind| handle_position(piece, kind).distance(handle_position(wanted, kind));
    let is_placed = |focus: &&Vec2| piece.foci().iter().any(|it| it.distance(**focus) <= SAME);
    let foci = wanted.foci().iter().filter(|focus| !is_placed(focus)).count() as f64;
    let is_turned = |(is, wanted): (Vec2, Vec2)| is.distance(wanted) > 1e-8;
    let is_turned =
        wanted.foci().len() == 1 && piece.axis().zip(wanted.axis()).is_some_and(is_turned);
    let shape = match piece.well().zip(wanted.well()) {
        // A well's size counts for more, since a bowl's centre cannot be right until that is.
        Some((is, wanted)) => 4.0 * (is.radius - wanted.radius).abs() + gap(HandleKind::Move),
        _ if matches!(piece, Conic::Flat { .. }) => {
            let ([a, b], [c, d]) = (piece.anchors(), wanted.anchors());
            (a.distance(c) + b.distance(d)).min(a.distance(d) + b.distance(c))
        }
        _ => {
            gap(HandleKind::End1)
                + gap(HandleKind::End2)
                + 4.0 * off_curve(piece, wanted).filter(|&it| it > slack).unwrap_or_default()
        }
    };
    MISPLACED * (foci + f64::from(is_turned)) + shape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_stops_when_its_budget_is_spent() {
        let stage = crate::catalogue::stages().last().unwrap();
        let (puzzle, from) = (&stage.entries[0].level, Construction::default());
        let walk = |budget: &mut Budget| {
            puzzle.moves_within(&from, &puzzle.answer(), PROGRESS, f64::INFINITY, budget)
        };
        let mut ample = Budget::new(SWEEP_WORK);
        assert!(walk(&mut ample).is_some() && ample.spent() < SWEEP_WORK / 20, "{ample:?}");
        assert_eq!(walk(&mut Budget::new(puzzle.work_of_a_drag())), None);
    }
}

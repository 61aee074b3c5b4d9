//! The ways of putting a puzzle's movable foci on the points that they snap to.

use geo_core::Vec2;
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::{Rng, RngExt};

/// A focus that a player can put anywhere, by its own handle or by moving its whole piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct MovableFocus {
    pub handle: Handle,
    /// Which of the piece's foci.
    pub index: usize,
}

impl MovableFocus {
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut all = Vec::new();
        for (piece, of) in puzzle.pieces().enumerate() {
            for (index, own) in
                (0..of.start.foci().len()).zip([HandleKind::Focus1, HandleKind::Focus2])
            {
                let kind = [own, HandleKind::Move].into_iter().find(|&kind| of.frees(kind));
                all.extend(kind.map(|kind| Self { handle: Handle { piece, kind }, index }));
            }
        }
        // Move whole pieces first, since that would displace foci that were already placed.
        all.sort_by_key(|focus| (focus.handle.piece, focus.handle.kind));
        all
    }

    pub fn position(self, arrangement: &[Conic]) -> Vec2 {
        arrangement[self.handle.piece].foci()[self.index]
    }

    /// Where to drag its handle so that the focus goes to `place`.
    pub fn pointer_for(self, puzzle: &Puzzle, arrangement: &[Conic], place: Vec2) -> Vec2 {
        if self.handle.kind != HandleKind::Move {
            return place;
        }
        puzzle.handle_position(arrangement, self.handle) + (place - self.position(arrangement))
    }
}

/// Every assignment, numbered. Each focus goes to one of its snap points or is left loose.
#[derive(Clone, Debug)]
pub(super) struct Assignments {
    /// Each focus, and how many choices it has.
    foci: Vec<(MovableFocus, u64)>,
}

impl Assignments {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (movable, start) = (MovableFocus::all(puzzle), puzzle.start());
        let foci =
            start.iter().copied().chain(puzzle.fixed_curves()).flat_map(|it| it.foci().to_vec());
        let marked: Vec<Vec2> = foci.chain(puzzle.spots()).collect();
        let is_shared = |point| marked.iter().filter(|&&other| other == point).count() > 1;
        let with_choices = |&focus: &MovableFocus| {
            let piece = focus.handle.piece;
            // Another piece's focus that starts on a marked point becomes one more snap point once
            // it moves.
            let hidden = movable
                .iter()
                .filter(|other| other.handle.piece != piece && is_shared(other.position(&start)));
            (focus, (puzzle.snap_points(&start, piece).len() + hidden.count() + 1) as u64)
        };
        Self { foci: movable.iter().map(with_choices).collect() }
    }

    pub fn count(&self) -> u64 {
        self.foci.iter().fold(1, |count, &(_, choices)| count.saturating_mul(choices))
    }

    /// Drags the foci of `arrangement` to their places in the assignment of this `number`.
    pub fn apply(&self, mut number: u64, puzzle: &Puzzle, arrangement: &mut [Conic]) {
        let put = |arrangement: &mut [Conic], focus: MovableFocus, place| {
            let pointer = focus.pointer_for(puzzle, arrangement, place);
            arrangement[focus.handle.piece] =
                puzzle.drag(arrangement, focus.handle, pointer).mirror;
        };
        let mut placed = Vec::new();
        for &(focus, choices) in &self.foci {
            let points = puzzle.snap_points(arrangement, focus.handle.piece);
            if let Some(&place) = points.get((number % choices) as usize) {
                put(arrangement, focus, place);
                placed.push((focus, place));
            }
            number /= choices;
        }
        // Place them again: a locked size may have held one focus back until the other came near
        // enough.
        placed.into_iter().for_each(|(focus, place)| put(arrangement, focus, place));
    }
}

/// Takes about half of the wells that can move to a place where their centre or their rim snaps.
/// They have too many such places to go through every one.
pub(super) fn scatter_wells(puzzle: &Puzzle, arrangement: &mut [Conic], random: &mut impl Rng) {
    for handle in puzzle.free_handles().filter(|handle| handle.kind == HandleKind::Move) {
        let Some(well) = arrangement[handle.piece].well().filter(|_| random.random()) else {
            continue;
        };
        let (places, arm) = if random.random() {
            (puzzle.snap_centres(arrangement, handle.piece), Vec2::ZERO)
        } else {
            let way = Vec2::from_angle(std::f64::consts::TAU * random.random::<f64>());
            (puzzle.snap_points(arrangement, handle.piece), way * well.radius)
        };
        let place = places[random.random_range(0..places.len() as u32) as usize] + arm;
        arrangement[handle.piece] = puzzle.drag(arrangement, handle, place).mirror;
    }
}

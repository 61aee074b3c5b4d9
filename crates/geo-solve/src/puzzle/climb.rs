//! Local search: random drags, each kept unless it takes the balls further from the cup.

use std::f64::consts::TAU;

use geo_core::{Vec2, vec2};
use geo_levels::handle::Handle;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::{Rng, RngExt};

use super::judge::{Bypass, Judge, Trial};

/// The shortest and the longest nudge, in units. Every scale between is as likely as any other.
const NUDGES: [f64; 2] = [0.2, 40.0];
/// The share of drags that go anywhere on the board.
const LEAPS: f64 = 0.1;
/// The chance of one more drag in the same move: some wrong wins need two handles to move together.
const ANOTHER: f64 = 0.35;

/// One run of the local search.
#[derive(Clone, Debug)]
pub(super) struct Climb {
    arrangement: Vec<Conic>,
    cost: f64,
    /// Whether to avoid arrangements that use the level's idea, where most climbs would otherwise
    /// end. A climb that does not avoid them explores the right wins, and finds the wrong ones next
    /// to them.
    shuns_the_idea: bool,
    /// How many more moves it may try.
    pub moves_left: u32,
}

impl Climb {
    pub fn new(arrangement: Vec<Conic>, moves: u32, shuns_the_idea: bool) -> Self {
        Self { arrangement, cost: f64::INFINITY, shuns_the_idea, moves_left: moves }
    }

    /// The arrangement to try next: the present one, with a few handles dragged.
    pub fn propose(
        &self,
        puzzle: &Puzzle,
        free_handles: &[Handle],
        random: &mut impl Rng,
    ) -> Vec<Conic> {
        let mut moved = self.arrangement.clone();
        loop {
            let handle = free_handles[random.random_range(0..free_handles.len() as u32) as usize];
            let to = if random.random_bool(LEAPS) {
                anywhere(puzzle, random)
            } else {
                puzzle.handle_position(&moved, handle) + nudge(random)
            };
            moved[handle.piece] = puzzle.drag(&moved, handle, to).mirror;
            // A focus that snaps back has changed nothing, so there is nothing to try yet.
            let again = if moved == self.arrangement { 0.9 } else { ANOTHER };
            if !random.random_bool(again) {
                return moved;
            }
        }
    }

    /// Moves to `proposal` if it is no worse, unless it is a wrong win.
    pub fn consider(&mut self, judge: &Judge, proposal: &[Conic]) -> Option<Bypass> {
        match judge.trial(proposal, self.cost) {
            Trial::Wrong(bypass) => return Some(bypass),
            Trial::Worse => {}
            Trial::Intended { .. } if self.shuns_the_idea => {}
            Trial::Intended { cost } | Trial::Stray { cost } => {
                self.arrangement.copy_from_slice(proposal);
                self.cost = cost;
            }
        }
        None
    }
}

/// A random point of the board.
pub(super) fn anywhere(puzzle: &Puzzle, random: &mut impl Rng) -> Vec2 {
    let (corner, size) = (puzzle.board.room().min, puzzle.board.room().size());
    corner + vec2(size.x * random.random::<f64>(), size.y * random.random::<f64>())
}

fn nudge(random: &mut impl Rng) -> Vec2 {
    let [shortest, longest] = NUDGES;
    let length = shortest * libm::pow(longest / shortest, random.random());
    Vec2::from_angle(TAU * random.random::<f64>()) * length
}

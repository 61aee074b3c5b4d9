//! Holes with mirrors that the player shapes before the first stroke.

use geo_core::putt::rules::CUP_RADIUS;

use super::Hole;
use crate::puzzle::{Conic, Puzzle, Shot};

impl Hole {
    /// The hole's pieces as a puzzle on the green, whose handles, snaps and locks shape them. Its
    /// fixed mirrors are the banks and then the mirrors. `None` if the hole has no pieces.
    pub fn workshop(&self) -> Option<Puzzle> {
        (!self.pieces.is_empty()).then(|| {
            let mut puzzle = Puzzle::new(self.name.clone(), self.tee, self.cup, Shot::AllRound);
            puzzle.cup_radius = CUP_RADIUS;
            puzzle.pieces = self.pieces.clone();
            puzzle.mirrors = [&self.banks[..], &self.mirrors].concat();
            puzzle
        })
    }

    /// The stored arrangement: the author's shape for each piece.
    pub fn solution(&self) -> Vec<Conic> {
        self.pieces.iter().map(|piece| piece.solution).collect()
    }

    /// The hole with `arrangement` as its stored one, and without the proof that went with the
    /// last. An empty arrangement leaves the player's mirrors out. The result is safe to play if
    /// the [workshop](Self::workshop) [can reach](Puzzle::can_reach) the arrangement.
    pub fn built(&self, arrangement: &[Conic]) -> Self {
        let mut built = self.clone();
        built.pieces.truncate(arrangement.len());
        built.pieces.iter_mut().zip(arrangement).for_each(|(piece, &it)| piece.solution = it);
        if !self.pieces.is_empty() {
            built.proof.clear();
        }
        built
    }
}

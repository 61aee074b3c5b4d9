//! The drags that lead to the stored solution, for hints and for tests.

use geo_core::Vec2;

use super::{Grip, Handle, Mirror, Puzzle};

/// A handle this near its place is there.
const SETTLED: f64 = 0.02;
/// One handle can disturb another, so each gets this many turns.
const PASSES: usize = 6;

impl Puzzle {
    /// Drags, each a handle and where to take it, that turn `arrangement` into a win near the
    /// stored solution. `None` if dragging handles straight to their places does not get there.
    pub fn walkthrough(&self, arrangement: &[Mirror]) -> Option<Vec<(Grip, Vec2)>> {
        let mut arrangement = arrangement.to_vec();
        let mut drags = Vec::new();
        if self.all_drop(&arrangement) {
            return Some(drags);
        }
        for pass in 0..PASSES {
            for grip in self.grips() {
                let place = self.place_for(&arrangement, grip);
                // A move that the edge cuts short may have room once the piece has been turned.
                let is_cut =
                    grip.handle == Handle::Move && !self.bounds().grown(-0.1).contains(place);
                if is_cut && pass == 0 {
                    continue;
                }
                let (before, after) =
                    (arrangement[grip.piece], self.drag(&arrangement, grip, place).mirror);
                let moved = before
                    .numbers()
                    .into_iter()
                    .zip(after.numbers())
                    .any(|(a, b)| (a - b).abs() > SETTLED);
                if moved {
                    arrangement[grip.piece] = after;
                    drags.push((grip, place));
                    if self.all_drop(&arrangement) {
                        return Some(drags);
                    }
                }
            }
        }
        None
    }

    /// Whether `arrangement` wins. Unlike a full check, this stops at the first miss.
    fn all_drop(&self, arrangement: &[Mirror]) -> bool {
        let table = self.table(arrangement);
        self.directions().into_iter().all(|direction| self.drops(&table, direction))
    }

    /// Where to drag `grip` next, towards the stored solution. Move and Turn each do their own part,
    /// whatever the other has left.
    pub fn place_for(&self, arrangement: &[Mirror], grip: Grip) -> Vec2 {
        let (mirror, goal) = (arrangement[grip.piece], self.pieces[grip.piece].solution);
        let here = self.true_position(mirror, grip);
        let place = match grip.handle {
            Handle::Move => here + (goal.pivot() - mirror.pivot()),
            Handle::Turn => {
                let [now, wanted] = [mirror, goal]
                    .map(|mirror| (mirror.anchors()[1] - mirror.anchors()[0]).angle());
                let arm = (here - mirror.pivot()).rotated(Vec2::from_angle(wanted - now));
                // Only the direction counts, so a shorter arm will do where the board ends.
                let reaches = [1.0, 0.7, 0.4, 0.2].map(|share| mirror.pivot() + arm * share);
                reaches.into_iter().find(|&end| self.bounds().contains(end)).unwrap_or(reaches[0])
            }
            _ => self.true_position(goal, grip),
        };
        self.bounds().clamp(place)
    }
}

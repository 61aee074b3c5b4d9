//! The drags that lead to the stored solution, for hints and for tests.

use geo_core::trace::Ending;
use geo_core::{Budget, Vec2};

use super::{Puzzle, Ray};
use crate::handle::{Handle, HandleKind};
use crate::shape::Conic;

/// A handle this near its target needs no more dragging.
const SETTLED: f64 = 0.02;
/// Dragging one handle can move another, so each is dragged up to this many times.
const PASSES: usize = 6;

/// The [`Budget`] for finding a walkthrough or a hint.
const WALK_WORK: u64 = 100_000_000;

impl Puzzle {
    /// Drags, each a handle and where to take it, that turn `arrangement` into a win near the
    /// stored solution. `None` if dragging handles straight to their places does not get there.
    pub fn walkthrough(&self, arrangement: &[Conic]) -> Option<Vec<(Handle, Vec2)>> {
        self.walk(arrangement, &[], &mut Budget::new(WALK_WORK))
    }

    /// The same without needless drags at its start, such as that of a handle which is already near
    /// enough to its target.
    pub(super) fn short_walkthrough(&self, arrangement: &[Conic]) -> Option<Vec<(Handle, Vec2)>> {
        let (mut budget, mut put_off) = (Budget::new(WALK_WORK), Vec::new());
        let mut drags = self.walk(arrangement, &put_off, &mut budget)?;
        while let Some(&(first, _)) = drags.first() {
            put_off.push(first);
            match self.walk(arrangement, &put_off, &mut budget) {
                Some(fewer) if fewer.len() < drags.len() => drags = fewer,
                _ => break,
            }
        }
        Some(drags)
    }

    /// Whether the puzzle can be won in `drags` drags or fewer, in any order, each of which takes a
    /// handle to its place in the solution, or a focus to the other's place.
    pub fn falls_to(&self, drags: u32) -> bool {
        self.wins_within(&mut self.start(), drags, &mut Budget::new(20 * WALK_WORK))
    }

    fn wins_within(&self, arrangement: &mut [Conic], drags: u32, budget: &mut Budget) -> bool {
        if drags == 0 || budget.is_spent() {
            return false;
        }
        for handle in self.free_handles() {
            let before = arrangement[handle.piece];
            let mut places = vec![self.place_for(arrangement, handle)];
            if matches!(handle.kind, HandleKind::Focus1 | HandleKind::Focus2) {
                places.extend(self.piece(handle.piece).solution.foci());
            }
            for place in places {
                budget.spend(self.work_of_a_try());
                arrangement[handle.piece] = self.drag(arrangement, handle, place).mirror;
                let wins = arrangement[handle.piece] != before
                    && (self.all_drop(arrangement, budget)
                        || self.wins_within(arrangement, drags - 1, budget));
                arrangement[handle.piece] = before;
                if wins {
                    return true;
                }
            }
        }
        false
    }

    /// A walkthrough in which the handles that are `put_off` wait until the others have had their turns.
    fn walk(
        &self,
        arrangement: &[Conic],
        put_off: &[Handle],
        budget: &mut Budget,
    ) -> Option<Vec<(Handle, Vec2)>> {
        let mut arrangement = arrangement.to_vec();
        let mut drags = Vec::new();
        if self.all_drop(&arrangement, budget) {
            return Some(drags);
        }
        for pass in 0..PASSES {
            for handle in self.free_handles() {
                budget.spend(self.work_of_a_try());
                budget.check().ok()?;
                let place = self.place_for(&arrangement, handle);
                // A move that the edge cuts short may have room once the piece has been turned.
                let is_cut = handle.kind == HandleKind::Move
                    && !self.board.room().grown(-0.1).contains(place);
                if pass == 0 && is_cut || pass < PASSES / 2 && put_off.contains(&handle) {
                    continue;
                }
                let (before, after) =
                    (arrangement[handle.piece], self.drag(&arrangement, handle, place).mirror);
                let moved = before
                    .numbers()
                    .into_iter()
                    .zip(after.numbers())
                    .any(|(a, b)| (a - b).abs() > SETTLED);
                if moved {
                    arrangement[handle.piece] = after;
                    drags.push((handle, place));
                    if self.all_drop(&arrangement, budget) {
                        return Some(drags);
                    }
                }
            }
        }
        None
    }

    /// Whether `arrangement` wins. Unlike a full check, this stops at the first miss.
    pub(crate) fn all_drop(&self, arrangement: &[Conic], budget: &mut Budget) -> bool {
        let tables = self.tables(arrangement);
        self.rays().into_iter().all(|Ray { source, origin, direction }| {
            let table = &tables[source];
            budget.spend(table.work());
            table.trace(origin, direction, |_| budget.spend(table.work())).ending == Ending::Holed
        })
    }
}

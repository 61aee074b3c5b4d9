//! Following many balls over a table, a packet at a time.
//!
//! Finding the nearest surface is most of a leg's work, and is the same for every ball, so vector
//! instructions do it for a whole packet. What each ball then does there is left to the one rule.

use super::fly::Ball;
use super::table::Region;
use super::{Flight, Table};
use crate::conic::Disc;
use crate::lanes::{LANES, Lanes, Points};
use crate::{Rect, Vec2};

/// So many balls take each leg together, which gives the processor other work while one divides.
const BATCH: usize = 16 * LANES;

impl Table {
    /// The flight of each ray, given as its origin and its unit direction, exactly as
    /// [`trace`](Self::trace) would find it. This is fastest where neighbours take much the same way.
    pub fn sweep(&self, rays: &[(Vec2, Vec2)]) -> Vec<Flight> {
        let mut flights = vec![None; rays.len()];
        let mut balls = Vec::with_capacity(BATCH);
        let mut hits = [[(0.0, 0); LANES]; BATCH / LANES];
        for (rays, flights) in rays.chunks(BATCH).zip(flights.chunks_mut(BATCH)) {
            balls.extend(
                rays.iter().map(|&(origin, direction)| Ball::new(origin, direction)).zip(0..),
            );
            while !balls.is_empty() {
                for (packet, hits) in balls.chunks(LANES).zip(&mut hits) {
                    *hits = self.next_hits(packet);
                }
                let mut flying = 0;
                for (index, &hit) in (0..balls.len()).zip(hits.as_flattened()) {
                    let (mut ball, number) = balls[index];
                    match self.advance(&mut ball, hit, &mut |_| {}) {
                        Ok(()) => (balls[flying], flying) = ((ball, number), flying + 1),
                        Err(flight) => flights[number] = Some(flight),
                    }
                }
                balls.truncate(flying);
            }
        }
        flights.into_iter().flatten().collect()
    }

    /// What `next_hit` gives for each ball of `packet`. A short one is filled with its last ball.
    #[inline(always)]
    fn next_hits(&self, packet: &[(Ball, usize)]) -> [(f64, usize); LANES] {
        let balls: [_; LANES] = std::array::from_fn(|lane| &packet[lane.min(packet.len() - 1)].0);
        let origin = Points::new(balls.map(|ball| ball.origin));
        let direction = Points::new(balls.map(|ball| ball.direction));
        let left =
            Lanes::from_array(balls.map(|ball| ball.left.map_or(-1, |index| index as i32).into()));
        let (mut least, mut nearest) = (Lanes::INFINITY, Lanes::ZERO);
        for group in &self.groups {
            let missing = group.region.misses(origin, direction, least);
            if missing.all() {
                continue;
            }
            for index in group.surfaces.clone() {
                let number = Lanes::splat((index as i32).into());
                let (curve, _) = &self.surfaces[index];
                if let Some(distance) = curve.hits(origin, direction, left.simd_eq(number)) {
                    let is_nearer = distance.simd_lt(least) & !missing;
                    least = is_nearer.select(distance, least);
                    nearest = is_nearer.select(number, nearest);
                }
            }
        }
        std::array::from_fn(|lane| {
            (least.as_array()[lane], nearest.as_array()[lane] as i32 as usize)
        })
    }
}

impl Region {
    /// The mask of the legs for which `is_missed` holds.
    #[inline(always)]
    fn misses(self, origin: Points, direction: Points, length: Lanes) -> Lanes {
        match self {
            Self::Within(Disc { centre, radius }) => {
                let offset = Points::from(centre) - origin;
                let (along, across) = (offset.dot(direction), offset.cross(direction));
                across.abs().simd_gt(radius)
                    | along.simd_lt(-radius)
                    | along.simd_gt(length + radius)
            }
            Self::Outside(Rect { min, max }) => {
                let Points { x, y } = origin + direction * length;
                x.simd_gt(min.x) & x.simd_lt(max.x) & y.simd_gt(min.y) & y.simd_lt(max.y)
            }
        }
    }
}

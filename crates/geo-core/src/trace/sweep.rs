//! Following many balls over a table, a packet at a time.
//!
//! Neighbours in a sweep nearly always meet the same things in the same order, so vector instructions
//! can take a packet of them along together. The arithmetic is that of [`Table::trace`], in the same
//! order, less the clock. If the balls of a packet part ways, each goes on by itself.

use super::fly::{Ball, STEP_BACK, TIE};
use super::table::Region;
use super::{Ending, Surface, Table};
use crate::conic::Disc;
use crate::lanes::{LANES, Lanes, Parted, Points, chosen, holds};
use crate::well::Well;
use crate::{Rect, Vec2, vec2};

/// Balls that have so far done the same things, at the start of a straight stretch.
struct Packet {
    origin: Points,
    direction: Points,
    /// The index of the surface that they have just bounced off.
    left: Option<usize>,
    bounces: u32,
    crossings: u32,
}

/// Why a packet goes no further.
enum Stop {
    Ended(Ending),
    Parted,
}

impl From<Parted> for Stop {
    fn from(_: Parted) -> Self {
        Self::Parted
    }
}

impl Packet {
    /// A packet of too few `rays` is filled with the last of them.
    #[inline(always)]
    fn new(rays: &[(Vec2, Vec2)]) -> Self {
        let rays: [_; LANES] = std::array::from_fn(|lane| rays[lane.min(rays.len() - 1)]);
        let (origin, direction) =
            (Points::new(rays.map(|it| it.0)), Points::new(rays.map(|it| it.1)));
        Self { origin, direction, left: None, bounces: 0, crossings: 0 }
    }

    #[inline(always)]
    fn ball(&self, lane: usize) -> Ball {
        let Self { origin, direction, left, bounces, crossings } = *self;
        Ball { left, bounces, crossings, ..Ball::new(origin.get(lane), direction.get(lane)) }
    }

    #[inline(always)]
    fn ahead(&self, distance: Lanes) -> Points {
        self.origin + self.direction * distance
    }

    /// The mask of the balls that come within `radius` of `point` before they have gone `reach`.
    #[inline(always)]
    fn passes(&self, point: Vec2, radius: f64, reach: Lanes) -> Lanes {
        let along = (Points::from(point) - self.origin).dot(self.direction);
        let gap = self.ahead(along.fast_max(Lanes::ZERO).fast_min(reach)) - point.into();
        gap.dot(gap).simd_le(radius * radius)
    }
}

impl Table {
    /// How the flight of each ray ends, exactly as [`trace`](Self::trace) would find. A ray is an
    /// origin and a unit direction. This is fastest where neighbours take much the same way.
    pub fn sweep(&self, rays: &[(Vec2, Vec2)]) -> Vec<Ending> {
        let mut endings = Vec::with_capacity(rays.len());
        for rays in rays.chunks(LANES) {
            let mut packet = Packet::new(rays);
            let stop = loop {
                if let Err(stop) = self.advance_packet(&mut packet) {
                    break stop;
                }
            };
            endings.extend((0..rays.len()).map(|lane| match stop {
                Stop::Ended(ending) => ending,
                Stop::Parted => self.fly(packet.ball(lane), |_| {}).ending,
            }));
        }
        endings
    }

    /// Takes the packet to the start of its next straight stretch, or else leaves it as it was.
    #[inline(always)]
    fn advance_packet(&self, packet: &mut Packet) -> Result<(), Stop> {
        let (distance, nearest) = self.next_hits(packet);
        if self.has_crossings() && self.cross_together(distance, packet)? {
            packet.left = None;
            return Ok(());
        } else if holds(distance.simd_eq(Lanes::INFINITY))? {
            return Err(Stop::Ended(Ending::Lost));
        } else if holds(packet.passes(self.cup, self.cup_radius, distance))? {
            return Err(Stop::Ended(Ending::Holed));
        }
        let index = chosen(nearest)?;
        let (curve, surface) = &self.surfaces[index];
        if *surface == Surface::Obstacle {
            return Err(Stop::Ended(Ending::Blocked));
        } else if packet.bounces == self.bounce_limit {
            return Err(Stop::Ended(Ending::Spent));
        }
        let at = packet.ahead(distance);
        packet.origin = at - packet.direction * (distance * 0.5).fast_min(STEP_BACK.into());
        packet.direction = curve.reflect_each(at, packet.direction);
        (packet.left, packet.bounces) = (Some(index), packet.bounces + 1);
        Ok(())
    }

    /// For each ball, the distance to the nearest surface and that surface's index.
    #[inline(always)]
    fn next_hits(&self, &Packet { origin, direction, left, .. }: &Packet) -> (Lanes, Lanes) {
        let (mut least, mut nearest) = (Lanes::INFINITY, Lanes::ZERO);
        for group in &self.groups {
            let missing = group.region.misses(origin, direction, least);
            if missing.all() {
                continue;
            }
            for index in group.surfaces.clone() {
                let (curve, _) = &self.surfaces[index];
                if let Some(distance) = curve.hits(origin, direction, left == Some(index), least) {
                    let is_nearer = distance.simd_lt(least) & !missing;
                    least = is_nearer.select(distance, least);
                    nearest = is_nearer.select(Lanes::splat((index as i32).into()), nearest);
                }
            }
        }
        (least, nearest)
    }

    /// Takes the packet over a seam or through a well, and says whether either came before the
    /// surface that is `to_surface` ahead.
    #[inline(never)]
    fn cross_together(&self, to_surface: Lanes, packet: &mut Packet) -> Result<bool, Stop> {
        let (mut reach, mut entry, mut nearest) = (to_surface, Lanes::INFINITY, Lanes::ZERO);
        for (index, (_, well)) in (0..).zip(&self.wells) {
            if let Some(entries) = well.entries(packet.origin, packet.direction) {
                let is_nearer = (entries + TIE).simd_lt(reach);
                reach = is_nearer.select(entries.fast_max(Lanes::ZERO), reach);
                entry = is_nearer.select(entries, entry);
                nearest = is_nearer.select(Lanes::splat(index.into()), nearest);
            }
        }
        let (to_seam, is_sideways) = self.board.next_seams(packet.origin, packet.direction);
        let meets_seam = (to_seam + TIE).simd_lt(reach);
        let distance = meets_seam.select(to_seam, reach);
        for &cup in [self.cup].iter().chain(&self.cup_copies) {
            let is_in = packet.passes(cup, self.cup_radius, distance);
            if is_in.any() && holds(is_in & packet.passes(cup, self.cup_radius, reach))? {
                return Err(Stop::Ended(Ending::Holed));
            }
        }
        if !holds(meets_seam | entry.simd_lt(Lanes::INFINITY))? {
            return Ok(false);
        } else if packet.crossings == self.crossing_limit {
            return Err(Stop::Ended(Ending::OutOfCrossings));
        }
        if holds(meets_seam)? {
            let way = |step: Lanes| holds(step.simd_gt(0.0)).map(|on| if on { 1 } else { -1 });
            let tile = match holds(is_sideways)? {
                true => self.board.tile(way(packet.direction.x)?, 0),
                false => self.board.tile(0, way(packet.direction.y)?),
            };
            (packet.origin, packet.direction) =
                tile.inverse().rays(packet.ahead(distance), packet.direction);
            packet.crossings += 1;
        } else {
            self.orbit_each(&self.wells[chosen(nearest)?].1, packet.ahead(entry), packet)?;
        }
        Ok(true)
    }

    /// Takes the packet through `well`, whose rim it meets at `entries`.
    #[inline(always)]
    fn orbit_each(&self, well: &Well, entries: Points, packet: &mut Packet) -> Result<(), Stop> {
        let mut exits = [None; LANES];
        for (lane, exit) in exits.iter_mut().enumerate() {
            *exit = well.orbit(entries.get(lane), packet.direction.get(lane)).exit();
        }
        let (mut rays, mut outcome) = ([(Vec2::ZERO, Vec2::ZERO); LANES], None);
        for (ray, exit) in rays.iter_mut().zip(exits) {
            let crossings = exit.ok_or(Ending::Swallowed).and_then(|(origin, direction)| {
                let mut ball =
                    Ball { crossings: packet.crossings + 1, ..Ball::new(origin, direction) };
                self.come_up(&mut ball, &mut |_| {}).map_err(|flight| flight.ending)?;
                *ray = (ball.origin, ball.direction);
                Ok(ball.crossings)
            });
            if *outcome.get_or_insert(crossings) != crossings {
                return Err(Stop::Parted);
            }
        }
        let crossings = outcome.ok_or(Parted)?.map_err(Stop::Ended)?;
        *packet = Packet { bounces: packet.bounces, crossings, ..Packet::new(&rays) };
        Ok(())
    }
}

impl Region {
    /// The mask of the legs for which `is_missed` holds.
    #[inline(always)]
    fn misses(self, origin: Points, direction: Points, length: Lanes) -> Lanes {
        let passes_by = |centre: Vec2, width: Lanes, depth: Lanes| {
            let offset = Points::from(centre) - origin;
            let (along, across) = (offset.dot(direction), offset.cross(direction));
            across.abs().simd_gt(width) | along.simd_lt(-depth) | along.simd_gt(length + depth)
        };
        match self {
            Self::Within(Disc { centre, radius }) => {
                passes_by(centre, radius.into(), radius.into())
            }
            Self::Boxed { centre, half } => {
                let slant = Points { x: direction.x.abs(), y: direction.y.abs() };
                passes_by(centre, slant.dot(vec2(half.y, half.x)), slant.dot(half))
            }
            Self::Outside(Rect { min, max }) => {
                let Points { x, y } = origin + direction * length;
                x.simd_gt(min.x) & x.simd_lt(max.x) & y.simd_gt(min.y) & y.simd_lt(max.y)
            }
        }
    }
}

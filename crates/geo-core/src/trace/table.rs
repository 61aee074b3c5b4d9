//! Everything that a ball can meet, laid out for tracing.

use std::ops::Range;

use super::{CROSSINGS, Surface};
use crate::conic::{Curve, Disc, Ellipse, Segment};
use crate::well::Well;
use crate::{Board, CURVE_WORK, Rect, Tile, Vec2, vec2};

/// A short cut is taken only with this much to spare, so that rounding never decides it.
const CLEARANCE: f64 = 1e-6;
/// The work of one orbit, beside which testing a rim is nothing.
const ORBIT_WORK: u64 = 6 * CURVE_WORK;

/// A board with its mirrors, wells, obstacles and cup. On a glued board it holds every copy of each
/// that lies on the board.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) board: Board,
    pub(super) surfaces: Vec<(Curve, Surface)>,
    /// Every surface is in one group. The walls' comes last, so that it can mostly be skipped.
    pub(super) groups: Vec<Group>,
    /// Each well, after its number.
    pub(super) wells: Vec<(usize, Well)>,
    /// The insides of obstacles, which a ball can come up in from a well.
    solids: Vec<Solid>,
    /// How many mirrors and wells have been added.
    numbered: usize,
    pub(super) cup: Vec2,
    /// Those of the cup's copies that reach over a seam onto the board.
    pub(super) cup_copies: Vec<Vec2>,
    pub(super) cup_radius: f64,
    pub(super) bounce_limit: u32,
    pub(super) crossing_limit: u32,
}

/// Surfaces that a leg can pass by together.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub surfaces: Range<usize>,
    pub region: Region,
}

/// Where a group's surfaces lie.
#[derive(Clone, Copy, Debug)]
pub(super) enum Region {
    Within(Disc),
    /// An upright box, which fits a long thin block better than a disc does.
    Boxed {
        centre: Vec2,
        half: Vec2,
    },
    Outside(Rect),
}

impl Region {
    /// Whether a leg of this `length` is sure to keep out of it.
    #[inline]
    fn is_missed(self, origin: Vec2, direction: Vec2, length: f64) -> bool {
        match self {
            Self::Within(disc) => disc.is_missed(origin, direction, length),
            Self::Boxed { centre, half } => {
                let (offset, slant) = (centre - origin, vec2(direction.x.abs(), direction.y.abs()));
                let (along, depth) = (offset.dot(direction), slant.dot(half));
                (offset.cross(direction).abs() > slant.dot(vec2(half.y, half.x)))
                    | (along < -depth)
                    | (along > length + depth)
            }
            Self::Outside(inner) => inner.surrounds(origin + direction * length),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Solid {
    Disc { centre: Vec2, radius: f64 },
    Block([Vec2; 4]),
}

impl Solid {
    fn contains(&self, point: Vec2) -> bool {
        match *self {
            Self::Disc { centre, radius } => centre.distance(point) <= radius,
            Self::Block(corners) => {
                let side =
                    |it: usize| (corners[(it + 1) % 4] - corners[it]).cross(point - corners[it]);
                (0..4).all(|it| side(it) >= 0.0) || (0..4).all(|it| side(it) <= 0.0)
            }
        }
    }
}

impl Table {
    /// An empty board on which a ball may bounce `bounce_limit` times.
    pub fn new(board: impl Into<Board>, cup: Vec2, cup_radius: f64, bounce_limit: u32) -> Self {
        let board: Board = board.into();
        let mut table = Self {
            board,
            surfaces: Vec::with_capacity(8),
            groups: Vec::with_capacity(8),
            wells: Vec::new(),
            solids: Vec::new(),
            numbered: 0,
            cup,
            cup_copies: Vec::new(),
            cup_radius,
            bounce_limit,
            crossing_limit: CROSSINGS,
        };
        let Rect { min, max } = board.bounds;
        let region = Region::Outside(board.bounds.grown(-CLEARANCE));
        match board.edges.seams() {
            [false, _] => table.add(sides(board.bounds.corners()), Surface::Edge, region),
            [true, false] => {
                // They overhang the seam, so that no ball slips out at a corner.
                let wall = |y| Segment(vec2(min.x - 1.0, y), vec2(max.x + 1.0, y)).curve();
                table.add([wall(min.y), wall(max.y)], Surface::Edge, region);
            }
            [true, true] => table.add([], Surface::Edge, region),
        }
        table.with_cup(cup)
    }

    /// With its cup at `cup`.
    pub fn with_cup(mut self, cup: Vec2) -> Self {
        self.cup = cup;
        if self.board.is_glued() {
            let copies = self.board.copies(cup, self.board.bounds.grown(self.cup_radius));
            self.cup_copies = copies.filter(|&copy| copy != cup).collect();
        }
        self
    }

    /// With a ball allowed to meet `limit` seams and wells in all.
    pub fn with_crossing_limit(self, limit: u32) -> Self {
        Self { crossing_limit: limit, ..self }
    }

    /// Adds a curve that reflects on both sides.
    pub fn add_mirror(&mut self, curve: Curve) {
        let anywhere = self.board.reach();
        self.add_mirror_within(curve, || anywhere);
    }

    /// The same for a curve that lies within `extent`, which spares a glued board most of its copies.
    pub fn add_mirror_within(&mut self, curve: Curve, extent: impl FnOnce() -> Rect) {
        let surface = Surface::Mirror(self.numbered);
        self.numbered += 1;
        if self.board.is_glued() {
            self.tiles(extent()).for_each(|tile| self.add_one(curve.copy(tile), surface));
        } else {
            self.add_one(curve, surface);
        }
    }

    /// Puts `curve`, which lies within `extent`, in place of the mirror of this `number`.
    pub fn replace_mirror(&mut self, number: usize, curve: Curve, extent: impl FnOnce() -> Rect) {
        let surface = Surface::Mirror(number);
        if self.board.is_glued() {
            // The number of its copies may change, so the old ones are left unused.
            let is_old = |group: &Group| {
                self.surfaces[group.surfaces.clone()].iter().any(|it| it.1 == surface)
            };
            self.groups.retain(|group| !is_old(group));
            self.tiles(extent()).for_each(|tile| self.add_one(curve.copy(tile), surface));
        } else if let Some(index) = self.surfaces.iter().position(|it| it.1 == surface) {
            self.surfaces[index].0 = curve;
            for group in self.groups.iter_mut().filter(|it| it.surfaces.contains(&index)) {
                group.region = Region::Within(curve.bound);
            }
        }
    }

    /// Adds a well. Its inside must be apart from every other well's.
    pub fn add_well(&mut self, well: Well) {
        self.numbered += 1;
        self.replace_well(self.numbered - 1, well);
    }

    /// Puts `well` in place of the well of this `number`.
    pub fn replace_well(&mut self, number: usize, well: Well) {
        self.wells.retain(|&(other, _)| other != number);
        let tiles = self.tiles(Rect::around(well.centre, well.radius));
        self.wells.extend(tiles.map(|tile| (number, well.copy(tile))));
    }

    /// Adds a curve that stops a ball. It has no inside, and no copies.
    pub fn add_obstacle(&mut self, curve: Curve) {
        self.add_one(curve, Surface::Obstacle);
    }

    /// Adds a disc that stops a ball.
    pub fn add_disc(&mut self, centre: Vec2, radius: f64) {
        for centre in self.tiles(Rect::around(centre, radius)).map(|tile| tile.point(centre)) {
            self.add_obstacle(Ellipse::new([centre; 2], radius).curve());
            self.solids.push(Solid::Disc { centre, radius });
        }
    }

    /// Adds a convex block that stops a ball. The corners are in order round it.
    pub fn add_block(&mut self, corners: [Vec2; 4]) {
        for tile in self.tiles(Rect::holding(&corners)) {
            let corners = corners.map(|corner| tile.point(corner));
            let extent = Rect::holding(&corners).grown(CLEARANCE);
            let region = Region::Boxed { centre: extent.centre(), half: extent.size() / 2.0 };
            self.add(sides(corners), Surface::Obstacle, region);
            self.solids.push(Solid::Block(corners));
        }
    }

    /// The copies of something within `extent` that a ball on the board can meet. A ball that has
    /// entered the cup flies on to its middle, which may be over a seam.
    fn tiles(&self, extent: Rect) -> impl Iterator<Item = Tile> + use<> {
        self.board.tiles(extent, self.board.bounds.grown(self.cup_radius))
    }

    fn add_one(&mut self, curve: Curve, surface: Surface) {
        self.add([curve], surface, Region::Within(curve.bound));
    }

    fn add(&mut self, curves: impl IntoIterator<Item = Curve>, surface: Surface, region: Region) {
        let first = self.surfaces.len();
        self.surfaces.extend(curves.into_iter().map(|curve| (curve, surface)));
        let group = Group { surfaces: first..self.surfaces.len(), region };
        self.groups.insert(self.groups.len().saturating_sub(1), group);
    }

    /// The most work that one leg of a flight takes, as a [`Budget`](crate::Budget) counts it.
    pub fn work(&self) -> u64 {
        let orbit = if self.wells.is_empty() { 0 } else { ORBIT_WORK + self.wells.len() as u64 };
        (self.surfaces.len() as u64 + u64::from(self.board.is_glued())) * CURVE_WORK + orbit
    }

    #[inline]
    pub(super) fn has_crossings(&self) -> bool {
        self.board.is_glued() || !self.wells.is_empty()
    }

    #[inline]
    pub(super) fn is_in_obstacle(&self, point: Vec2) -> bool {
        self.solids.iter().any(|solid| solid.contains(point))
    }

    /// The distance to the nearest surface, which is infinite if there is none, and its index. The
    /// ball has just `left` one of them.
    #[inline]
    pub(super) fn next_hit(
        &self,
        origin: Vec2,
        direction: Vec2,
        left: Option<usize>,
    ) -> (f64, usize) {
        let (mut least, mut nearest) = (f64::INFINITY, 0);
        // One loop for every kind of surface, since `hit` is inlined only if it is called once.
        for group in &self.groups {
            if group.region.is_missed(origin, direction, least) {
                continue;
            }
            for index in group.surfaces.clone() {
                let (curve, _) = &self.surfaces[index];
                let hit = if left == Some(index) {
                    curve.hit_again(origin, direction)
                } else {
                    curve.hit(origin, direction)
                };
                if let Some(distance) = hit.filter(|&distance| distance < least) {
                    (least, nearest) = (distance, index);
                }
            }
        }
        (least, nearest)
    }
}

fn sides(corners: [Vec2; 4]) -> impl Iterator<Item = Curve> {
    (0..4).map(move |side| Segment(corners[side], corners[(side + 1) % 4]).curve())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Ending;

    #[test]
    fn a_block_stops_just_the_balls_that_its_sides_would() {
        let upright = Rect::new(20.0, 30.0, 25.0, 4.0).corners();
        let kite = [vec2(60.0, 50.0), vec2(90.0, 58.0), vec2(62.0, 60.0), vec2(55.0, 56.0)];
        let mut blocks = Table::new(Rect::new(0.0, 0.0, 100.0, 100.0), vec2(90.0, 90.0), 1.0, 3);
        let mut loose = blocks.clone();
        for corners in [upright, kite] {
            blocks.add_block(corners);
            sides(corners).for_each(|side| loose.add_obstacle(side));
        }
        // The second origin is inside the circle round a block.
        for origin in [vec2(10.0, 80.0), vec2(30.0, 36.0)] {
            let fan = (0..3600).map(|step| Vec2::from_angle((f64::from(step) / 10.0).to_radians()));
            let at_corners =
                upright.into_iter().chain(kite).flat_map(|to| (to - origin).direction());
            let mut blocked = 0;
            for direction in fan.chain(at_corners) {
                let flight = blocks.trace(origin, direction, |_| {});
                assert_eq!(flight, loose.trace(origin, direction, |_| {}));
                blocked += usize::from(flight.ending == Ending::Blocked);
            }
            assert!((500..3000).contains(&blocked), "{blocked}");
        }
    }
}

//! A board, and how its edges are glued.
//!
//! A glued board is treated as the plane tiled with copies of it. Shapes are described in that
//! plane, so one that runs over a seam needs no cutting up.

use serde::{Deserialize, Serialize};

use crate::lanes::{Lanes, Points};
use crate::putt::rules::GREEN;
use crate::{Rect, Vec2, vec2};

/// How much of each copy a player sees, unless the board is smaller than this.
const SHOWN_BEYOND_SEAM: f64 = 30.0;

/// What a ball meets at the sides of a board. A pair of glued sides is a *seam*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edges {
    /// Every side reflects.
    #[default]
    Walls,
    /// Left and right are glued.
    Cylinder,
    /// Left and right are glued, upside down.
    Mobius,
    /// Left and right are glued, and so are top and bottom.
    Torus,
    /// Left and right are glued upside down, and top and bottom are glued.
    Klein,
}

impl Edges {
    /// Every kind. Links and fingerprints number them in this order.
    pub const ALL: [Self; 5] =
        [Self::Walls, Self::Cylinder, Self::Mobius, Self::Torus, Self::Klein];

    /// Whether left and right are glued, and whether top and bottom are.
    #[inline]
    pub fn seams(self) -> [bool; 2] {
        match self {
            Self::Walls => [false, false],
            Self::Cylinder | Self::Mobius => [true, false],
            Self::Torus | Self::Klein => [true, true],
        }
    }

    /// Whether a ball that crosses from left to right comes back upside down.
    #[inline]
    pub fn flips(self) -> bool {
        matches!(self, Self::Mobius | Self::Klein)
    }
}

/// The ground that a level is played on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    /// Its sides.
    pub bounds: Rect,
    /// What a ball meets at them.
    pub edges: Edges,
}

impl Default for Board {
    fn default() -> Self {
        GREEN.into()
    }
}

impl From<Rect> for Board {
    fn from(bounds: Rect) -> Self {
        Self { bounds, edges: Edges::Walls }
    }
}

/// One copy of a board in the tiled plane, and the map that takes the board to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    shift: Vec2,
    /// The map negates y before it shifts.
    is_flipped: bool,
}

impl Tile {
    /// The board itself.
    pub const HOME: Self = Self { shift: Vec2::ZERO, is_flipped: false };

    /// Whether this copy is upside down.
    pub fn is_flipped(self) -> bool {
        self.is_flipped
    }

    /// The copy of `point`.
    #[inline]
    pub fn point(self, point: Vec2) -> Vec2 {
        self.vector(point) + self.shift
    }

    /// The copy of a direction.
    #[inline]
    pub fn vector(self, vector: Vec2) -> Vec2 {
        if self.is_flipped { vec2(vector.x, -vector.y) } else { vector }
    }

    /// The copy of each ray of a packet.
    #[inline(always)]
    pub(crate) fn rays(self, origin: Points, direction: Points) -> (Points, Points) {
        let flip = |it: Points| if self.is_flipped { Points { y: -it.y, ..it } } else { it };
        (flip(origin) + self.shift.into(), flip(direction))
    }

    /// The copy of `rect`.
    pub fn rect(self, rect: Rect) -> Rect {
        Rect::spanning(self.point(rect.min), self.point(rect.max))
    }

    /// The map that takes this copy back to the board.
    #[inline]
    pub fn inverse(self) -> Self {
        Self { shift: -self.vector(self.shift), ..self }
    }
}

impl Board {
    /// Whether it has a seam.
    #[inline]
    pub fn is_glued(self) -> bool {
        self.edges != Edges::Walls
    }

    /// The copy that is `column` boards to the right and `row` boards down.
    #[inline]
    pub fn tile(self, column: i32, row: i32) -> Tile {
        let (Rect { min, max }, size) = (self.bounds, self.bounds.size());
        let is_flipped = self.edges.flips() && column % 2 != 0;
        let upright = vec2(size.x * f64::from(column), size.y * f64::from(row));
        Tile {
            shift: upright + vec2(0.0, if is_flipped { min.y + max.y } else { 0.0 }),
            is_flipped,
        }
    }

    /// The column and the row of the copy that `point` lies in.
    #[inline]
    pub fn cell(self, point: Vec2) -> [i32; 2] {
        let (offset, size) = (point - self.bounds.min, self.bounds.size());
        let [across, down] = self.edges.seams();
        let count = |is_glued, share: f64| if is_glued { libm::floor(share) as i32 } else { 0 };
        [count(across, offset.x / size.x), count(down, offset.y / size.y)]
    }

    /// The point of the board that `point` is a copy of.
    pub fn wrap(self, point: Vec2) -> Vec2 {
        let [column, row] = self.cell(point);
        self.tile(column, row).inverse().point(point)
    }

    /// The maps that make something within `extent` touch `view`. The board's own comes first, if it
    /// is one of them. Within walls it is the only one, and always given.
    pub fn tiles(self, extent: Rect, view: Rect) -> impl Iterator<Item = Tile> + Clone {
        // Both rectangles are within `reach` or little beyond it, so no further copy can matter.
        const STEPS: [i32; 7] = [0, -1, 1, -2, 2, -3, 3];
        let [columns, rows] = self.edges.seams().map(|is_glued| if is_glued { 7 } else { 1 });
        let all = STEPS[..rows].iter().flat_map(move |&row| {
            STEPS[..columns].iter().map(move |&column| self.tile(column, row))
        });
        all.filter(move |tile| !self.is_glued() || tile.rect(extent).touches(view))
    }

    /// The copies of `point` within `view`. Within walls, that is the point itself wherever it is.
    pub fn copies(self, point: Vec2, view: Rect) -> impl Iterator<Item = Vec2> + Clone {
        self.tiles(Rect::around(point, 0.0), view).map(move |tile| tile.point(point))
    }

    /// How far `from` is from the nearest copy of `to`.
    pub fn distance(self, from: Vec2, to: Vec2) -> f64 {
        if !self.is_glued() {
            return from.distance(to);
        }
        let (from, to, size) = (self.wrap(from), self.wrap(to), self.bounds.size());
        let near = Rect::spanning(from - size, from + size);
        self.copies(to, near).map(|copy| copy.distance(from)).fold(f64::INFINITY, f64::min)
    }

    /// Where a handle can be: the board, and the part of each copy that is shown.
    #[inline]
    pub fn room(self) -> Rect {
        let size = self.bounds.size();
        let margin = SHOWN_BEYOND_SEAM.min(size.x).min(size.y);
        self.grown_over_seams(vec2(margin, margin))
    }

    /// The board and the copies next to it. On a glued board no shape reaches further, which limits
    /// how many copies of it a ball must be tested against.
    pub fn reach(self) -> Rect {
        self.grown_over_seams(self.bounds.size())
    }

    /// Whether something within `extent` keeps within [reach](Self::reach) over every seam.
    pub fn is_within_reach(self, extent: Rect) -> bool {
        let ([across, down], Rect { min, max }) = (self.edges.seams(), self.reach());
        (!across || min.x <= extent.min.x && extent.max.x <= max.x)
            && (!down || min.y <= extent.min.y && extent.max.y <= max.y)
    }

    #[inline]
    fn grown_over_seams(self, by: Vec2) -> Rect {
        let [across, down] = self.edges.seams();
        let by = vec2(if across { by.x } else { 0.0 }, if down { by.y } else { 0.0 });
        Rect { min: self.bounds.min - by, max: self.bounds.max + by }
    }

    /// How far a ball on the board flies before it meets a seam, and the copy that lies beyond.
    #[inline]
    pub(crate) fn next_seam(self, origin: Vec2, direction: Vec2) -> Option<(f64, Tile)> {
        let ([across, down], Rect { min, max }) = (self.edges.seams(), self.bounds);
        let exit = |is_glued: bool, start: f64, step: f64, [low, high]: [f64; 2]| {
            let (side, way) = if step > 0.0 { (high, 1) } else { (low, -1) };
            (is_glued && step != 0.0).then(|| (((side - start) / step).max(0.0), way))
        };
        let sideways = exit(across, origin.x, direction.x, [min.x, max.x]);
        let upright = exit(down, origin.y, direction.y, [min.y, max.y]);
        match (sideways, upright) {
            (Some((x, way)), y) if y.is_none_or(|(y, _)| x <= y) => Some((x, self.tile(way, 0))),
            (_, y) => y.map(|(y, way)| (y, self.tile(0, way))),
        }
    }

    /// How far each ball of a packet flies before it meets a seam, which is infinite if it never does,
    /// and the mask of those whose seam is at a side.
    #[inline(always)]
    pub(crate) fn next_seams(self, origin: Points, direction: Points) -> (Lanes, Lanes) {
        let ([across, down], Rect { min, max }) = (self.edges.seams(), self.bounds);
        let exit = |is_glued: bool, start: Lanes, step: Lanes, [low, high]: [f64; 2]| {
            if !is_glued {
                return Lanes::INFINITY;
            }
            let side = step.simd_gt(0.0).select(high.into(), Lanes::splat(low));
            step.simd_eq(0.0).select(Lanes::INFINITY, ((side - start) / step).fast_max(Lanes::ZERO))
        };
        let sideways = exit(across, origin.x, direction.x, [min.x, max.x]);
        let upright = exit(down, origin.y, direction.y, [min.y, max.y]);
        (sideways.fast_min(upright), sideways.simd_le(upright))
    }
}

//! Tunnels and seams: lines that a ball goes into in one place and comes out of in another.

use crate::conic::Segment;
use crate::{Corner, Edges, Outline, Rect, Vec2, vec2};

/// A portal stands this far in front of where it is said to be, so that a ball meets it before a
/// wall that lies along the same line.
const STAND_OFF: f64 = 0.01;
/// A ball comes out this far in front of the far end.
const LEAD: f64 = 1e-4;
/// A hood's depth, as a share of its width.
const HOOD_DEPTH: f64 = 0.55;

/// One end of a tunnel: an opening in the flat face of a solid hood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouth {
    /// The middle of the opening.
    pub centre: Vec2,
    /// The unit vector that points out of it.
    pub facing: Vec2,
    /// The width of the opening.
    pub width: f64,
}

impl Mouth {
    /// The hood. Its first edge is the opening.
    pub fn hood(self) -> Outline {
        let Segment(left, right) = self.opening();
        let back = self.facing * (-HOOD_DEPTH * self.width);
        let corners =
            [(left, 0.0), (right, 0.0), (right + back, self.width), (left + back, self.width)];
        Outline::new(&corners.map(|(at, round)| Corner { at, round }))
    }

    pub(super) fn opening(self) -> Segment {
        let (middle, half) = (self.middle(), self.facing.perp() * (self.width / 2.0));
        Segment(middle - half, middle + half)
    }

    fn middle(self) -> Vec2 {
        self.centre + self.facing * STAND_OFF
    }
}

/// The way from one mouth to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portal {
    pub entrance: Mouth,
    exit: Mouth,
    /// Left and right change places on the way, as on a Möbius strip.
    is_flipped: bool,
}

impl Portal {
    /// Both ways through a tunnel.
    pub fn tunnel([first, second]: [Mouth; 2], is_flipped: bool) -> [Self; 2] {
        [(first, second), (second, first)].map(|(entrance, exit)| Self {
            entrance,
            exit,
            is_flipped,
        })
    }

    /// Both ways over each seam of a board. A seam is a tunnel as wide as the board.
    pub fn seams(bounds: Rect, edges: Edges) -> impl Iterator<Item = Self> {
        let (size, [across, down]) = (bounds.size(), edges.seams());
        let sides = move |inward: Vec2, width: f64| {
            [inward, -inward].map(|facing| {
                let centre = bounds.centre() - vec2(facing.x * size.x, facing.y * size.y) / 2.0;
                Mouth { centre, facing, width }
            })
        };
        let across = across.then(|| Self::tunnel(sides(Vec2::X, size.y), edges.flips()));
        let down = down.then(|| Self::tunnel(sides(Vec2::Y, size.x), false));
        across.into_iter().chain(down).flatten()
    }

    /// Where a ball comes out that goes in at `point`.
    pub fn point(&self, point: Vec2) -> Vec2 {
        let aside = (point - self.entrance.centre).dot(self.entrance.facing.perp());
        self.exit.middle() + self.sideways() * aside + self.exit.facing * LEAD
    }

    /// Its velocity there.
    pub fn vector(&self, vector: Vec2) -> Vec2 {
        let inward = -self.entrance.facing;
        self.exit.facing * vector.dot(inward) - self.sideways() * vector.dot(inward.perp())
    }

    /// What the direction along the entrance becomes.
    fn sideways(&self) -> Vec2 {
        if self.is_flipped { self.exit.facing.perp() } else { -self.exit.facing.perp() }
    }
}

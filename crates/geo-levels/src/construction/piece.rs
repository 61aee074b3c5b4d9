//! The pieces that a tray offers: their shapes and their handles.

use geo_core::conic::Ellipse;
use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Track;
use crate::element::Piece;
use crate::handle::HandleKind;
use crate::shape::Conic;
use crate::shape::limits::FOCAL_LENGTH;

/// A focus or an end that is on no marked point lands on a multiple of this. So a point cannot be
/// found by eye and by luck: it is on the grid, or it has to be constructed.
pub const GRID: f64 = 2.0;
/// The shortest mirror that can be cut. Its three handles are then still apart.
pub const SHORTEST_PIECE: f64 = 10.0;
/// How far along a parabola's beam its axis handle is, from the mirror's middle.
const AXIS_REACH: f64 = 16.0;

/// Something to take from a tray. Links number the kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the `Conic` of its name")]
pub enum PieceKind {
    Flat,
    Arc,
    Parabola,
    Hyperbola,
    BlackHole,
    Bowl,
}

impl PieceKind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Flat, Self::Arc, Self::Parabola, Self::Hyperbola, Self::BlackHole, Self::Bowl];

    /// One of this kind, round the origin.
    pub fn sample(self) -> Conic {
        let ([flat, _, arc, parabola, hyperbola], [black_hole, bowl]) =
            (Conic::VARIANTS, Conic::WELLS);
        [flat, arc, parabola, hyperbola, black_hole, bowl][self as usize]
    }

    /// The kind of `piece`. No tray has a whole ellipse.
    pub fn of(piece: Conic) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.sample().is_same_kind(piece))
    }

    /// The arc or the hyperbola of this `length` that has these `foci` and its middle at `through`,
    /// or as near to there as the limits of its shape allow.
    pub fn with_foci(self, mut foci: [Vec2; 2], through: Vec2, length: f64) -> Conic {
        let [first, second] = foci.map(|focus| focus.distance(through));
        let twice = if self == Self::Hyperbola { (first - second).abs() } else { first + second };
        // A hyperbola's branch curves round its second focus.
        if self == Self::Hyperbola && first < second {
            foci.reverse();
        }
        let whole = self.sample().with_anchors(foci).with_size(twice / 2.0);
        centred_on(whole, through, length)
    }

    /// The same for the parabola whose beam runs along the unit vector `axis`.
    pub fn parabola(focus: Vec2, axis: Vec2, through: Vec2, length: f64) -> Conic {
        let arm = through - focus;
        let focal_length = ((arm.length() - arm.dot(axis)) / 2.0).max(FOCAL_LENGTH + 1e-6);
        let whole = Self::Parabola.sample().with_anchors([focus, focus - axis * focal_length]);
        centred_on(whole, through, length)
    }
}

fn centred_on(whole: Conic, through: Vec2, length: f64) -> Conic {
    let cut = |track: Track| track.centred(track.place_of(through, 0.0), length);
    Track::of(whole).map_or(whole, cut)
}

/// The point of the [`GRID`] that is nearest to `point`.
pub fn on_grid(point: Vec2) -> Vec2 {
    // Adding zero turns -0 into 0.
    let nearest = |value: f64| libm::round(value / GRID) * GRID + 0.0;
    vec2(nearest(point.x), nearest(point.y))
}

/// The handles of a piece from a tray. The first carries it, and takes it back to the tray.
pub fn handles(piece: Conic) -> &'static [HandleKind] {
    use HandleKind::*;
    match piece {
        Conic::Flat { .. } => &[Move, End1, End2],
        Conic::Parabola { .. } => &[Move, Focus1, Turn, End1, End2],
        Conic::Arc { .. } | Conic::Ellipse { .. } | Conic::Hyperbola { .. } => {
            &[Move, Focus1, Focus2, End1, End2]
        }
        Conic::BlackHole { .. } | Conic::Bowl { .. } => &[Move, Size],
    }
}

/// Where one of those handles is.
pub fn handle_position(piece: Conic, kind: HandleKind) -> Vec2 {
    let middle = || match piece {
        Conic::Arc { foci, size, middle, .. } => {
            Ellipse::new(foci, size).point(middle.to_radians())
        }
        Conic::Flat { .. }
        | Conic::Ellipse { .. }
        | Conic::Parabola { .. }
        | Conic::Hyperbola { .. } => piece.point(0.5),
        Conic::BlackHole { centre, .. } | Conic::Bowl { centre, .. } => centre,
    };
    if kind == HandleKind::Move {
        middle()
    } else if kind == HandleKind::Turn {
        middle() + piece.axis().unwrap_or(Vec2::X) * AXIS_REACH
    } else {
        Piece::unlocked(piece).handle_position(piece, kind, geo_core::Rect::around(Vec2::ZERO, 0.0))
    }
}

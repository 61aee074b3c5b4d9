//! Whether an arrangement can be reached under a puzzle's locks: a fixed rule, and no search.

use geo_core::conic::{Ellipse, Ruler};

use super::{Handle, Mirror, Piece, Puzzle, validate};

/// Values this close are the same.
const TOLERANCE: f64 = 1e-6;

impl Puzzle {
    /// Whether a player could drag the start into `arrangement`: every locked value is as it was,
    /// up to the whole-piece moves that are allowed, and every handle is in range.
    pub fn can_reach(&self, arrangement: &[Mirror]) -> bool {
        let reaches = |(piece, &mirror): (&Piece, &Mirror)| {
            std::mem::discriminant(&mirror) == std::mem::discriminant(&piece.start)
                && validate::is_sound(mirror)
                && self.is_in_range(piece, mirror)
                && keeps_anchors(piece, mirror)
                && keeps_size(piece, mirror)
                && keeps_extent(piece, mirror)
        };
        arrangement.len() == self.pieces.len() && self.pieces.iter().zip(arrangement).all(reaches)
    }

    fn is_in_range(&self, piece: &Piece, mirror: Mirror) -> bool {
        let length = match mirror {
            Mirror::Flat { ends: [from, to] } => from.distance(to),
            Mirror::Arc { length, .. } => length,
            _ => 0.0,
        };
        // A handle stays on the board, but a snap or a limit can put its point a little beyond, and
        // a whole-piece move takes points as far as the mirror is large.
        let carried = piece.frees(Handle::Move) || piece.frees(Handle::Turn);
        let [first, second] = mirror.anchors();
        let lever = first.distance(second)
            + first.distance(mirror.point(0.5))
            + second.distance(mirror.point(0.5));
        let pushed =
            mirror.size().filter(|_| matches!(mirror, Mirror::Hyperbola { .. })).unwrap_or(0.0)
                * 2.3;
        let room = self.bounds().grown(super::FOCUS_SNAP + if carried { lever } else { pushed });
        let placed = |anchor: usize| {
            let point = mirror.anchors()[anchor];
            room.contains(point) || point.distance(piece.start.anchors()[anchor]) <= TOLERANCE
        };
        piece.longest.is_none_or(|longest| length <= longest + TOLERANCE) && placed(0) && placed(1)
    }
}

fn same(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

fn keeps_anchors(piece: &Piece, mirror: Mirror) -> bool {
    let (was, is) = (piece.start.anchors(), mirror.anchors());
    let (moves, turns) = (piece.frees(Handle::Move), piece.frees(Handle::Turn));
    let stays = |anchor: usize| same(was[anchor].distance(is[anchor]), 0.0);
    match mirror.anchor_handles().map(|handle| piece.frees(handle)) {
        [true, true] => true,
        // Turning about a point that is itself free can take the locked one anywhere.
        [true, false] => moves || turns || stays(1),
        [false, true] => moves || (turns && mirror.foci().is_empty()) || stays(0),
        [false, false] => {
            let (before, after) = (was[1] - was[0], is[1] - is[0]);
            same(before.length(), after.length())
                && (turns || same(before.distance(after), 0.0))
                && (moves || same(piece.start.pivot().distance(mirror.pivot()), 0.0))
        }
    }
}

fn keeps_size(piece: &Piece, mirror: Mirror) -> bool {
    piece.frees(Handle::Size)
        || piece.start.size().zip(mirror.size()).is_none_or(|(was, is)| same(was, is))
}

fn keeps_extent(piece: &Piece, mirror: Mirror) -> bool {
    let free = [Handle::End1, Handle::End2].map(|end| piece.frees(end));
    match (piece.start, mirror) {
        (Mirror::Parabola { span: was, .. }, Mirror::Parabola { span: is, .. })
        | (Mirror::Hyperbola { span: was, .. }, Mirror::Hyperbola { span: is, .. }) => {
            (0..2).all(|end| free[end] || same(was[end], is[end]))
        }
        (
            Mirror::Arc { middle: old_middle, length: old_length, .. },
            Mirror::Arc { middle, length, .. },
        ) => {
            // Trimming may come before the ellipse is reshaped or after, so either may be the measure.
            let keeps_end = |outward: f64| {
                [piece.start, mirror].into_iter().any(|on| {
                    let ruler =
                        Ruler::of(Ellipse::new(on.anchors(), on.size().unwrap_or_default()));
                    let end = |middle: f64, length: f64| {
                        ruler.length_at(middle.to_radians()) + outward * length / 2.0
                    };
                    libm::remainder(
                        end(middle, length) - end(old_middle, old_length),
                        ruler.perimeter(),
                    )
                    .abs()
                        < 1e-2
                })
            };
            let slides = piece.frees(Handle::Slide);
            let reshapes = [Handle::Focus1, Handle::Focus2, Handle::Size]
                .into_iter()
                .any(|handle| piece.frees(handle));
            match free {
                [true, true] => true,
                [false, false] => {
                    same(old_length, length)
                        && (slides || same(libm::remainder(middle - old_middle, 360.0), 0.0))
                }
                [first_is_free, _] => {
                    slides || reshapes || keeps_end(if first_is_free { 1.0 } else { -1.0 })
                }
            }
        }
        _ => true,
    }
}

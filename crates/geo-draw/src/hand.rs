//! The translucent hand that demonstrates gestures.

use geo_core::{Vec2, vec2};

use super::palette::{INK, TEXT, WHITE};
use super::{Figure, Layer, Picture};

/// Each part is a capsule: two ends and a width, with the fingertip at (0, 0).
const PARTS: [((f64, f64), (f64, f64), f64); 7] = [
    ((0.0, 0.6), (0.0, 8.0), 2.3),
    ((2.2, 5.0), (2.2, 8.0), 2.2),
    ((4.2, 5.6), (4.2, 8.5), 2.1),
    ((6.0, 6.5), (6.0, 9.0), 1.9),
    ((-3.0, 7.2), (0.2, 10.8), 2.2),
    ((1.4, 9.6), (4.4, 9.6), 5.0),
    ((1.6, 12.0), (4.0, 12.0), 3.4),
];

/// A pointing hand with its fingertip at `tip`.
pub fn hand(tip: Vec2, pressing: bool) -> Picture {
    let mut picture = Picture::default();
    if pressing {
        picture.stroke(Layer::Overlay, Figure::Circle(tip, 3.0), 0.5, WHITE);
    }
    let (size, lean) = (if pressing { 0.92 } else { 1.0 }, Vec2::from_angle(-1.1));
    for (outline, color) in [(0.7, INK), (0.0, TEXT)] {
        for (from, to, width) in PARTS {
            let ends = [from, to].map(|(x, y)| tip + vec2(x, y).rotated(lean) * size);
            picture.line(Layer::Overlay, ends, width * size + outline, color);
        }
    }
    picture
}

//! The limits of shapes. Those of the player's mirrors are tight, because thinner conics focus almost
//! anything, and so win by accident.

/// No number in a scene is larger, which keeps rounding well below the tracer's margins.
pub const LARGEST: f64 = 1e4;
/// The least that any length of a fixed element may be.
pub const FINEST: f64 = 0.01;
/// The shortest mirror, and the smallest ellipse's semi-major axis.
pub const SHORTEST: f64 = 4.0;
/// The shortest focal length of a parabola.
pub const FOCAL_LENGTH: f64 = 4.0;
/// The greatest c/a of an ellipse, at which b/a = 0.3.
pub const ELLIPSE_ECCENTRICITY: f64 = 0.953_939_201_416_945_6;
/// The least and greatest c/a of a hyperbola, at which b/a = 0.5 and a/c = 0.2.
pub const HYPERBOLA_ECCENTRICITY: [f64; 2] = [1.118_033_988_749_895, 5.0];
/// The least radius of a well: twice that of a black hole's horizon.
pub const WELL_RADIUS: f64 = 2.0;
/// The least and the greatest strength of a well.
pub const WELL_STRENGTH: [f64; 2] = [0.01, 10.0];
/// A rim that overlaps something by no more than this touches it, so a file may round its numbers.
pub const TOUCH: f64 = 1e-3;

//! What makes one mirror or obstacle a shape that can be traced and drawn.

use geo_core::vec2;

use super::limits::{FOCAL_LENGTH, SHORTEST};
use super::{Conic, Obstacle};
use crate::file::{Violation, check_at_least, check_between, check_computed};

/// No number in a puzzle is larger, which keeps rounding well below the tracer's margins.
pub(super) const LARGEST: f64 = 1e4;
/// The least that any length of a fixed mirror, an obstacle or the cup may be.
pub(super) const FINEST: f64 = 0.01;

/// A flaw, and the field of the shape that it is in.
pub(super) type FieldError = (&'static str, Violation);

/// Accepts a mirror within the [limits](super::limits) of what a player shapes.
pub(super) fn piece(mirror: Conic) -> Result<(), FieldError> {
    shape(mirror, SHORTEST, FOCAL_LENGTH, mirror.size_range())
}

/// Accepts any true conic, however thin.
pub(super) fn fixed(mirror: Conic) -> Result<(), FieldError> {
    let half = mirror.separation() / 2.0;
    // The sizes at which both semi-axes are long enough.
    let sizes = match mirror {
        Conic::Hyperbola { .. } => [FINEST, (half * half - FINEST * FINEST).max(0.0).sqrt()],
        _ => [vec2(half, FINEST).length(), f64::INFINITY],
    };
    shape(mirror, FINEST, FINEST, sizes)
}

fn shape(
    mirror: Conic,
    shortest: f64,
    focal_length: f64,
    sizes: [f64; 2],
) -> Result<(), FieldError> {
    mirror_numbers(mirror)?;
    let apart = |field, measure, least| at_least(field, measure, mirror.separation(), least);
    match mirror {
        Conic::Flat { .. } => apart("ends", "a length", shortest)?,
        Conic::Parabola { .. } => apart("vertex", "a focal length", focal_length)?,
        Conic::Hyperbola { .. } => apart("foci", "a separation", shortest)?,
        Conic::Arc { length, .. } => at_least("length", "a value", length, shortest)?,
        Conic::Ellipse { .. } => {}
    }
    if let Some(size) = mirror.size() {
        check_between("a semi-major axis", size, sizes).map_err(|violation| ("size", violation))?;
    }
    match mirror {
        Conic::Parabola { span: [low, high], .. } | Conic::Hyperbola { span: [low, high], .. } => {
            if low > high {
                return Err(("span", Violation::Reversed));
            }
            at_least("span", "a width", high - low, shortest)
        }
        _ => Ok(()),
    }
}

/// Accepts a mirror whose numbers are all of an everyday size.
pub(super) fn mirror_numbers(mirror: Conic) -> Result<(), FieldError> {
    let (anchors, rest) = match mirror {
        Conic::Flat { .. } => (["ends"; 2], [""; 2]),
        Conic::Ellipse { .. } => (["foci"; 2], [""; 2]),
        Conic::Arc { .. } => (["foci"; 2], ["middle", "length"]),
        Conic::Parabola { .. } => (["focus", "vertex"], ["span"; 2]),
        Conic::Hyperbola { .. } => (["foci"; 2], ["span"; 2]),
    };
    let fields = [anchors[0], anchors[0], anchors[1], anchors[1], "size", rest[0], rest[1]];
    numbers(&fields, &mirror.numbers()[1..])
}

/// Accepts an obstacle that has an inside.
pub(super) fn obstacle(obstacle: Obstacle) -> Result<(), FieldError> {
    let values = &obstacle.numbers()[1..];
    match obstacle {
        Obstacle::Rect { w, h, .. } => {
            numbers(&["x", "y", "w", "h"], values)?;
            at_least("w", "a value", w, FINEST)?;
            at_least("h", "a value", h, FINEST)
        }
        Obstacle::Circle { radius, .. } => {
            numbers(&["centre", "centre", "radius"], values)?;
            at_least("radius", "a value", radius, FINEST)
        }
        Obstacle::Bar { ends: [from, to], width } => {
            numbers(&["ends", "ends", "ends", "ends", "width"], values)?;
            at_least("ends", "a length", from.distance(to), FINEST)?;
            at_least("width", "a value", width, FINEST)
        }
    }
}

fn numbers(fields: &[&'static str], values: &[f64]) -> Result<(), FieldError> {
    let check =
        |(&field, &value)| check_computed(value, LARGEST).map_err(|violation| (field, violation));
    fields.iter().zip(values).try_for_each(check)
}

fn at_least(
    field: &'static str,
    measure: &'static str,
    found: f64,
    least: f64,
) -> Result<(), FieldError> {
    check_at_least(measure, found, least).map_err(|violation| (field, violation))
}

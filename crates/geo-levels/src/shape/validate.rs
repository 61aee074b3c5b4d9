//! Checks that a conic can be traced and drawn.

use geo_core::vec2;

use super::Conic;
use super::limits::{FINEST, FOCAL_LENGTH, LARGEST, SHORTEST, WELL_RADIUS, WELL_STRENGTH};
use crate::file::{Violation, check_at_least, check_between, check_computed};

/// A broken rule, and the name of the field that breaks it.
pub(crate) type FieldError = (&'static str, Violation);

/// Accepts a conic within the [limits](super::limits) of what a player shapes.
pub(crate) fn shapeable(conic: Conic) -> Result<(), FieldError> {
    // This runs on every drag, so do a quick check first, and look for the field's name only if it
    // fails.
    if !has_everyday_numbers(conic) {
        conic.clone().parameters().iter().try_for_each(|it| it.check_magnitude())?;
    }
    proportions(conic, SHORTEST, FOCAL_LENGTH, conic.size_range())
}

/// Accepts any true conic, however thin.
pub(crate) fn fixed(conic: Conic) -> Result<(), FieldError> {
    let half = conic.separation() / 2.0;
    // The sizes at which both semi-axes are long enough.
    let sizes = if let Conic::Hyperbola { .. } = conic {
        [FINEST, (half * half - FINEST * FINEST).max(0.0).sqrt()]
    } else {
        [vec2(half, FINEST).length(), f64::INFINITY]
    };
    proportions(conic, FINEST, FINEST, sizes)
}

/// Whether its numbers are all finite, and neither huge nor tiny.
pub(crate) fn has_everyday_numbers(conic: Conic) -> bool {
    conic.numbers().into_iter().all(|number| check_computed(number, LARGEST).is_ok())
}

fn proportions(
    conic: Conic,
    shortest: f64,
    focal_length: f64,
    sizes: [f64; 2],
) -> Result<(), FieldError> {
    let apart = |field, measure, least| at_least(field, measure, conic.separation(), least);
    match conic {
        Conic::Flat { .. } => apart("ends", "a length", shortest)?,
        Conic::Parabola { .. } => apart("vertex", "a focal length", focal_length)?,
        Conic::Hyperbola { .. } => apart("foci", "a separation", shortest)?,
        Conic::Arc { length, .. } => at_least("length", "a value", length, shortest)?,
        Conic::Ellipse { .. } => {}
        Conic::BlackHole { radius, strength, .. } | Conic::Bowl { radius, strength, .. } => {
            at_least("radius", "a value", radius, WELL_RADIUS)?;
            return check_between("a value", strength, WELL_STRENGTH)
                .map_err(|it| ("strength", it));
        }
    }
    if let Some(size) = conic.size() {
        check_between("a semi-major axis", size, sizes).map_err(|violation| ("size", violation))?;
    }
    let (Conic::Parabola { span: [low, high], .. } | Conic::Hyperbola { span: [low, high], .. }) =
        conic
    else {
        return Ok(());
    };
    if low > high {
        return Err(("span", Violation::Reversed));
    }
    at_least("span", "a width", high - low, shortest)
}

pub(crate) fn at_least(
    field: &'static str,
    measure: &'static str,
    found: f64,
    least: f64,
) -> Result<(), FieldError> {
    check_at_least(measure, found, least).map_err(|violation| (field, violation))
}

//! What rails, sand and water have in common.

use geo_core::putt::rules::{MIN_THICKNESS, SHEET};
use geo_core::{Rect, Vec2, vec2};

use crate::file::{check_between, check_number};
use crate::hole::MAX_PATCHES;
use crate::shape::Area;
use crate::shape::validate::FieldError;
use crate::{FieldPath, Game, ValidationError, Violation};

/// The limit for each of the three kinds, which is also the limit for their total.
pub(super) const LIMITS: &[(Game, usize)] = &[(Game::Putt, MAX_PATCHES)];
/// The variants of sand and water.
pub(super) const HAZARDS: [Area; 2] = [
    Area::centred(24.0, 16.0),
    Area::Ellipse { centre: Vec2::ZERO, radii: vec2(14.0, 10.0), turn: 0.0 },
];

/// Decimals that add up to the sheet's edge on paper may pass it by a rounding error.
const ROUNDING: f64 = 1e-9;
/// The least and greatest radius of sand or water.
const RADII: [f64; 2] = [MIN_THICKNESS / 2.0, SHEET.max.y];

/// Accepts an area that lies on the sheet and is too thick for a fast ball to skip over.
pub(super) fn validate(area: Area, path: &FieldPath) -> Result<(), ValidationError> {
    if let Area::Ellipse { centre, radii, .. } = area {
        return check_ellipse(centre, radii).map_err(path.in_field());
    }
    let Area::Rect { x, y, w, h } = area else { return Ok(()) };
    for (field, number) in [("x", x), ("y", y), ("w", w), ("h", h)] {
        check_number(number).map_err(|violation| violation.at(path.field(field)))?;
    }
    for (field, thickness) in [("w", w), ("h", h)] {
        if thickness < MIN_THICKNESS {
            return Err(Violation::TooThin(thickness).at(path.field(field)));
        }
    }
    let (sheet, corners) = (SHEET.grown(ROUNDING), Rect::new(x, y, w, h).corners());
    let is_on_sheet = corners.into_iter().all(|corner| sheet.contains(corner));
    if is_on_sheet { Ok(()) } else { Err(Violation::OffSheet.at(path.clone())) }
}

/// An ellipse may run off the sheet, so that it can round off a corner of the green.
fn check_ellipse(centre: Vec2, radii: Vec2) -> Result<(), FieldError> {
    for number in [centre.x, centre.y] {
        check_number(number).map_err(|violation| ("centre", violation))?;
    }
    for radius in [radii.x, radii.y] {
        check_between("a radius", radius, RADII).map_err(|violation| ("radii", violation))?;
    }
    if SHEET.contains(centre) { Ok(()) } else { Err(("centre", Violation::OffSheet)) }
}

/// Every value in `area` after the `tag` of its kind, whose sign tells a rectangle from an ellipse.
pub(super) fn version_1_numbers(mut area: Area, tag: u32) -> Option<Vec<f64>> {
    let sign = if matches!(area, Area::Rect { .. }) { 1.0 } else { -1.0 };
    let mut numbers = vec![sign * f64::from(tag)];
    numbers.extend(area.parameters().iter().map(|parameter| *parameter.value));
    Some(numbers)
}

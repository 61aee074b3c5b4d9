//! What the elements that cover an area of a green have in common.

use geo_core::putt::rules::{MIN_THICKNESS, SHEET};
use geo_core::{Corner, Rect, Vec2, vec2};

use crate::file::{check_at_least, check_between, check_number};
use crate::hole::{MAX_CORNERS, MAX_PATCHES, MIN_CORNERS};
use crate::shape::Area;
use crate::shape::limits::LARGEST;
use crate::shape::validate::FieldError;
use crate::{FieldPath, Game, ValidationError, Violation};

/// The limit for each of the three kinds, which is also the limit for their total.
pub(super) const LIMITS: &[(Game, usize)] = &[(Game::Putt, MAX_PATCHES)];
/// The variants of sand, water, ice and slopes.
pub(super) fn patches() -> [Area; 3] {
    let kidney =
        [(-16.0, -10.0), (4.0, -12.0), (16.0, -2.0), (10.0, 12.0), (-2.0, 4.0), (-16.0, 8.0)];
    [
        Area::centred(24.0, 16.0),
        Area::Ellipse { centre: Vec2::ZERO, radii: vec2(14.0, 10.0), turn: 0.0 },
        Area::rounded(&kidney, FULLY_ROUND),
    ]
}

/// A corner that is rounded by this much takes all that it can of any side on a green.
pub const FULLY_ROUND: f64 = 120.0;
/// The shortest side of an outline.
const SHORTEST_SIDE: f64 = 1.0;
/// Decimals that add up to the sheet's edge on paper may pass it by a rounding error.
const ROUNDING: f64 = 1e-9;
/// The least and greatest radius of sand or water.
const RADII: [f64; 2] = [MIN_THICKNESS / 2.0, SHEET.max.y];

/// Accepts an area that lies on the sheet and is too thick for a fast ball to skip over.
pub(super) fn validate(area: &Area, path: &FieldPath) -> Result<(), ValidationError> {
    if let Area::Ellipse { centre, radii, .. } = *area {
        return check_ellipse(centre, radii).map_err(path.in_field());
    }
    let Area::Rect { x, y, w, h } = *area else { return Ok(()) };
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

/// Accepts a few corners on the sheet, with a side between each and the next.
pub(super) fn check_outline(corners: &[Corner], path: &FieldPath) -> Result<(), ValidationError> {
    if corners.len() < MIN_CORNERS {
        return Err(Violation::TooFewItems(MIN_CORNERS).at(path.clone()));
    } else if corners.len() > MAX_CORNERS {
        return Err(Violation::TooManyItems(MAX_CORNERS).at(path.item(MAX_CORNERS)));
    }
    let check = |index: usize| {
        let Corner { at, round } = corners[index];
        [at.x, at.y, round].into_iter().try_for_each(check_number)?;
        check_between("a rounding", round, [0.0, LARGEST])?;
        SHEET.contains(at).then_some(()).ok_or(Violation::OffSheet)
    };
    let check_side = |index: usize| {
        let before = corners[(index + corners.len() - 1) % corners.len()];
        check_at_least("a side", before.at.distance(corners[index].at), SHORTEST_SIDE)
    };
    let at_item = |index| move |violation: Violation| violation.at(path.item(index));
    (0..corners.len()).try_for_each(|index| check(index).map_err(at_item(index)))?;
    (0..corners.len()).rev().try_for_each(|index| check_side(index).map_err(at_item(index)))
}

/// An ellipse may run off the sheet, so that it can round off a corner of the green.
fn check_ellipse(centre: Vec2, radii: Vec2) -> Result<(), FieldError> {
    for number in [centre.x, centre.y] {
        check_number(number).map_err(|violation| ("centre", violation))?;
    }
    for radius in [radii.x, radii.y] {
        check_between("a radius", radius, RADII).map_err(|violation| ("radii", violation))?;
    }
    check_on_sheet("centre", centre)
}

/// Every value in `area` after the `tag` of its kind, whose sign tells a rectangle from an ellipse.
/// Version 1 had no outlines.
pub(super) fn version_1_numbers(area: &Area, tag: u32) -> Option<Vec<f64>> {
    let mut area = Some(area.clone()).filter(|area| !matches!(area, Area::Outline(_)))?;
    let sign = if matches!(area, Area::Rect { .. }) { 1.0 } else { -1.0 };
    let mut numbers = vec![sign * f64::from(tag)];
    numbers.extend(area.parameters().iter().map(|parameter| *parameter.value));
    Some(numbers)
}

/// Accepts two `ends` on the sheet that are at least `shortest` apart.
pub(super) fn check_ends(ends: [Vec2; 2], shortest: f64) -> Result<(), FieldError> {
    ends.into_iter().try_for_each(|end| check_on_sheet("ends", end))?;
    check_at_least("a length", ends[0].distance(ends[1]), shortest).map_err(|it| ("ends", it))
}

pub(super) fn check_on_sheet(field: &'static str, point: Vec2) -> Result<(), FieldError> {
    if SHEET.contains(point) { Ok(()) } else { Err((field, Violation::OffSheet)) }
}

//! Validation of the numbers in a level.

use std::ops::RangeInclusive;

use super::error::Violation;

/// Between these sizes, products and quotients of a level's numbers stay far from overflow.
const SMALLEST: f64 = 1e-6;
const LARGEST: f64 = 1e6;
/// Turning a point can leave 1e-16 where zero was meant, but nothing as small as this.
const SMALLEST_RESIDUE: f64 = 1e-100;
/// A value that was dragged to its limit may pass it by a rounding error.
const ROUNDING: f64 = 1e-7;

/// Accepts zero, and finite numbers that are neither huge nor tiny.
pub(crate) fn check_number(number: f64) -> Result<(), Violation> {
    check_magnitude(number, SMALLEST, LARGEST)
}

/// Accepts numbers up to `largest` in size, including the tiny values that rounding leaves in place
/// of zero.
pub(crate) fn check_computed(number: f64, largest: f64) -> Result<(), Violation> {
    check_magnitude(number, SMALLEST_RESIDUE, largest)
}

fn check_magnitude(number: f64, smallest: f64, largest: f64) -> Result<(), Violation> {
    if !number.is_finite() {
        Err(Violation::NotFinite(number))
    } else if number.abs() > largest {
        Err(Violation::Huge(number))
    } else if number != 0.0 && number.abs() < smallest {
        Err(Violation::Tiny(number))
    } else {
        Ok(())
    }
}

/// Accepts a count within its limits.
pub(crate) fn check_count(found: u32, allowed: RangeInclusive<u32>) -> Result<(), Violation> {
    if allowed.contains(&found) { Ok(()) } else { Err(Violation::OutOfRange { found, allowed }) }
}

/// Accepts a `measure`, such as "a length", within its limits.
pub(crate) fn check_between(
    measure: &'static str,
    found: f64,
    [least, most]: [f64; 2],
) -> Result<(), Violation> {
    if (least - ROUNDING..=most + ROUNDING).contains(&found) {
        Ok(())
    } else if found > most {
        Err(Violation::TooMuch { measure, found, most })
    } else {
        Err(Violation::TooLittle { measure, found, least })
    }
}

/// Accepts a `measure` of `least` or more.
pub(crate) fn check_at_least(
    measure: &'static str,
    found: f64,
    least: f64,
) -> Result<(), Violation> {
    check_between(measure, found, [least, f64::INFINITY])
}

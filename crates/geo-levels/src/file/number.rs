//! What may stand as a number in a level.

use std::ops::RangeInclusive;

use super::problem::Flaw;

/// Between these sizes, products and quotients of a level's numbers stay far from overflow.
const SMALLEST: f64 = 1e-6;
const LARGEST: f64 = 1e6;

/// Accepts zero and numbers of an everyday size.
pub(crate) fn check_number(number: f64) -> Result<(), Flaw> {
    if !number.is_finite() {
        Err(Flaw::NotFinite(number))
    } else if number.abs() > LARGEST {
        Err(Flaw::Huge(number))
    } else if number != 0.0 && number.abs() < SMALLEST {
        Err(Flaw::Tiny(number))
    } else {
        Ok(())
    }
}

/// Accepts a count within its limits.
pub(crate) fn check_count(found: u32, allowed: RangeInclusive<u32>) -> Result<(), Flaw> {
    if allowed.contains(&found) { Ok(()) } else { Err(Flaw::OutOfRange { found, allowed }) }
}

//! What makes a puzzle safe to play.

use super::{Mirror, Puzzle};
use crate::Problem;

pub(super) fn puzzle(_puzzle: &Puzzle) -> Result<(), Problem> {
    Ok(())
}

/// Whether `mirror`'s numbers are finite and within the limits of its kind.
pub(super) fn is_sound(mirror: Mirror) -> bool {
    let [least, most] = mirror.size_range();
    mirror.numbers().iter().all(|number| number.is_finite())
        && mirror.size().is_none_or(|size| (least - 1e-9..=most + 1e-9).contains(&size))
}

//! What windmills and gates have in common.

use geo_core::Vec2;
use geo_core::putt::Machine;
use geo_core::putt::rules::{BALL_RADIUS, MACHINE_SPEED};

use crate::file::check_between;
use crate::shape::validate::FieldError;
use crate::{FieldPath, Game, Violation};

pub(super) const LIMITS: &[(Game, usize)] = &[(Game::Putt, 6)];
/// From one second to twelve, in frames.
pub(super) const PERIODS: [f64; 2] = [60.0, 720.0];

/// Accepts a `machine` that is slow enough for no ball to jump it.
pub(super) fn check_speed(machine: Machine, period: f64) -> Result<(), FieldError> {
    check_between("a value", period, PERIODS).map_err(|violation| ("period", violation))?;
    let speed = machine.top_speed();
    if speed <= MACHINE_SPEED { Ok(()) } else { Err(("period", Violation::TooFast(speed))) }
}

pub(super) fn blocks(machine: Machine, spot: Vec2) -> Option<fn(FieldPath) -> Violation> {
    (machine.clearance(spot).0 < BALL_RADIUS).then_some(Violation::InSweep)
}

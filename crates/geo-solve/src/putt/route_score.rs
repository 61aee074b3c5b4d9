//! What makes one stroke of a route easier to copy than another. Each measure is at most 1.

use geo_core::putt::Green;

use super::fan::{Choice, DIRECTIONS, Fan};
use super::ray::POWERS;
use super::spot::Spot;

/// A slightly wrong shot is forgiven if it rests this near the right one.
const NEAR_ENOUGH: f64 = 12.0;

/// 1 for a straight putt onto grass, and less for each bank and for stopping in sand.
pub(super) fn plainness(green: &Green, fan: &Fan, choice: Choice) -> f64 {
    let in_sand = fan.end(choice).centre().is_some_and(|end| green.in_sand(end));
    1.0 / (1.0 + f64::from(fan.banks(choice)) + if in_sand { 4.0 } else { 0.0 })
}

/// The share of the pulls round `choice`, itself included, that end much as it does.
pub(super) fn forgiveness(fan: &Fan, choice: Choice) -> f64 {
    let meant = fan.end(choice);
    let alike = |end: Spot| match (meant.centre(), end.centre()) {
        (Some(meant), Some(end)) => (end - meant).length_squared() <= NEAR_ENOUGH * NEAR_ENOUGH,
        _ => end == meant,
    };
    let directions = [DIRECTIONS - 1, 0, 1].map(|turn| (choice.direction + turn) % DIRECTIONS);
    let powers = [choice.power.saturating_sub(1), choice.power, (choice.power + 1).min(POWERS - 1)];
    let ends = directions.map(|direction| powers.map(|power| fan.end(Choice { direction, power })));
    let ends = ends.as_flattened();
    ends.iter().filter(|&&end| alike(end)).count() as f64 / ends.len() as f64
}

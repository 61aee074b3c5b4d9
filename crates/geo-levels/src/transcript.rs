//! The engine's results, bit for bit, for comparing one platform with another.

use geo_core::Vec2;
use geo_core::putt::{Attempt, Pull};

use crate::catalogue::{courses, stages};

/// Strokes played in a row on each hole, going back to the tee whenever the ball drops.
const STROKES: u32 = 200;

/// A line for each of a fixed series of strokes on every built-in hole, and for each ball of every
/// built-in puzzle at its start and its solution, with the bits of where it ends. It must be the
/// same text on every platform.
pub fn transcript() -> String {
    let bits = |point: Vec2| format!("{:016x} {:016x}", point.x.to_bits(), point.y.to_bits());
    let mut lines = String::new();
    for entry in courses().iter().flat_map(|course| &course.entries) {
        let (green, mut attempt) = (entry.level.green(), Attempt::new(entry.level.tee));
        let pull = |stroke: u32| {
            Vec2::from_angle(2.4 * f64::from(stroke)) * f64::from(4 + stroke * 7 % 25)
        };
        for pull in (0..STROKES).map(pull).filter_map(Pull::rounded) {
            let shot = attempt.play(&green, pull.vector());
            lines += &format!("{} {} {}\n", entry.key.id(), shot.frames, bits(shot.end));
            if attempt.is_holed() {
                attempt = Attempt::new(entry.level.tee);
            }
        }
    }
    for entry in stages().iter().flat_map(|stage| &stage.entries) {
        for arrangement in [entry.level.start(), entry.level.solution()] {
            for ball in entry.level.check(&arrangement).balls {
                let (length, end) = (ball.flight.length.to_bits(), bits(ball.flight.end));
                lines += &format!("{} {length:016x} {end}\n", entry.key.id());
            }
        }
    }
    lines
}

//! The engine's results, bit for bit, for comparing one platform with another.

use geo_core::putt::{Attempt, Pull};
use geo_core::{Vec2, vec2};

use crate::catalogue::{courses, stages};
use crate::element::{Bank, Mirror, Sand, Water};
use crate::hole::Hole;
use crate::shape::{Area, Conic};

/// Strokes played in a row on each hole, going back to the tee whenever the ball drops.
const STROKES: u32 = 200;

/// A line for each of a fixed series of strokes on every built-in hole and on one with every kind
/// of curve, and for each ball of every built-in puzzle at its start and its solution, with the
/// bits of where it ends. It must be the same text on every platform.
#[doc(hidden)]
pub fn transcript() -> String {
    let bits = |point: Vec2| format!("{:016x} {:016x}", point.x.to_bits(), point.y.to_bits());
    let mut lines = String::new();
    let entries = courses().iter().flat_map(|course| &course.entries);
    let curved = every_curve();
    for (id, hole) in
        entries.map(|entry| (entry.key.id(), &entry.level)).chain([("curves", &curved)])
    {
        let (green, mut attempt) = (hole.green(), Attempt::new(hole.tee));
        let pull = |stroke: u32| {
            let pull = Vec2::from_angle(2.4 * f64::from(stroke)) * f64::from(4 + stroke * 7 % 25);
            Some(Pull::rounded(pull)?.on_frame(stroke * 37))
        };
        for pull in (0..STROKES).filter_map(pull) {
            let shot = attempt.play(&green, pull);
            lines += &format!("{id} {} {}\n", shot.frames, bits(shot.end));
            if attempt.is_holed() {
                attempt = Attempt::new(hole.tee);
            }
        }
    }
    for entry in stages().iter().flat_map(|stage| &stage.entries) {
        for arrangement in [entry.level.start(), entry.level.solution()] {
            for ball in entry.level.check(&arrangement).balls {
                let (duration, end) = (ball.flight.duration.to_bits(), bits(ball.flight.end));
                lines += &format!("{} {duration:016x} {end}\n", entry.key.id());
            }
        }
    }
    lines
}

fn every_curve() -> Hole {
    let foci = [vec2(42.0, 96.0), vec2(58.0, 44.0)];
    let mut hole = Hole::new("Curves", 3, foci[0], vec2(70.0, 40.0));
    let banks = [
        Conic::Ellipse { foci, size: 52.0 },
        Conic::Hyperbola { foci, size: 12.0, span: [-9.0, 14.0] },
    ];
    let mirrors = [
        Conic::Flat { ends: [vec2(14.0, 70.0), vec2(32.0, 77.0)] },
        Conic::Arc { foci, size: 36.0, middle: 150.0, length: 30.0 },
        Conic::Parabola { focus: foci[1], vertex: vec2(60.0, 30.0), span: [-12.0, 12.0] },
    ];
    let oval = |centre| Area::Ellipse { centre, radii: vec2(8.0, 4.0), turn: 25.0 };
    hole.add_all(banks.map(Bank));
    hole.add_all(mirrors.map(Mirror));
    hole.add(Sand(oval(vec2(70.0, 80.0))));
    hole.add(Water(oval(vec2(28.0, 45.0))));
    hole
}

//! A whole flight, kept so that it can be drawn and played.

use super::{Bounce, Ending, Event, Flight, Table};
use crate::Vec2;
use crate::well::Orbit;

/// The straight pieces that a whole orbit is drawn with.
const ORBIT_STEPS: u32 = 40;

/// One part of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// A straight run between two points, at speed 1.
    Line([Vec2; 2]),
    /// An arc of a conic, through the well of this number.
    Orbit(usize, Orbit),
    /// A step from one side of a seam to the other, which takes no time.
    Jump([Vec2; 2]),
}

impl Leg {
    /// How long it takes.
    pub fn duration(&self) -> f64 {
        match self {
            Self::Line([from, to]) => from.distance(*to),
            Self::Orbit(_, orbit) => orbit.duration(),
            Self::Jump(_) => 0.0,
        }
    }

    /// Where it begins.
    pub fn start(&self) -> Vec2 {
        match *self {
            Self::Line([from, _]) | Self::Jump([from, _]) => from,
            Self::Orbit(_, orbit) => orbit.entry(),
        }
    }

    /// Points along its first `time`, ending where the ball then is. A jump leaves just that one.
    pub fn up_to(&self, time: f64) -> Vec<Vec2> {
        match *self {
            Self::Line([from, to]) if time < self.duration() => {
                vec![from, from.lerp(to, time / self.duration())]
            }
            Self::Line(ends) => ends.into(),
            Self::Orbit(_, orbit) => orbit.points(time, ORBIT_STEPS),
            Self::Jump([_, to]) => vec![to],
        }
    }
}

/// One ball's way from the tee.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// Where it starts.
    pub origin: Vec2,
    /// Its legs, in order. Two lines in a row have a bounce between them.
    pub legs: Vec<Leg>,
    /// Its reflections, in order.
    pub bounces: Vec<Bounce>,
    /// How it ends.
    pub flight: Flight,
}

impl Path {
    /// Follows a ball on `table`.
    pub fn trace(table: &Table, origin: Vec2, direction: Vec2) -> Self {
        let mut events = Vec::new();
        let flight = table.trace(origin, direction, |event| events.push(event));
        Self::new(origin, events, flight)
    }

    /// The path from `origin` that has these `events`, with straight lines between them.
    pub fn new(origin: Vec2, events: impl IntoIterator<Item = Event>, flight: Flight) -> Self {
        let (mut legs, mut bounces, mut at) = (Vec::new(), Vec::new(), origin);
        for event in events {
            match event {
                Event::Bounce(bounce) => {
                    legs.push(Leg::Line([at, bounce.at]));
                    bounces.push(bounce);
                }
                Event::Orbit(well, it) => {
                    legs.extend([Leg::Line([at, it.entry()]), Leg::Orbit(well, it)])
                }
                Event::Jump(ends) => legs.extend([Leg::Line([at, ends[0]]), Leg::Jump(ends)]),
            }
            at = event.end();
        }
        if flight.ending != Ending::Swallowed {
            legs.push(Leg::Line([at, flight.end]));
        }
        Self { origin, legs, bounces, flight }
    }

    /// Whether the ball drops.
    pub fn is_holed(&self) -> bool {
        self.flight.ending == Ending::Holed
    }

    /// Each leg, after the time at which it begins.
    pub fn timeline(&self) -> impl Iterator<Item = (f64, &Leg)> {
        self.legs.iter().scan(0.0, |time, leg| {
            let start = *time;
            *time += leg.duration();
            Some((start, leg))
        })
    }

    /// Its orbits, each after its well's number.
    pub fn orbits(&self) -> impl Iterator<Item = (usize, &Orbit)> {
        self.legs.iter().filter_map(|leg| match leg {
            Leg::Orbit(well, orbit) => Some((*well, orbit)),
            Leg::Line(_) | Leg::Jump(_) => None,
        })
    }

    /// A line of points for each leg that has begun by `time`. The last point is the ball.
    pub fn up_to(&self, time: f64) -> Vec<Vec<Vec2>> {
        let begun = self.timeline().take_while(|&(start, _)| start <= time.max(0.0));
        begun.map(|(start, leg)| leg.up_to((time - start).max(0.0))).collect()
    }

    /// Where the ball is at `time`.
    pub fn position(&self, time: f64) -> Vec2 {
        self.up_to(time).pop().and_then(|mut line| line.pop()).unwrap_or(self.origin)
    }

    /// The legs that are over by `time`.
    pub fn over_by(&self, time: f64) -> &[Leg] {
        let over = self.timeline().take_while(|&(start, leg)| start + leg.duration() <= time);
        &self.legs[..over.count()]
    }

    /// The points so far of the leg that is under way at `time`, if one is.
    pub fn under_way(&self, time: f64) -> Option<Vec<Vec2>> {
        let (start, leg) = self.timeline().find(|&(start, leg)| time < start + leg.duration())?;
        Some(leg.up_to((time - start).max(0.0)))
    }
}

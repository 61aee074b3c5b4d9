//! A few balls of one wedge, followed from mirror to mirror.

use std::array;
use std::f64::consts::TAU;

use geo_core::conic::{ArcLengthTable, Curve, Ellipse, Hyperbola, Parabola, Segment};
use geo_core::{Vec2, vec2};
use geo_levels::puzzle::Wedge;
use geo_levels::shape::Conic;

use super::room::{is_on_board, require};

const BALLS: usize = 9;
/// The shortest and longest stretch of a mirror that the balls may meet.
const FOOTPRINT: [f64; 2] = [12.0, 56.0];
/// How far an open curve goes on beyond the outermost balls, across its axis.
const OVERHANG: f64 = 3.0;
/// All of an open curve that could be on the board.
const WHOLE: [f64; 2] = [-200.0, 200.0];

type Points = [Vec2; BALLS];

/// Balls traced through a solution as it is built. Each method that adds a mirror returns it
/// trimmed to the balls, or `None` if it would not fit the board.
pub(super) struct Beam {
    pub wedge: Wedge,
    /// Every straight segment flown so far.
    pub legs: Vec<Segment>,
    places: Points,
    directions: Points,
}

impl Beam {
    pub fn new(tee: Vec2, toward: f64, width: f64) -> Self {
        let direction = |ball: usize| {
            let share = ball as f64 / (BALLS - 1) as f64 - 0.5;
            Vec2::from_angle((toward + width * share).to_radians())
        };
        Self {
            wedge: Wedge::new(toward, width),
            legs: Vec::new(),
            places: [tee; BALLS],
            directions: array::from_fn(direction),
        }
    }

    /// An arc for balls that come, or seem to come, from the first of `foci`. Its ellipse reaches
    /// about `depth` beyond them.
    pub fn arc(&mut self, foci: [Vec2; 2], depth: f64) -> Option<Conic> {
        let size = libm::ceil(foci[0].distance(foci[1]) / 2.0) + depth;
        let ellipse = Ellipse::new(foci, size);
        let hits = self.bounce_from([foci[0]; BALLS], 1.0, ellipse.curve())?;
        let parameters = hits.map(|hit| ellipse.parameter(hit));
        let sweep: f64 =
            parameters.windows(2).map(|pair| libm::remainder(pair[1] - pair[0], TAU)).sum();
        let lengths = ArcLengthTable::of(ellipse);
        let [from, to] = [parameters[0], parameters[0] + sweep].map(|t| lengths.length_at(t));
        let middle = libm::round(lengths.parameter_at(from.midpoint(to)).to_degrees());
        let length = libm::ceil((to - from).abs() * 1.1 + 6.0);
        Some(Conic::Arc { foci, size, middle, length })
    }

    /// A parabola for balls that come from its focus, or along its axis.
    pub fn dish(&mut self, focus: Vec2, vertex: Vec2) -> Option<Conic> {
        let parabola = Parabola::new(focus, vertex);
        let hits = self.bounce_from(self.places, 1.0, parabola.curve(WHOLE))?;
        Some(Conic::Parabola { focus, vertex, span: span(hits, focus, parabola.axis()) })
    }

    /// A hyperbola that curves round `ghost`, from which the balls then seem to come.
    pub fn spreader(&mut self, ghost: Vec2, size: f64) -> Option<Conic> {
        self.hyperbola([self.places[0], ghost], size, 1.0)
    }

    /// A hyperbola that turns balls bound for the first of `foci` to the second.
    pub fn diverter(&mut self, foci: [Vec2; 2], size: f64) -> Option<Conic> {
        self.hyperbola(foci, size, -1.0)
    }

    fn hyperbola(&mut self, foci: [Vec2; 2], size: f64, way: f64) -> Option<Conic> {
        let axis = (foci[1] - foci[0]).direction()?;
        let curve = Hyperbola::new(foci, size).curve(WHOLE);
        let hits = self.bounce_from([foci[0]; BALLS], way, curve)?;
        Some(Conic::Hyperbola { foci, size, span: span(hits, foci[0], axis) })
    }

    /// A flat mirror through `point`, along the unit vector `along`.
    pub fn flat(&mut self, point: Vec2, along: Vec2) -> Option<Conic> {
        let line = Segment(point + along * WHOLE[0], point + along * WHOLE[1]);
        let hits = self.bounce_from(self.places, 1.0, line.curve())?;
        let ends = span(hits, point, -along.perp()).map(|reach| point + along * reach);
        Some(Conic::Flat { ends })
    }

    /// Bounces the balls off the side of the board that is at `x`.
    pub fn bank(&mut self, x: f64) -> Option<()> {
        let side = Segment(vec2(x, 14.0), vec2(x, 126.0)).curve();
        let hits = self.hits(self.places, 1.0, side)?;
        self.bounce(hits, side)
    }

    /// Ends in the cup, if the balls arrive over a cone of at least `degrees`. A narrow cone would
    /// forgive a focus in the wrong place.
    pub fn hole(&mut self, cup: Vec2, degrees: f64) -> Option<()> {
        self.legs.extend(self.places.map(|place| Segment(place, cup)));
        let turns = self.directions.windows(2);
        let cone: f64 = turns.map(|to| vec2(to[0].dot(to[1]), to[0].cross(to[1])).angle()).sum();
        require(cone.abs().to_degrees() >= degrees)
    }

    fn bounce_from(&mut self, origins: Points, way: f64, curve: Curve) -> Option<Points> {
        let hits = self.hits(origins, way, curve)?;
        let footprint: f64 = hits.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        require((FOOTPRINT[0]..=FOOTPRINT[1]).contains(&footprint))?;
        require(hits.iter().all(|&hit| is_on_board(hit)))?;
        self.bounce(hits, curve).map(|()| hits)
    }

    /// Where each ball's line meets `curve`, looking forwards or, if `way` is -1, backwards.
    fn hits(&self, mut origins: Points, way: f64, curve: Curve) -> Option<Points> {
        for (origin, direction) in origins.iter_mut().zip(self.directions) {
            *origin += direction * way * curve.hit(*origin, direction * way)?;
        }
        Some(origins)
    }

    fn bounce(&mut self, hits: Points, curve: Curve) -> Option<()> {
        for ((place, direction), hit) in self.places.iter_mut().zip(&mut self.directions).zip(hits)
        {
            require((hit - *place).dot(*direction) > 0.0)?;
            self.legs.push(Segment(*place, hit));
            (*place, *direction) = (hit, curve.reflect(hit, *direction));
        }
        Some(())
    }
}

/// The whole-numbered span across `axis` that covers all of `hits`.
fn span(hits: Points, origin: Vec2, axis: Vec2) -> [f64; 2] {
    let [first, last] = [hits[0], hits[BALLS - 1]].map(|hit| axis.cross(hit - origin));
    [first.min(last) - OVERHANG, first.max(last) + OVERHANG].map(|end| libm::round(end) + 0.0)
}

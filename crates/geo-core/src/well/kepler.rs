//! A ball in a black hole, which is Kepler's problem.
//!
//! Points are numbered by the *universal anomaly* χ, which is zero at the nearest approach. One set
//! of formulas then serves ellipses, parabolas and hyperbolas, and a ball aimed dead at the centre.

use super::{HORIZON, Well};
use crate::Vec2;

/// Below this |α χ²|, the closed form of χ³ S loses more digits than four terms of its series do.
const SERIES_BELOW: f64 = 1e-2;
/// Enough halvings to find an anomaly to the last bit that shows.
const BISECTIONS: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Kepler {
    entry: Vec2,
    heading: Vec2,
    /// The unit vector from the centre to the nearest approach.
    axis: Vec2,
    eccentricity: f64,
    /// The distance of the nearest approach.
    periapsis: f64,
    /// α, one over the semi-major axis: positive for an ellipse and negative for a hyperbola.
    alpha: f64,
    /// The square root of μ, where the pull is μ / r².
    root_mu: f64,
    /// The distance of the rim.
    radius: f64,
}

impl Kepler {
    #[inline]
    pub fn new(well: &Well, entry: Vec2, heading: Vec2) -> Self {
        let (mu, inward) = (well.strength * well.radius, entry.dot(heading).abs());
        let towards_periapsis = (entry * (1.0 - well.strength) + heading * inward) / mu;
        let (eccentricity, momentum) = (towards_periapsis.length(), entry.cross(heading));
        Self {
            entry,
            heading,
            // Only a circle has no axis, and that is the limit of orbits whose axis is the heading.
            axis: towards_periapsis.direction().unwrap_or(heading),
            eccentricity,
            periapsis: momentum * momentum / (mu * (1.0 + eccentricity)),
            alpha: (2.0 * well.strength - 1.0) / mu,
            root_mu: mu.sqrt(),
            radius: well.radius,
        }
    }

    /// The anomalies of the entry, and of the exit or the horizon. They are not stored, since they
    /// cost more than all the rest and a sweep never asks for them.
    #[inline]
    fn span(&self) -> [f64; 2] {
        let rim = self.anomaly(self.radius, self.entry.dot(self.heading).abs() / self.root_mu);
        [-rim, if self.is_swallowed() { -self.anomaly_at_distance(HORIZON) } else { rim }]
    }

    #[inline]
    fn is_swallowed(&self) -> bool {
        self.periapsis < HORIZON
    }

    /// The exit is the entry's mirror image in the axis, with time running backwards.
    #[inline]
    pub fn exit(&self) -> Option<(Vec2, Vec2)> {
        let mirrored = |vector: Vec2| self.axis * (2.0 * vector.dot(self.axis)) - vector;
        (!self.is_swallowed()).then(|| (mirrored(self.entry), -mirrored(self.heading)))
    }

    #[inline]
    pub fn duration(&self) -> f64 {
        let [from, to] = self.span();
        if to == -from { 2.0 * self.time(to) } else { self.time(to) - self.time(from) }
    }

    pub fn offset(&self, anomaly: f64) -> Vec2 {
        let half = self.sine(anomaly / 2.0);
        let across = self.entry.cross(self.heading) / self.root_mu * self.sine(anomaly);
        self.axis * (self.periapsis - 2.0 * half * half) + self.axis.perp() * across
    }

    /// The anomaly at `time` after the entry. Kepler's equation has no closed inverse, but only the
    /// animation needs one, and time grows with the anomaly.
    pub fn anomaly_at_time(&self, time: f64) -> f64 {
        let [mut low, mut high] = self.span();
        if time <= 0.0 || time >= self.duration() {
            return if time > 0.0 { high } else { low };
        }
        let wanted = self.time(low) + time;
        for _ in 0..BISECTIONS {
            let middle = low.midpoint(high);
            if self.time(middle) < wanted { low = middle } else { high = middle }
        }
        low.midpoint(high)
    }

    /// The positive anomaly at `distance` from the centre, or at the far end of an ellipse that
    /// does not reach so far.
    pub fn anomaly_at_distance(&self, distance: f64) -> f64 {
        let beyond = (distance - self.periapsis).max(0.0);
        let squared = beyond * (2.0 * self.eccentricity - self.alpha * beyond);
        self.anomaly(distance, squared.max(0.0).sqrt())
    }

    /// The positive anomaly at `distance`, where the ball's r·v/√μ is `radial`.
    #[inline]
    fn anomaly(&self, distance: f64, radial: f64) -> f64 {
        let root = self.alpha.abs().sqrt();
        if self.alpha > 0.0 {
            libm::atan2(root * radial, 1.0 - self.alpha * distance) / root
        } else if self.alpha < 0.0 {
            libm::asinh(root * radial / self.eccentricity) / root
        } else {
            radial / self.eccentricity
        }
    }

    /// Kepler's equation: the time since the nearest approach.
    #[inline]
    fn time(&self, anomaly: f64) -> f64 {
        let z = self.alpha * anomaly * anomaly;
        let cubic = if z.abs() < SERIES_BELOW {
            let series = 1.0 - z / 20.0 * (1.0 - z / 42.0 * (1.0 - z / 72.0));
            anomaly * anomaly * anomaly / 6.0 * series
        } else {
            (anomaly - self.sine(anomaly)) / self.alpha
        };
        (self.periapsis * anomaly + self.eccentricity * cubic) / self.root_mu
    }

    /// sin(√α χ) / √α, continued to α of zero and below.
    #[inline]
    fn sine(&self, anomaly: f64) -> f64 {
        let root = self.alpha.abs().sqrt();
        if self.alpha > 0.0 {
            libm::sin(root * anomaly) / root
        } else if self.alpha < 0.0 {
            libm::sinh(root * anomaly) / root
        } else {
            anomaly
        }
    }
}

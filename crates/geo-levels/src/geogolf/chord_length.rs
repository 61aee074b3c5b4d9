//! Length along an ellipse as GeoGolf measures it: along a polygon, so slightly too short.

use std::f64::consts::TAU;

use geo_core::conic::Ellipse;

/// The shortest arc, and the smallest gap that an arc leaves in its ellipse.
pub(super) const SHORTEST_ARC: f64 = 0.05;

const SIDES: usize = 512;
const STEP: f64 = TAU / SIDES as f64;

/// The length from the parameter 0 to each corner of the polygon.
pub(super) struct ChordLengthTable([f64; SIDES + 1]);

impl ChordLengthTable {
    pub fn round(ellipse: Ellipse) -> Self {
        let (mut marks, mut last) = ([0.0; SIDES + 1], ellipse.point(0.0));
        for side in 1..=SIDES {
            let corner = ellipse.point(side as f64 * STEP);
            marks[side] = marks[side - 1] + last.distance(corner);
            last = corner;
        }
        Self(marks)
    }

    pub fn longest_arc(&self) -> f64 {
        self.0[SIDES] - SHORTEST_ARC
    }

    /// The parameters of an arc's ends, the lower first.
    pub fn ends(&self, mid: f64, length: f64) -> [f64; 2] {
        let reach = length.min(self.longest_arc()) / 2.0;
        [-reach, reach].map(|reach| self.parameter_at(self.length_at(mid) + reach))
    }

    pub fn length_at(&self, t: f64) -> f64 {
        let (turns, rest) = whole_and_rest(t, TAU);
        let side = ((rest / STEP) as usize).min(SIDES - 1);
        let share = rest / STEP - side as f64;
        turns * self.0[SIDES] + self.0[side] + (self.0[side + 1] - self.0[side]) * share
    }

    pub fn parameter_at(&self, length: f64) -> f64 {
        let (turns, rest) = whole_and_rest(length, self.0[SIDES]);
        let side = self.0[1..SIDES].partition_point(|&mark| mark <= rest);
        let share = (rest - self.0[side]) / (self.0[side + 1] - self.0[side]);
        turns * TAU + (side as f64 + share) * STEP
    }
}

fn whole_and_rest(value: f64, period: f64) -> (f64, f64) {
    let whole = (value / period).floor();
    // Clamped, because for a huge angle rounding can put the remainder outside the period.
    (whole, (value - whole * period).max(0.0).min(period))
}

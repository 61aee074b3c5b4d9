//! A ball in a bowl, which is a harmonic oscillator: its offset from the centre at time t is
//! p cos ωt + (v/ω) sin ωt, where it entered at p with velocity v.

use std::f64::consts::PI;

use super::Well;
use crate::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Harmonic {
    entry: Vec2,
    heading: Vec2,
    /// ω.
    frequency: f64,
    /// The cosine and the sine of ωt when the ball is back on the rim.
    phase: Vec2,
}

impl Harmonic {
    #[inline]
    pub fn new(well: &Well, entry: Vec2, heading: Vec2) -> Self {
        let frequency = well.strength.sqrt() / well.radius;
        // Setting the offset's length to R gives tan ωt = 2ω|p·v| / (1 - strength).
        let phase = vec2(1.0 - well.strength, 2.0 * frequency * entry.dot(heading).abs());
        Self { entry, heading, frequency, phase: phase.direction().unwrap_or(Vec2::Y) }
    }

    #[inline]
    pub fn exit(&self) -> (Vec2, Vec2) {
        let Vec2 { x: cos, y: sin } = self.phase;
        let heading = self.heading * cos - self.entry * (self.frequency * sin);
        (self.at_phase(self.phase), heading / heading.length())
    }

    #[inline]
    pub fn duration(&self) -> f64 {
        self.phase.angle() / self.frequency
    }

    pub fn half_period(&self) -> f64 {
        PI / self.frequency
    }

    pub fn offset(&self, time: f64) -> Vec2 {
        self.at_phase(Vec2::from_angle(self.frequency * time))
    }

    /// One focus, from the centre. As complex numbers, its square is the sum of the squares of any
    /// two conjugate radii.
    pub fn focus(&self) -> Vec2 {
        let [first, second] = [self.entry, self.heading / self.frequency];
        let square = first.rotated(first) + second.rotated(second);
        Vec2::from_angle(square.angle() / 2.0) * square.length().sqrt()
    }

    #[inline]
    fn at_phase(&self, Vec2 { x: cos, y: sin }: Vec2) -> Vec2 {
        self.entry * cos + self.heading * (sin / self.frequency)
    }
}

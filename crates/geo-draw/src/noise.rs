//! Deterministic noise, for speckles and grain.

use geo_core::{Rect, Vec2, vec2};

use geo_levels::Fingerprint;

/// Pseudo-random numbers seeded by a position, so that an element always looks the same.
pub(super) struct Noise(u32);

impl Noise {
    pub fn at(place: Vec2) -> Self {
        Self::of([place.x, place.y])
    }

    pub fn of(seeds: impl IntoIterator<Item = f64>) -> Self {
        Self(Fingerprint::of(seeds).bits())
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x21f0_aaad);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x735a_2d97);
        low + (high - low) * f64::from(mixed) / f64::from(u32::MAX)
    }

    pub fn within(&mut self, area: Rect) -> Vec2 {
        vec2(self.between(area.min.x, area.max.x), self.between(area.min.y, area.max.y))
    }
}

//! Conics, wells, seams and tracing, through the public API.

mod algebra;
mod arcs;
mod focusing;
mod joints;
mod seams;
mod sweeps;
mod tracing;
mod wells;

use std::f64::consts::TAU;

use geo_core::conic::{Curve, Ellipse, Hyperbola, Parabola};
use geo_core::trace::{Bounce, Flight, Path, Table};
use geo_core::{Rect, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// How many random conics a property is tried on.
const CASES: usize = 10_000;
/// Holds every random conic with room to spare.
const FIELD: Rect = Rect::new(-2000.0, -2000.0, 4000.0, 4000.0);
/// A cup that no ball can reach.
const NO_CUP: Vec2 = vec2(-9000.0, -9000.0);
const ENDLESS: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// Seeded conics of every proportion and at every angle.
struct Random(Xoshiro256PlusPlus);

impl Random {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0.random_range(low..high)
    }

    /// As likely in one decade as in another.
    fn scale(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.between(libm::log(low), libm::log(high)))
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.between(0.0, 100.0), self.between(0.0, 140.0))
    }

    fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// One in five is at a multiple of 45 degrees, where terms of a form vanish or tie.
    fn axis(&mut self) -> Vec2 {
        let eighths = self.0.random_range(0..40);
        if eighths < 8 { degrees(45.0 * f64::from(eighths)) } else { self.direction() }
    }

    fn foci(&mut self, half: f64) -> [Vec2; 2] {
        let (centre, axis) = (self.point(), self.axis());
        [centre - axis * half, centre + axis * half]
    }

    /// From a circle down to b/a = 0.02, with its foci.
    fn ellipse(&mut self) -> (Ellipse, [Vec2; 2]) {
        let (size, ratio) = (self.scale(4.0, 200.0), self.scale(0.02, 1.1).min(1.0));
        let foci = self.foci(size * (1.0 - ratio * ratio).sqrt());
        (Ellipse::new(foci, size), foci)
    }

    /// With its focus.
    fn parabola(&mut self) -> (Parabola, Vec2) {
        let focus = self.point();
        (Parabola::new(focus, focus - self.axis() * self.scale(0.5, 100.0)), focus)
    }

    /// With b/a from 0.05 to 20, and its foci.
    fn hyperbola(&mut self) -> (Hyperbola, [Vec2; 2]) {
        let (half, ratio) = (self.scale(4.0, 100.0), self.scale(0.05, 20.0));
        let foci = self.foci(half);
        (Hyperbola::new(foci, half / vec2(1.0, ratio).length()), foci)
    }
}

fn degrees(angle: f64) -> Vec2 {
    Vec2::from_angle(angle.to_radians())
}

fn toward(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).direction().unwrap()
}

fn table_of(mirrors: impl IntoIterator<Item = Curve>, bounce_limit: u32) -> Table {
    let mut table = Table::new(FIELD, NO_CUP, 1.0, bounce_limit);
    mirrors.into_iter().for_each(|mirror| table.add_mirror(mirror));
    table
}

fn fly(table: &Table, origin: Vec2, direction: Vec2) -> (Vec<Bounce>, Flight) {
    let path = Path::trace(table, origin, direction);
    (path.bounces, path.flight)
}

/// Where a ray meets `curve`, and the way that it leaves.
fn bounce(curve: Curve, origin: Vec2, direction: Vec2) -> (Vec2, Vec2) {
    let at = origin + direction * curve.hit(origin, direction).expect("the ray meets the curve");
    (at, curve.reflect(at, direction))
}

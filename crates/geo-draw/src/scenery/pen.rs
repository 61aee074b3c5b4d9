//! Draws one prop in its own coordinates, in which it fills the unit circle.

use std::f64::consts::TAU;

use geo_core::Vec2;

use crate::noise::Noise;
use crate::palette::SHADE;
use crate::{Color, Figure, Layer, Picture};

pub(super) type Point = (f64, f64);

pub(super) struct Pen<'a> {
    picture: &'a mut Picture,
    centre: Vec2,
    radius: f64,
    turn: Vec2,
    noise: Noise,
}

impl<'a> Pen<'a> {
    pub fn new(picture: &'a mut Picture, centre: Vec2, radius: f64, up: Vec2) -> Self {
        Self { picture, centre, radius, turn: up.perp(), noise: Noise::at(centre) }
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.noise.between(low, high)
    }

    /// Turns all that follows by a random angle.
    pub fn spin(&mut self) {
        self.turn = Vec2::from_angle(self.between(0.0, TAU));
    }

    /// `count` points evenly round a circle, from a random start.
    pub fn ring(&mut self, count: u32, radius: f64) -> Vec<Point> {
        let start = self.between(0.0, TAU);
        let angles = (0..count).map(|index| start + TAU * f64::from(index) / f64::from(count));
        angles.map(|angle| (Vec2::from_angle(angle) * radius).into()).collect()
    }

    pub fn disc(&mut self, at: Point, radius: f64, color: Color) {
        self.picture.disc(Layer::Scenery, self.place(at), radius * self.radius, color);
    }

    pub fn glow(&mut self, at: Point, radius: f64, color: Color) {
        let radius = radius * self.radius;
        self.picture.disc(Layer::Scenery, self.place(at), radius, color).soften(radius);
    }

    /// The shadow of something round.
    pub fn shadow(&mut self, radius: f64) {
        let (at, radius) =
            (self.centre + Vec2::from((0.12, 0.2)) * self.radius, radius * self.radius);
        self.picture.disc(Layer::Scenery, at, radius, SHADE.faded(0.3)).soften(0.3 * radius);
    }

    pub fn oval(&mut self, (x, y): Point, (width, height): Point, color: Color) {
        let units = (0..24).map(|step| Vec2::from_angle(TAU * f64::from(step) / 24.0));
        self.polygon(
            &units.map(|it| (x + it.x * width, y + it.y * height)).collect::<Vec<_>>(),
            color,
        );
    }

    /// It must be convex.
    pub fn polygon(&mut self, points: &[Point], color: Color) {
        let figure = Figure::Polygon(points.iter().map(|&at| self.place(at)).collect());
        self.picture.fill(Layer::Scenery, figure, color);
    }

    pub fn line(&mut self, points: &[Point], width: f64, color: Color) {
        let figure = Figure::Line(points.iter().map(|&at| self.place(at)).collect());
        self.picture.stroke(Layer::Scenery, figure, width * self.radius, color);
    }

    fn place(&self, at: Point) -> Vec2 {
        self.centre + Vec2::from(at).rotated(self.turn) * self.radius
    }
}

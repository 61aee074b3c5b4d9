//! Lists of shapes.

use geo_core::{Rect, Vec2};

use super::region::Region;
use super::{Color, Figure};

/// What lies over what, from the bottom up. Within a layer, later shapes cover earlier ones.
///
/// A material has several layers so that pieces which touch merge into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Layer {
    Backdrop,
    Scenery,
    Ground,
    Ice,
    Relief,
    Arrows,
    SandRim,
    Sand,
    Speckles,
    WaterRim,
    Water,
    Ripples,
    Obstacle,
    Guide,
    Cup,
    Shadow,
    Steel,
    Glass,
    WoodSide,
    WoodBevel,
    Wood,
    Grain,
    Machine,
    Mirror,
    Well,
    Ray,
    Trail,
    Mark,
    Ball,
    Flag,
    Seam,
    Handle,
    Overlay,
}

/// How a [`Figure`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Its inside.
    Fill,
    /// Its outline, this wide.
    Stroke(f64),
}

/// One figure in one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The layer that it is drawn in.
    pub layer: Layer,
    /// Its outline.
    pub figure: Figure,
    /// Filled or stroked.
    pub paint: Paint,
    /// Its colour.
    pub color: Color,
    /// The width over which its edge fades out; zero for a crisp one.
    pub softness: f64,
}

impl Shape {
    /// Fades the edge out over `softness` units.
    pub(crate) fn soften(&mut self, softness: f64) {
        self.softness = softness;
    }
}

/// Shapes in drawing order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture(Vec<Shape>);

impl Picture {
    /// The shapes, from the bottom up.
    pub fn shapes(&self) -> &[Shape] {
        &self.0
    }

    /// Adds a filled figure.
    pub fn fill(&mut self, layer: Layer, figure: Figure, color: Color) -> &mut Shape {
        self.add(Shape { layer, figure, paint: Paint::Fill, color, softness: 0.0 })
    }

    /// Adds a filled region, whose edge fades out over `softness` units.
    pub(crate) fn cover(&mut self, layer: Layer, region: &Region, color: Color, softness: f64) {
        region.figures().for_each(|figure| self.fill(layer, figure, color).soften(softness));
    }

    /// Adds an outline.
    pub fn stroke(&mut self, layer: Layer, figure: Figure, width: f64, color: Color) -> &mut Shape {
        self.add(Shape { layer, figure, paint: Paint::Stroke(width), color, softness: 0.0 })
    }

    /// Adds a filled circle.
    pub fn disc(&mut self, layer: Layer, centre: Vec2, radius: f64, color: Color) -> &mut Shape {
        self.fill(layer, Figure::Circle(centre, radius), color)
    }

    /// Adds a straight line.
    pub fn line(&mut self, layer: Layer, ends: [Vec2; 2], width: f64, color: Color) -> &mut Shape {
        self.stroke(layer, Figure::Line(ends.to_vec()), width, color)
    }

    /// Adds a straight line of dashes, each as long as the gap after it.
    pub fn dashes(&mut self, layer: Layer, ends: [Vec2; 2], dash: f64, width: f64, color: Color) {
        let [from, to] = ends;
        let length = from.distance(to);
        for index in 0..(length / (2.0 * dash)).ceil() as u32 {
            let start = f64::from(index) * 2.0 * dash;
            let ends = [start, (start + dash).min(length)].map(|at| from.lerp(to, at / length));
            self.line(layer, ends, width, color);
        }
    }

    /// Adds every shape of `other`, each to its own layer.
    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort_by_key(|shape| shape.layer);
    }

    /// The shapes that may show within `view`.
    pub fn near(&self, view: Rect) -> Self {
        /// More than half the widest stroke, with its glow.
        const MARGIN: f64 = 4.0;
        let shows = |shape: &&Shape| shape.figure.bounds().touches(view.grown(MARGIN));
        Self(self.0.iter().filter(shows).cloned().collect())
    }

    /// With the colour `from` replaced by `to`.
    pub(crate) fn recolored(mut self, from: Color, to: Color) -> Self {
        self.0.iter_mut().filter(|shape| shape.color == from).for_each(|shape| shape.color = to);
        self
    }

    /// With every colour's alpha multiplied by `opacity`.
    pub fn faded(mut self, opacity: f64) -> Self {
        self.0.iter_mut().for_each(|shape| shape.color = shape.color.faded(opacity));
        self
    }

    fn add(&mut self, shape: Shape) -> &mut Shape {
        let index = self.0.partition_point(|other| other.layer <= shape.layer);
        self.0.insert(index, shape);
        &mut self.0[index]
    }
}

impl FromIterator<Shape> for Picture {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        let mut shapes: Vec<_> = shapes.into_iter().collect();
        shapes.sort_by_key(|shape| shape.layer);
        Self(shapes)
    }
}

impl FromIterator<Picture> for Picture {
    fn from_iter<I: IntoIterator<Item = Picture>>(pictures: I) -> Self {
        pictures.into_iter().flat_map(|picture| picture.0).collect()
    }
}

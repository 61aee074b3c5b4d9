//! Shapes as triangles whose edges fade out over one pixel, so they are smooth without MSAA.

use std::f64::consts::PI;

use geo_core::Vec2;

use crate::{Color, Figure, Paint, Shape, triangulate};

/// A sharper turn than this (its cosine) gets a round join, since a mitre would spike.
const SHARPEST_MITRE: f64 = 0.5;

/// A corner of a triangle.
pub struct Vertex {
    /// Where it is on the board.
    pub position: Vec2,
    /// Its shape's colour.
    pub color: Color,
    /// How much of the colour is here, from 0 to 1.
    pub coverage: f32,
}

impl Vertex {
    /// The alpha to give the GPU. Colours are chosen for blending in gamma space, as in an SVG, but
    /// the GPU blends in linear light, where a faint glow looks stronger and a faint shadow weaker.
    pub fn linear_alpha(&self) -> f32 {
        let [red, green, blue, alpha] = self.color.0.map(|channel| f32::from(channel) / 255.0);
        if red.max(green).max(blue) > 0.4 { alpha.powf(1.6) } else { 1.0 - (1.0 - alpha).powf(2.0) }
    }
}

/// A triangle list.
#[derive(Default)]
pub struct Triangles {
    /// The corners, shape by shape.
    pub vertices: Vec<Vertex>,
    /// Three corners for each triangle, in drawing order.
    pub indices: Vec<u32>,
}

impl Triangles {
    /// Tessellates `shapes` for a screen on which a pixel is `pixel` units wide.
    pub fn of(shapes: &[Shape], pixel: f64) -> Self {
        let mut triangles = Self::default();
        for shape in shapes.iter().filter(|shape| shape.color.0[3] > 0) {
            let (feather, closed) = (shape.softness.max(pixel), shape.figure.is_closed());
            let points = || thinned(shape.figure.points(pixel * 0.1), closed, pixel);
            match (&shape.figure, shape.paint) {
                (_, Paint::Stroke(width)) => {
                    triangles.stroke(&points(), closed, width, feather, shape.color)
                }
                (Figure::Contours(contours), Paint::Fill) => {
                    let thinned = contours.iter().map(|it| thinned(it.clone(), true, pixel));
                    let mut contours: Vec<_> = thinned.collect();
                    contours.retain(|it| it.len() >= 3);
                    // Its triangles may be thin, and would fold over if their corners moved far.
                    let edge = [pixel, feather];
                    triangles.fill(&contours, triangulate(&contours), edge, shape.color);
                }
                (_, Paint::Fill) => {
                    let points = points();
                    let fan = (2..points.len() as u32).flat_map(|corner| [0, corner - 1, corner]);
                    triangles.fill(&[points], fan, [feather; 2], shape.color);
                }
            }
        }
        triangles
    }

    /// Each vertex's position, as a GPU takes it.
    pub fn positions(&self) -> Vec<[f32; 3]> {
        self.vertices.iter().map(|it| [it.position.x as f32, it.position.y as f32, 0.0]).collect()
    }

    /// Each vertex's colour, as a GPU takes it. `linear` turns an sRGB channel into linear light.
    pub fn linear_colors(&self, linear: fn(f32) -> f32) -> Vec<[f32; 4]> {
        let mut colors = Vec::with_capacity(self.vertices.len());
        for shape in self.vertices.chunk_by(|a, b| a.color == b.color) {
            let ([red, green, blue, _], alpha) = (shape[0].color.0, shape[0].linear_alpha());
            let [red, green, blue] = [red, green, blue].map(|it| linear(f32::from(it) / 255.0));
            colors.extend(shape.iter().map(|it| [red, green, blue, alpha * it.coverage]));
        }
        colors
    }

    /// Fills the first of `contours` but for the others. `inside` is its triangles, as indices into
    /// all their points. Its edge fades from half of `inner` within it to half of `outer` without.
    fn fill(
        &mut self,
        contours: &[Vec<Vec2>],
        inside: impl IntoIterator<Item = u32>,
        [inner, outer]: [f64; 2],
        color: Color,
    ) {
        if contours.first().is_none_or(|outer| outer.len() < 3) {
            return;
        }
        let sides = || contours.iter().flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
        let twice_area: f64 = sides().map(|(a, b)| a.cross(*b)).sum();
        let perimeter: f64 = sides().map(|(a, b)| a.distance(*b)).sum();
        // Limit the inset, so that a shape thinner than its soft edge fades and does not turn
        // inside out.
        let inward = (inner / 2.0).min(twice_area.abs() / perimeter);
        let (coverage, first) = ((inward * 2.0 / inner) as f32, self.vertices.len() as u32);
        for points in contours {
            let normals = normals(points, true);
            let ribs = mitres(points, &normals)
                .map(|(point, mitre)| (point, mitre * -twice_area.signum()));
            self.ribbon(ribs, true, &[(-inward, coverage), (outer / 2.0, 0.0)], color);
        }
        self.indices.extend(inside.into_iter().map(|point| first + 2 * point));
    }

    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f64, feather: f64, color: Color) {
        if points.len() < 2 {
            return;
        }
        let normals = normals(points, closed);
        let is_sharp = |pair: &[Vec2]| pair[0].dot(pair[1]) < SHARPEST_MITRE;
        if let Some(bend) = normals.windows(2).position(is_sharp).filter(|_| !closed) {
            self.stroke(&points[..bend + 2], false, width, feather, color);
            return self.stroke(&points[bend + 1..], false, width, feather, color);
        }
        let (solid, edge) =
            ((width - feather).max(0.0) / 2.0, (width.max(feather) + feather) / 2.0);
        let coverage = (width / feather).min(1.0) as f32;
        let across = [(-edge, 0.0), (-solid, coverage), (solid, coverage), (edge, 0.0)];
        self.ribbon(mitres(points, &normals), closed, &across, color);
        if !closed {
            let last = points.len() - 1;
            let steps = ((width / feather).sqrt() * 2.0 + 2.0).min(12.0) as u32;
            let turn = Vec2::from_angle(PI / f64::from(steps));
            for (end, side) in [(points[0], normals[0]), (points[last], -normals[last - 1])] {
                let sides = std::iter::successors(Some(side), |side| Some(side.rotated(turn)));
                let cap = sides.take(steps as usize + 1).map(|side| (end, side));
                self.ribbon(cap, false, &[(0.0, coverage), across[2], across[3]], color);
            }
        }
    }

    /// Builds a band through `ribs`, which are cross-sections given as a point and a direction.
    /// Each has a vertex at every offset and coverage in `across`.
    fn ribbon(
        &mut self,
        ribs: impl Iterator<Item = (Vec2, Vec2)>,
        closed: bool,
        across: &[(f64, f32)],
        color: Color,
    ) {
        let first = self.vertices.len() as u32;
        for (point, direction) in ribs {
            self.vertices.extend(across.iter().map(|&(offset, coverage)| Vertex {
                position: point + direction * offset,
                color,
                coverage,
            }));
        }
        let lanes = across.len() as u32;
        let count = (self.vertices.len() as u32 - first) / lanes;
        for rib in 0..count - u32::from(!closed) {
            let here = first + rib * lanes;
            let next = if rib + 1 == count { first } else { here + lanes };
            for lane in 0..lanes - 1 {
                let (a, b) = (here + lane, next + lane);
                self.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
            }
        }
    }
}

/// `points` without those that are too near the one before to give a side a direction.
fn thinned(mut points: Vec<Vec2>, closed: bool, pixel: f64) -> Vec<Vec2> {
    let is_near = |a: Vec2, b: Vec2| (a - b).length_squared() < pixel * pixel * 1e-4;
    points.dedup_by(|a, b| is_near(*a, *b));
    if closed && points.len() > 1 && is_near(points[0], points[points.len() - 1]) {
        points.pop();
    }
    points
}

/// The unit normal of each side. A closed outline has as many sides as points.
fn normals(points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let ends = points[1..].iter().chain(closed.then(|| &points[0]));
    let normal = |(&from, &to): (&Vec2, &Vec2)| (to - from).direction().unwrap_or_default().perp();
    points.iter().zip(ends).map(normal).collect()
}

/// Each point with its mitre: the offset that moves both adjoining sides out by one unit.
fn mitres(points: &[Vec2], normals: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let last = normals.len() - 1;
    let before_first = if normals.len() == points.len() { last } else { 0 };
    points.iter().enumerate().map(move |(index, &point)| {
        let before = normals[index.checked_sub(1).unwrap_or(before_first)];
        let middle = before.lerp(normals[index.min(last)], 0.5);
        (point, middle / middle.length_squared().max(0.25))
    })
}

#[cfg(test)]
mod tests {
    use geo_core::{Rect, vec2};

    use super::*;
    use crate::{Layer, Picture, palette};

    fn ink(shapes: &[Shape]) -> f64 {
        let triangles = Triangles::of(shapes, 0.1);
        let ink_of = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|corner| &triangles.vertices[corners[corner] as usize]);
            let area = (b.position - a.position).cross(c.position - a.position).abs() / 2.0;
            area * f64::from(a.coverage + b.coverage + c.coverage) / 3.0
        };
        triangles.indices.chunks(3).map(ink_of).sum()
    }

    #[test]
    fn no_shape_of_a_built_in_hole_is_inked_twice_or_left_bare() {
        for entry in geo_levels::catalogue::courses().iter().flat_map(|course| &course.entries) {
            for shape in crate::putt::card(&entry.level, 0.6).0.shapes() {
                let (Figure::Contours(contours), Paint::Fill) = (&shape.figure, shape.paint) else {
                    continue;
                };
                let sides =
                    || contours.iter().flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
                let area = sides().map(|(a, b)| a.cross(*b)).sum::<f64>().abs() / 2.0;
                let blur = sides().map(|(a, b)| a.distance(*b)).sum::<f64>() * shape.softness / 4.0;
                let (ink, id) = (ink(std::slice::from_ref(shape)), entry.key.id());
                assert!(
                    area < 100.0 || (ink / (area + blur) - 1.0).abs() < 0.05,
                    "{id}: {ink} for {area} and {blur}"
                );
            }
        }
    }

    #[test]
    fn shapes_cover_their_true_area() {
        let white = palette::WHITE;
        let ends = [vec2(0.0, 0.0), vec2(6.0, 8.0)];
        let cases: [(&dyn Fn(&mut Picture), f64); 5] = [
            (&|p| _ = p.disc(Layer::Ball, Vec2::ZERO, 3.0, white), 9.0 * PI),
            (
                &|p| {
                    _ = p.fill(
                        Layer::Ball,
                        Figure::Rounded(Rect::new(1.0, 1.0, 8.0, 2.0), 9.0),
                        white,
                    )
                },
                12.0 + PI,
            ),
            (&|p| _ = p.stroke(Layer::Ball, Figure::Circle(Vec2::ZERO, 3.0), 1.0, white), 6.0 * PI),
            (&|p| _ = p.line(Layer::Ball, ends, 2.0, white), 20.0 + PI),
            (&|p| _ = p.line(Layer::Ball, ends, 0.02, white), 0.2),
        ];
        for (draw, area) in cases {
            let mut picture = Picture::default();
            draw(&mut picture);
            let ink = ink(picture.shapes());
            assert!((ink / area - 1.0).abs() < 0.02, "{ink} for {area}");
        }
    }
}

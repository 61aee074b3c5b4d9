//! Mirror images of a layout, so that a family only has to generate one orientation.

use geo_core::{Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::Piece;
use geo_levels::shape::{Area, Conic, Shape};

/// The middle of the board and of the green.
pub(super) const CENTRE: Vec2 = vec2(50.0, 70.0);

/// A reflection about the centre in x, in y, in both or in neither.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub x: bool,
    pub y: bool,
}

impl Flip {
    /// To the nearest hundredth, which keeps rounding errors out of the file.
    pub fn point(self, point: Vec2) -> Vec2 {
        let image = CENTRE * 2.0 - point;
        let [x, y] =
            [if self.x { image.x } else { point.x }, if self.y { image.y } else { point.y }];
        vec2(libm::round(x * 100.0), libm::round(y * 100.0)) / 100.0
    }

    /// A direction, in degrees.
    pub fn heading(self, degrees: f64) -> f64 {
        let degrees = if self.x { 180.0 - degrees } else { degrees };
        wrapped(if self.y { -degrees } else { degrees })
    }

    pub fn mirror(self, mirror: Conic) -> Conic {
        let both = |points: [Vec2; 2]| points.map(|point| self.point(point));
        let sides = |[low, high]: [f64; 2]| {
            if self.x == self.y { [low, high] } else { [0.0 - high, 0.0 - low] }
        };
        match mirror {
            Conic::Flat { ends } => Conic::Flat { ends: both(ends) },
            Conic::BlackHole { .. } | Conic::Bowl { .. } => {
                mirror.with_anchors(both(mirror.anchors()))
            }
            Conic::Ellipse { foci, size } => Conic::Ellipse { foci: both(foci), size },
            Conic::Arc { foci, size, middle, length } => {
                // A circle has no axis, so its middle is an absolute direction.
                let middle =
                    if foci[0] == foci[1] { self.heading(middle) } else { self.turn(middle) };
                Conic::Arc { foci: both(foci), size, middle, length }
            }
            Conic::Parabola { focus, vertex, span } => {
                let [focus, vertex] = both([focus, vertex]);
                Conic::Parabola { focus, vertex, span: sides(span) }
            }
            Conic::Hyperbola { foci, size, span } => {
                Conic::Hyperbola { foci: both(foci), size, span: sides(span) }
            }
        }
    }

    fn area(self, area: Area) -> Area {
        match area {
            Area::Rect { x, y, w, h } => {
                let Vec2 { x, y } = self.corner(x, y, w, h);
                Area::Rect { x, y, w, h }
            }
            Area::Ellipse { centre, radii, turn } => {
                Area::Ellipse { centre: self.point(centre), radii, turn: self.turn(turn) }
            }
            Area::Circle { centre, radius } => Area::Circle { centre: self.point(centre), radius },
            Area::Bar { ends, width } => Area::Bar { ends: ends.map(|end| self.point(end)), width },
            Area::Outline(mut corners) => {
                corners.iter_mut().for_each(|corner| corner.at = self.point(corner.at));
                Area::Outline(corners)
            }
        }
    }

    /// Flips the tee, the cup and every element.
    pub fn scene(self, scene: &mut Scene) {
        (scene.tee, scene.cup) = (self.point(scene.tee), self.point(scene.cup));
        for element in &mut scene.elements {
            element.reshape(match element.shape() {
                Shape::Conic(conic) => Shape::Conic(self.mirror(conic)),
                Shape::Area(area) => Shape::Area(self.area(area)),
            });
        }
        scene.all_mut::<Piece>().for_each(|piece| piece.solution = self.mirror(piece.solution));
    }

    /// Flips an angle that is measured from an axis which is itself flipped.
    fn turn(self, degrees: f64) -> f64 {
        wrapped(if self.x == self.y { degrees } else { -degrees })
    }

    /// The top left corner of a rectangle's image.
    fn corner(self, x: f64, y: f64, w: f64, h: f64) -> Vec2 {
        let half = vec2(w, h) / 2.0;
        self.point(vec2(x, y) + half) - half
    }
}

/// From -180 to 180, and never -0.
fn wrapped(degrees: f64) -> f64 {
    libm::remainder(degrees, 360.0) + 0.0
}

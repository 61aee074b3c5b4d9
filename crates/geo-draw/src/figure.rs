//! The outlines that shapes are made of.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use geo_core::{Rect, Vec2};

/// An outline.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A centre and a radius.
    Circle(Vec2, f64),
    /// A rectangle and the radius of its corners.
    Rounded(Rect, f64),
    /// Straight sides through the points and back to the first. To be filled it must be convex.
    Polygon(Vec<Vec2>),
    /// A polygon of any shape, and then its holes, which run the other way round. It is only filled.
    Contours(Vec<Vec<Vec2>>),
    /// Straight pieces through the points, with round ends.
    Line(Vec<Vec2>),
}

impl Figure {
    /// Whether the outline comes back to where it began.
    pub fn is_closed(&self) -> bool {
        !matches!(self, Self::Line(_))
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        match *self {
            Self::Circle(centre, radius) => Rect::around(centre, radius),
            Self::Rounded(rect, _) => rect,
            Self::Polygon(ref points) | Self::Line(ref points) => Rect::holding(points),
            Self::Contours(ref contours) => Rect::holding(&contours[0]),
        }
    }

    /// Points along the outline, whose straight joins stray from it by at most `tolerance`.
    pub fn points(&self, tolerance: f64) -> Vec<Vec2> {
        let steps = |radius: f64, turn: f64| {
            let step = (8.0 * tolerance / radius.max(tolerance)).sqrt().min(1.0);
            (turn / step).ceil().clamp(1.0, 256.0) as u32
        };
        match *self {
            Self::Circle(centre, radius) => {
                let steps = steps(radius, TAU);
                arc(centre, radius, 0.0, TAU, steps).take(steps as usize).collect()
            }
            Self::Rounded(rect, radius) if radius <= 0.0 => rect.corners().to_vec(),
            Self::Rounded(rect, radius) => {
                let radius = radius.min(rect.size().x.min(rect.size().y) / 2.0);
                let centres = rect.grown(-radius).corners().into_iter().zip(0..);
                let steps = steps(radius, FRAC_PI_2);
                centres
                    .flat_map(|(centre, corner)| {
                        arc(centre, radius, PI + f64::from(corner) * FRAC_PI_2, FRAC_PI_2, steps)
                    })
                    .collect()
            }
            Self::Polygon(ref points) | Self::Line(ref points) => points.clone(),
            Self::Contours(ref contours) => contours[0].clone(),
        }
    }

    /// Stretches of it that are `length` long, spread evenly about `spacing` apart.
    pub(crate) fn stretches(&self, length: f64, spacing: f64) -> Vec<Vec<Vec2>> {
        let mut points = self.points(0.02);
        points.extend(points.first().copied().filter(|_| self.is_closed()));
        let mut total = 0.0;
        let ends: Vec<f64> = (points.windows(2))
            .map(|side| {
                total += side[0].distance(side[1]);
                total
            })
            .collect();
        let point_at = |distance: f64| {
            let side = ends.partition_point(|&end| end <= distance);
            let (end, from, to) = (ends.get(side)?, points[side], points[side + 1]);
            (distance >= 0.0).then(|| to.lerp(from, (end - distance) / from.distance(to)))
        };
        let count = (total / spacing).round();
        let stretch = |index: u32| {
            let middle = (f64::from(index) + 0.5) * total / count;
            (-3..=3)
                .map(|step| middle + length * f64::from(step) / 6.0)
                .filter_map(point_at)
                .collect()
        };
        (0..count as u32).map(stretch).collect()
    }

    /// An arrowhead whose middle is `at`, which points along the unit vector `way`.
    pub(crate) fn chevron(at: Vec2, way: Vec2, half_width: f64) -> Self {
        let (ahead, aside) = (way * (half_width * 0.4), way.perp() * half_width);
        Self::Line(vec![at - ahead + aside, at + ahead, at - ahead - aside])
    }

    /// A stretch of a circle, `turn` radians long from the angle `start`.
    pub fn arc(centre: Vec2, radius: f64, start: f64, turn: f64) -> Self {
        let steps = (turn.abs() * 12.0).ceil().max(1.0) as u32;
        Self::Line(arc(centre, radius, start, turn, steps).collect())
    }
}

fn arc(centre: Vec2, radius: f64, start: f64, turn: f64, steps: u32) -> impl Iterator<Item = Vec2> {
    (0..=steps).map(move |step| {
        centre + Vec2::from_angle(start + turn * f64::from(step) / f64::from(steps)) * radius
    })
}

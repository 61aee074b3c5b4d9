//! Areas of any shape, which can be joined, cut and grown.

use geo_core::{Rect, Vec2, vec2};
use geo_levels::shape::Area;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use crate::Figure;

/// The angle, in radians, of each step round a corner that has been grown.
const JOIN_STEP: f64 = 0.25;

/// Separate parts, each an outer contour followed by its holes. No contour crosses another.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Region(Vec<Vec<Vec<[f64; 2]>>>);

impl Region {
    /// What lies inside an odd number of the closed lines through `contours`.
    pub fn odd(contours: impl IntoIterator<Item = Vec<Vec2>>) -> Self {
        let contours = contours.into_iter().map(|it| it.iter().map(|at| [at.x, at.y]).collect());
        Self(vec![contours.collect()]).overlay(
            &Self::default(),
            OverlayRule::Subject,
            FillRule::EvenOdd,
        )
    }

    /// What lies in any of `regions`.
    pub fn any(regions: impl IntoIterator<Item = Self>) -> Self {
        Self(regions.into_iter().flat_map(|region| region.0).collect()).or(&Self::default())
    }

    /// A band that is `width` wide, on the side of `point` that the unit vector `way` points to. It
    /// is longer than any board.
    pub fn band(point: Vec2, way: Vec2, width: f64) -> Self {
        let (along, across) = (way.perp() * 400.0, way * width);
        let corners =
            [point + along, point - along, point - along + across, point + along + across];
        Self(vec![vec![corners.map(|at| [at.x, at.y]).into()]])
    }

    pub fn or(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Union, FillRule::NonZero)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Intersect, FillRule::NonZero)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Difference, FillRule::NonZero)
    }

    /// With its edge moved out by `margin`, or in if that is negative.
    pub fn grown(&self, margin: f64) -> Self {
        Self(self.0.outline(&OutlineStyle::new(margin).line_join(LineJoin::Round(JOIN_STEP))))
    }

    /// With its outer corners rounded to `radius`.
    pub fn rounded(&self, radius: f64) -> Self {
        self.grown(-radius).grown(radius)
    }

    pub fn shifted(&self, Vec2 { x, y }: Vec2) -> Self {
        let mut shifted = self.clone();
        shifted.0.iter_mut().flatten().flatten().for_each(|at| *at = [at[0] + x, at[1] + y]);
        shifted
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, Vec2 { x, y }: Vec2) -> bool {
        let is_right = |&([ax, ay], [bx, by]): &([f64; 2], [f64; 2])| {
            (ay > y) != (by > y) && ax + (y - ay) / (by - ay) * (bx - ax) > x
        };
        let crossings = |contour: &Vec<[f64; 2]>| {
            let sides = contour.iter().copied().zip(contour.iter().copied().cycle().skip(1));
            sides.filter(is_right).count()
        };
        self.0.iter().flatten().map(crossings).sum::<usize>() % 2 == 1
    }

    pub fn bounds(&self) -> Rect {
        Rect::holding(&self.contours().flatten().collect::<Vec<_>>())
    }

    /// Each of its contours, whether outer or a hole.
    pub fn contours(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.0.iter().flatten().map(|contour| points(contour))
    }

    /// Each of its parts.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.0.iter().map(|part| Figure::Contours(part.iter().map(|it| points(it)).collect()))
    }

    fn overlay(&self, other: &Self, rule: OverlayRule, fill: FillRule) -> Self {
        Self(self.0.overlay(&other.0, rule, fill))
    }
}

fn points(contour: &[[f64; 2]]) -> Vec<Vec2> {
    contour.iter().map(|&[x, y]| vec2(x, y)).collect()
}

impl From<&Area> for Region {
    fn from(area: &Area) -> Self {
        Self::odd([area.outline()])
    }
}

impl From<Figure> for Region {
    fn from(figure: Figure) -> Self {
        Self::odd([figure.points(0.02)])
    }
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        Self::odd([rect.corners().into()])
    }
}

/// The triangles that fill the first of `contours` but for the others, as indices into all their
/// points in order.
pub fn triangulate(contours: &[Vec<Vec2>]) -> Vec<u32> {
    let ends = contours.iter().scan(0, |count, contour| {
        *count += contour.len() as u32;
        Some(*count)
    });
    let holes: Vec<u32> = ends.take(contours.len().saturating_sub(1)).collect();
    let (points, mut indices) = (contours.iter().flatten().map(|at| [at.x, at.y]), Vec::new());
    earcut::Earcut::new().earcut(points, &holes, &mut indices);
    indices
}

//! Sample lies on a coarse grid, and how each square's value is interpolated from them.

use geo_core::putt::Green;
use geo_core::{Vec2, vec2};

use super::spot::{Grid, Spot};

/// There is at most one lie in each cell.
pub(super) const GRID: Grid = Grid { side: 4 };

/// A lie in `cell`, as near its middle as wood, curves, water and machines allow.
pub(super) fn lie_in(green: &Green, cell: usize) -> Option<Vec2> {
    playable_near(green, GRID.centre(cell), 1.5)
}

/// The cells whose lies a square is interpolated from, with weights that add up to 1. It is empty
/// if no lie is in sight of the square.
#[derive(Clone, Debug, Default)]
pub(super) struct Blend(Vec<(usize, f32)>);

impl Blend {
    /// Bilinear, but never through a rail or a curve, and across the edge of sand only as a last resort.
    pub fn new(green: &Green, square: Spot, lies: &[Option<Vec2>]) -> Self {
        const LAST_RESORT: f64 = 1e-3;
        let Some(point) = square.centre().and_then(|centre| playable_near(green, centre, 1.0))
        else {
            return Self::default();
        };
        let tent = |offset: f64| (1.0 - offset.abs() / GRID.side as f64).max(LAST_RESORT);
        let weigh = |cell: usize| {
            let lie = lies[cell].filter(|&lie| in_sight(green, point, lie))?;
            let same_ground = green.in_sand(lie) == green.in_sand(point);
            let likeness = if same_ground { 1.0 } else { LAST_RESORT * LAST_RESORT };
            Some((cell, (tent(lie.x - point.x) * tent(lie.y - point.y) * likeness) as f32))
        };
        let mut weights: Vec<_> = GRID.around(GRID.cell(square)).filter_map(weigh).collect();
        let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
        weights.iter_mut().for_each(|(_, weight)| *weight /= total);
        Self(weights)
    }

    /// Blends a value for each cell.
    pub fn of(&self, values: &[f32]) -> Option<f32> {
        self.0.iter().map(|&(cell, weight)| values[cell] * weight).reduce(|sum, part| sum + part)
    }
}

fn playable_near(green: &Green, centre: Vec2, reach: f64) -> Option<Vec2> {
    let sides = [Vec2::ZERO, Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y];
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
    let mut points = sides.into_iter().chain(corners).map(|offset| centre + offset * reach);
    points.find(|&point| {
        !green.in_wood(point)
            && !green.in_water(point)
            && !green.in_sweep(point)
            && !on_curve(green, point)
    })
}

/// Whether `point` is on a curve. A lie there could be played to either side, so the solver would
/// find a way through the curve.
fn on_curve(green: &Green, point: Vec2) -> bool {
    [Vec2::X * 1e-6, Vec2::Y * 1e-6]
        .into_iter()
        .any(|hair| green.curve_between(point - hair, point + hair))
}

/// Whether nothing blocks the line between two points. It only samples the line, which is enough
/// for points a cell or two apart.
fn in_sight(green: &Green, from: Vec2, to: Vec2) -> bool {
    [0.25, 0.5, 0.75].into_iter().all(|share| !green.in_wood(from.lerp(to, share)))
        && !green.curve_between(from, to)
}

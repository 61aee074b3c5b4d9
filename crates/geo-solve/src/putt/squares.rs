//! Maps a point to a square of the green, allowing for curves that cut squares in two.

use geo_core::putt::{Green, Outcome, ShotResult};
use geo_core::{Vec2, vec2};

use super::spot::{Grid, Spot};

/// For each square, whether a curve runs through it.
#[derive(Clone, Debug)]
pub(super) struct Squares(Vec<bool>);

impl Squares {
    pub fn of(green: &Green) -> Self {
        // A curve that cuts a square in two crosses one of its diagonals.
        let is_cut = |centre: Vec2| {
            let corners = [vec2(0.51, 0.51), vec2(0.51, -0.51)];
            corners.into_iter().any(|corner| green.curve_between(centre - corner, centre + corner))
        };
        let centres = (0..Spot::SQUARES).filter_map(|index| Spot::square(index).centre());
        Self(centres.map(is_cut).collect())
    }

    /// The nearest square whose middle is on the same side of every curve as `point`. Balls often
    /// stop against a curve, and the other side may be worth many strokes more or less.
    #[inline]
    pub fn at(&self, green: &Green, point: Vec2) -> Spot {
        let square = Spot::at(point);
        if self.0[square.index()] { nearest_in_sight(green, point, square) } else { square }
    }

    /// Where `shot` ends.
    pub fn after(&self, green: &Green, shot: ShotResult) -> Spot {
        match shot.outcome {
            Outcome::Holed => Spot::CUP,
            Outcome::Water => Spot::WATER,
            Outcome::Rest | Outcome::Ignored => self.at(green, shot.end),
        }
    }
}

fn nearest_in_sight(green: &Green, point: Vec2, own: Spot) -> Spot {
    let (mut nearest, mut least) = (own, f64::INFINITY);
    let around = Grid { side: 1 }.around(own.index()).map(Spot::square);
    for square in [own].into_iter().chain(around) {
        let Some(centre) = square.centre() else { continue };
        let distance = (centre - point).length_squared();
        if distance < least && !green.curve_between(point, centre) {
            (nearest, least) = (square, distance);
        }
    }
    nearest
}

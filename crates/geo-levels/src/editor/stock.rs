//! What can be added to a draft, as it first appears.

use geo_core::{Vec2, vec2};

use super::{Game, Ground, Role, Thing};
use crate::hole;
use crate::puzzle::{Conic, Obstacle};

/// A kind of thing to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PaletteItem {
    /// A mirror or a bank.
    Curve(Curve, Role),
    /// An obstacle with corners.
    Block,
    /// A round obstacle.
    Disc,
    /// A rectangle of a green.
    Rect(Ground),
    /// An ellipse of sand or water.
    Oval(Ground),
}

/// A kind of [`Conic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the mirror of its name")]
pub enum Curve {
    Flat,
    Ellipse,
    Arc,
    Parabola,
    Hyperbola,
}

impl Curve {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Flat, Self::Ellipse, Self::Arc, Self::Parabola, Self::Hyperbola];

    fn of(mirror: Conic) -> Self {
        match mirror {
            Conic::Flat { .. } => Self::Flat,
            Conic::Ellipse { .. } => Self::Ellipse,
            Conic::Arc { .. } => Self::Arc,
            Conic::Parabola { .. } => Self::Parabola,
            Conic::Hyperbola { .. } => Self::Hyperbola,
        }
    }

    /// One of this kind round `centre`, with its handles a finger apart.
    pub(super) fn at(self, centre: Vec2) -> Conic {
        let at = |x, y| centre + vec2(x, y);
        match self {
            Self::Flat => Conic::Flat { ends: [at(-14.0, 6.0), at(14.0, -6.0)] },
            Self::Ellipse => Conic::Ellipse { foci: [at(-10.0, 0.0), at(10.0, 0.0)], size: 30.0 },
            Self::Arc => Conic::Arc {
                foci: [at(-10.0, 8.0), at(10.0, 8.0)],
                size: 22.0,
                middle: -90.0,
                length: 44.0,
            },
            Self::Parabola => {
                Conic::Parabola { focus: at(0.0, 6.0), vertex: at(0.0, -6.0), span: [-20.0, 20.0] }
            }
            Self::Hyperbola => Conic::Hyperbola {
                foci: [at(0.0, -16.0), at(0.0, 16.0)],
                size: 6.0,
                span: [-18.0, 18.0],
            },
        }
    }
}

impl PaletteItem {
    /// What `game` has that is no curve.
    pub fn solids(game: &Game) -> &'static [Self] {
        use Ground::*;
        match game {
            Game::Puzzle(_) => &[Self::Block, Self::Disc],
            Game::Hole { .. } => &[
                Self::Rect(Rail),
                Self::Rect(Sand),
                Self::Oval(Sand),
                Self::Rect(Water),
                Self::Oval(Water),
            ],
        }
    }

    /// The kind of `thing`.
    pub fn of(thing: &Thing) -> Self {
        match (thing.curve(), thing) {
            (Some((curve, role)), _) => Self::Curve(Curve::of(curve), role),
            (_, Thing::Obstacle(Obstacle::Circle { .. })) => Self::Disc,
            (_, &Thing::Patch(ground, hole::Piece::Ellipse { .. })) => Self::Oval(ground),
            (_, &Thing::Patch(ground, _)) => Self::Rect(ground),
            _ => Self::Block,
        }
    }

    /// One of this kind round `centre`.
    pub(crate) fn at(self, centre: Vec2, game: &Game) -> Thing {
        let rect = |w: f64, h: f64| hole::Piece::Rect {
            x: centre.x - w / 2.0,
            y: centre.y - h / 2.0,
            w,
            h,
        };
        match self {
            Self::Curve(curve, role) => Thing::Mirror(curve.at(centre)).cast(role, game),
            Self::Block => {
                let ends = [-12.0, 12.0].map(|x| centre + vec2(x, 0.0));
                Thing::Obstacle(Obstacle::Bar { ends, width: 6.0 })
            }
            Self::Disc => Thing::Obstacle(Obstacle::Circle { centre, radius: 8.0 }),
            Self::Rect(Ground::Rail) => Thing::Patch(Ground::Rail, rect(32.0, 4.0)),
            Self::Rect(ground) => Thing::Patch(ground, rect(24.0, 16.0)),
            Self::Oval(ground) => {
                let radii = vec2(14.0, 10.0);
                Thing::Patch(ground, hole::Piece::Ellipse { centre, radii, turn: 0.0 })
            }
        }
    }
}

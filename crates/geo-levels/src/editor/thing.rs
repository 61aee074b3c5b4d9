//! What stands on a draft's board.

use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::hole;
use crate::puzzle::{Conic, HandleKind, Obstacle};

/// A shape, and what it does to a ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Thing {
    /// A mirror that stays as it is.
    Mirror(Conic),
    /// A mirror that the player shapes.
    Piece {
        /// As the player finds it.
        start: Conic,
        /// The handles that are not locked.
        free: Vec<HandleKind>,
        /// How long it can be made.
        longest: Option<f64>,
    },
    /// Curved or slanted wood on a green.
    Bank(Conic),
    /// What stops a puzzle's ball.
    Obstacle(Obstacle),
    /// A rail, sand or water on a green.
    Patch(Ground, hole::Piece),
}

/// What a patch of a green is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ground {
    /// Wood.
    Rail,
    /// Sand.
    Sand,
    /// Water.
    Water,
}

/// The part that a curve plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The player's mirror.
    Player,
    /// A fixed mirror.
    Fixed,
    /// Wood, on a green.
    Wood,
}

impl Game {
    /// The parts that a curve can play in this game, the most usual first.
    pub fn roles(&self) -> &'static [Role] {
        match self {
            Self::Puzzle(_) => &[Role::Player, Role::Fixed],
            Self::Hole { .. } => &[Role::Wood, Role::Fixed, Role::Player],
        }
    }
}

impl Thing {
    /// Its curve, and the part that it plays, if it is one.
    pub fn curve(&self) -> Option<(Conic, Role)> {
        match *self {
            Self::Mirror(mirror) => Some((mirror, Role::Fixed)),
            Self::Piece { start, .. } => Some((start, Role::Player)),
            Self::Bank(bank) => Some((bank, Role::Wood)),
            Self::Obstacle(_) | Self::Patch(..) => None,
        }
    }

    /// Points along its curve, or round its edge and back to the first.
    pub(crate) fn outline(&self) -> Vec<Vec2> {
        let ring = |centre: Vec2, radii: Vec2, degrees: f64| {
            let axis = Vec2::from_angle(degrees.to_radians());
            let unit = (0..=72).map(|step| Vec2::from_angle(f64::from(step * 5).to_radians()));
            unit.map(|on| centre + vec2(on.x * radii.x, on.y * radii.y).rotated(axis)).collect()
        };
        let round = |[a, b, c, d]: [Vec2; 4]| vec![a, b, c, d, a];
        match *self {
            Self::Mirror(curve) | Self::Piece { start: curve, .. } | Self::Bank(curve) => {
                curve.outline(if matches!(curve, Conic::Flat { .. }) { 1 } else { 96 })
            }
            Self::Obstacle(Obstacle::Circle { centre, radius }) => {
                ring(centre, vec2(radius, radius), 0.0)
            }
            Self::Obstacle(block) => block.corners().map(round).unwrap_or_default(),
            Self::Patch(_, hole::Piece::Ellipse { centre, radii, turn }) => {
                ring(centre, radii, turn)
            }
            Self::Patch(_, patch) => round(patch.bounds().corners()),
        }
    }

    pub(super) fn curve_mut(&mut self) -> Option<&mut Conic> {
        match self {
            Self::Mirror(curve) | Self::Piece { start: curve, .. } | Self::Bank(curve) => {
                Some(curve)
            }
            Self::Obstacle(_) | Self::Patch(..) => None,
        }
    }

    pub(super) fn suits(&self, game: &Game) -> bool {
        !matches!(
            (self, game),
            (Self::Bank(_) | Self::Patch(..), Game::Puzzle(_))
                | (Self::Obstacle(_), Game::Hole { .. })
        )
    }

    /// The same curve in another role. The player's gets the handles that such a mirror mostly has.
    pub(super) fn cast(self, role: Role, game: &Game) -> Self {
        use HandleKind::*;
        let Some((curve, _)) = self.curve().filter(|&(_, was)| was != role) else { return self };
        let free: &[HandleKind] = match (curve, game) {
            (Conic::Flat { .. }, _) | (_, Game::Hole { .. }) => &[Move, Turn],
            (Conic::Parabola { .. }, _) => &[Focus1, Vertex],
            (Conic::Arc { .. }, _) => &[Focus1, Focus2, Size, Slide],
            _ => &[Focus1, Focus2, Size],
        };
        match role {
            Role::Player => Self::Piece { start: curve, free: free.into(), longest: None },
            Role::Fixed => Self::Mirror(curve),
            Role::Wood => Self::Bank(curve),
        }
    }
}

//! What can be added to a draft, and the roles that a curve can have.

use geo_core::Vec2;
use geo_levels::Game;
use geo_levels::element::{Bank, Element, ElementKind, Mirror, Piece, Well};
use geo_levels::handle::HandleKind;
use geo_levels::shape::Conic;

use crate::motion::shifted;
use crate::{Draft, DraftLevel};

/// One variant of one kind of element, as the editor offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaletteItem {
    kind: ElementKind,
    /// Its place in that kind's [palette](ElementKind::palette).
    index: usize,
}

/// Whether a curve is a bank, a fixed mirror or the player's. The author can change this without
/// redrawing the curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The player's mirror.
    Player,
    /// A fixed mirror.
    Fixed,
    /// Wood, on a green.
    Wood,
}

impl PaletteItem {
    /// The palette items of one `kind`.
    pub fn of_kind(kind: ElementKind) -> Vec<Self> {
        (0..kind.palette().len()).map(|index| Self { kind, index }).collect()
    }

    /// The curves and wells that can have `role` in `game`.
    pub fn of_role(role: Role, game: Game) -> Vec<Self> {
        let kinds = game.kinds().filter(|&kind| Role::of(kind) == Some(role));
        let is_offered = |item: &Self| {
            let shape = item.kind.palette()[item.index].shape();
            game == Game::Build || shape.conic().and_then(Conic::well).is_none()
        };
        kinds.flat_map(Self::of_kind).filter(is_offered).collect()
    }

    /// The palette items of `game` that have no [`Role`].
    pub fn solids(game: Game) -> Vec<Self> {
        let mut kinds: Vec<_> = game.kinds().filter(|&kind| Role::of(kind).is_none()).collect();
        // A hole begins with its outline.
        kinds.sort_by_key(|kind| !matches!(kind, ElementKind::Fairway | ElementKind::Island));
        kinds.into_iter().flat_map(Self::of_kind).collect()
    }

    /// Whether it is a second tee and cup.
    pub fn is_pair(self) -> bool {
        self.kind == ElementKind::Pair
    }

    /// Whether it is an area of a green, and not something that stands or acts on one.
    pub fn is_ground(self) -> bool {
        use ElementKind::*;
        matches!(self.kind, Fairway | Island | Rail | Sand | Water | Ice | Slope)
    }

    /// A new element of this sort round `centre`.
    pub fn at(self, centre: Vec2, game: Game) -> Element {
        let element = shifted(self.kind.palette().swap_remove(self.index), centre);
        match (Role::of(self.kind), element.shape().conic()) {
            (Some(role), Some(curve)) => role.given_to(curve, game),
            _ => element,
        }
    }
}

impl Role {
    /// The roles that a curve can have in `draft`, the most usual first.
    pub fn all(draft: &Draft) -> &'static [Self] {
        match draft.level() {
            DraftLevel::Puzzle(it) if it.tray.is_some() || it.is_lab() => &[Self::Fixed],
            DraftLevel::Puzzle(_) => &[Self::Player, Self::Fixed],
            DraftLevel::Hole(_) => &[Self::Wood, Self::Fixed, Self::Player],
        }
    }

    /// The role that elements of `kind` have, if they are such curves.
    pub fn of(kind: ElementKind) -> Option<Self> {
        use ElementKind::{Bank, Mirror, Piece, Well};
        let roles =
            [(Piece, Self::Player), (Mirror, Self::Fixed), (Well, Self::Fixed), (Bank, Self::Wood)];
        roles.into_iter().find(|&(other, _)| other == kind).map(|(_, role)| role)
    }

    /// An element with this role and the shape `curve`. A player's mirror gets the usual free
    /// handles for its shape.
    pub(crate) fn given_to(self, curve: Conic, game: Game) -> Element {
        use HandleKind::*;
        let free: &[HandleKind] = match (curve, game) {
            (Conic::BlackHole { .. } | Conic::Bowl { .. }, _) => &[Move, Size],
            (Conic::Flat { .. }, _) | (_, Game::Putt) => &[Move, Turn],
            (Conic::Parabola { .. }, _) => &[Focus1, Vertex],
            (Conic::Arc { .. }, _) => &[Focus1, Focus2, Size, Slide],
            (Conic::Ellipse { .. } | Conic::Hyperbola { .. }, _) => &[Focus1, Focus2, Size],
        };
        match self {
            Self::Player => Piece::new(curve, curve, free).into(),
            Self::Fixed if curve.well().is_some() => Well(curve).into(),
            Self::Fixed => Mirror(curve).into(),
            Self::Wood => Bank(curve).into(),
        }
    }
}

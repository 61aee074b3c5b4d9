//! The two games, and which kinds of element each has.

use crate::element::ElementKind;

/// One of the two ways to play a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// Mini-golf, on a [`Hole`](crate::hole::Hole).
    Putt,
    /// Shaping mirrors, in a [`Puzzle`](crate::puzzle::Puzzle).
    Build,
}

impl Game {
    /// The kinds of element that it has, in the order that files list them.
    pub fn kinds(self) -> impl Iterator<Item = ElementKind> + Clone {
        let old = self.version_1_kinds();
        let is_new = move |kind: &&ElementKind| !old.contains(kind) && self.limit(**kind) > 0;
        old.iter().chain(ElementKind::ALL.iter().filter(is_new)).copied()
    }

    /// How many elements of `kind` one of its levels may have. Zero if it lacks that kind.
    pub fn limit(self, kind: ElementKind) -> usize {
        kind.info().limits.iter().find(|&&(game, _)| game == self).map_or(0, |&(_, most)| most)
    }

    /// The kinds that it had in version 1. Released links and fingerprints depend on their order.
    pub(crate) fn version_1_kinds(self) -> &'static [ElementKind] {
        use ElementKind::*;
        match self {
            Self::Putt => &[Rail, Sand, Water, Bank, Mirror, Piece],
            Self::Build => &[Piece, Mirror, Obstacle],
        }
    }
}

//! A hole of Putt.

mod file;
mod gaps;
mod green;
mod proof;
mod slits;
mod validate;

use std::ops::{Deref, DerefMut};

use geo_core::putt::Pull;
use geo_core::putt::rules::GIVE_UP_STROKES;
use geo_core::{Edges, Vec2};

pub(crate) use gaps::Wall;
pub(crate) use proof::replay;

use crate::element::ElementKind;
use crate::shape::Conic;
use crate::{Fingerprint, Game, ParseError, Scene, Theme};

/// The highest par. Giving a hole up must still score over par.
pub const MAX_PAR: u32 = GIVE_UP_STROKES - 1;
/// The most rails, sand and water that a hole has between them.
pub const MAX_PATCHES: usize = 256;
/// The most banks that a hole has, and the most fixed mirrors.
pub const MAX_CURVES: usize = 32;
/// The fewest corners of an outline.
pub const MIN_CORNERS: usize = 3;
/// The most corners of one outline.
pub const MAX_CORNERS: usize = 40;
/// The most corners that a hole's outlines have between them.
pub const MAX_CORNERS_IN_ALL: usize = 200;
/// A hole's machines repeat together within this many frames, which is a minute.
pub const MAX_CYCLE: u32 = 3600;
/// The most strokes in a hole's proof.
pub const MAX_PROOF: usize = 100;

/// A [`Scene`] to putt on, with its texts, its par and its proof. It dereferences to the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The title, where no translation has one.
    pub name: String,
    /// Who made it, if they say.
    pub author: String,
    /// One sentence that tells a new player the hole's idea. It may be empty.
    pub tip: String,
    /// The strokes that a fair player needs.
    pub par: u32,
    /// The green. Four outer rails run round its board.
    pub scene: Scene,
    /// How its sides are glued. Only the ball crosses a hole's seams, and no element has copies
    /// beyond them, so the scene's own board keeps its walls.
    pub edges: Edges,
    /// The author's strokes, played with the stored arrangement.
    pub proof: Vec<Pull>,
}

impl Hole {
    /// An open hole.
    pub fn new(name: impl Into<String>, par: u32, tee: Vec2, cup: Vec2) -> Self {
        let (author, tip, edges, proof) = Default::default();
        Self { name: name.into(), author, tip, par, scene: Scene::new(tee, cup), edges, proof }
    }

    /// Reads and validates a hole file's text. Whatever this accepts is safe to play.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        crate::file::read(text, crate::file::NEWEST, Self::validate)
    }

    /// The hole as a file's text. If the hole is valid, it reads back to the same bits.
    pub fn to_ron(&self) -> String {
        crate::file::write(self)
    }

    /// A hash of everything that decides a score: all but the texts, the theme, the proof and the stored
    /// arrangement.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([self.par.into()].into_iter().chain(self.numbers()))
    }

    /// The same without the par: a hash of what decides where a ball goes.
    pub fn geometry(&self) -> Fingerprint {
        Fingerprint::of(self.numbers())
    }

    /// The hole with `arrangement` as its stored one, and without the proof, which was for the old
    /// one. An empty arrangement leaves the player's mirrors out. The result is safe to play if the
    /// arrangement [is reachable](Scene::is_reachable).
    pub fn built(&self, arrangement: &[Conic]) -> Self {
        let mut built = self.clone();
        built.set_solution(arrangement);
        if arrangement.is_empty() {
            built.remove_all(ElementKind::Piece);
        }
        if self.has_pieces() {
            built.proof.clear();
        }
        built
    }

    pub(crate) fn format_version(&self) -> u32 {
        if self.theme == Theme::default() { self.geometry_version() } else { 2 }
    }

    /// The oldest format that can hold all of it but its theme.
    pub(crate) fn geometry_version(&self) -> u32 {
        if self.edges == Edges::Walls { self.scene.format_version(Game::Putt) } else { 2 }
    }

    fn numbers(&self) -> impl Iterator<Item = f64> {
        let ends = [self.tee.x, self.tee.y, self.cup.x, self.cup.y];
        // No element begins with a fraction, so a seam cannot be taken for one.
        let edges = (self.edges != Edges::Walls).then_some(f64::from(self.edges as u8) + 0.5);
        ends.into_iter().chain(edges).chain(self.fingerprint_numbers(Game::Putt))
    }
}

impl Deref for Hole {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl DerefMut for Hole {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}

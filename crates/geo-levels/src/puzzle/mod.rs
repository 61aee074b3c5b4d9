//! A puzzle of Build, and how an arrangement of its pieces is judged.

mod check;
mod file;
mod playable;
mod proof;
mod shot;
mod stars;
mod stolen;
mod tidy;
mod validate;
mod walkthrough;

use std::ops::{Deref, DerefMut};

use geo_core::Vec2;
use geo_core::trace::CROSSINGS;

pub use check::Check;
pub use playable::Playable;
pub use proof::{Proof, SWEEP_WORK, Verdict};
pub use shot::{BALLS, Ray, SWEEP, Shot, Source, Wedge};
pub use stars::{Solve, Star, Targets};
pub use stolen::StolenFocus;
pub(crate) use validate::check_shot;
pub use validate::{MAX_BOUNCES, MAX_CROSSINGS, MAX_MIRRORS, MAX_OBSTACLES, MAX_PIECES, MAX_WELLS};

use crate::construction::{Construction, Tray};
use crate::shape::Conic;
use crate::{Fingerprint, Game, ParseError, Scene};

/// The cup's radius, unless a puzzle states its own.
pub const CUP_RADIUS: f64 = 1.5;

/// A [`Scene`] whose pieces the player shapes until every ball from the tee drops, with its texts
/// and its rules. It dereferences to the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The title, where no translation has one.
    pub name: String,
    /// Who made it, if they say.
    pub author: String,
    /// The first hint, which is a sentence.
    pub hint: String,
    /// One sentence, shown after a solve, on why it worked.
    pub why: String,
    /// The board. Its pieces hold the author's solution, which is the proof.
    pub scene: Scene,
    /// A ball that passes this near the cup's centre drops.
    pub cup_radius: f64,
    /// Whether every direction of the shot must drop, and not only those of the eight balls.
    pub swept: bool,
    /// How often a ball may bounce.
    pub bounces: u32,
    /// How many seams a ball may cross and wells it may enter, together.
    pub crossings: u32,
    /// What the player builds with, if the board has no pieces of its own.
    pub tray: Option<Tray>,
    /// The proof of a puzzle with a tray. Hints lead to the first, and the best set the targets.
    pub constructions: Vec<Construction>,
}

impl Puzzle {
    /// An empty board of the usual size, on which a ball may bounce once.
    pub fn new(name: impl Into<String>, tee: Vec2, cup: Vec2, shot: Shot) -> Self {
        Self {
            name: name.into(),
            author: String::new(),
            hint: String::new(),
            why: String::new(),
            scene: Scene { shot, ..Scene::new(tee, cup) },
            cup_radius: CUP_RADIUS,
            swept: true,
            bounces: 1,
            crossings: CROSSINGS,
            tray: None,
            constructions: Vec::new(),
        }
    }

    /// Reads and validates a puzzle file's text. Whatever this accepts is safe to play;
    /// [`proof`](Self::proof) tells whether it can be won.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        crate::file::read(text, crate::file::NEWEST, Self::validate)
    }

    /// The puzzle as a file's text.
    pub fn to_ron(&self) -> String {
        crate::file::write(self)
    }

    /// Whether a player could drag the start into `arrangement`, or make it from the tray. See
    /// [`Scene::is_reachable`].
    pub fn can_reach(&self, arrangement: &[Conic]) -> bool {
        match self.tray {
            Some(_) => self.can_make(&arrangement.to_vec().into()),
            None => self.is_reachable(arrangement),
        }
    }

    /// The author's winning arrangement: with a tray, that of the first construction.
    pub fn solution(&self) -> Vec<Conic> {
        self.answer().pieces
    }

    /// The same, with its marks.
    pub fn answer(&self) -> Construction {
        self.constructions.first().cloned().unwrap_or_else(|| self.scene.solution().into())
    }

    /// A hash of everything that decides a win: all but the texts and the stored solution.
    pub fn fingerprint(&self) -> Fingerprint {
        let points = [self.bounds().min, self.bounds().max, self.tee, self.cup];
        let mut numbers: Vec<f64> =
            points.into_iter().flat_map(|point| [point.x, point.y]).collect();
        numbers.extend([self.cup_radius, self.bounces.into(), self.swept.into()]);
        numbers.extend(self.shot.numbers());
        numbers.extend(self.fingerprint_numbers(Game::Build));
        // Version 1 had neither, and its fingerprints must not change.
        if self.has_crossings() {
            numbers.extend([f64::from(self.board.edges as u8), self.crossings.into()]);
        }
        numbers.extend(self.tray.iter().flat_map(Tray::numbers));
        Fingerprint::of(numbers)
    }

    pub(crate) fn format_version(&self) -> u32 {
        let is_old = self.crossings == CROSSINGS && self.tray.is_none();
        if is_old { self.scene.format_version(Game::Build) } else { 2 }
    }
}

impl Deref for Puzzle {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl DerefMut for Puzzle {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}

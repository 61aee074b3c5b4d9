//! A level in the making.

use geo_core::putt::Pull;
use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Curve, Role, Thing};
use crate::puzzle::{CUP_RADIUS, Conic, Shot};
use crate::{FieldPath, Level, ParseErrorKind, PathSegment, Violation};

/// How near the edge the tee and the cup can be put.
pub(super) const EDGE_MARGIN: f64 = 2.0;

/// A puzzle or a hole, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub(super) title: String,
    pub(super) author: String,
    pub(super) tee: Vec2,
    pub(super) cup: Vec2,
    pub(super) game: Game,
    pub(super) things: Vec<Thing>,
    pub(super) proof: Option<Proof>,
}

/// Which game a draft is for, with what only that game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Game {
    /// Build.
    Puzzle(Rules),
    /// Putt.
    Hole {
        /// The strokes that a fair player needs.
        par: u32,
        /// The hole's idea, which is its [`Words::Hint`].
        #[serde(default, skip_serializing_if = "String::is_empty")]
        tip: String,
    },
}

/// The fields of a [`Puzzle`](crate::puzzle::Puzzle) that a hole lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The ways that the balls leave.
    pub shot: Shot,
    /// How often a ball may bounce.
    pub bounces: u32,
    pub(super) hint: String,
    pub(super) why: String,
    pub(super) board: [Vec2; 2],
    pub(super) cup_radius: f64,
    pub(super) swept: bool,
}

/// How the author won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Proof {
    pub arrangement: Vec<Conic>,
    pub pulls: Vec<Pull>,
}

/// Something in a draft that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// The tee, with a puzzle's shot.
    Tee,
    /// The cup.
    Cup,
    /// The [`Thing`] of this index.
    Thing(usize),
}

/// One of a draft's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Words {
    /// Its name.
    Title,
    /// Who made it.
    Author,
    /// A puzzle's nudge, or a hole's tip.
    Hint,
    /// Why a puzzle's solution works.
    Why,
}

/// What keeps a draft from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A puzzle has no mirror for the player.
    NoPiece,
    /// Something lies on the tee.
    TeeCovered,
    /// Something lies on the cup.
    CupCovered,
    /// The tee is in the cup.
    TeeOnCup,
    /// A puzzle is won as it starts.
    AlreadyWon,
}

impl Draft {
    /// An empty puzzle.
    pub fn puzzle(title: &str) -> Self {
        let (hint, why) = Default::default();
        let rules = Rules {
            shot: Shot::AllRound,
            bounces: 1,
            hint,
            why,
            board: [GREEN.min, GREEN.max],
            cup_radius: CUP_RADIUS,
            swept: true,
        };
        Self::empty(title, vec2(44.0, 94.0), vec2(56.0, 46.0), Game::Puzzle(rules))
    }

    /// An open green.
    pub fn hole(title: &str) -> Self {
        let game = Game::Hole { par: 2, tip: String::new() };
        Self::empty(title, vec2(50.0, 120.0), vec2(50.0, 24.0), game)
    }

    pub(super) fn empty(title: &str, tee: Vec2, cup: Vec2, game: Game) -> Self {
        let (author, things) = Default::default();
        Self { title: title.to_owned(), author, tee, cup, game, things, proof: None }
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Everything on the board but the tee and the cup.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Everything that can be selected.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        [Item::Tee, Item::Cup].into_iter().chain((0..self.things.len()).map(Item::Thing))
    }

    /// The thing that `item` is, unless it is the tee or the cup.
    pub fn thing(&self, item: Item) -> Option<&Thing> {
        let Item::Thing(index) = item else { return None };
        self.things.get(index)
    }

    /// One of its texts, which is empty if it has no such.
    pub fn words(&self, words: Words) -> &str {
        match (words, &self.game) {
            (Words::Title, _) => &self.title,
            (Words::Author, _) => &self.author,
            (Words::Hint, Game::Puzzle(rules)) => &rules.hint,
            (Words::Why, Game::Puzzle(rules)) => &rules.why,
            (Words::Hint, Game::Hole { tip, .. }) => tip,
            (Words::Why, Game::Hole { .. }) => "",
        }
    }

    /// The board, or the green.
    pub fn bounds(&self) -> Rect {
        match &self.game {
            Game::Puzzle(rules) => Rect { min: rules.board[0], max: rules.board[1] },
            Game::Hole { .. } => GREEN,
        }
    }

    /// What keeps it from being played, if anything.
    pub fn warning(&self) -> Option<Warning> {
        let level = self.level();
        match (level.validate(), level) {
            (Err(problem), _) => warning_of(&problem),
            (_, Level::Puzzle(puzzle)) => {
                puzzle.check(&puzzle.start()).is_win().then_some(Warning::AlreadyWon)
            }
            _ => None,
        }
    }

    /// Accepts a draft that has nothing worse than a [`Warning`].
    pub(crate) fn check(&self) -> Result<(), ParseErrorKind> {
        if let Some(stray) = self.things.iter().position(|thing| !thing.suits(&self.game)) {
            return Err(Violation::OtherGame.at(FieldPath::of("things").item(stray)));
        }
        for (name, spot) in [("tee", self.tee), ("cup", self.cup)] {
            if !self.bounds().surrounds(spot) {
                return Err(Violation::OffBoard(self.bounds()).at(FieldPath::of(name)));
            }
        }
        let level = self.level();
        let unless_snag = |result: Result<(), ParseErrorKind>| {
            result.or_else(|problem| warning_of(&problem).map(drop).ok_or(problem))
        };
        unless_snag(level.validate())?;
        // Validation stops at a snag, so what comes after one is judged here.
        match level {
            Level::Puzzle(puzzle) if puzzle.pieces.is_empty() => {
                let mut whole = self.clone();
                let flat = Thing::Mirror(Curve::Flat.at(self.bounds().centre()));
                whole.things.push(flat.cast(Role::Player, &self.game));
                whole.check()
            }
            Level::Hole(hole) => {
                hole.workshop().map_or(Ok(()), |pieces| unless_snag(pieces.validate()))
            }
            _ => Ok(()),
        }
    }
}

/// The snag that `problem` is, if the author can mend it by going on.
fn warning_of(problem: &ParseErrorKind) -> Option<Warning> {
    let ParseErrorKind::Invalid { place, violation } = problem else { return None };
    match (place.steps(), violation) {
        ([PathSegment::Field("pieces")], Violation::EmptyList) => Some(Warning::NoPiece),
        (_, Violation::OnCup) => Some(Warning::TeeOnCup),
        ([PathSegment::Field("tee")], _) => Some(Warning::TeeCovered),
        ([PathSegment::Field("cup")], _) => Some(Warning::CupCovered),
        _ => None,
    }
}

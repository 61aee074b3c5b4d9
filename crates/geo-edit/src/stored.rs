//! A draft as it is stored: its hole or its puzzle as a level file has it, and whether it is proved.
//!
//! Version 1 stored drafts in a form of their own, which is still read.

use geo_core::putt::Pull;
use geo_core::{Rect, Vec2};
use geo_levels::element::{Bank, Element, Mirror, Obstacle, Piece, Rail, Sand, Water};
use geo_levels::handle::HandleKind;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::shape::{Area, Conic};
use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Draft, DraftLevel};

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut to = to.serialize_struct("Draft", 2)?;
        match &self.level {
            DraftLevel::Hole(hole) => to.serialize_field("hole", hole)?,
            DraftLevel::Puzzle(puzzle) => to.serialize_field("puzzle", puzzle)?,
        }
        to.serialize_field("has_proof", &self.has_proof)?;
        to.end()
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(from)?;
        let has_proof = stored.has_proof;
        let draft = match stored {
            Stored { hole: Some(hole), .. } => Self { level: DraftLevel::Hole(hole), has_proof },
            Stored { puzzle: Some(it), .. } => Self { level: DraftLevel::Puzzle(it), has_proof },
            old => old.migrate().ok_or_else(|| D::Error::custom("a draft holds no level"))?,
        };
        draft.validate().map_err(D::Error::custom)?;
        Ok(draft)
    }
}

/// The fields of both forms.
#[derive(Default, Deserialize)]
#[serde(rename = "Draft", default, deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "present")]
    hole: Option<Hole>,
    #[serde(deserialize_with = "present")]
    puzzle: Option<Puzzle>,
    has_proof: bool,
    // The rest are version 1's.
    title: String,
    author: String,
    tee: Vec2,
    cup: Vec2,
    #[serde(deserialize_with = "present")]
    game: Option<GameV1>,
    things: Vec<ElementV1>,
    proof: Option<ProofV1>,
}

/// Reads an optional field that is written without `Some`.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum GameV1 {
    Puzzle(RulesV1),
    Hole {
        par: u32,
        #[serde(default)]
        tip: String,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesV1 {
    shot: Shot,
    bounces: u32,
    hint: String,
    why: String,
    board: [Vec2; 2],
    cup_radius: f64,
    swept: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum ElementV1 {
    Mirror(Conic),
    Piece { start: Conic, free: Vec<HandleKind>, longest: Option<f64> },
    Bank(Conic),
    Obstacle(Area),
    Patch(GroundV1, Area),
}

#[derive(Deserialize)]
enum GroundV1 {
    Rail,
    Sand,
    Water,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProofV1 {
    arrangement: Vec<Conic>,
    pulls: Vec<Pull>,
}

impl Stored {
    fn migrate(self) -> Option<Draft> {
        let Self { title, author, tee, cup, game, things, proof, .. } = self;
        let mut draft = Draft::unproved(match game? {
            GameV1::Hole { par, tip } => {
                DraftLevel::Hole(Hole { author, tip, ..Hole::new(title, par, tee, cup) })
            }
            GameV1::Puzzle(rules) => {
                let RulesV1 { shot, bounces, hint, why, board: [min, max], cup_radius, swept } =
                    rules;
                let mut puzzle = Puzzle::new(title, tee, cup, shot);
                puzzle.board.bounds = Rect { min, max };
                DraftLevel::Puzzle(Puzzle {
                    author,
                    hint,
                    why,
                    cup_radius,
                    swept,
                    bounces,
                    ..puzzle
                })
            }
        });
        draft.scene_mut().add_all(things);
        proof.into_iter().for_each(|proof| draft.set_proof(&proof.arrangement, &proof.pulls));
        Some(draft)
    }
}

impl From<ElementV1> for Element {
    fn from(old: ElementV1) -> Self {
        match old {
            ElementV1::Mirror(conic) => Mirror(conic).into(),
            ElementV1::Piece { start, free, longest } => {
                Piece { start, solution: start, free, longest }.into()
            }
            ElementV1::Bank(conic) => Bank(conic).into(),
            ElementV1::Obstacle(area) => Obstacle(area).into(),
            ElementV1::Patch(GroundV1::Rail, area) => Rail(area).into(),
            ElementV1::Patch(GroundV1::Sand, area) => Sand(area).into(),
            ElementV1::Patch(GroundV1::Water, area) => Water(area).into(),
        }
    }
}

//! A puzzle as the fields of its file.

use std::sync::LazyLock;

use geo_core::{Rect, Vec2};
use serde::de::{Error, MapAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Puzzle, Shot};
use crate::scene::serial::{self, LevelFile, write_if};
use crate::{Game, Scene};

impl LevelFile for Puzzle {
    const NAME: &str = "Puzzle";
    const GAME: Game = Game::Build;

    fn required(&self) -> &'static [&'static str] {
        const ALL: &[&str] = &["version", "name", "tee", "shot", "bounces", "cup", "pieces"];
        &ALL[..ALL.len() - if self.is_lab() { 2 } else { usize::from(self.tray.is_some()) }]
    }

    fn fields() -> &'static [&'static str] {
        static FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let words = ["version", "name", "author", "hint", "why"];
            let rules = [
                "board",
                "edges",
                "tee",
                "cup",
                "lab",
                "cup_radius",
                "shot",
                "swept",
                "bounces",
                "crossings",
                "tray",
            ];
            serial::fields_round_lists(
                &[&words[..], &rules].concat(),
                Game::Build,
                &["constructions"],
            )
        });
        &FIELDS
    }

    fn blank() -> Self {
        Self::new("", Vec2::ZERO, Vec2::ZERO, Shot::AllRound)
    }

    fn read_field<'de, A: MapAccess<'de>>(
        &mut self,
        field: &str,
        map: &mut A,
    ) -> Result<(), A::Error> {
        match field {
            "name" => self.name = map.next_value()?,
            "author" => self.author = map.next_value()?,
            "hint" => self.hint = map.next_value()?,
            "why" => self.why = map.next_value()?,
            "board" => {
                self.board.bounds = map.next_value().map(|[min, max]: [_; 2]| Rect { min, max })?
            }
            "edges" => self.board.edges = map.next_value()?,
            "crossings" => self.crossings = map.next_value()?,
            "cup_radius" => self.cup_radius = map.next_value()?,
            "shot" => self.shot = map.next_value()?,
            "swept" => self.swept = map.next_value()?,
            "lab" if !map.next_value::<bool>()? => {}
            "lab" if self.cup == Vec2::ZERO => self.cup = Scene::NO_CUP,
            "lab" => return Err(A::Error::custom(serial::LAB_WITH_CUP)),
            "tray" => self.tray = Some(map.next_value()?),
            "constructions" => self.constructions = map.next_value()?,
            "bounces" => self.bounces = map.next_value()?,
            _ => return Err(A::Error::unknown_field(field, Self::fields())),
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        serial::read(from)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut to = to.serialize_struct(Self::NAME, Self::fields().len())?;
        to.serialize_field("version", &self.format_version())?;
        to.serialize_field("name", &self.name)?;
        write_if(&mut to, !self.author.is_empty(), "author", &self.author)?;
        to.serialize_field("hint", &self.hint)?;
        to.serialize_field("why", &self.why)?;
        to.serialize_field("board", &[self.bounds().min, self.bounds().max])?;
        write_if(&mut to, self.board.is_glued(), "edges", &self.board.edges)?;
        to.serialize_field("tee", &self.tee)?;
        write_if(&mut to, !self.is_lab(), "cup", &self.cup)?;
        write_if(&mut to, self.is_lab(), "lab", &true)?;
        to.serialize_field("cup_radius", &self.cup_radius)?;
        to.serialize_field("shot", &self.shot)?;
        to.serialize_field("swept", &self.swept)?;
        to.serialize_field("bounces", &self.bounces)?;
        write_if(&mut to, self.format_version() > 1, "crossings", &self.crossings)?;
        self.tray.iter().try_for_each(|tray| to.serialize_field("tray", tray))?;
        serial::write_lists(self, Self::GAME, &mut to)?;
        write_if(&mut to, self.tray.is_some(), "constructions", &self.constructions)?;
        to.end()
    }
}

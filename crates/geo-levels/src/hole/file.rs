//! A hole as the fields of its file.

use std::sync::LazyLock;

use geo_core::{Edges, Vec2};
use serde::de::{Error, MapAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Hole;
use crate::scene::serial::{self, LevelFile, write_if};
use crate::{Game, Theme};

impl LevelFile for Hole {
    const NAME: &str = "Hole";
    const GAME: Game = Game::Putt;

    fn required(&self) -> &'static [&'static str] {
        &["version", "name", "par", "tee", "cup"]
    }

    fn fields() -> &'static [&'static str] {
        static FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let own = ["version", "name", "author", "tip", "theme", "par", "tee", "cup", "edges"];
            serial::fields_round_lists(&own, Game::Putt, &["proof"])
        });
        &FIELDS
    }

    fn blank() -> Self {
        Self::new("", 0, Vec2::ZERO, Vec2::ZERO)
    }

    fn read_field<'de, A: MapAccess<'de>>(
        &mut self,
        field: &str,
        map: &mut A,
    ) -> Result<(), A::Error> {
        match field {
            "name" => self.name = map.next_value()?,
            "author" => self.author = map.next_value()?,
            "tip" => self.tip = map.next_value()?,
            "par" => self.par = map.next_value()?,
            "theme" => self.theme = map.next_value()?,
            "edges" => self.edges = map.next_value()?,
            "proof" => self.proof = map.next_value()?,
            _ => return Err(A::Error::unknown_field(field, Self::fields())),
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Hole {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        serial::read(from)
    }
}

impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut to = to.serialize_struct(Self::NAME, Self::fields().len())?;
        to.serialize_field("version", &self.format_version())?;
        to.serialize_field("name", &self.name)?;
        write_if(&mut to, !self.author.is_empty(), "author", &self.author)?;
        write_if(&mut to, !self.tip.is_empty(), "tip", &self.tip)?;
        write_if(&mut to, self.theme != Theme::default(), "theme", &self.theme)?;
        to.serialize_field("par", &self.par)?;
        to.serialize_field("tee", &self.tee)?;
        to.serialize_field("cup", &self.cup)?;
        write_if(&mut to, self.edges != Edges::Walls, "edges", &self.edges)?;
        serial::write_lists(self, Self::GAME, &mut to)?;
        write_if(&mut to, !self.proof.is_empty(), "proof", &self.proof)?;
        to.end()
    }
}

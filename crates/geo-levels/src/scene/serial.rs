//! A hole or a puzzle as the fields of a file: its own, and a list for each kind of element.
//!
//! Serde's derive cannot do this, because the lists come from the registry of elements.

use std::fmt;
use std::marker::PhantomData;
use std::ops::DerefMut;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserializer, Serialize};

use super::{Game, Scene};
use crate::file::Version;

/// The first lists are written even when empty, to show an author where things go.
const LISTS_ALWAYS_WRITTEN: usize = 3;

pub(crate) const LAB_WITH_CUP: &str = "a lab has no `cup`: leave out `cup`, or `lab`";

/// A level that is stored as a struct with these fields.
pub(crate) trait LevelFile: DerefMut<Target = Scene> + Sized {
    /// The struct's name.
    const NAME: &str;
    const GAME: Game;

    /// The fields that have no default, in a file that has given this level.
    fn required(&self) -> &'static [&'static str];

    /// Every field, the lists of elements included.
    fn fields() -> &'static [&'static str];

    /// The level with each field's default.
    fn blank() -> Self;

    /// Reads the next value of `map` as `field`, which is none of those that every scene has.
    fn read_field<'de, A: MapAccess<'de>>(
        &mut self,
        field: &str,
        map: &mut A,
    ) -> Result<(), A::Error>;
}

/// The names of `game`'s lists, after the fields `before` and followed by those `after`.
pub(crate) fn fields_round_lists(
    before: &[&'static str],
    game: Game,
    after: &[&'static str],
) -> Vec<&'static str> {
    let lists = game.kinds().map(|kind| kind.info().list);
    before.iter().copied().chain(lists).chain(after.iter().copied()).collect()
}

pub(crate) fn write_lists<S: SerializeStruct>(
    scene: &Scene,
    game: Game,
    to: &mut S,
) -> Result<(), S::Error> {
    for (index, kind) in game.kinds().enumerate() {
        let list: Vec<_> = scene.of_kind(kind).collect();
        write_if(to, index < LISTS_ALWAYS_WRITTEN || !list.is_empty(), kind.info().list, &list)?;
    }
    Ok(())
}

pub(crate) fn write_if<S: SerializeStruct>(
    to: &mut S,
    is_wanted: bool,
    field: &'static str,
    value: &impl Serialize,
) -> Result<(), S::Error> {
    if is_wanted { to.serialize_field(field, value) } else { to.skip_field(field) }
}

pub(crate) fn read<'de, L: LevelFile, D: Deserializer<'de>>(from: D) -> Result<L, D::Error> {
    from.deserialize_struct(L::NAME, L::fields(), LevelVisitor(PhantomData))
}

struct LevelVisitor<L>(PhantomData<L>);

impl<'de, L: LevelFile> Visitor<'de> for LevelVisitor<L> {
    type Value = L;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "struct {}", L::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<L, A::Error> {
        let (mut level, mut seen) = (L::blank(), Vec::new());
        while let Some(field) = map.next_key_seed(FieldName(L::fields()))? {
            if seen.contains(&field) {
                return Err(A::Error::duplicate_field(field));
            }
            seen.push(field);
            match (field, L::GAME.kinds().find(|kind| kind.info().list == field)) {
                (_, Some(kind)) => level.elements.extend(kind.read_list(&mut map)?),
                ("version", _) => _ = map.next_value::<Version>()?,
                ("tee", _) => level.tee = map.next_value()?,
                ("cup", _) if level.is_lab() => return Err(A::Error::custom(LAB_WITH_CUP)),
                ("cup", _) => level.cup = map.next_value()?,
                _ => level.read_field(field, &mut map)?,
            }
        }
        match level.required().iter().find(|field| !seen.contains(field)) {
            Some(field) => Err(A::Error::missing_field(field)),
            None => Ok(level),
        }
    }
}

/// Reads a field's name, which must be one of these.
struct FieldName(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldName {
    type Value = &'static str;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self::Value, E> {
        let known = self.0.iter().find(|&&known| known == name);
        known.copied().ok_or_else(|| E::unknown_field(name, self.0))
    }
}

//! JSON as a browser reads it: strings may hold lone surrogates, numbers may overflow, and a repeated
//! key is no error. `serde_json` refuses the first two in a `Value`, so each value is kept as its
//! text until its type is known.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::DecodeError;

/// One well-formed value.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Json<'a>(#[serde(borrow)] &'a RawValue);

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, DecodeError> {
        serde_json::from_str(text).map_err(|error| DecodeError::NotJson(error.to_string()))
    }

    pub fn number(self) -> Option<f64> {
        self.0.get().parse().ok()
    }

    /// A string as UTF-16, which is not always well-formed.
    pub fn text(self) -> Option<Vec<u16>> {
        self.read().map(|Utf16(units)| units)
    }

    /// Whether this is the string `word`.
    pub fn is(self, word: &str) -> bool {
        self.text() == Some(word.encode_utf16().collect())
    }

    pub fn list(self) -> Option<Vec<Self>> {
        self.read()
    }

    /// The last value of `key`, if this is an object that has one.
    pub fn get(self, key: &str) -> Option<Self> {
        self.read::<BTreeMap<Utf16, Self>>()?.remove(&Utf16(key.encode_utf16().collect()))
    }

    fn read<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.0.get()).ok()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Utf16(Vec<u16>);

impl<'de> Deserialize<'de> for Utf16 {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_bytes(Self(Vec::new()))
    }
}

impl Visitor<'_> for Utf16 {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    /// The bytes are UTF-8, but for each lone surrogate, which is encoded as if it were a character.
    fn visit_bytes<E>(mut self, mut bytes: &[u8]) -> Result<Self, E> {
        while let Some(chunk) = bytes.utf8_chunks().next() {
            self.0.extend(chunk.valid().encode_utf16());
            let &[_, high, low, ref rest @ ..] = &bytes[chunk.valid().len()..] else { break };
            self.0.push(0xD000 | u16::from(high & 0x3F) << 6 | u16::from(low & 0x3F));
            bytes = rest;
        }
        Ok(self)
    }
}

//! The `version` field of level files.
//!
//! Version 2 is version 1 with more fields and names, and it gains further ones without a new number.
//! So one reader takes both. A level is written in the oldest version that holds it, which lets an
//! older game open whatever it can play.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The newest version that this build reads.
pub(crate) const NEWEST: u32 = 2;

/// A `version` field that this build can read. The number is not kept, since all are read alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match u32::deserialize(from)? {
            1..=NEWEST => Ok(Self),
            _ => Err(D::Error::custom(format!("this game reads only versions 1 to {NEWEST}"))),
        }
    }
}

/// For the kinds of level that version 1 lacked.
impl Serialize for Version {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(2)
    }
}

//! What the stored formats have in common.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something that a [`Store`](super::Store) keeps, as versioned RON.
pub trait Document:
    sealed::Sealed + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    /// Its file's name, without `.ron`.
    const NAME: &str;
    /// The format that this build writes, and the newest that it reads. Any new field raises it, so
    /// that an older game never drops what it cannot see.
    const VERSION: u32;

    /// The format that it was read from.
    fn version(&self) -> u32;

    /// Takes in what `theirs` has changed since `base`, which both grew from.
    fn merge(&mut self, base: &Self, theirs: &Self);

    /// Reads its text.
    fn from_ron(text: &str) -> Result<Self, Unreadable> {
        read(text, Self::VERSION, Self::version)
    }

    /// Its text.
    fn to_ron(&self) -> String {
        write(self)
    }
}

/// Why something stored could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// A later version of the game wrote it, in this format.
    #[error("it is in format {0}, which is newer than this game reads")]
    Newer(u32),
    /// It is cut short, or is something else.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub(super) fn read<T: DeserializeOwned>(
    text: &str,
    newest: u32,
    version: fn(&T) -> u32,
) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let text = text.trim_start_matches('\u{feff}');
    match ron::from_str(text) {
        Ok(read) if version(&read) <= newest => Ok(read),
        Ok(read) => Err(Unreadable::Newer(version(&read))),
        Err(error) => match ron::from_str(text) {
            Ok(Header { version }) if version > newest => Err(Unreadable::Newer(version)),
            _ => Err(Unreadable::Damaged(error.to_string())),
        },
    }
}

pub(super) fn write(document: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    ron::ser::to_string_pretty(document, style).expect("RON can hold all that is stored")
}

/// Only this crate has documents, so the trait is free to grow.
mod sealed {
    pub trait Sealed {}
    impl Sealed for crate::save::Save {}
    impl Sealed for crate::save::Shelf {}
}

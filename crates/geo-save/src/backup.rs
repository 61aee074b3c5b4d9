//! All of a player's progress in one file, for another device.

use serde::Serialize;

use super::fields::Fields;
use super::{Document, Library, ReadError, Report, Save, document};

/// The format that this build writes, and the newest that it reads. Raise it whenever the save's or
/// the library's version rises.
const VERSION: u32 = 2;

/// A save and a library.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Backup {
    version: u32,
    save: Save,
    #[serde(rename = "shelf")]
    library: Library,
}

impl Backup {
    /// A backup of a save and a library.
    pub fn new(save: Save, library: Library) -> Self {
        Self { version: VERSION, save, library }
    }

    /// Whether `text` looks like a backup, a save or a library, even a damaged one.
    pub fn is_meant(text: &str) -> bool {
        let fields = Fields::of(text);
        let has = |name| fields.get(name).is_some();
        has("version")
            && ["save", Save::REQUIRED_FIELD, Library::REQUIRED_FIELD].into_iter().any(has)
    }

    /// Reads a backup's text, or that of a save or a library alone.
    pub fn read(text: &str) -> Result<(Self, Report), ReadError> {
        let fields = Fields::of(text);
        document::version_of(&fields, VERSION)?;
        let ((save, mut report), (library, more)) = match (fields.get("save"), fields.get("shelf"))
        {
            (Some(save), Some(library)) if fields.is_whole => {
                (Save::read(save)?, Library::read(library)?)
            }
            _ if fields.get(Library::REQUIRED_FIELD).is_some() => {
                (Default::default(), Library::read(text)?)
            }
            _ => (Save::read(text)?, Default::default()),
        };
        report.add(more);
        Ok((Self::new(save, library), report))
    }

    /// The same without the report.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(backup, _)| backup)
    }

    /// Its text.
    pub fn to_ron(&self) -> String {
        document::write(self)
    }

    /// Adds its progress and levels to those of this device. Nothing on the device is lost.
    pub fn add_to(&self, save: &mut Save, library: &mut Library) {
        save.absorb(&self.save);
        library.absorb(&self.library);
    }
}

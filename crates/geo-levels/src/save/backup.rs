//! All of a player's progress in one file, for another device.

use serde::{Deserialize, Serialize};

use super::{Document, Save, Shelf, Unreadable, document};

/// The format that this build writes, and the newest that it reads. It rises with either part's.
const VERSION: u32 = 1;

/// A save and a shelf.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    version: u32,
    save: Save,
    shelf: Shelf,
}

impl Backup {
    /// A backup of these.
    pub fn new(save: Save, shelf: Shelf) -> Self {
        Self { version: VERSION, save, shelf }
    }

    /// Reads a backup's text, or that of a save or a shelf alone.
    pub fn from_ron(text: &str) -> Result<Self, Unreadable> {
        document::read(text, VERSION, |backup: &Self| backup.version).or_else(|problem| {
            let save = Save::from_ron(text).map(|save| Self::new(save, Shelf::default()));
            let shelf = || Shelf::from_ron(text).map(|shelf| Self::new(Save::default(), shelf));
            save.or_else(|_| shelf()).map_err(|_| problem)
        })
    }

    /// Its text.
    pub fn to_ron(&self) -> String {
        document::write(self)
    }

    /// Adds its progress and levels to those of this device, which loses nothing.
    pub fn add_to(&self, save: &mut Save, shelf: &mut Shelf) {
        save.import(&self.save);
        shelf.merge(&Shelf::default(), &self.shelf);
    }
}

//! Keeping a save in a platform's storage without ever losing another.

use std::io;

use super::{Save, Unreadable};

/// How many unreadable saves are stepped over before the game gives up on saving.
const SLOTS: u32 = 20;

/// Named texts that outlive the game.
pub trait Storage: Send + Sync {
    /// The text stored as `name`, if there is one.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Stores `text` as `name`, whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
}

/// Reads and writes the save.
///
/// A save that cannot be read is never written over: the game goes on in the next free slot.
pub struct Store {
    storage: Box<dyn Storage>,
    /// The save as it stood in storage when last seen.
    base: Save,
}

/// The first slot that is safe to write to.
struct Slot {
    name: String,
    save: Option<Save>,
    /// What is wrong with the slot before it.
    skipped: Option<Unreadable>,
}

impl Store {
    /// Opens the save in `storage`. If the player's progress had to be left behind, says why.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Save, Option<Unreadable>) {
        let mut store = Self { storage, base: Save::default() };
        let problem = match store.slot() {
            Ok(Slot { save: Some(save), .. }) => {
                store.base = save;
                None
            }
            Ok(Slot { skipped, .. }) => skipped,
            Err(error) => Some(Unreadable::Damaged(error.to_string())),
        };
        let save = store.base.clone();
        (store, save, problem)
    }

    /// Takes into `save` whatever another copy of the game has stored since, then stores it. After
    /// an error nothing is lost, and the next call tries again.
    pub fn sync(&mut self, save: &mut Save) -> io::Result<()> {
        let slot = self.slot()?;
        if let Some(theirs) = &slot.save {
            save.merge(&self.base, theirs);
        }
        self.base = slot.save.unwrap_or_default();
        if *save != self.base {
            self.storage.write(&slot.name, &save.to_ron())?;
            self.base = save.clone();
        }
        Ok(())
    }

    fn slot(&self) -> io::Result<Slot> {
        let mut skipped = None;
        let mut first_error = None;
        for number in 1..=SLOTS {
            let name = if number == 1 { "save.ron".into() } else { format!("save-{number}.ron") };
            let problem = match self.storage.read(&name) {
                Ok(text) => match text.as_deref().map(Save::from_ron).transpose() {
                    Ok(save) => return Ok(Slot { name, save, skipped }),
                    Err(problem) => problem,
                },
                Err(error) => Unreadable::Damaged(first_error.get_or_insert(error).to_string()),
            };
            skipped = Some(problem);
        }
        Err(first_error.unwrap_or_else(|| io::Error::other("every save slot is damaged")))
    }
}

//! Keeps a document in a platform's storage, without overwriting data that it has not read.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::{Document, ReadError, Report};

/// How many file names are tried, skipping unreadable files, before the game gives up on saving.
const SLOTS: u32 = 20;

/// Persistent storage of named texts.
pub trait Storage: Send + Sync {
    /// The text stored as `name`, if there is one.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Stores `text` as `name`, whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Removes what is stored as `name`.
    fn remove(&self, name: &str) -> io::Result<()>;
}

/// What has happened to a document that the player should know of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoreEvents {
    /// Why its file could not be read, if the game has switched to another file.
    pub left_behind: Option<ReadError>,
    /// Its file can be read again, and what was stored in another meanwhile has been merged back.
    pub is_reunited: bool,
    /// What could not be used of the files that were read.
    pub report: Report,
}

/// Reads and writes one [`Document`].
///
/// A file that cannot be read is never written over: the game goes on in the next slot, such as
/// `save-2.ron`. Once an earlier slot can be read again, the later ones are merged into it.
pub struct Store<D> {
    storage: Arc<dyn Storage>,
    /// The slot in use, once one has been found.
    slot: Option<u32>,
    /// The document as it stood in storage when last seen.
    base: D,
    /// The text of `base`, so that an unchanged file is not parsed again.
    seen: Option<String>,
    /// The text and the error of each slot that could not be read, for the same reason.
    unreadable: BTreeMap<u32, (String, ReadError)>,
    /// Later slots that have been merged, and can be removed once the document is stored.
    absorbed: Vec<u32>,
    /// The file must be rewritten even if the document is unchanged, or the next start would report
    /// the same events again.
    is_stale: bool,
    events: StoreEvents,
}

impl<D: Document> Store<D> {
    /// Opens the document in `storage`.
    pub fn open(storage: Arc<dyn Storage>) -> (Self, D) {
        let (base, seen, unreadable, absorbed, events) = Default::default();
        let mut store =
            Self { storage, slot: None, base, seen, unreadable, absorbed, is_stale: false, events };
        let mut document = D::default();
        // Storage that cannot be reached gives its error again on the first sync.
        store.take_in(&mut document).ok();
        (store, document)
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> StoreEvents {
        std::mem::take(&mut self.events)
    }

    /// Merges into `document` whatever another copy of the game has stored since, then stores it.
    /// After an error nothing is lost, and the next call tries again.
    pub fn sync(&mut self, document: &mut D) -> io::Result<()> {
        let slot = self.take_in(document)?;
        if *document != self.base || self.is_stale {
            let text = document.to_ron();
            self.storage.write(&name_of::<D>(slot), &text)?;
            (self.base, self.seen, self.is_stale) = (document.clone(), Some(text), false);
        }
        // A slot that cannot be removed is merged again at the next start, which does no harm.
        self.absorbed.drain(..).for_each(|slot| drop(self.storage.remove(&name_of::<D>(slot))));
        Ok(())
    }

    /// Merges what is stored into `document`, and returns the slot that is safe to write to.
    fn take_in(&mut self, document: &mut D) -> io::Result<u32> {
        let (mut skipped, mut first_error) = (None, None);
        for slot in 1..=SLOTS {
            let reason = match self.storage.read(&name_of::<D>(slot)) {
                Ok(text) if self.slot == Some(slot) && text == self.seen => return Ok(slot),
                Ok(text) => match text.as_ref().map(|text| self.parse(slot, text)).transpose() {
                    Ok(stored) => {
                        match &stored {
                            _ if self.slot != Some(slot) => {
                                self.move_to(slot, stored.as_ref(), skipped, document)
                            }
                            Some(theirs) => document.merge(&self.base, theirs),
                            None => {}
                        }
                        (self.base, self.seen) = (stored.unwrap_or_default(), text);
                        return Ok(slot);
                    }
                    Err(reason) => reason,
                },
                Err(error) => {
                    first_error.get_or_insert(error);
                    ReadError::Damaged
                }
            };
            skipped = Some(reason);
        }
        Err(first_error.unwrap_or_else(|| io::Error::other("every save slot is damaged")))
    }

    /// Switches to `slot`, which holds `stored`. `skipped` is why the slot before it could not be
    /// read.
    fn move_to(
        &mut self,
        slot: u32,
        stored: Option<&D>,
        skipped: Option<ReadError>,
        document: &mut D,
    ) {
        let is_in_play = self.slot.replace(slot).is_some_and(|old| old < slot);
        if stored.is_none() || is_in_play {
            self.events.left_behind = skipped;
            self.is_stale |= skipped.is_some();
        }
        let salvaged = match self.unreadable.get(&(slot - 1)) {
            Some((text, ReadError::Damaged)) if stored.is_none() && !is_in_play => {
                Some(D::salvage(text))
            }
            _ => None,
        };
        let mut later = Vec::new();
        for other in slot + 1..=SLOTS {
            let Ok(Some(text)) = self.storage.read(&name_of::<D>(other)) else { continue };
            let Ok(found) = self.parse(other, &text) else { continue };
            later.push(found);
            self.absorbed.push(other);
            self.events.is_reunited = true;
        }
        for found in stored.into_iter().chain(&salvaged).chain(&later) {
            if *document == D::default() {
                document.clone_from(found)
            } else {
                document.absorb(found)
            }
        }
    }

    fn parse(&mut self, slot: u32, text: &str) -> Result<D, ReadError> {
        if let Some((_, reason)) = self.unreadable.get(&slot).filter(|(known, _)| known == text) {
            return Err(*reason);
        }
        let (document, report) = D::read(text).inspect_err(|&reason| {
            self.unreadable.insert(slot, (text.to_owned(), reason));
        })?;
        self.is_stale |= report != Report::default();
        self.events.report.add(report);
        Ok(document)
    }
}

fn name_of<D: Document>(slot: u32) -> String {
    if slot == 1 { format!("{}.ron", D::NAME) } else { format!("{}-{slot}.ron", D::NAME) }
}

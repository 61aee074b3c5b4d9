//! Keeping a document in a platform's storage without ever losing another.

use std::io;
use std::sync::Arc;

use super::{Document, Unreadable};

/// How many unreadable files are stepped over before the game gives up on saving.
const SLOTS: u32 = 20;

/// Named texts that outlive the game.
pub trait Storage: Send + Sync {
    /// The text stored as `name`, if there is one.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Stores `text` as `name`, whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
}

/// Reads and writes one [`Document`].
///
/// A file that cannot be read is never written over: the game goes on in the next free slot.
pub struct Store<D> {
    storage: Arc<dyn Storage>,
    /// The document as it stood in storage when last seen.
    base: D,
    /// Its text, which spares parsing it again.
    seen: Option<String>,
}

/// The first slot that is safe to write to.
struct Slot<D> {
    name: String,
    stored: Option<(D, String)>,
    /// What is wrong with the slot before it.
    skipped: Option<Unreadable>,
}

impl<D: Document> Store<D> {
    /// Opens the document in `storage`. If one had to be left behind, says why.
    pub fn open(storage: Arc<dyn Storage>) -> (Self, D, Option<Unreadable>) {
        let mut store = Self { storage, base: D::default(), seen: None };
        let problem = match store.slot() {
            Ok(Slot { stored: Some((document, text)), .. }) => {
                (store.base, store.seen) = (document, Some(text));
                None
            }
            Ok(Slot { skipped, .. }) => skipped,
            Err(error) => Some(Unreadable::Damaged(error.to_string())),
        };
        let document = store.base.clone();
        (store, document, problem)
    }

    /// Takes into `document` whatever another copy of the game has stored since, then stores it.
    /// After an error nothing is lost, and the next call tries again.
    pub fn sync(&mut self, document: &mut D) -> io::Result<()> {
        let Slot { name, stored, .. } = self.slot()?;
        let (theirs, text) = stored.unzip();
        if let Some(theirs) = theirs.as_ref().filter(|_| text != self.seen) {
            document.merge(&self.base, theirs);
        }
        (self.base, self.seen) = (theirs.unwrap_or_default(), text);
        if *document != self.base {
            let text = document.to_ron();
            self.storage.write(&name, &text)?;
            (self.base, self.seen) = (document.clone(), Some(text));
        }
        Ok(())
    }

    fn slot(&self) -> io::Result<Slot<D>> {
        let mut skipped = None;
        let mut first_error = None;
        for number in 1..=SLOTS {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let name = format!("{}{suffix}.ron", D::NAME);
            let problem = match self.storage.read(&name) {
                Ok(text) => match text.map(|text| self.parse(text)).transpose() {
                    Ok(stored) => return Ok(Slot { name, stored, skipped }),
                    Err(problem) => problem,
                },
                Err(error) => Unreadable::Damaged(first_error.get_or_insert(error).to_string()),
            };
            skipped = Some(problem);
        }
        Err(first_error.unwrap_or_else(|| io::Error::other("every save slot is damaged")))
    }

    fn parse(&self, text: String) -> Result<(D, String), Unreadable> {
        let is_known = self.seen.as_ref() == Some(&text);
        Ok((if is_known { self.base.clone() } else { D::from_ron(&text)? }, text))
    }
}

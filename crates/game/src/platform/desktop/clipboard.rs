//! The system's clipboard.

use std::sync::{Mutex, PoisonError};

use arboard::{Clipboard, Error};

/// On X11 the game itself serves what it has copied, and only for as long as this lives.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

/// Puts `text` on the clipboard.
pub fn copy(text: &str) -> Result<(), Error> {
    with(|clipboard| clipboard.set_text(text))
}

/// The text on the clipboard, which is empty if there is none.
pub fn paste() -> Result<String, Error> {
    match with(Clipboard::get_text) {
        Err(Error::ContentNotAvailable) => Ok(String::new()),
        text => text,
    }
}

/// Lets a clipboard manager take over what was copied, so that it outlives the game.
pub fn close() {
    *CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner) = None;
}

fn with<T>(job: impl FnOnce(&mut Clipboard) -> Result<T, Error>) -> Result<T, Error> {
    let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = kept.take().map_or_else(Clipboard::new, Ok)?;
    job(kept.insert(clipboard))
}

//! The system's dialogs: for choosing files, and for reporting a fatal error.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{process, thread};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};

use super::documents;
use crate::platform::Translate;
use crate::platform::{PlatformEvent, post};

/// `rfd` returns the same for Cancel as for a system with no file dialog. A result that comes
/// sooner than this means that no dialog was shown.
const TOO_SOON: Duration = Duration::from_millis(300);

/// Asks where to write `contents`, and suggests `name`.
pub fn export(name: &str, contents: String, translate: Translate) {
    let dialog = AsyncFileDialog::new().set_title(translate("export-title")).set_file_name(name);
    when_chosen(dialog.save_file(), translate, move |path| documents::write(path, &contents));
}

/// Asks for a file, and hands it to the game.
pub fn import(translate: Translate) {
    let dialog = AsyncFileDialog::new().set_title(translate("import"));
    when_chosen(dialog.pick_file(), translate, documents::read);
}

/// Waits for the dialog on another thread, so that the window keeps responding.
fn when_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    translate: Translate,
    transfer: impl FnOnce(&Path) -> documents::Result<PlatformEvent> + Send + 'static,
) {
    let (asked, no_dialog) = (Instant::now(), translate("no-file-dialog"));
    thread::spawn(move || match block_on(choice) {
        Some(file) => post(transfer(file.path()).unwrap_or_else(PlatformEvent::Failed)),
        None if asked.elapsed() < TOO_SOON => post(PlatformEvent::Failed(no_dialog)),
        None => {}
    });
}

/// Shows `sentence` in a message box and exits. A game started from an icon, as it always is on
/// Windows, has no terminal to write to.
pub fn quit(sentence: &str, reason: &str) -> ! {
    let words = format!("{sentence}\n\n{reason}");
    eprintln!("{}", words.trim_end());
    let has_screen = !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_some();
    if has_screen && !io::stderr().is_terminal() {
        let message = MessageDialog::new().set_level(MessageLevel::Error).set_title("Conic Golf");
        message.set_description(words.trim_end()).show();
    }
    process::exit(1)
}

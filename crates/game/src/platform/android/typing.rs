//! The one text dialog. All of this runs on the UI thread.

use std::cell::Cell;

use android_java::question::{Dialog, Form};
use android_java::{Java, Result};
use jni::objects::JObject;

use crate::platform::{PlatformEvent, post};

thread_local! {
    /// The open dialog. Only the code that takes it out posts an answer, so there is exactly one.
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const; the lint errs on Android")]
    static OPEN: Cell<Option<Dialog>> = const { Cell::new(None) };
}

/// Opens the dialog, in the place of any other.
pub fn ask(java: &mut Java, activity: &JObject, form: &Form) -> Result<()> {
    let shown = close(java, false).and_then(|()| Dialog::open(java, activity, form));
    shown.map(|dialog| OPEN.set(Some(dialog))).inspect_err(|_| post(PlatformEvent::Answered(None)))
}

/// Closes the dialog, if it is open, and posts its answer.
pub fn close(java: &mut Java, is_confirmed: bool) -> Result<()> {
    let Some(dialog) = OPEN.take() else { return Ok(()) };
    let typed = is_confirmed.then(|| dialog.typed(java)).transpose();
    post(PlatformEvent::Answered(typed.clone().unwrap_or_default()));
    dialog.dismiss(java).and(typed).map(drop)
}

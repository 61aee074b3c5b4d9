//! Text entry, in a system dialog: a `NativeActivity` gets keys, but no text from the keyboard.
//!
//! The activity is the dialog's listener, and all of this runs on the UI thread.

use std::cell::Cell;

use jni::objects::{GlobalRef, JObject, JValue};

use super::super::{Notice, Question, post};
use super::java::{Java, Result};
use super::members::*;

/// `InputType`: text, with sentences capitalised.
const WORDS: i32 = 0x4001;
/// `InputType`: a signed, decimal number.
const NUMBER: i32 = 0x3002;
const IME_ACTION_DONE: i32 = 6;
const SOFT_INPUT_STATE_ALWAYS_VISIBLE: i32 = 5;
/// Lines the field up with the dialog's title, in logical pixels.
const MARGIN: f32 = 20.0;

struct Open {
    dialog: GlobalRef,
    field: GlobalRef,
}

thread_local! {
    /// Whoever takes this posts the answer, so there is exactly one.
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const; the lint errs on Android")]
    static OPEN: Cell<Option<Open>> = const { Cell::new(None) };
}

/// Opens the dialog, in the place of any other. `scale` is the screen's pixel ratio.
pub fn ask(
    java: &mut Java,
    activity: &JObject,
    question: &Question,
    [ok, cancel]: &[String; 2],
    scale: f32,
) -> Result<()> {
    let shown = close(java, false).and_then(|()| {
        let field = field(java, activity, question)?;
        let frame = java.construct(NEW_FRAME_LAYOUT, &[activity.into()])?;
        let margin = (MARGIN * scale) as i32;
        java.call(&frame, SET_PADDING, &[margin, 0, margin, 0].map(JValue::Int))?;
        java.call(&frame, ADD_VIEW, &[(&field).into()])?;

        let builder = java.construct(NEW_DIALOG_BUILDER, &[activity.into()])?;
        let title = java.string(&question.label)?;
        java.call(&builder, SET_TITLE, &[(&title).into()])?;
        java.call(&builder, SET_VIEW, &[(&frame).into()])?;
        java.call(&builder, SET_ON_CANCEL_LISTENER, &[activity.into()])?;
        for (set_button, label) in [(SET_POSITIVE_BUTTON, ok), (SET_NEGATIVE_BUTTON, cancel)] {
            let label = java.string(label)?;
            java.call(&builder, set_button, &[(&label).into(), activity.into()])?;
        }
        let dialog = java.object(&builder, CREATE_DIALOG, &[])?;
        let window = java.object(&dialog, GET_DIALOG_WINDOW, &[])?;
        java.call(&window, SET_SOFT_INPUT_MODE, &[SOFT_INPUT_STATE_ALWAYS_VISIBLE.into()])?;
        java.call(&field, REQUEST_FOCUS, &[])?;

        let open = Open { dialog: java.keep(&dialog)?, field: java.keep(&field)? };
        java.call(&dialog, SHOW, &[])?;
        OPEN.set(Some(open));
        Ok(())
    });
    shown.inspect_err(|_| post(Notice::Answered(None)))
}

/// Closes the dialog, if it is open, and posts its answer.
pub fn close(java: &mut Java, is_confirmed: bool) -> Result<()> {
    let Some(Open { dialog, field }) = OPEN.take() else { return Ok(()) };
    let typed = if is_confirmed { java.text(&field, GET_TEXT, &[]) } else { Ok(None) };
    post(Notice::Answered(typed.clone().unwrap_or_default()));
    java.call(&dialog, DISMISS, &[]).and(typed).map(drop)
}

fn field<'frame>(
    java: &mut Java<'_, 'frame>,
    activity: &JObject,
    question: &Question,
) -> Result<JObject<'frame>> {
    let field = java.construct(NEW_EDIT_TEXT, &[activity.into()])?;
    let (keyboard, text) =
        (if question.is_number { NUMBER } else { WORDS }, java.string(&question.text)?);
    java.call(&field, SET_INPUT_TYPE, &[keyboard.into()])?;
    java.call(&field, SET_IME_OPTIONS, &[IME_ACTION_DONE.into()])?;
    java.call(&field, SET_ON_EDITOR_ACTION_LISTENER, &[activity.into()])?;
    java.call(&field, SET_TEXT, &[(&text).into()])?;
    java.call(&field, SET_SELECT_ALL_ON_FOCUS, &[true.into()])?;
    Ok(field)
}

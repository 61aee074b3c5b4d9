//! Text entry, in a system dialog: a `NativeActivity` gets keys, but no text from the keyboard.
//!
//! The activity is the dialog's listener, and all of this runs on the UI thread.

use jni::objects::{GlobalRef, JObject, JValue};

use crate::members::*;
use crate::{Java, Result};

/// `InputType`: plain text.
const TEXT: i32 = 0x1;
/// `InputType`: text, with sentences capitalised.
const WORDS: i32 = 0x4001;
/// `InputType`: a signed, decimal number.
const NUMBER: i32 = 0x3002;
const IME_ACTION_DONE: i32 = 6;
const SOFT_INPUT_STATE_ALWAYS_VISIBLE: i32 = 5;
/// Lines the field up with the dialog's title, in logical pixels.
const MARGIN: f32 = 20.0;

/// What the dialog shows.
pub struct Form {
    /// The label of the text that is asked for.
    pub title: String,
    /// The field's initial text.
    pub text: String,
    /// Whether to show a numeric keyboard.
    pub is_number: bool,
    /// The words on the buttons that confirm and cancel.
    pub buttons: [String; 2],
    /// The screen's pixel ratio.
    pub scale: f32,
}

/// A dialog that is showing.
pub struct Dialog {
    dialog: GlobalRef,
    field: GlobalRef,
}

impl Dialog {
    /// Shows `form`, with the keyboard up.
    pub fn open(java: &mut Java, activity: &JObject, form: &Form) -> Result<Self> {
        let field = field(java, activity, form)?;
        let frame = java.construct(NEW_FRAME_LAYOUT, &[activity.into()])?;
        let margin = (MARGIN * form.scale) as i32;
        java.call(&frame, SET_PADDING, &[margin, 0, margin, 0].map(JValue::Int))?;
        java.call(&frame, ADD_VIEW, &[(&field).into()])?;

        let builder = java.construct(NEW_DIALOG_BUILDER, &[activity.into()])?;
        let title = java.string(&form.title)?;
        java.call(&builder, SET_TITLE, &[(&title).into()])?;
        java.call(&builder, SET_VIEW, &[(&frame).into()])?;
        java.call(&builder, SET_ON_CANCEL_LISTENER, &[activity.into()])?;
        let set_buttons = [SET_POSITIVE_BUTTON, SET_NEGATIVE_BUTTON];
        for (set_button, label) in set_buttons.into_iter().zip(&form.buttons) {
            let label = java.string(label)?;
            java.call(&builder, set_button, &[(&label).into(), activity.into()])?;
        }
        let dialog = java.object(&builder, CREATE_DIALOG, &[])?;
        let window = java.object(&dialog, GET_DIALOG_WINDOW, &[])?;
        java.call(&window, SET_SOFT_INPUT_MODE, &[SOFT_INPUT_STATE_ALWAYS_VISIBLE.into()])?;
        java.call(&field, REQUEST_FOCUS, &[])?;

        let open = Self { dialog: java.keep(&dialog)?, field: java.keep(&field)? };
        java.call(&dialog, SHOW, &[])?;
        Ok(open)
    }

    /// What is in its field.
    pub fn typed(&self, java: &mut Java) -> Result<String> {
        Ok(java.text(&self.field, GET_TEXT, &[])?.unwrap_or_default())
    }

    /// Takes it off the screen.
    pub fn dismiss(self, java: &mut Java) -> Result<()> {
        java.call(&self.dialog, DISMISS, &[]).map(drop)
    }
}

fn field<'frame>(
    java: &mut Java<'_, 'frame>,
    activity: &JObject,
    form: &Form,
) -> Result<JObject<'frame>> {
    let field = java.construct(NEW_EDIT_TEXT, &[activity.into()])?;
    let text = java.string(&form.text)?;
    java.call(&field, SET_INPUT_TYPE, &[if form.is_number { TEXT } else { WORDS }.into()])?;
    if form.is_number {
        // This changes only the keyboard. A field for numbers would also drop a decimal comma.
        java.call(&field, SET_RAW_INPUT_TYPE, &[NUMBER.into()])?;
    }
    java.call(&field, SET_IME_OPTIONS, &[IME_ACTION_DONE.into()])?;
    java.call(&field, SET_ON_EDITOR_ACTION_LISTENER, &[activity.into()])?;
    java.call(&field, SET_TEXT, &[(&text).into()])?;
    java.call(&field, SET_SELECT_ALL_ON_FOCUS, &[true.into()])?;
    Ok(field)
}

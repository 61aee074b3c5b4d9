//! Haptics, toasts and leaving the app. Call these on the UI thread.

use jni::objects::JObject;

use crate::members::*;
use crate::{Java, Result};

/// `HapticFeedbackConstants.CONTEXT_CLICK`, which plays the system's light tick.
const TICK: i32 = 6;
/// `Toast.LENGTH_LONG`.
const LONG: i32 = 1;

/// Plays a haptic tick.
pub fn tick(java: &mut Java, activity: &JObject) -> Result<()> {
    let window = java.object(activity, GET_WINDOW, &[])?;
    let view = java.object(&window, GET_DECOR_VIEW, &[])?;
    java.call(&view, PERFORM_HAPTIC_FEEDBACK, &[TICK.into()]).map(drop)
}

/// Moves the game to the background without ending it, as Android's own Back does from version 12.
pub fn leave(java: &mut Java, activity: &JObject) -> Result<()> {
    java.call(activity, MOVE_TASK_TO_BACK, &[true.into()]).map(drop)
}

/// Has the system show `sentence` for a few seconds, which works even if the game cannot draw.
pub fn toast(java: &mut Java, activity: &JObject, sentence: &str) -> Result<()> {
    let sentence = java.string(sentence)?;
    let toast =
        java.static_object(MAKE_TOAST, &[activity.into(), (&sentence).into(), LONG.into()])?;
    java.call(&toast, SHOW_TOAST, &[]).map(drop)
}

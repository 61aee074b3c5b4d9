//! Sending and receiving links: the share sheet, the clipboard, and other apps' intents.

use jni::objects::JObject;

use crate::members::*;
use crate::{Java, Result};

const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
const EXTRA_SUBJECT: &str = "android.intent.extra.SUBJECT";
/// `Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY`.
const FROM_HISTORY: i32 = 0x0010_0000;

/// Opens the share sheet. Call it on the UI thread.
pub fn share(java: &mut Java, activity: &JObject, title: &str, link: &str) -> Result<()> {
    let (action, mime_type) =
        (java.string("android.intent.action.SEND")?, java.string("text/plain")?);
    let intent = java.construct(NEW_INTENT, &[(&action).into()])?;
    java.call(&intent, SET_TYPE, &[(&mime_type).into()])?;
    for (key, value) in [(EXTRA_SUBJECT, title), (EXTRA_TEXT, link)] {
        let (key, value) = (java.string(key)?, java.string(value)?);
        java.call(&intent, PUT_EXTRA, &[(&key).into(), (&value).into()])?;
    }
    let title = java.string(title)?;
    let chooser = java.static_object(CREATE_CHOOSER, &[(&intent).into(), (&title).into()])?;
    java.call(activity, START_ACTIVITY, &[(&chooser).into()]).map(drop)
}

/// The text on the clipboard, which is empty if there is none. Call it on the UI thread.
pub fn paste(java: &mut Java, activity: &JObject) -> Result<String> {
    let service = java.string("clipboard")?;
    let clipboard = java.object(activity, GET_SYSTEM_SERVICE, &[(&service).into()])?;
    let clip = java.object(&clipboard, GET_PRIMARY_CLIP, &[])?;
    if clip.is_null() {
        return Ok(String::new());
    }
    let item = java.object(&clip, GET_ITEM_AT, &[0_i32.into()])?;
    Ok(java.text(&item, GET_ITEM_TEXT, &[])?.unwrap_or_default())
}

/// The text that was shared to the game, or the link that it was opened with.
pub fn carried_by(java: &mut Java, intent: &JObject) -> Result<Option<String>> {
    // A launch from the list of recent apps repeats the original intent, whose link has already
    // been opened.
    if java.call(intent, GET_FLAGS, &[])?.i().is_ok_and(|flags| flags & FROM_HISTORY != 0) {
        return Ok(None);
    }
    let key = java.string(EXTRA_TEXT)?;
    let shared = java.text(intent, GET_TEXT_EXTRA, &[(&key).into()])?;
    Ok(shared.or(java.text(intent, GET_DATA_STRING, &[])?))
}

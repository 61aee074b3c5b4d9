//! Files that the player chooses in the system's document picker, which needs no permission.

use jni::objects::{JObject, JValue};

use crate::members::*;
use crate::{Java, Result};

/// The request code of a picker that makes a file.
pub const CREATE: i32 = 1;
/// The request code of a picker that opens a file.
pub const OPEN: i32 = 2;

/// Asks where to make a file, and suggests `name`. Call it on the UI thread.
pub fn ask_to_create(java: &mut Java, activity: &JObject, name: &str) -> Result<()> {
    // For any other type, the picker would add that type's extension to the name.
    let intent = picker(java, "android.intent.action.CREATE_DOCUMENT", "application/octet-stream")?;
    let (key, name) = (java.string("android.intent.extra.TITLE")?, java.string(name)?);
    java.call(&intent, PUT_EXTRA, &[(&key).into(), (&name).into()])?;
    java.call(activity, START_ACTIVITY_FOR_RESULT, &[(&intent).into(), CREATE.into()]).map(drop)
}

/// Asks for a file to open. Call it on the UI thread.
pub fn ask_to_open(java: &mut Java, activity: &JObject) -> Result<()> {
    let intent = picker(java, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
    java.call(activity, START_ACTIVITY_FOR_RESULT, &[(&intent).into(), OPEN.into()]).map(drop)
}

fn picker<'frame>(
    java: &mut Java<'_, 'frame>,
    action: &str,
    mime_type: &str,
) -> Result<JObject<'frame>> {
    let (action, mime_type) = (java.string(action)?, java.string(mime_type)?);
    let openable = java.string("android.intent.category.OPENABLE")?;
    let intent = java.construct(NEW_INTENT, &[(&action).into()])?;
    java.call(&intent, ADD_CATEGORY, &[(&openable).into()])?;
    java.call(&intent, SET_TYPE, &[(&mime_type).into()])?;
    Ok(intent)
}

/// The file that the player chose. It may be on a network, so keep it off the UI thread.
pub struct Document<'frame> {
    resolver: JObject<'frame>,
    uri: JObject<'frame>,
}

impl<'frame> Document<'frame> {
    /// The file named by the intent that the picker returned.
    pub fn of(java: &mut Java<'_, 'frame>, activity: &JObject, answer: &JObject) -> Result<Self> {
        let resolver = java.object(activity, GET_CONTENT_RESOLVER, &[])?;
        Ok(Self { resolver, uri: java.object(answer, GET_DATA, &[])? })
    }

    /// Its contents, cut short once they are longer than `most` bytes.
    pub fn read(&self, java: &mut Java, most: usize) -> Result<Vec<u8>> {
        let stream = java.object(&self.resolver, OPEN_INPUT_STREAM, &[(&self.uri).into()])?;
        closing(java, &stream, |java| {
            let (mut bytes, mut chunk) = (Vec::new(), [0; 8192]);
            let buffer = java.catch(|env| env.new_byte_array(chunk.len() as i32))?;
            while bytes.len() <= most
                && let Ok(count @ 1..) = java.call(&stream, READ, &[(&buffer).into()])?.i()
            {
                java.catch(|env| env.get_byte_array_region(&buffer, 0, &mut chunk))?;
                bytes.extend(chunk.iter().take(count as usize).map(|byte| byte.cast_unsigned()));
            }
            Ok(bytes)
        })
    }

    /// Replaces its text.
    pub fn write(&self, java: &mut Java, text: &str) -> Result<()> {
        let mut open = |mode| {
            let mode = java.string(mode)?;
            java.object(&self.resolver, OPEN_OUTPUT_STREAM, &[(&self.uri).into(), (&mode).into()])
        };
        // Plain "w" may leave the tail of a longer file, but some providers know no other mode.
        let stream = open("wt").or_else(|_| open("w"))?;
        closing(java, &stream, |java| {
            let bytes = java.catch(|env| env.byte_array_from_slice(text.as_bytes()))?;
            java.call(&stream, WRITE, &[(&bytes).into()]).map(drop)
        })
    }

    /// Its name, which the player or the picker may have changed.
    pub fn name(&self, java: &mut Java) -> Result<String> {
        let null = JObject::null();
        let everything = [&self.uri, &null, &null, &null, &null].map(JValue::Object);
        let cursor = java.object(&self.resolver, QUERY, &everything)?;
        closing(java, &cursor, |java| {
            java.call(&cursor, MOVE_TO_FIRST, &[])?;
            let heading = java.string("_display_name")?;
            let column = java.call(&cursor, GET_COLUMN_INDEX, &[(&heading).into()])?;
            Ok(java.text(&cursor, GET_STRING, &[column.borrow()])?.ok_or("it has no name")?)
        })
    }
}

/// Runs `job`, and closes `resource` whether or not that worked.
fn closing<T>(
    java: &mut Java,
    resource: &JObject,
    job: impl FnOnce(&mut Java) -> Result<T>,
) -> Result<T> {
    let outcome = job(java);
    let closed = java.call(resource, CLOSE, &[]);
    outcome.and_then(|value| closed.map(|_| value))
}

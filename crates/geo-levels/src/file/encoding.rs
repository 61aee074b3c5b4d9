//! The one place where a file's bytes become text.

use super::{ParseError, ParseErrorKind};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, as Notepad saves it.
pub fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text.into_owned());
    }
    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    Err(ParseError { line: before.split('\n').count(), kind: ParseErrorKind::NotUtf8 })
}

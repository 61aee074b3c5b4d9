//! Reading and writing a level's RON text, and saying where and why it is invalid.
//!
//! Nothing here knows one kind of level from another. Each format supplies a serde type with a
//! `version` field and a function that validates it. That function names a bad value by its
//! [`FieldPath`], and [`read`] finds the line.

mod encoding;
mod error;
mod lookalike;
mod number;
mod outline;
mod path;
mod syntax;
mod title;
mod token;
mod version;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use encoding::decode;
pub(crate) use error::in_field;
pub use error::{ParseError, ParseErrorKind, ValidationError, Violation};
pub use lookalike::Lookalike;
pub(crate) use number::{check_at_least, check_between, check_computed, check_count, check_number};
pub use path::{FieldPath, PathSegment};
pub(crate) use title::check_title;
pub use title::{
    MAX_SENTENCE_CHARS, MAX_TITLE_CHARS, check_author, check_sentence, disturbs_layout,
};
pub use token::{Token, tokens};
pub(crate) use version::{NEWEST, Version};

/// The largest level file that is read. It has room for the largest course that a link can hold.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// How deep a file's brackets may nest.
const MAX_DEPTH: usize = 16;

/// Reads a level whose format is at version `newest`, and checks it with `validate`.
pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    newest: u32,
    validate: fn(&T) -> Result<(), ValidationError>,
) -> Result<T, ParseError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ParseError { line: 1, kind: ParseErrorKind::FileTooLarge });
    }
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let tokens = token::tokens(&text);
    if tokens.is_empty() {
        return Err(ParseError { line: 1, kind: ParseErrorKind::Empty });
    }
    // Check the version first: parsing a newer file would fail on its new fields, with a less
    // helpful error.
    let version = outline::version(&tokens);
    let invalid = |error: ValidationError| ParseError {
        line: outline::line_of(&tokens, &error.path),
        kind: ParseErrorKind::Invalid(error),
    };
    if let Some(found) = version.filter(|&found| found > newest.into()) {
        let line = outline::line_of(&tokens, &FieldPath::of("version"));
        return Err(ParseError { line, kind: ParseErrorKind::NewerVersion { found, newest } });
    } else if version == Some(0) {
        check_count(0, 1..=newest).map_err(in_field("version")).map_err(invalid)?;
    }
    if let Some(token) = tokens.iter().find(|token| token.depth > MAX_DEPTH) {
        return Err(ParseError { line: token.start.line, kind: ParseErrorKind::TooDeep });
    }

    let may_be_newer = version > Some(1);
    let level = options()
        .from_str(&text)
        .map_err(|error| syntax::parse_error(error, &tokens, may_be_newer))?;
    validate(&level).map_err(invalid)?;
    Ok(level)
}

/// The words, strings and punctuation of `text`, without its comments.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    token::tokens(text).into_iter().map(|token| token.text)
}

/// A level's text, with a line for each field and for each item of its lists.
pub(crate) fn write(level: &impl Serialize) -> String {
    write_to_depth(level, 2)
}

/// The same for a level that holds others: what lies deeper than `depth` shares a line.
pub(crate) fn write_to_depth(level: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().struct_names(true).depth_limit(depth).new_line("\n");
    options().to_string_pretty(level, style).expect("RON can hold any level") + "\n"
}

/// An optional value is written bare, without `Some`.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

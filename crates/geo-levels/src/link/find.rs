//! Finding a link in a message, even if a mail or chat app has wrapped, quoted or escaped it.

use percent_encoding::percent_decode_str;

use super::{Error, MARKER, SCHEME};
use crate::puzzle::Verdict;
use crate::{Level, geogolf};

/// How many markers of each kind are tried.
const MAX_LINKS: usize = 4;
/// A GeoGolf code does not say where it ends, so each line's end is tried, up to these limits.
const MAX_LINES: usize = 100;
const MAX_WRAPPED_BYTES: usize = 8 * 1024;
/// No code is shorter.
const SHORTEST_CODE: usize = 16;

/// It is decoded twice, because a link inside another URL is escaped twice.
pub(super) fn unescaped(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Without the breaks that wrapping and quoting put in.
pub(super) fn joined(text: &str) -> String {
    text.split(is_break).collect()
}

/// The first level in `text`, or why the first link holds none. `decode` is given all that follows
/// a marker.
pub(super) fn level(
    text: &str,
    decode: impl Fn(&[u8]) -> Result<Level, Error>,
) -> Result<Level, Error> {
    let plain = unescaped(text);
    let joined = joined(&plain);
    let ours = after(MARKER, &joined).map(|code| decode(code.as_bytes()));
    let strict = after(geogolf::MARKER, text).map(geogolf::Level::decode);
    let wrapped = after(geogolf::MARKER, &plain).map(unwrapped);
    let theirs =
        strict.chain(wrapped).map(|level| level.map(Level::GeoGolf).map_err(Error::GeoGolf));

    let mut first_error = None;
    for outcome in ours.chain(theirs) {
        match outcome {
            Ok(level) => return Ok(level),
            // Stop here, since each further link could use up a whole budget too.
            Err(error @ Error::Unproved(Verdict::OverBudget)) => return Err(error),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(if has_remains(text) { Error::Damaged } else { Error::NoLink }))
}

fn after<'a>(marker: &'static str, text: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(marker).take(MAX_LINKS).map(move |(at, _)| &text[at + marker.len()..])
}

/// What wrapping a line may add: space, a reply's `>`, a soft hyphen or a zero-width space.
fn is_break(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}')
}

fn is_code(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// The GeoGolf level in `text`, joining as few of its lines as are needed.
fn unwrapped(text: &str) -> Result<geogolf::Level, geogolf::DecodeError> {
    let mut code = String::new();
    let mut level = geogolf::Level::decode(&code);
    let text = &text[..text.floor_char_boundary(MAX_WRAPPED_BYTES)];
    for line in text.split(is_break).filter(|line| !line.is_empty()).take(MAX_LINES) {
        code += line;
        level = geogolf::Level::decode(&code);
        if level.is_ok() || !line.bytes().all(is_code) {
            break;
        }
    }
    level
}

/// Whether `text` holds a damaged marker: cut short, or with one character changed or lost.
fn has_remains(text: &str) -> bool {
    let bytes: Vec<u8> = text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    let is_changed = |marker: &str| {
        let marker = marker.as_bytes();
        let is_near = |window: &[u8]| {
            let (found, code) = window.split_at(window.len() - SHORTEST_CODE);
            let head = found.iter().zip(marker).take_while(|(a, b)| a == b).count();
            head < marker.len()
                && found.ends_with(&marker[head + 1..])
                && code.iter().copied().all(is_code)
        };
        (0..2).any(|lost| bytes.windows(marker.len() - lost + SHORTEST_CODE).any(is_near))
    };
    let is_cut = |marker: &str| (1..marker.len()).any(|end| text.ends_with(&marker[..end]));
    text.contains(SCHEME)
        || [MARKER, geogolf::MARKER].into_iter().any(|marker| is_cut(marker) || is_changed(marker))
}

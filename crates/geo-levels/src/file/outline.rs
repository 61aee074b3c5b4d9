//! Finds a value in a level's text without knowing the level's format.

use super::path::{FieldPath, PathSegment};
use super::token::Token;

/// The number in the level's `version` field, even if the rest of the file is malformed.
pub(super) fn version(tokens: &[Token]) -> Option<u64> {
    match enter(level(tokens), PathSegment::Field("version"))? {
        [_name, _colon, number] => number.text.parse().ok(),
        _ => None,
    }
}

/// The line on which `path` begins. A value that is left out has its parent's line.
pub(super) fn line_of(tokens: &[Token], path: &FieldPath) -> usize {
    let mut value = level(tokens);
    for &step in path.steps() {
        let Some(inner) = enter(value, step) else { break };
        value = inner;
    }
    value.first().map_or(1, |token| token.start.line)
}

/// The level's own brackets, past its name and any `#![...]` attributes.
fn level<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let start = tokens.iter().position(|token| token.depth == 0 && token.text == "(");
    &tokens[start.unwrap_or(0)..]
}

/// One of the entries between `value`'s brackets. A field's entry begins with its name.
fn enter<'a>(value: &'a [Token<'a>], step: PathSegment) -> Option<&'a [Token<'a>]> {
    let depth = value.first()?.depth;
    let mut entries = value
        .split(|token| token.depth == depth || (token.depth == depth + 1 && token.text == ","))
        .filter(|entry| !entry.is_empty());
    match step {
        PathSegment::Field(name) => entries.find(|entry| entry[0].text == name),
        // The items of `Fan([a, b])` are those of the list that it wraps.
        PathSegment::Item(index) => match entries.clone().next()? {
            list if list[0].text == "[" => enter(list, step),
            _ => entries.nth(index),
        },
    }
}

//! Turns `ron`'s errors into ours.
//!
//! `ron` reports where it stopped reading, which can be lines after the mistake: at the field that
//! follows a missing comma, or at the end of a struct that lacks a field.

use ron::error::{Error, SpannedError};

use super::error::{ParseError, ParseErrorKind};
use super::lookalike;
use super::token::Token;

/// How much of the file a message repeats.
const EXCERPT_CHARS: usize = 40;

pub(super) fn parse_error(error: SpannedError, tokens: &[Token], may_be_newer: bool) -> ParseError {
    let stop = error.span.end;
    let (read, unread) = tokens.split_at(tokens.partition_point(|token| token.start < stop));
    let (last, next) = (read.last(), unread.first());
    let is_one_too_many = matches!(
        error.code,
        Error::ExpectedStructLikeEnd | Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_)
    );
    let comma = || lookalike::decimal_comma(read, unread).filter(|_| is_one_too_many);
    if let Some((line, lookalike)) = lookalike::find(read, unread).or_else(comma) {
        return ParseError { line, kind: ParseErrorKind::Lookalike(lookalike) };
    }
    let is_mid_word = last.is_some_and(|last| {
        last.start.line == stop.line && stop.col < last.start.col + last.text.chars().count()
    });
    let found = if is_mid_word { last } else { next };
    let syntax = |cause: &str, token: Option<&Token>| {
        let field = field_around(read).map(|name| format!(" in `{}`", excerpt(name)));
        let found = token.map(|token| format!(", found `{}`", excerpt(token.text)));
        ParseErrorKind::Syntax(
            [cause, &field.unwrap_or_default(), &found.unwrap_or_default()].concat(),
        )
    };
    let unknown = |what, found: &str, expected| ParseErrorKind::Unknown {
        what,
        found: excerpt(found),
        expected,
        may_be_newer,
    };

    #[expect(clippy::wildcard_enum_match_arm, reason = "most of ron's errors need no rewording")]
    let (culprit, kind) = match error.code {
        Error::NoSuchStructField { found, expected, .. } => {
            (last, unknown("field", &found, expected))
        }
        Error::NoSuchEnumVariant { found, expected, .. } => {
            (last, unknown("name", &found, expected))
        }
        Error::DuplicateStructField { field, .. } => (last, ParseErrorKind::RepeatedField(field)),
        Error::MissingStructField { field, .. } => {
            let opening = next.and_then(|end| read.iter().rfind(|token| token.depth == end.depth));
            (opening, ParseErrorKind::MissingField(field))
        }
        Error::ExpectedDifferentStructName { expected, .. } => {
            (last, syntax(&format!("expected `{expected}`"), last))
        }
        Error::ExpectedStringEnd => (last, syntax("a closing quote is missing", None)),
        Error::UnclosedBlockComment => {
            (last, ParseErrorKind::Syntax("a `/*` is never closed".into()))
        }
        Error::IntegerOutOfBounds => (last, syntax("a number is out of range", last)),
        Error::ExpectedFloat => (found, syntax("expected a number", found)),
        Error::ExpectedInteger => (found, syntax(WHOLE_NUMBER, found)),
        Error::ExpectedComma | Error::InvalidIntegerDigit { .. } if is_mid_word => {
            (last, syntax(WHOLE_NUMBER, last))
        }
        Error::ExpectedComma | Error::Eof if next.is_none() => {
            (last, ParseErrorKind::Syntax("the file ends before its brackets are closed".into()))
        }
        Error::ExpectedComma => (last, syntax("expected a comma or a closing bracket", next)),
        Error::TrailingCharacters => (next, syntax("expected the end of the file", next)),
        other => (found, syntax(&lower_first(&other.to_string()), found)),
    };
    ParseError { line: culprit.or(last).map_or(stop.line, |token| token.start.line), kind }
}

const WHOLE_NUMBER: &str = "expected a whole number";

/// The name of the innermost field whose value is being read at the end of `read`.
fn field_around<'a>(read: &[Token<'a>]) -> Option<&'a str> {
    let mut depth = usize::MAX;
    let mut entry_is_over = false;
    for pair in read.windows(2).rev() {
        let token = pair[1];
        if token.depth < depth {
            (depth, entry_is_over) = (token.depth, false);
        }
        match token.text {
            "," if token.depth == depth => entry_is_over = true,
            ":" if token.depth == depth && !entry_is_over => return Some(pair[0].text),
            _ => {}
        }
    }
    None
}

/// The start of `text`, safe to print on one line.
fn excerpt(text: &str) -> String {
    let show = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().take(EXCERPT_CHARS).map(show).collect()
}

fn lower_first(sentence: &str) -> String {
    let mut chars = sentence.chars();
    chars.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(chars).collect()
}

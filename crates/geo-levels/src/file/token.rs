//! Splits RON text into tokens. It accepts any text, and leaves syntax errors to `ron`.

use ron::error::Position;

/// A word, number, string or punctuation mark.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// As it is written.
    pub text: &'a str,
    /// Its line and column.
    pub start: Position,
    /// How many bytes come before it.
    pub offset: usize,
    /// How many brackets enclose it. A bracket does not enclose itself.
    pub depth: usize,
}

/// The tokens of `text`, without its space and comments.
pub fn tokens(whole: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut rest, mut start, mut depth) = (whole, Position { line: 1, col: 1 }, 0_usize);
    while let Some(first) = rest.chars().next() {
        let skipped = comment_length(rest).or(first.is_ascii_whitespace().then_some(1));
        let length = skipped.unwrap_or_else(|| token_length(rest));
        let (text, after) = rest.split_at(length.max(first.len_utf8()));
        if skipped.is_none() {
            depth = depth.saturating_sub(matches!(first, ')' | ']' | '}').into());
            tokens.push(Token { text, start, offset: whole.len() - rest.len(), depth });
            depth += usize::from(matches!(first, '(' | '[' | '{'));
        }
        start = text.chars().fold(start, |Position { line, col }, c| match c {
            '\n' => Position { line: line + 1, col: 1 },
            _ => Position { line, col: col + 1 },
        });
        rest = after;
    }
    tokens
}

fn token_length(text: &str) -> usize {
    // A comment that is never closed counts as a token, so that an error can point at it.
    if text.starts_with("/*") {
        return text.len();
    }
    let ends_word = |c: char| !c.is_alphanumeric() && !"_.+-".contains(c);
    string_length(text).or_else(|| text.find(ends_word)).unwrap_or(text.len())
}

/// The length of the whole comment that `text` begins with. Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (mut rest, mut open) = (text.strip_prefix("/*")?.as_bytes(), 1);
    while open > 0 {
        (rest, open) = match rest {
            [b'/', b'*', after @ ..] => (after, open + 1),
            [b'*', b'/', after @ ..] => (after, open - 1),
            [_, after @ ..] => (after, open),
            [] => return None,
        };
    }
    Some(text.len() - rest.len())
}

/// The length of the plain or raw string that `text` begins with.
fn string_length(text: &str) -> Option<usize> {
    let after = if let Some(raw) = text.strip_prefix('r') {
        let quoted = raw.trim_start_matches('#');
        let end = format!("\"{}", &raw[..raw.len() - quoted.len()]);
        quoted.strip_prefix('"')?.split_once(&end).map_or("", |(_, after)| after)
    } else {
        let mut chars = text.strip_prefix('"')?.chars();
        while let Some(c) = chars.next().filter(|&c| c != '"') {
            if c == '\\' {
                chars.next();
            }
        }
        chars.as_str()
    };
    Some(text.len() - after.len())
}

//! Characters that word processors or regional habits put in place of a file's ASCII ones.

use super::token::Token;

/// A character that passes for one of the format's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lookalike {
    /// “ or ” in place of `"`.
    #[error("a curly quote cannot begin or end a text: type a straight one, \"")]
    CurlyQuote,
    /// A no-break space, or any other that is not the plain one.
    #[error("there is a no-break or other special space (U+{:04X}): type a plain space", u32::from(*.0))]
    Space(char),
    /// A minus sign or a dash in place of `-`.
    #[error("there is a Unicode minus or dash (U+{:04X}): type the keyboard's -", u32::from(*.0))]
    Minus(char),
    /// `2,5` for `2.5`.
    #[error("a number has a decimal comma: write a point, as in 2.5")]
    DecimalComma,
}

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‟', '«', '»', '‘', '’'];

/// The lookalike that explains why reading failed between `read` and `unread`, and its line.
pub(super) fn find(read: &[Token], unread: &[Token]) -> Option<(usize, Lookalike)> {
    let so_far = || read.iter().chain(unread.first());
    so_far().find_map(character).or_else(|| unclosed_text(read, unread))
}

fn character(token: &Token) -> Option<(usize, Lookalike)> {
    let first = token.text.chars().next()?;
    let lookalike = match first {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}' => Lookalike::Minus(first),
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => Lookalike::Space(first),
        _ if first.is_whitespace() && !is_space_to_ron(first) => Lookalike::Space(first),
        _ if CURLY_QUOTES.contains(&first) => Lookalike::CurlyQuote,
        _ => return None,
    };
    Some((token.start.line, lookalike))
}

fn is_space_to_ron(character: char) -> bool {
    matches!(character, '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Finds a string that was closed with a curly quote. The parser reads on past that quote and the
/// comma after it.
fn unclosed_text(read: &[Token], unread: &[Token]) -> Option<(usize, Lookalike)> {
    let is_run_on = |token: &&Token| {
        let after_quotes = token.text.split(CURLY_QUOTES).skip(1);
        token.text.starts_with('"')
            && after_quotes.into_iter().any(|after| after.trim_start().starts_with([',', ')']))
    };
    let text = read.last().into_iter().chain(unread.first()).find(is_run_on)?;
    Some((text.start.line, Lookalike::CurlyQuote))
}

/// Digits, a comma and digits with no space between, at the number or comma where reading stopped.
/// Call this only if the error was one value too many, since `(2,5)` is also a valid point.
pub(super) fn decimal_comma(read: &[Token], unread: &[Token]) -> Option<(usize, Lookalike)> {
    let tokens: Vec<_> =
        read[read.len().saturating_sub(4)..].iter().chain(unread.iter().take(2)).collect();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    tokens.windows(3).find_map(|three| {
        let [whole, comma, fraction] = three else { return None };
        let is_tight = whole.offset + whole.text.len() + 1 == fraction.offset;
        let is_number = is_digits(whole.text.trim_start_matches('-')) && is_digits(fraction.text);
        (is_tight && is_number && comma.text == ",")
            .then_some((whole.start.line, Lookalike::DecimalComma))
    })
}

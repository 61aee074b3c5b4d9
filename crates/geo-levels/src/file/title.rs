//! Validation of a level's title, author, hint, tip and explanation.

use super::error::Violation;

/// The longest title, in Unicode scalar values.
pub const MAX_TITLE_CHARS: usize = 80;
/// The longest hint, tip or explanation.
pub const MAX_SENTENCE_CHARS: usize = 300;

/// Accepts one line of text, in any script, that shows something.
pub(crate) fn check_title(title: &str) -> Result<(), Violation> {
    let length = title.chars().count();
    if length > MAX_TITLE_CHARS {
        Err(Violation::LongTitle(length))
    } else if let Some(control) = title.chars().find(|&c| disturbs_layout(c)) {
        Err(Violation::ControlCharacter(control))
    } else if title.chars().all(shows_nothing) {
        Err(Violation::InvisibleTitle)
    } else {
        Ok(())
    }
}

/// Accepts a title, or nothing.
pub fn check_author(author: &str) -> Result<(), Violation> {
    if author.is_empty() { Ok(()) } else { check_title(author) }
}

/// Accepts one line of text, which may be empty.
pub fn check_sentence(sentence: &str) -> Result<(), Violation> {
    let length = sentence.chars().count();
    if length > MAX_SENTENCE_CHARS {
        return Err(Violation::LongSentence(length));
    }
    sentence
        .chars()
        .find(|&c| disturbs_layout(c))
        .map(Violation::ControlInSentence)
        .map_or(Ok(()), Err)
}

/// Whether `c` is a control code, a line or paragraph separator, or overrides the writing direction.
pub fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` is invisible by itself: a space, filler, joiner, selector or bare accent. These are
/// allowed beside visible characters, since Persian and emoji need joiners.
fn shows_nothing(c: char) -> bool {
    c.is_whitespace()
        || matches!(c,
            '\u{AD}'
            | '\u{300}'..='\u{36F}'
            | '\u{61C}'
            | '\u{115F}'..='\u{1160}'
            | '\u{17B4}'..='\u{17B5}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}'
            | '\u{2060}'..='\u{206F}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{FFA0}'
            | '\u{FFF0}'..='\u{FFFC}'
            | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}'
            | '\u{E0000}'..='\u{E0FFF}'
        )
}

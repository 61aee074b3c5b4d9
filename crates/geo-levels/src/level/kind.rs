//! Tells what kind of level a text is meant to be, even if it cannot be parsed.

/// Words that only one kind's files begin with: its name, which RON lets a file leave out, and its
/// fields.
const WORDS: [(Kind, &[&str]); 5] = [
    (Kind::Hole, &["Hole", "par", "rails", "sand", "water", "banks", "proof"]),
    (Kind::Puzzle, &["Puzzle", "hint", "why", "shot", "bounces", "obstacles"]),
    (Kind::Course, &["Course", "holes"]),
    (Kind::Challenge, &["Challenge", "player", "round"]),
    (Kind::Listing, &["Listing", "link"]),
];

/// What a level file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A hole.
    #[default]
    Hole,
    /// A puzzle.
    Puzzle,
    /// Several holes.
    Course,
    /// A round to beat.
    Challenge,
    /// A link, with its author.
    Listing,
}

impl Kind {
    /// Goes by the first telling word outside comments and strings. With none, it is a hole.
    pub fn of(mut text: &str) -> Self {
        while !text.is_empty() {
            let (token, rest) = text.split_at(token_length(text));
            if let Some(&(kind, _)) = WORDS.iter().find(|(_, words)| words.contains(&token)) {
                return kind;
            }
            text = rest;
        }
        Self::default()
    }
}

/// The length of the comment, string, word or mark that `text` begins with.
fn token_length(text: &str) -> usize {
    let end = if text.starts_with("//") {
        text.find(['\n', '\r'])
    } else if text.starts_with("/*") {
        text.find("*/")
    } else if let Some(quoted) = text.strip_prefix('"') {
        let mut escaped = false;
        let closes = |c| {
            let closes = c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            closes
        };
        quoted.find(closes).map(|length| length + 2)
    } else {
        text.find(|c: char| !c.is_alphanumeric() && c != '_')
    };
    text.ceil_char_boundary(end.unwrap_or(text.len()).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_decides_and_then_the_fields() {
        assert_eq!(Kind::of("Puzzle(par: 2"), Kind::Puzzle);
        assert_eq!(Kind::of("Hole(shot: AllRound"), Kind::Hole);
        assert_eq!(Kind::of("(tee: (1, 2), shot"), Kind::Puzzle);
        assert_eq!(Kind::of("\u{FEFF}é \"never closed"), Kind::Hole);
    }

    #[test]
    fn comments_and_strings_do_not_count() {
        assert_eq!(Kind::of("// Hole\n/* par */ (name: \"a \\\" par \\\\\", shot"), Kind::Puzzle);
        assert_eq!(Kind::of("// Puzzle\r(name: \"Puzzle\", par: 2, shot"), Kind::Hole);
    }
}

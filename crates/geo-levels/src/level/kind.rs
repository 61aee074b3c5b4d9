//! Tells what kind of level a text is meant to be, even if it cannot be parsed.

use crate::file;

/// How much of a text is looked at.
const HEAD_BYTES: usize = 64 * 1024;

/// Words that only one kind's files begin with: its name, which RON lets a file leave out, and its
/// fields.
const WORDS: [(Kind, &[&str]); 5] = [
    (Kind::Hole, &["Hole", "tip", "par", "rails", "sand", "water", "banks", "proof"]),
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
    pub fn of(text: &str) -> Self {
        let kind_of = |word: &str| WORDS.iter().find(|(_, words)| words.contains(&word));
        file::words(&head(text)).find_map(kind_of).map_or_else(Self::default, |&(kind, _)| kind)
    }

    /// The same, but `None` for a text that is no level file, such as a message with a link in it.
    pub fn named_in(text: &str) -> Option<Self> {
        let head = head(text);
        let words: Vec<_> = file::words(&head).collect();
        let is_named = WORDS.iter().any(|(_, telling)| words.starts_with(&[telling[0], "("]));
        let has = |field| words.windows(2).any(|pair| pair == [field, ":"]);
        let is_unnamed = matches!(words.first(), Some(&("(" | "#"))) && has("version");
        let has_a_field =
            WORDS.iter().flat_map(|(_, telling)| &telling[1..]).chain(&["name"]).any(|it| has(it));
        (is_named || is_unnamed && has_a_field).then(|| Self::of(text))
    }
}

fn head(text: &str) -> String {
    text[..text.floor_char_boundary(HEAD_BYTES)].trim_start_matches('\u{FEFF}').replace('\r', "\n")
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
        assert_eq!(Kind::of("/* /* */ why */ Hole("), Kind::Hole);
        assert_eq!(Kind::of("// Puzzle\r(name: \"Puzzle\", par: 2, shot"), Kind::Hole);
    }
}

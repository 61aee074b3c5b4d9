//! Tells what kind of level a text is meant to be, even if it cannot be parsed.

use crate::file;

/// How much of a text is looked at.
const HEAD_BYTES: usize = 64 * 1024;

/// Words that identify each kind of file: its struct's name, which RON lets a file leave out, and
/// the fields that only it has.
const WORDS: [(FileKind, &[&str]); 7] = [
    (FileKind::Hole, &["Hole", "tip", "par", "rails", "sand", "water", "banks", "proof"]),
    (FileKind::Puzzle, &["Puzzle", "hint", "why", "shot", "bounces", "obstacles"]),
    (FileKind::Course, &["Course", "holes"]),
    (FileKind::Challenge, &["Challenge", "player", "round"]),
    (FileKind::Set, &["Set", "introduction", "puzzles"]),
    (FileKind::Solutions, &["Solutions", "solves"]),
    (FileKind::Listing, &["Listing", "link"]),
];

/// What a level file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileKind {
    /// A hole.
    #[default]
    Hole,
    /// A puzzle.
    Puzzle,
    /// Several holes.
    Course,
    /// A round to beat.
    Challenge,
    /// Several puzzles.
    Set,
    /// A player's solutions.
    Solutions,
    /// A link, with its author.
    Listing,
}

impl FileKind {
    /// The kind given by the first identifying word outside comments and strings. The default is a
    /// hole.
    pub fn of(text: &str) -> Self {
        let kind_of = |word: &str| WORDS.iter().find(|(_, words)| words.contains(&word));
        let head = head(text);
        let mut words = file::words(&head);
        match words.find_map(|word| Some((word, kind_of(word)?.0))) {
            // Solutions begin with a field that other kinds have too.
            Some(("player" | "puzzles", _)) if words.any(|word| word == "solves") => {
                Self::Solutions
            }
            first => first.map_or_else(Self::default, |(_, kind)| kind),
        }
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
        assert_eq!(FileKind::of("Puzzle(par: 2"), FileKind::Puzzle);
        assert_eq!(FileKind::of("Hole(shot: AllRound"), FileKind::Hole);
        assert_eq!(FileKind::of("(tee: (1, 2), shot"), FileKind::Puzzle);
        assert_eq!(FileKind::of("(player: \"A\", puzzles: [(solves"), FileKind::Solutions);
        assert_eq!(FileKind::of("(puzzles: [(puzzle: (shot), solves"), FileKind::Solutions);
        assert_eq!(FileKind::of("(puzzles: [(shot"), FileKind::Set);
        assert_eq!(FileKind::of("\u{FEFF}é \"never closed"), FileKind::Hole);
    }

    #[test]
    fn comments_and_strings_do_not_count() {
        assert_eq!(
            FileKind::of("// Hole\n/* par */ (name: \"a \\\" par \\\\\", shot"),
            FileKind::Puzzle
        );
        assert_eq!(FileKind::of("/* /* */ why */ Hole("), FileKind::Hole);
        assert_eq!(FileKind::of("// Puzzle\r(name: \"Puzzle\", par: 2, shot"), FileKind::Hole);
    }
}

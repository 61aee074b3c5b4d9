//! The words of levels, which are translated as they are shown and never as they are stored.

use geo_levels::catalogue::{Entry, LevelKey, community};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::{Fingerprint, Level};
use geo_solve::daily;

use super::Text;

impl Text {
    /// Translates one `part` of the text of `entry` ("" for its name), falling back on `own`.
    pub fn of_level<L: Named>(&self, entry: &Entry<L>, part: &str, own: &str) -> String {
        self.or_own(&format!("level-{}{part}", translation_id(entry)), own)
    }

    /// The name of `entry`.
    pub fn name_of<L: Named>(&self, entry: &Entry<L>) -> String {
        self.of_level(entry, "", entry.level.name())
    }

    /// `level` with the words that this language has for the level called `id`.
    pub fn translated<L: Worded>(&self, id: &str, mut level: L) -> L {
        for (part, words) in level.words() {
            *words = self.or_own(&format!("level-{id}{part}"), words);
        }
        level
    }
}

/// The id that translations use for `entry`: its family for a daily, and its listing for a level of
/// the community's catalogue.
pub fn translation_id<L: Named>(entry: &Entry<L>) -> String {
    let (key, name): (&LevelKey, _) = (&entry.key, entry.level.name());
    if key.id().starts_with("daily-") {
        return format!("daily-{}", daily::family(name).unwrap_or_default());
    }
    let mut namesakes = community().iter().filter(|listing| listing.level.name() == name);
    match namesakes.find(|listing| fingerprint(&listing.level) == Some(key.fingerprint())) {
        Some(listing) => format!("community-{}", listing.id),
        None => key.id().to_owned(),
    }
}

fn fingerprint(level: &Level) -> Option<Fingerprint> {
    match level {
        Level::Hole(hole) => Some(hole.fingerprint()),
        Level::Puzzle(puzzle) => Some(puzzle.fingerprint()),
        Level::Course(_)
        | Level::Challenge(_)
        | Level::Set(_)
        | Level::Solutions(_)
        | Level::GeoGolf(_) => None,
    }
}

/// A level with a name of its own.
pub trait Named {
    fn name(&self) -> &str;
}

impl Named for Hole {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for Puzzle {
    fn name(&self) -> &str {
        &self.name
    }
}

/// A level that can be translated.
pub trait Worded {
    /// Its words, each with the ending of its message's key.
    fn words(&mut self) -> Vec<(&'static str, &mut String)>;
}

impl Worded for Hole {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        vec![("", &mut self.name), ("-tip", &mut self.tip)]
    }
}

impl Worded for Puzzle {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        vec![("", &mut self.name), ("-hint", &mut self.hint), ("-why", &mut self.why)]
    }
}

impl Worded for Level {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        match self {
            Self::Hole(hole) => hole.words(),
            Self::Puzzle(puzzle) => puzzle.words(),
            Self::Course(_)
            | Self::Challenge(_)
            | Self::Set(_)
            | Self::Solutions(_)
            | Self::GeoGolf(_) => Vec::new(),
        }
    }
}

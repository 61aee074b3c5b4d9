//! The built-in levels, embedded from the `levels` folder.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::hole::Hole;
use crate::puzzle::Puzzle;
use crate::{Fingerprint, Refusal};

/// Each file's path below `levels` and its text, sorted by path.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Names one geometry of one built-in level, in a save or a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelKey(String, Fingerprint);

impl LevelKey {
    /// The level's stable id: its file's name without `NN-` and `.ron`.
    pub fn id(&self) -> &str {
        &self.0
    }
}

/// A built-in level.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry<L> {
    /// What saves and links call it.
    pub key: LevelKey,
    /// The level itself.
    pub level: L,
}

/// A folder of levels that are played in order.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Collection<L> {
    /// The folder's name without any `N-`.
    pub id: &'static str,
    /// Its levels, in the order of their files' names.
    pub entries: Vec<Entry<L>>,
}

/// The holes of a round.
pub type Course = Collection<Hole>;

/// Puzzles that share an idea.
pub type Stage = Collection<Puzzle>;

impl Course {
    /// The par of a whole round.
    pub fn par(&self) -> u32 {
        self.entries.iter().map(|entry| entry.level.par).sum()
    }
}

/// Every built-in course.
pub fn courses() -> &'static [Course] {
    static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| holes_in("courses"));
    &COURSES
}

/// Every built-in stage of puzzles.
pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> =
        LazyLock::new(|| collections("puzzles", Puzzle::from_ron, Puzzle::fingerprint));
    &STAGES
}

/// The hole that `key` names, even if a newer geometry has replaced it: released holes move to
/// `levels/retired/courses`, so that rounds played on them still replay.
pub fn hole(key: &LevelKey) -> Option<&'static Entry<Hole>> {
    static RETIRED: LazyLock<Vec<Course>> = LazyLock::new(|| holes_in("retired/courses"));
    let courses = courses().iter().chain(RETIRED.iter());
    courses.flat_map(|course| &course.entries).find(|entry| entry.key == *key)
}

fn holes_in(root: &str) -> Vec<Course> {
    collections(root, Hole::from_ron, Hole::fingerprint)
}

fn collections<L>(
    root: &str,
    read: fn(&str) -> Result<L, Refusal>,
    fingerprint: fn(&L) -> Fingerprint,
) -> Vec<Collection<L>> {
    let mut collections: Vec<Collection<L>> = Vec::new();
    for (path, text) in FILES {
        let below_root = path.strip_prefix(root).and_then(|rest| rest.strip_prefix('/'));
        let Some((folder, file)) = below_root.and_then(|rest| rest.rsplit_once('/')) else {
            continue;
        };
        // The tests read every built-in level, so no player meets this.
        let level = read(text).unwrap_or_else(|refusal| panic!("levels/{path}: {refusal}"));
        let key = LevelKey(id_of(file).to_owned(), fingerprint(&level));
        let entry = Entry { key, level };
        match collections.last_mut() {
            Some(last) if last.id == id_of(folder) => last.entries.push(entry),
            _ => collections.push(Collection { id: id_of(folder), entries: vec![entry] }),
        }
    }
    collections
}

fn id_of(name: &str) -> &str {
    let name = name.strip_suffix(".ron").unwrap_or(name);
    match name.split_once('-') {
        Some((number, id)) if number.parse::<u32>().is_ok() => id,
        _ => name,
    }
}

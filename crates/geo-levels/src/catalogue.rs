//! The built-in levels, embedded from the `levels` folder.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use geo_core::putt::Pull;
use serde::{Deserialize, Deserializer, Serialize};

use crate::hole::Hole;
use crate::level::listing;
use crate::medal::Medals;
use crate::puzzle::Puzzle;
use crate::round::Round;
use crate::{Fingerprint, Level, ParseError, Theme};

/// Each file's path below `levels` and its text, sorted by path.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Names one geometry of one level, in a save or a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelKey(String, Fingerprint);

impl LevelKey {
    /// Every key that has this `id`.
    pub fn all_of(id: &str) -> RangeInclusive<Self> {
        Self(id.into(), Fingerprint::MIN)..=Self(id.into(), Fingerprint::MAX)
    }

    /// Which geometry it names.
    pub fn fingerprint(&self) -> Fingerprint {
        self.1
    }

    /// The level's stable id: its file's name without `NN-` and `.ron`.
    pub fn id(&self) -> &str {
        &self.0
    }
}

/// A level with its key.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<L> {
    /// What saves and links call it.
    pub key: LevelKey,
    /// The level itself.
    pub level: L,
}

impl Entry<Hole> {
    /// The entry of a hole that is not built in.
    pub fn hole(id: &str, hole: Hole) -> Self {
        Self { key: LevelKey(id.into(), hole.fingerprint()), level: hole }
    }
}

impl Entry<Puzzle> {
    /// The entry of a puzzle that is not built in.
    pub fn puzzle(id: &str, puzzle: Puzzle) -> Self {
        Self { key: LevelKey(id.into(), puzzle.fingerprint()), level: puzzle }
    }
}

/// A level in the community catalogue.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Its file's name without `NN-` and `.ron`.
    pub id: &'static str,
    /// Who is credited with it.
    pub author: String,
    /// What its link holds.
    pub level: Level,
}

/// The names and theme of a course or a stage, from the file `manifest` in its folder. That file
/// has no `.ron` extension, so that every `.ron` file in the folder is a level.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Its name, where no translation has one.
    pub name: String,
    /// What a course brings, in a few words.
    #[serde(default)]
    pub about: String,
    /// The number of the hole that pictures a course. It is the first if none is given.
    #[serde(default)]
    pub cover: usize,
    /// The setting of those of a course's holes that name none.
    #[serde(default)]
    pub theme: Theme,
    /// The scores that earn a course's medals.
    #[serde(default, deserialize_with = "some")]
    pub medals: Option<Medals>,
    /// For each puzzle of a stage that has no trays, the fewest drags that win it.
    #[serde(default)]
    pub drags: Vec<u32>,
}

fn some<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Medals>, D::Error> {
    Medals::deserialize(from).map(Some)
}

/// A folder of levels that are played in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection<L> {
    /// The folder's name without any `N-`.
    pub id: &'static str,
    /// It is empty unless the collection is built in.
    pub manifest: Manifest,
    /// Its levels, in the order of their files' names.
    pub entries: Vec<Entry<L>>,
    /// The rival's strokes, if this is a race. They tell apart races on the same holes.
    pub rival: Vec<Pull>,
}

/// The holes of a round.
pub type Course = Collection<Hole>;

/// Puzzles that share an idea.
pub type Stage = Collection<Puzzle>;

impl Course {
    /// A course that is not built in. Many such courses may share one `id`.
    pub fn of(id: &'static str, entries: Vec<Entry<Hole>>) -> Self {
        Self { id, manifest: Manifest::default(), entries, rival: Vec::new() }
    }

    /// A course for racing against `rival`. Its progress is saved apart from other rounds on the
    /// same holes.
    pub fn race_against(rival: &Round) -> Self {
        let entries = rival.plays().iter().map(|play| play.entry().clone()).collect();
        Self {
            id: "race",
            manifest: Manifest::default(),
            entries,
            rival: rival.plays().iter().flat_map(|play| play.pulls()).copied().collect(),
        }
    }

    /// Whether it is one of [`courses`].
    pub fn is_built_in(&self) -> bool {
        courses().iter().any(|course| course.id == self.id)
    }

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

/// The built-in course whose holes `round` is on.
pub fn course_of(round: &Round) -> Option<&'static Course> {
    courses().iter().find(|course| course.entries.iter().map(|entry| &entry.key).eq(round.keys()))
}

/// The theme that the game shows `hole` in: its own, or else that of the built-in course that has it.
pub fn theme_of(hole: &Hole) -> Theme {
    let is_same =
        |entry: &&Entry<Hole>| entry.level.name == hole.name && entry.key.1 == hole.fingerprint();
    let built_in = (hole.theme == Theme::default()).then(|| every_hole().find(is_same)).flatten();
    built_in.map_or(hole.theme, |entry| entry.level.theme)
}

/// Every built-in stage of puzzles.
pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> =
        LazyLock::new(|| collections("puzzles", Puzzle::from_ron, Entry::puzzle));
    &STAGES
}

/// Every built-in puzzle.
pub fn every_puzzle() -> impl Iterator<Item = &'static Entry<Puzzle>> {
    stages().iter().flat_map(|stage| &stage.entries)
}

/// The fewest drags that win `puzzle`, if it is built in and has a star for them.
pub fn fewest_drags(puzzle: &Puzzle) -> Option<u32> {
    let mut counted = stages().iter().flat_map(|it| it.entries.iter().zip(&it.manifest.drags));
    let is_same = |entry: &Entry<Puzzle>| {
        entry.level.tee == puzzle.tee && entry.key.1 == puzzle.fingerprint()
    };
    counted.find(|(entry, _)| is_same(entry)).map(|(_, &drags)| drags)
}

/// The community catalogue, in the order of its files' names.
pub fn community() -> &'static [Listing] {
    static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        let listing = |(file, text)| {
            let (author, level) = built_in(file, listing::read(text));
            Listing { id: id_of(file), author, level }
        };
        files_in("community").map(listing).collect()
    });
    &LISTINGS
}

/// The hole that `key` names, even if a newer geometry has replaced it: released holes move to
/// `levels/retired/courses`, so that rounds played on them still replay.
pub(crate) fn hole(key: &LevelKey) -> Option<&'static Entry<Hole>> {
    every_hole().find(|entry| entry.key == *key)
}

/// Every built-in hole and then every retired one, in the order of their paths.
pub(crate) fn every_hole() -> impl Iterator<Item = &'static Entry<Hole>> {
    static RETIRED: LazyLock<Vec<Course>> = LazyLock::new(|| holes_in("retired/courses"));
    courses().iter().chain(RETIRED.iter()).flat_map(|course| &course.entries)
}

/// For each course and each `NN` in it, every hole that has had that number.
pub(crate) fn course_slots() -> &'static [Vec<Vec<&'static Entry<Hole>>>] {
    static SLOTS: LazyLock<Vec<Vec<Vec<&Entry<Hole>>>>> = LazyLock::new(|| {
        let paths = files_in("courses").chain(files_in("retired/courses"));
        let places = paths.filter_map(|(path, _)| path.rsplit_once('/'));
        let mut courses: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        for ((folder, file), entry) in places.zip(every_hole()) {
            let course = courses.entry(folder.rsplit('/').next().map(id_of)).or_default();
            course.entry(file.split('-').next()).or_default().push(entry);
        }
        courses.into_values().map(|slots| slots.into_values().collect()).collect()
    });
    &SLOTS
}

fn holes_in(root: &'static str) -> Vec<Course> {
    let mut courses = collections(root, Hole::from_ron, Entry::hole);
    for course in &mut courses {
        let plain = course.entries.iter_mut().filter(|entry| entry.level.theme == Theme::default());
        plain.for_each(|entry| entry.level.theme = course.manifest.theme);
    }
    courses
}

/// The path below `root` and the text of each level there.
fn files_in(root: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let below = move |path: &'static str| path.strip_prefix(root)?.strip_prefix('/');
    let levels = FILES.iter().filter(|(path, _)| path.ends_with(".ron"));
    levels.filter_map(move |&(path, text)| Some((below(path)?, text)))
}

/// The manifest in `folder`. A folder of retired levels has none.
fn manifest_of(folder: &str) -> Manifest {
    let path = format!("{folder}/manifest");
    let text = FILES.iter().find(|&&(other, _)| other == path);
    text.map(|(_, text)| built_in(&path, ron::from_str(text))).unwrap_or_default()
}

/// Unwraps a built-in level. The tests read them all, so no player meets this panic.
fn built_in<L>(path: &str, level: Result<L, impl Display>) -> L {
    level.unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn collections<L>(
    root: &'static str,
    read: fn(&str) -> Result<L, ParseError>,
    entry: fn(&str, L) -> Entry<L>,
) -> Vec<Collection<L>> {
    let mut collections: Vec<Collection<L>> = Vec::new();
    for (path, text) in files_in(root) {
        let Some((folder, file)) = path.rsplit_once('/') else { continue };
        let entry = entry(id_of(file), built_in(path, read(text)));
        match collections.last_mut() {
            Some(last) if last.id == id_of(folder) => last.entries.push(entry),
            _ => collections.push(Collection {
                id: id_of(folder),
                manifest: manifest_of(&format!("{root}/{folder}")),
                entries: vec![entry],
                rival: Vec::new(),
            }),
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

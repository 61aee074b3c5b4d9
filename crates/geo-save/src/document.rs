//! What the stored formats have in common, and how they are read a record at a time.

use std::collections::BTreeSet;

use geo_core::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fields::Fields;
use geo_levels::REPLAY_WORK;
use geo_levels::round::OVER_BUDGET;

/// The [`Budget`] for replaying all the rounds in one document.
const DOCUMENT_WORK: u64 = 4 * REPLAY_WORK;

/// Something that a [`Store`](super::Store) keeps, as versioned RON. Each of its fields has a
/// default, so that one record can be read by itself.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Its file's name, without `.ron`.
    const NAME: &str;
    /// A field that it always has, and no other kind of file does.
    const REQUIRED_FIELD: &str;
    /// The format that this build writes, and the newest that it reads. Any new field raises it, so
    /// that an older game never drops what it cannot see.
    const VERSION: u32;
    /// The fields whose records are rounds, and take work to read.
    const REPLAYED: &[&str] = &[];

    /// A three-way merge: applies what `theirs` has changed since the common ancestor `base`.
    fn merge(&mut self, base: &Self, theirs: &Self);

    /// Merges a document that has no known common ancestor with this one, losing nothing of either.
    fn absorb(&mut self, other: &Self) {
        self.merge(&Self::default(), other);
    }

    /// The records that this version cannot use, each as the text of a field that holds only it.
    /// `None` if they are not worth keeping.
    fn set_aside(&mut self) -> Option<&mut BTreeSet<String>>;

    /// The work that replaying its rounds has taken.
    fn work(&self) -> u64 {
        0
    }

    /// How many of its rounds ended otherwise by the rules of version 1.
    fn rounds_changed_since_version_1(&self) -> usize {
        0
    }

    /// Reads its text. A record that cannot be used is set aside, and the others are still read.
    fn read(text: &str) -> Result<(Self, Report), ReadError> {
        let fields = Fields::of(text);
        let version = version_of(&fields, Self::VERSION)?;
        if !fields.is_whole || fields.get(Self::REQUIRED_FIELD).is_none() {
            return Err(ReadError::Damaged);
        }
        assemble(&fields, version).ok_or(ReadError::Damaged)
    }

    /// The same without the report.
    fn from_ron(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(document, _)| document)
    }

    /// Whatever can still be read of a text that is [damaged](ReadError::Damaged).
    fn salvage(text: &str) -> Self {
        let mut fields = Fields::of(text);
        // Drop the last record: if its last digits were cut off, it would parse to a wrong value.
        fields.all.last_mut().and_then(|field| field.records.pop());
        let (mut document, _) = assemble::<Self>(&fields, Self::VERSION).unwrap_or_default();
        // The damaged file stays in storage, so its unreadable records need not be copied.
        document.set_aside().into_iter().for_each(BTreeSet::clear);
        document
    }

    /// Its text.
    fn to_ron(&self) -> String {
        write(self)
    }
}

/// What the player should be told of a document that has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// For each record that has just been set aside, the name of its field.
    pub set_aside: Vec<String>,
    /// How many rounds no longer end as they did, since they relied on a bug in version 1.
    pub changed_rounds: usize,
}

impl Report {
    pub(super) fn add(&mut self, other: Self) {
        self.set_aside.extend(other.set_aside);
        self.changed_rounds += other.changed_rounds;
    }
}

/// Why something stored could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// A later version of the game wrote it, in this format.
    #[error("it is in format {0}, which is newer than this game reads")]
    Newer(u32),
    /// It is cut short, or is not this kind of document.
    #[error("it is damaged")]
    Damaged,
}

pub(super) fn version_of(fields: &Fields, newest: u32) -> Result<u32, ReadError> {
    match fields.get("version").and_then(|version| version.parse().ok()) {
        Some(version) if version > newest => Err(ReadError::Newer(version)),
        Some(version) => Ok(version),
        None => Err(ReadError::Damaged),
    }
}

/// Builds a document from the records that can be read. `version` is left out, so that it defaults
/// to the current one.
fn assemble<D: Document>(fields: &Fields, version: u32) -> Option<(D, Report)> {
    let mut budget = Budget::new(DOCUMENT_WORK);
    let mut alone = |field: &str| {
        if budget.is_spent() && D::REPLAYED.iter().any(|name| field.starts_with(name)) {
            return None;
        }
        let document = ron::from_str::<D>(&format!("({field})"));
        budget.spend(match &document {
            Ok(document) => document.work(),
            Err(error) if error.code == ron::Error::Message(OVER_BUDGET.into()) => REPLAY_WORK,
            Err(_) => 0,
        });
        // A record with a NaN never equals itself, so the document would always look unsaved.
        document.ok().filter(|it| *it == it.clone())
    };
    let (mut usable, mut unusable, mut report) = (Vec::new(), Vec::new(), Report::default());
    for field in fields.all.iter().filter(|field| field.name != "version") {
        let (good, bad): (Vec<&str>, Vec<&str>) =
            field.records.iter().partition(|record| alone(&field.holding(&[record])).is_some());
        usable.extend((!good.is_empty()).then(|| field.holding(&good)));
        unusable.extend(bad.iter().map(|record| field.holding(&[record])));
        report.set_aside.extend(bad.iter().map(|_| field.name.to_owned()));
    }
    let mut document: D = ron::from_str(&format!("({})", usable.join(","))).ok()?;
    if version == 1 {
        report.changed_rounds = document.rounds_changed_since_version_1();
    }
    // Retry the records that an earlier version set aside, since this one may be able to read them.
    for field in document.set_aside().map(std::mem::take).unwrap_or_default() {
        match alone(&field) {
            Some(record) => document.absorb(&record),
            None => unusable.push(field),
        }
    }
    document.set_aside().into_iter().for_each(|carried| carried.extend(unusable.drain(..)));
    Some((document, report))
}

pub(super) fn write(document: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    ron::ser::to_string_pretty(document, style).expect("RON can hold all that is stored")
}

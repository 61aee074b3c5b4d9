//! The levels that a player has made or been sent.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Document;
use super::merge::merge_map;
use geo_edit::Draft;
use geo_levels::{Level, link};

/// Drafts, and levels that have been opened. It is kept apart from the save, which is written far
/// more often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    version: u32,
    drafts: BTreeMap<DraftId, StoredDraft>,
    /// The link of each level that has been opened, and when that was.
    opened: BTreeMap<String, Revision>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    set_aside: BTreeSet<String>,
}

/// Names one draft for as long as it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DraftId(u32);

/// A counter that rises with every change, so that the latest can be put first without a clock.
type Revision = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredDraft(Revision, #[serde(with = "shared")] Arc<Draft>);

/// The library is copied whenever it is stored, so its drafts are shared between the copies.
mod shared {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Draft>, D::Error> {
        Draft::deserialize(from).map(Arc::new)
    }

    pub fn serialize<S: Serializer>(draft: &Arc<Draft>, to: S) -> Result<S::Ok, S::Error> {
        Draft::serialize(draft, to)
    }
}

impl Default for Library {
    fn default() -> Self {
        let (drafts, opened, set_aside) = Default::default();
        Self { version: Self::VERSION, drafts, opened, set_aside }
    }
}

impl Document for Library {
    const NAME: &str = "shelf";
    const REQUIRED_FIELD: &str = "drafts";
    const VERSION: u32 = 2;

    fn set_aside(&mut self) -> Option<&mut BTreeSet<String>> {
        Some(&mut self.set_aside)
    }

    /// If both sides changed one draft, or made one under the same id, both drafts are kept.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.set_aside.extend(theirs.set_aside.iter().cloned());
        merge_map(&mut self.opened, &base.opened, &theirs.opened);
        merge_map(&mut self.drafts, &base.drafts, &theirs.drafts);
        let is_clash = |&(id, kept): &(&DraftId, &StoredDraft)| {
            base.drafts.get(id) != Some(kept) && self.drafts.get(id) != Some(kept)
        };
        let clashes: Vec<_> = theirs.drafts.iter().filter(is_clash).map(|(_, kept)| kept).collect();
        if clashes.is_empty() {
            return;
        }
        // By their text, so that each is looked up and not compared with every other.
        let text = |kept: &StoredDraft| super::document::write(&*kept.1);
        let mut ours: BTreeSet<_> = self.drafts.values().map(text).collect();
        let new = clashes.into_iter().filter(|kept| ours.insert(text(kept))).cloned();
        let added: Vec<_> = new.zip(self.free_ids(theirs)).map(|(kept, id)| (id, kept)).collect();
        self.drafts.extend(added);
    }
}

impl Library {
    /// The drafts, the latest first.
    pub fn drafts(&self) -> Vec<(DraftId, &Draft)> {
        let mut drafts: Vec<_> = self.drafts.iter().collect();
        drafts.sort_by_key(|(_, kept)| Reverse(kept.0));
        drafts.into_iter().map(|(&id, kept)| (id, &*kept.1)).collect()
    }

    /// The draft of this id.
    pub fn draft(&self, id: DraftId) -> Option<&Draft> {
        self.drafts.get(&id).map(|kept| &*kept.1)
    }

    /// A number that changes whenever the draft of this id does.
    pub fn revision(&self, id: DraftId) -> u32 {
        self.drafts.get(&id).map_or(0, |kept| kept.0)
    }

    /// Keeps a new draft.
    pub fn add_draft(&mut self, draft: &Draft) -> DraftId {
        let id = self.free_ids(self).next().expect("no library holds every id");
        self.keep_draft(id, draft);
        id
    }

    /// Keeps `draft` in place of the one of this id.
    pub fn keep_draft(&mut self, id: DraftId, draft: &Draft) {
        if self.draft(id) != Some(draft) {
            self.drafts.insert(id, StoredDraft(self.next_revision(), Arc::new(draft.clone())));
        }
    }

    /// Throws a draft away.
    pub fn remove_draft(&mut self, id: DraftId) {
        self.drafts.remove(&id);
    }

    /// The links of the levels that have been opened, the latest first.
    pub fn opened(&self) -> Vec<&str> {
        let mut links: Vec<_> = self.opened.iter().collect();
        links.sort_by_key(|&(_, &revision)| Reverse(revision));
        links.into_iter().map(|(link, _)| link.as_str()).collect()
    }

    /// Notes that `level` has been opened.
    pub fn open(&mut self, level: &Level) {
        self.opened.insert(link::write(level, None), self.next_revision());
    }

    /// Whether the level of this link has been opened.
    pub fn has_opened(&self, link: &str) -> bool {
        self.opened.contains_key(link)
    }

    /// Removes an opened level's link from the library.
    pub fn forget(&mut self, link: &str) {
        self.opened.remove(link);
    }

    fn next_revision(&self) -> Revision {
        let revisions =
            self.drafts.values().map(|kept| kept.0).chain(self.opened.values().copied());
        revisions.max().map_or(1, |last| last.saturating_add(1))
    }

    /// The ids that neither library has.
    fn free_ids(&self, other: &Self) -> impl Iterator<Item = DraftId> {
        let first = self.next_revision();
        let ids = (0..).map(move |step| DraftId(first.wrapping_add(step)));
        ids.filter(|id| !self.drafts.contains_key(id) && !other.drafts.contains_key(id))
    }
}

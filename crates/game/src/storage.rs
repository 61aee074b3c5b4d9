//! The player's save, shelf and undo histories: loaded at the start, and stored in the frame that
//! changes them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};
use geo_levels::save::{
    Backup, Document, Library, ReadError, Report, Save, Storage, Store, StoreEvents, Undo,
};

use crate::platform::{PROGRESS_FILE, PlatformEvent, Request};
use crate::text::{Text, tr};
use crate::widgets::Toast;

/// Something that the game remembers. Changing it is enough to have it stored.
#[derive(Resource, Deref, DerefMut)]
pub struct Stored<D: Send + Sync + 'static>(D);

/// Rounds, bests, puzzles and settings.
pub type Progress = Stored<Save>;
/// Drafts and opened levels.
pub type SavedLevels = Stored<Library>;
/// What Undo can bring back, of the drafts and puzzles that were worked on last.
pub type Histories = Stored<Undo>;

#[derive(Resource)]
struct DocumentStore<D: Send + Sync + 'static>(Store<D>);

/// How storing is going, and what the player has yet to be told of it.
#[derive(Resource, Default)]
pub struct Saving {
    /// Why the last write failed, for each document whose last write did.
    failures: BTreeMap<&'static str, ErrorKind>,
    /// The player has been told that saving fails, and need not hear it on every stroke.
    is_failure_told: bool,
    news: Vec<(&'static str, StoreEvents)>,
    /// An import that is answered only once it is known whether it could be stored.
    pub import: Option<Report>,
}

impl Saving {
    /// Why progress is not being saved, in the player's words.
    pub fn failure(&self, text: &Text) -> Option<String> {
        Some(match self.failures.values().next()? {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(text, "save-full"),
            _ => tr!(text, "save-blocked"),
        })
    }
}

/// The request that hands the player all of their progress as a file.
pub fn export(progress: &Progress, levels: &SavedLevels) -> Request {
    Request::Export { file: PROGRESS_FILE.into(), text: backup(progress, levels) }
}

/// The text of that file.
pub fn backup(progress: &Progress, levels: &SavedLevels) -> String {
    Backup::new(progress.0.clone(), levels.0.clone()).to_ron()
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Storing;

pub fn add(app: &mut App, storage: Arc<dyn Storage>) {
    add_document::<Save>(app, storage.clone());
    add_document::<Library>(app, storage.clone());
    add_document::<Undo>(app, storage);
    app.init_resource::<Saving>().add_systems(Last, tell.after(Storing));
}

fn add_document<D: Document + Send + Sync + 'static>(app: &mut App, storage: Arc<dyn Storage>) {
    let (store, document) = Store::<D>::open(storage);
    // These take in what another copy of the game has saved, and try a failed save again before a
    // phone suspends the app.
    let due = resource_changed::<Stored<D>>
        .or_eager(on_message::<WindowFocused>)
        .or_eager(on_message::<PlatformEvent>)
        .or_eager(on_message::<AppLifecycle>);
    app.insert_resource(Stored(document))
        .insert_resource(DocumentStore(store))
        .add_systems(Last, keep::<D>.run_if(due).in_set(Storing));
}

fn keep<D: Document + Send + Sync + 'static>(
    mut kept: ResMut<Stored<D>>,
    mut keeper: ResMut<DocumentStore<D>>,
    mut saving: ResMut<Saving>,
) {
    let mut document = kept.0.clone();
    let (result, news) = (keeper.0.sync(&mut document), keeper.0.take_news());
    if document != kept.0 {
        kept.0 = document;
    }
    // An undo history is no progress, and not worth a message.
    if D::NAME != Undo::NAME {
        match result {
            Ok(()) => saving.failures.remove(D::NAME),
            Err(error) => saving.failures.insert(D::NAME, error.kind()),
        };
        saving.news.extend((news != StoreEvents::default()).then_some((D::NAME, news)));
    }
}

/// Says all that there is to say in one message, so that no part of it hides another.
fn tell(mut saving: ResMut<Saving>, mut toast: ResMut<Toast>, text: Res<Text>) {
    let mut lines = Vec::new();
    for (file, StoreEvents { left_behind, is_reunited, report }) in saving.news.drain(..) {
        lines.extend(left_behind.map(|problem| match problem {
            ReadError::Newer(_) => tr!(text, "save-newer", file = file),
            ReadError::Damaged => tr!(text, "save-damaged", file = file),
        }));
        lines.extend(is_reunited.then(|| tr!(text, "save-reunited", file = file)));
        lines.extend(words_for(&report, &text));
    }
    let (import, failure) = (saving.import.take(), saving.failure(&text));
    lines.extend(import.iter().flat_map(|report| words_for(report, &text)));
    let was_told = std::mem::replace(&mut saving.is_failure_told, failure.is_some());
    match failure {
        Some(cause) if import.is_some() || !was_told => {
            let key = if import.is_some() { "import-unsaved" } else { "save-failed" };
            lines.push(tr!(text, key, cause = cause));
            toast.offer_export(lines.join("\n"));
        }
        _ if import.is_some() && lines.is_empty() => toast.flash(tr!(text, "import-done")),
        _ if lines.is_empty() => {}
        _ => {
            let done = import.map(|_| tr!(text, "import-done"));
            toast.show(done.into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
        }
    }
}

/// A sentence on what was set aside, and one on rounds that end otherwise now, where there are any.
fn words_for(report: &Report, text: &Text) -> impl Iterator<Item = String> + use<> {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for field in &report.set_aside {
        let key = match field.as_str() {
            "rounds" | "best_rounds" | "parties" => "aside-rounds",
            "drafts" => "aside-drafts",
            "work" | "marks" => "aside-puzzles",
            "settings" => "aside-settings",
            _ => "aside-records",
        };
        *counts.entry(key).or_default() += 1;
    }
    let list: Vec<_> = counts.iter().map(|(key, &count)| tr!(text, key, count = count)).collect();
    let aside = (!list.is_empty()).then(|| tr!(text, "save-set-aside", list = list.join(", ")));
    let count = report.changed_rounds;
    aside.into_iter().chain((count > 0).then(|| tr!(text, "save-rounds-changed", count = count)))
}

//! The player's save, library and undo histories: loaded at the start, and stored in the frame that
//! changes them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};
use geo_save::{Backup, Document, Library, Report, Save, Storage, Store, StoreEvents, Undo};

use crate::platform::{PROGRESS_FILE, PlatformEvent, Request};

/// Something that the game remembers. Changing it is enough to have it stored.
#[derive(Resource, Deref, DerefMut)]
pub struct Stored<D: Send + Sync + 'static>(D);

/// Rounds, bests, puzzles and settings.
pub type Progress = Stored<Save>;
/// Drafts and opened levels.
pub type SavedLevels = Stored<Library>;
/// The undo histories of the most recently used drafts and puzzles.
pub type Histories = Stored<Undo>;

#[derive(Resource)]
struct DocumentStore<D: Send + Sync + 'static>(Store<D>);

/// The state of saving, and what the player has yet to be told about it.
#[derive(Resource, Default)]
pub struct Saving {
    /// Why the last write failed, for each document whose last write failed.
    pub failures: BTreeMap<&'static str, ErrorKind>,
    /// The player has been told that saving fails, and need not hear it on every stroke.
    pub is_failure_told: bool,
    pub events: Vec<(&'static str, StoreEvents)>,
    /// The report of an import, held back until it is known whether the import could be saved.
    pub import: Option<Report>,
}

/// The request that hands the player all of their progress as a file.
pub fn export(progress: &Progress, levels: &SavedLevels) -> Request {
    Request::Export { file: PROGRESS_FILE.into(), text: backup(progress, levels) }
}

/// The text of that file.
pub fn backup(progress: &Progress, levels: &SavedLevels) -> String {
    Backup::new(progress.0.clone(), levels.0.clone()).to_ron()
}

/// The systems that write the documents.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Storing;

pub fn add(app: &mut App, storage: Arc<dyn Storage>) {
    add_document::<Save>(app, storage.clone());
    add_document::<Library>(app, storage.clone());
    add_document::<Undo>(app, storage);
    app.init_resource::<Saving>();
}

fn add_document<D: Document + Send + Sync + 'static>(app: &mut App, storage: Arc<dyn Storage>) {
    let (store, document) = Store::<D>::open(storage);
    // Also sync on these events, to pick up what another copy of the game has saved, and to retry a
    // failed save before a phone suspends the app.
    let due = resource_changed::<Stored<D>>
        .or_eager(on_message::<WindowFocused>)
        .or_eager(has_platform_event)
        .or_eager(on_message::<AppLifecycle>);
    app.insert_resource(Stored(document))
        .insert_resource(DocumentStore(store))
        .add_systems(Last, sync::<D>.run_if(due).in_set(Storing));
}

/// A pinch does not count, since it comes with every frame while it lasts.
fn has_platform_event(mut events: MessageReader<PlatformEvent>) -> bool {
    events.read().filter(|event| !matches!(event, PlatformEvent::Pinched(_))).count() > 0
}

fn sync<D: Document + Send + Sync + 'static>(
    mut stored: ResMut<Stored<D>>,
    mut store: ResMut<DocumentStore<D>>,
    mut saving: ResMut<Saving>,
) {
    let mut document = stored.0.clone();
    let (result, events) = (store.0.sync(&mut document), store.0.take_events());
    if document != stored.0 {
        stored.0 = document;
    }
    // Failing to save an undo history loses no progress, so it is not reported.
    if D::NAME != Undo::NAME {
        match result {
            Ok(()) => saving.failures.remove(D::NAME),
            Err(error) => saving.failures.insert(D::NAME, error.kind()),
        };
        saving.events.extend((events != StoreEvents::default()).then_some((D::NAME, events)));
    }
}

//! The player's save and shelf: loaded at the start, and stored in the frame that changes them.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};
use geo_levels::save::{Document, Save, Shelf, Storage, Store, Unreadable};

use crate::platform::Notice;
use crate::text::{Text, tr};
use crate::ui::Toast;

/// Something that the game remembers. Changing it is enough to have it stored.
#[derive(Resource, Deref, DerefMut)]
pub struct Kept<D: Send + Sync + 'static>(D);

/// Rounds, bests, puzzles and settings.
pub type Progress = Kept<Save>;
/// Drafts and opened levels.
pub type Levels = Kept<Shelf>;

#[derive(Resource)]
struct Keeper<D: Send + Sync + 'static> {
    store: Store<D>,
    /// Why the stored file was left behind, until the player has been told.
    problem: Option<Unreadable>,
    /// The player has been told that saving fails, and need not hear it on every stroke.
    failing: bool,
}

pub fn add(app: &mut App, storage: Arc<dyn Storage>) {
    add_document::<Save>(app, storage.clone());
    add_document::<Shelf>(app, storage);
}

fn add_document<D: Document + Send + Sync + 'static>(app: &mut App, storage: Arc<dyn Storage>) {
    let (store, document, problem) = Store::<D>::open(storage);
    // These take in what another copy of the game has saved, and try a failed save again before a
    // phone suspends the app.
    let due = resource_changed::<Kept<D>>
        .or_eager(on_message::<WindowFocused>)
        .or_eager(on_message::<Notice>)
        .or_eager(on_message::<AppLifecycle>);
    app.insert_resource(Kept(document))
        .insert_resource(Keeper { store, problem, failing: false })
        .add_systems(Last, keep::<D>.run_if(due));
}

fn keep<D: Document + Send + Sync + 'static>(
    mut kept: ResMut<Kept<D>>,
    mut keeper: ResMut<Keeper<D>>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    if let Some(problem) = keeper.problem.take() {
        let key =
            if matches!(problem, Unreadable::Newer(_)) { "save-newer" } else { "save-damaged" };
        toast.show(tr!(text, key, file = D::NAME));
    }
    let mut document = kept.0.clone();
    let result = keeper.store.sync(&mut document);
    if document != kept.0 {
        kept.0 = document;
    }
    if let Err(error) = &result
        && !keeper.failing
    {
        toast.show(tr!(text, "save-failed", cause = error.to_string()));
    }
    keeper.failing = result.is_err();
}

//! The player's save: loaded at the start, and stored in the frame that changes it.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};
use geo_levels::save::{Save, Storage, Store, Unreadable};

use crate::platform::Notice;
use crate::text::{Text, tr};
use crate::ui::Toast;

/// Everything that the game remembers. Changing it is enough to have it stored.
#[derive(Resource, Deref, DerefMut)]
pub struct Progress(Save);

#[derive(Resource)]
struct Keeper {
    store: Store,
    /// The player has been told that saving fails, and need not hear it on every stroke.
    failing: bool,
}

pub fn add(app: &mut App, storage: Box<dyn Storage>) {
    let (store, save, problem) = Store::open(storage);
    if let Some(problem) = problem {
        let key =
            if matches!(problem, Unreadable::Newer(_)) { "save-newer" } else { "save-damaged" };
        let message = tr!(app.world().resource::<Text>(), key);
        app.world_mut().resource_mut::<Toast>().show(message);
    }
    // These take in what another copy of the game has saved, and try a failed save again before a
    // phone suspends the app.
    let due = resource_changed::<Progress>
        .or_eager(on_message::<WindowFocused>)
        .or_eager(on_message::<Notice>)
        .or_eager(on_message::<AppLifecycle>);
    app.insert_resource(Progress(save))
        .insert_resource(Keeper { store, failing: false })
        .add_systems(Last, keep.run_if(due));
}

fn keep(
    mut progress: ResMut<Progress>,
    mut keeper: ResMut<Keeper>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    let mut save = progress.0.clone();
    let result = keeper.store.sync(&mut save);
    if save != progress.0 {
        progress.0 = save;
    }
    if let Err(error) = &result
        && !keeper.failing
    {
        toast.show(tr!(text, "save-failed", cause = error.to_string()));
    }
    keeper.failing = result.is_err();
}

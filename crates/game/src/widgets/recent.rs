//! A cache for values that are slow to make. Each is dropped after a frame that does not use it.

use bevy::platform::collections::HashMap;
use bevy::prelude::Result;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Context, Id};

#[derive(Clone)]
struct Recent<T> {
    used: HashMap<Id, T>,
    /// The values that the previous frame used.
    stale: HashMap<Id, T>,
}

fn with<T: Clone + Send + Sync + 'static, R>(
    egui: &Context,
    visit: impl FnOnce(&mut Recent<T>) -> R,
) -> R {
    let empty = || Recent { used: HashMap::new(), stale: HashMap::new() };
    egui.data_mut(|data| visit(data.get_temp_mut_or_insert_with(Id::NULL, empty)))
}

/// What was made for `id` in this frame or the last, or else what `make` gives.
pub(super) fn kept<T: Clone + Send + Sync + 'static>(
    egui: &Context,
    id: Id,
    make: impl FnOnce() -> T,
) -> T {
    let known = with(egui, |recent| recent.used.get(&id).or(recent.stale.get(&id)).cloned());
    let value = known.unwrap_or_else(make);
    with(egui, |recent| recent.used.insert(id, value.clone()));
    value
}

/// Run this before each frame, for every type that is [`kept`].
pub(super) fn drop_stale<T: Clone + Send + Sync + 'static>(mut contexts: EguiContexts) -> Result {
    with::<T, _>(contexts.ctx_mut()?, |recent| recent.stale = std::mem::take(&mut recent.used));
    Ok(())
}

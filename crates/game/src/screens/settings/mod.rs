//! Settings, the list of keys, and the offer to install the web app.

mod install;
mod sheet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::navigation::{Sheet, showing};
use crate::schedule::GameSet;
use crate::storage::{Progress, SavedLevels};
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let is_saving = resource_changed::<Progress>.or_eager(resource_changed::<SavedLevels>);
    app.init_resource::<install::Installable>().add_systems(
        Update,
        (install::protect.run_if(is_saving), install::offer).in_set(GameSet::React),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            install::install_ui.run_if(showing(Sheet::Install)).in_set(UiLayer::Sheet),
            sheet::language_ui.run_if(showing(Sheet::Language)).in_set(UiLayer::Sheet),
            sheet::keys_ui.run_if(showing(Sheet::Keys)).in_set(UiLayer::Sheet),
            sheet::settings_ui.run_if(showing(Sheet::Settings)).in_set(UiLayer::Sheet),
        ),
    );
}

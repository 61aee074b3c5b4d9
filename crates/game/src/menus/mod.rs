//! The menus that both games share.

mod home;
mod keeping;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::GameSet;
use crate::navigation::{Screen, Sheet, showing};
use crate::storage::{Progress, SavedLevels};
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let is_saving = resource_changed::<Progress>.or_eager(resource_changed::<SavedLevels>);
    app.init_resource::<keeping::Installable>().add_systems(
        Update,
        (keeping::protect.run_if(is_saving), keeping::offer).in_set(GameSet::React),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            home::home_ui.run_if(in_state(Screen::Home)).in_set(UiLayer::Screen),
            keeping::install_ui.run_if(showing(Sheet::Install)).in_set(UiLayer::Sheet),
            settings::keys_ui.run_if(showing(Sheet::Keys)).in_set(UiLayer::Sheet),
            settings::settings_ui.run_if(showing(Sheet::Settings)).in_set(UiLayer::Sheet),
        ),
    );
}

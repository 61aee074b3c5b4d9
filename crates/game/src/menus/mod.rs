//! The menus that both games share.

mod home;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::navigation::{Screen, Sheet, showing};
use crate::ui::Tier;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            home::home_ui.run_if(in_state(Screen::Home)).in_set(Tier::Screen),
            settings::keys_ui.run_if(showing(Sheet::Keys)).in_set(Tier::Sheet),
            settings::settings_ui.run_if(showing(Sheet::Settings)).in_set(Tier::Sheet),
        ),
    );
}

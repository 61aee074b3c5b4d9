//! The editor's panels and sheets.

mod details;
mod hud;
mod inspector;
mod lab;
mod palette;
mod publish;
mod tray;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::navigation::{Screen, Sheet, showing};
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let on_board = (hud::title_ui, hud::board_ui, lab::equations_ui, hud::panel_ui)
        .chain()
        .run_if(in_state(Screen::Editor));
    let sheets = (
        palette::palette_ui.run_if(showing(Sheet::Palette)),
        inspector::inspector_ui.run_if(showing(Sheet::Inspector)),
        details::details_ui.run_if(showing(Sheet::Details)),
        details::discard_ui.run_if(showing(Sheet::Discard)),
        publish::publish_ui.run_if(showing(Sheet::Publish)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (on_board.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
    );
}

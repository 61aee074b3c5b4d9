//! Build's menus and panels.

mod bests;
mod coach;
mod hints;
mod hud;
mod rules;
mod solved;
mod stages;
mod status;
mod tray;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use status::{breach_words, miss_words};

use crate::navigation::{Screen, Sheet, showing, uncovered};
use crate::schedule::GameSet;
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let on_board =
        (hud::title_ui, hud::board_ui, hud::panel_ui, solved::solved_ui, coach::coach_ui).chain();
    let screens = (
        stages::stages_ui.run_if(in_state(Screen::Stages)),
        on_board.run_if(in_state(Screen::Build)),
    );
    let sheets = (
        bests::bests_ui.run_if(showing(Sheet::Bests)),
        hints::hints_ui.run_if(showing(Sheet::Hints)),
        hints::spoiler_ui.run_if(showing(Sheet::Spoiler)),
        rules::rules_ui.run_if(showing(Sheet::NewRules).or_else(showing(Sheet::BuildHelp))),
    );
    app.init_resource::<rules::NewRules>()
        .add_systems(OnEnter(Screen::Build), rules::introduce_puzzle)
        .add_systems(
            Update,
            GameSet::React.on(Screen::Build, rules::introduce_ring.run_if(uncovered)),
        );
    app.add_systems(
        EguiPrimaryContextPass,
        (screens.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
    );
}

//! Build's menus and panels.

mod coach;
mod hints;
mod hud;
mod rules;
mod solved;
mod stages;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::catalogue::Stage;

pub use hud::KEYS;
pub use rules::{DEMO_LOOP, demo_share, lesson};

use crate::navigation::{Screen, Sheet, showing};
use crate::text::Text;
use crate::ui::Tier;

pub fn plugin(app: &mut App) {
    let on_board = (hud::title_ui, hud::panel_ui, solved::solved_ui, coach::coach_ui).chain();
    let screens = (
        stages::stages_ui.run_if(in_state(Screen::Stages)),
        on_board.run_if(in_state(Screen::Build)),
    );
    let sheets = (
        hints::hints_ui.run_if(showing(Sheet::Hints)),
        rules::rules_ui.run_if(showing(Sheet::NewRules).or_else(showing(Sheet::BuildHelp))),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (screens.in_set(Tier::Screen), sheets.in_set(Tier::Sheet)),
    );
}

pub fn stage_name(text: &Text, stage: &Stage) -> String {
    text.or_own(&format!("stage-{}", stage.id), stage.id)
}

//! Putt's menus and panels.

mod coach;
mod course;
mod courses;
mod endless;
mod friends;
mod help;
mod hole_result;
mod hud;
mod pause;
mod result;
mod scorecard;
mod spoken;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;

pub(super) use courses::ShownCourse;

use crate::navigation::{Screen, Sheet, showing};
use crate::text::Text;
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let on_green =
        (hud::title_ui, spoken::green_ui, hud::panel_ui, coach::coach_ui, result::result_ui)
            .chain();
    let screens = (
        courses::courses_ui.run_if(in_state(Screen::Courses)),
        course::course_ui.run_if(in_state(Screen::Course)),
        on_green.run_if(in_state(Screen::Putt)),
    );
    let sheets = (
        pause::pause_ui.run_if(showing(Sheet::Pause)),
        help::help_ui.run_if(showing(Sheet::PuttHelp)),
        scorecard::scorecard_ui.run_if(showing(Sheet::Scorecard)),
        endless::endless_ui.run_if(showing(Sheet::Endless)),
        endless::making_ui.run_if(showing(Sheet::MakingHole)),
        pause::restart_ui,
        friends::party_ui,
        friends::end_party_ui,
        friends::best_round_ui,
    );
    app.init_resource::<ShownCourse>().init_resource::<result::ResultCard>().add_systems(
        EguiPrimaryContextPass,
        (screens.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
    );
}

fn hole_tip(text: &Text, entry: &Entry<Hole>) -> Option<String> {
    Some(text.of_level(entry, "-tip", &entry.level.tip)).filter(|tip| !tip.is_empty())
}

//! Putt's menus and panels.

mod card;
mod coach;
mod courses;
mod friends;
mod help;
mod hud;
mod pause;
mod result;
mod scorecard;
mod spoken;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::catalogue::{Course, Entry, course_of};
use geo_levels::hole::Hole;
use geo_levels::party::Party;
use geo_levels::round::Round;

pub use hud::KEYS;

use crate::navigation::{Screen, Sheet, showing};
use crate::storage::Progress;
use crate::text::{Text, tr};
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let on_green =
        (hud::title_ui, spoken::green_ui, hud::panel_ui, coach::coach_ui, result::result_ui)
            .chain();
    let screens = (
        courses::courses_ui.run_if(in_state(Screen::Courses)),
        on_green.run_if(in_state(Screen::Putt)),
    );
    let sheets = (
        pause::pause_ui.run_if(showing(Sheet::Pause)),
        help::help_ui.run_if(showing(Sheet::PuttHelp)),
        scorecard::scorecard_ui.run_if(showing(Sheet::Scorecard)),
        pause::restart_ui,
        friends::party_ui,
        friends::end_party_ui,
        friends::best_round_ui,
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (screens.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
    );
}

/// The words of the button that starts or resumes a round on `course`.
pub fn play_label(text: &Text, course: &Course, progress: &Progress) -> String {
    progress.round(course).map_or_else(|| tr!(text, "play-round"), |it| continue_label(text, it))
}

/// The same for a round with friends.
pub fn party_label(text: &Text, party: &Party) -> String {
    match party.up().and_then(|up| party.players()[up].round.current()) {
        Some(index) => tr!(text, "party-continue", number = index + 1),
        None => tr!(text, "party-result"),
    }
}

/// What to call a finished `round`, which was played on a shared course if it has a `title`.
pub fn round_title(text: &Text, round: &Round, title: &str) -> String {
    match (course_of(round), round.plays()) {
        (Some(course), _) => course_name(text, course),
        _ if !title.is_empty() => title.to_owned(),
        (_, [first, .., last]) => {
            let [first, last] = [first, last].map(|play| text.name_of(play.entry()));
            tr!(text, "holes-from-to", first = first, last = last)
        }
        (_, plays) => plays.iter().map(|play| text.name_of(play.entry())).collect(),
    }
}

/// The words of the button that goes on with `round`.
pub fn continue_label(text: &Text, round: &Round) -> String {
    match round.current() {
        Some(index) => tr!(text, "continue-round", number = index + 1),
        None => tr!(text, "finish-round"),
    }
}

pub fn course_name(text: &Text, course: &Course) -> String {
    text.or_own(&format!("course-{}", course.id), course.id)
}

fn hole_tip(text: &Text, entry: &Entry<Hole>) -> Option<String> {
    Some(text.of_level(entry, "-tip", &entry.level.tip)).filter(|tip| !tip.is_empty())
}

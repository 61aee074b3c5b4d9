//! One course's page: its round, and its holes to practise.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_core::score::Line;
use geo_draw::{self as draw};
use geo_levels::catalogue::{Course, courses};

use super::courses::{ShownCourse, about};
use super::scorecard::medals_ui;
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::play::{MatchConfig, Mode, PlayHoles};
use crate::storage::Progress;
use crate::text::{course_name, party_label, play_label, tr};
use crate::widgets::{Gui, Tone, Widgets, columns, theme};

/// From this width on, the layout is side by side.
const WIDE: f32 = 480.0;

pub(super) fn course_ui(
    mut commands: Commands,
    mut gui: Gui,
    progress: Res<Progress>,
    shown: Res<ShownCourse>,
) -> Result {
    let course = &courses()[shown.0];
    gui.page(&course_name(&gui.text, course), 740.0, |ui| {
        let mut chosen = round_ui(ui, shown.0, course, &progress).then_some(Mode::Round);
        ui.gap(GAP + 4.0);
        let heading = ui.row(28.0).shrink2(vec2(4.0, 0.0));
        let used = ui.label(heading, Align2::LEFT_TOP, &tr!(ui, "practice"), theme::LABEL);
        let rest = heading.with_min_x(used.right() + GAP).translate(vec2(0.0, 2.0));
        ui.label(rest, Align2::RIGHT_TOP, &tr!(ui, "practice-note"), theme::NOTE);

        for (hole, tile) in ui.tiles(course.entries.len()).into_iter().enumerate() {
            if hole_ui(ui, tile, course, hole, &progress) {
                chosen = Some(Mode::Practice(hole));
            }
        }
        if let Some(mode) = chosen {
            commands.trigger(PlayHoles(MatchConfig::on(course, mode)));
        }
    })
}

/// A course's card. Returns whether to play its round.
fn round_ui(ui: &mut Widgets, index: usize, course: &Course, progress: &Progress) -> bool {
    let mut play = false;
    ui.boxed(if ui.layout.is_low() { GAP } else { 16.0 }, |ui| {
        let (holes, par) = (course.entries.len(), course.par());
        let note =
            match progress.best_round(course).map(|best| ui.text.to_par(best.scorecard().to_par()))
            {
                Some(best) => tr!(ui, "course-facts-best", holes = holes, par = par, best = best),
                None => tr!(ui, "course-facts", holes = holes, par = par),
            };
        let (words, mut row) = if ui.width() > WIDE {
            ui.row(50.0).split_left_right_at_fraction(0.45)
        } else {
            let words = ui.row(50.0);
            ui.gap(GAP);
            (words, ui.row(52.0))
        };
        ui.label(words, Align2::LEFT_TOP, &about(ui.text, course), theme::TITLE);
        ui.label(words, Align2::LEFT_BOTTOM, &note, theme::NOTE);
        if progress.round(course).is_some() {
            let restart = columns(row, 3, GAP).last().unwrap_or(row);
            row = row.with_max_x(restart.left() - 8.0);
            if ui.button(restart, Tone::Raised, &tr!(ui, "restart")) {
                ui.navigator.open(Sheet::Restart(Some(index)));
            }
        }
        play = ui.button(row, Tone::Primary, &play_label(ui.text, course, progress));
        medals_ui(ui, course, progress.best_score(course));
        let party = progress.party(course);
        if party.is_some_and(|party| ui.wide_button(Tone::Raised, &party_label(ui.text, party))) {
            ui.navigator.open(Sheet::Party(index));
        }
        let offers = [
            party.is_none().then_some("with-friends"),
            progress.best_round(course).map(|_| "best-round"),
        ];
        match ui.choices(Tone::Raised, &offers.into_iter().flatten().collect::<Vec<_>>()) {
            Some("with-friends") => ui.navigator.open(Sheet::Party(index)),
            Some(_) => ui.navigator.open(Sheet::BestRound(index)),
            None => {}
        }
    });
    play
}

fn hole_ui(ui: &Widgets, tile: Rect, course: &Course, index: usize, progress: &Progress) -> bool {
    let entry = &course.entries[index];
    let name = ui.text.name_of(entry);
    let spoken = tr!(ui, "hole-title", number = index + 1, name = name.as_str());
    let (pressed, words) = ui.tile(tile, &spoken, &name, |area| {
        ui.thumbnail(area, &entry.key, || draw::putt::card(&entry.level, 0.0));
    });
    let par = entry.level.par;
    ui.label(words, Align2::LEFT_BOTTOM, &tr!(ui, "par-of", par = par), theme::NOTE.sized(13.0));
    if let Some(best) = progress.best_hole(&entry.key) {
        let mark = words.right_bottom() - vec2(9.0, 8.0);
        ui.score(mark, 20.0, Line::new(par, Some(best)), false);
        let caption = words.with_max_x(mark.x - 14.0).with_min_x(words.left() + 36.0);
        if caption.width() >= 24.0 {
            ui.label(
                caption,
                Align2::RIGHT_BOTTOM,
                &tr!(ui, "best-short"),
                theme::NOTE.sized(13.0),
            );
        }
    }
    pressed
}

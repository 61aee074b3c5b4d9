//! Endless, in the list of courses and on a sheet of its own.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_draw as draw;
use geo_save::{FIRST_BUDGET, FULL_BUDGET};

use super::courses::card_frame_ui;
use crate::layout::GAP;
use crate::play::{PlayEndless, endless_label};
use crate::screens::putt::endless::Upcoming;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, Tone, Widgets, theme};

/// Returns whether it was pressed.
pub(super) fn card_ui(ui: &Widgets, card: Rect, progress: &Progress) -> bool {
    let (name, run) = (tr!(ui, "endless"), progress.run().filter(|run| !run.is_over()));
    let (pressed, picture, words) = card_frame_ui(ui, card, &name, run.is_some());
    ui.thumbnail(picture, "endless", draw::putt::endless_cover);
    let (note, color) = match run {
        Some(_) => (endless_label(ui.text, run), theme::ACTION),
        None => (tr!(ui, "endless-about"), theme::DIM),
    };
    ui.label(words, Align2::LEFT_TOP, &name, theme::TITLE);
    ui.label(
        words.translate(vec2(0.0, -1.0)),
        Align2::LEFT_CENTER,
        &note,
        theme::NOTE.in_color(color),
    );
    if progress.best_run() > 0 {
        ui.label(
            words,
            Align2::LEFT_BOTTOM,
            &tr!(ui, "endless-best", holes = progress.best_run()),
            theme::NOTE,
        );
    }
    pressed
}

pub(super) fn endless_ui(mut commands: Commands, mut gui: Gui, progress: Res<Progress>) -> Result {
    gui.sheet(&tr!(gui.text, "endless"), 400.0, |ui| {
        ui.note(&tr!(ui, "endless-rules", first = FIRST_BUDGET, most = FULL_BUDGET));
        if progress.best_run() > 0 {
            ui.gap(GAP - 4.0);
            ui.heading(&tr!(ui, "endless-best", holes = progress.best_run()));
        }
        ui.gap(GAP / 2.0);
        if ui.wide_button(Tone::Primary, &endless_label(ui.text, progress.run())) {
            commands.trigger(PlayEndless);
        }
    })
}

pub(super) fn making_ui(mut gui: Gui, upcoming: Res<Upcoming>) -> Result {
    gui.sheet(&tr!(gui.text, "endless"), 400.0, |ui| {
        ui.working(&tr!(ui, "endless-making"), upcoming.progress());
    })
}

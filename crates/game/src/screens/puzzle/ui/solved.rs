//! The card that says why a solution worked.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_levels::catalogue::stages;
use geo_save::Grade;

use crate::board::View;
use crate::handles::HandleInput;
use crate::layout::{GAP, TARGET};
use crate::pacing::ease_out;
use crate::play::PuzzleSource;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::Flight;
use crate::screens::puzzle::session::Intent;
use crate::storage::Progress;
use crate::text::{stage_name, tr};
use crate::widgets::{Gui, Icon, Tone, theme};

/// The card waits this long, so that the landing is seen.
const DELAY: f64 = 0.7;
const RISE_SECONDS: f64 = 0.4;

/// Whether the card has taken the panel's place.
pub(super) fn is_showing(flight: Option<&Flight>, input: &HandleInput) -> bool {
    flight.is_some_and(|flight| flight.has_won() && flight.landed_for >= DELAY)
        && input.held.is_none()
}

pub(super) fn solved_ui(
    mut gui: Gui,
    (session, input, flight): (Res<PuzzleSession>, Res<HandleInput>, Option<Res<Flight>>),
    (progress, mut view): (Res<Progress>, ResMut<View>),
    mut intents: MessageWriter<Intent>,
    mut height: Local<Option<f32>>,
) -> Result {
    let Some(flight) = flight.as_deref().filter(|&flight| is_showing(Some(flight), &input)) else {
        // The board must not move under a finger.
        if input.held.is_none() {
            view.covered = 0.0;
        }
        *height = None;
        return Ok(());
    };
    let risen = if gui.pacing.is_reduced() {
        1.0
    } else {
        ease_out((flight.landed_for - DELAY) / RISE_SECONDS) as f32
    };
    let overflow = (height.unwrap_or_default() - gui.layout.panel.height()).max(0.0);
    view.covered = if gui.layout.landscape { 0.0 } else { overflow * risen };
    let place = gui.layout.panel.translate(vec2(0.0, -view.covered));
    gui.region("solved", place, |ui| {
        let card = ui.boxed(if ui.layout.is_low() { GAP } else { 16.0 }, |ui| {
            let heading = ui.row(30.0);
            let used = ui.label(
                heading,
                Align2::LEFT_CENTER,
                &tr!(ui, "solved"),
                theme::TITLE.sized(22.0).in_color(theme::ACTION),
            );
            if flight.mark == Some(Grade::Unaided) {
                ui.icon(heading.right_center() - vec2(8.0, 0.0), Icon::Star, theme::ACTION);
                let words =
                    heading.with_min_x(used.right() + 6.0).with_max_x(heading.right() - 22.0);
                if !ui.layout.is_sideways_phone() {
                    ui.label(words, Align2::RIGHT_CENTER, &tr!(ui, "solved-unaided"), theme::NOTE);
                }
            }
            if let PuzzleSource::Stage(stage, _) = session.source
                && flight.ends_stage
                && !ui.layout.is_sideways_phone()
            {
                let stage = stage_name(ui.text, &stages()[stage]);
                ui.paragraph(Align::LEFT, &tr!(ui, "solved-stage", stage = stage), theme::LABEL);
            }
            ui.gap(4.0);
            let why = match session.source {
                PuzzleSource::Draft => tr!(ui, "solved-draft"),
                PuzzleSource::Stage(..) | PuzzleSource::Daily(_) | PuzzleSource::Shared => {
                    ui.text.of_level(session.playable.entry(), "-why", &session.puzzle().why)
                }
            };
            if !why.is_empty() {
                let size = if ui.layout.is_low() { 13.5 } else { 15.0 };
                ui.paragraph(Align::LEFT, &why, theme::BODY.sized(size));
            }
            if height.is_none() {
                ui.navigator.guard();
            }
            let next = match session.source {
                PuzzleSource::Stage(..) if session.source.following().is_some() => "next-puzzle",
                PuzzleSource::Stage(..) => "all-puzzles",
                PuzzleSource::Draft => "back-to-editor",
                PuzzleSource::Daily(_) | PuzzleSource::Shared => "done",
            };
            let lacks_star = progress.mark(session.playable.entry()) == Some(Grade::Helped);
            if lacks_star && session.source != PuzzleSource::Draft {
                ui.gap(GAP - 2.0);
                let row = ui.row(if ui.layout.is_low() { TARGET } else { 50.0 });
                if ui.button(row, Tone::Raised, &tr!(ui, "solved-try-star")) {
                    intents.write(Intent::Reset);
                    ui.navigator.guard();
                }
            }
            if ui.wide_button(Tone::Primary, &tr!(ui, next)) {
                intents.write(Intent::Next);
            }
        });
        *height = Some(card.height());
    })
}

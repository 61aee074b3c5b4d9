//! The card that says why a solution worked.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_levels::catalogue::stages;
use geo_save::Grade;

use super::bests::star_name;
use crate::board::View;
use crate::handles::HandleInput;
use crate::layout::{GAP, TARGET};
use crate::pacing::ease_out;
use crate::platform::{Request, Today};
use crate::play::{PuzzleSource, ShareLevel, daily};
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::Flight;
use crate::screens::puzzle::session::Intent;
use crate::storage::Progress;
use crate::text::{stage_name, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, scrolling, theme};

/// The card waits this long, so that the landing is seen.
const DELAY: f64 = 0.7;
const RISE_SECONDS: f64 = 0.4;

/// Whether the card has taken the panel's place.
pub(super) fn is_showing(flight: Option<&Flight>, input: &HandleInput) -> bool {
    flight.is_some_and(|flight| flight.has_won() && flight.landed_for >= DELAY)
        && !input.is_moving()
}

pub(super) fn solved_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, input, flight): (Res<PuzzleSession>, Res<HandleInput>, Option<Res<Flight>>),
    (progress, today, mut view): (Res<Progress>, Res<Today>, ResMut<View>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<Request>),
    mut height: Local<Option<f32>>,
) -> Result {
    let Some(flight) = flight.as_deref().filter(|&flight| is_showing(Some(flight), &input)) else {
        // The board must not move under a finger.
        if !input.is_moving() {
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
    let is_new = height.is_none();
    let mut card_ui = |ui: &mut Widgets| {
        let card = ui.boxed(if ui.layout.is_low() { GAP } else { 16.0 }, |ui| {
            let heading = ui.row(30.0);
            let used = ui.label(
                heading,
                Align2::LEFT_CENTER,
                &tr!(ui, "solved"),
                theme::TITLE.sized(22.0).in_color(theme::ACTION),
            );
            let stars = progress.stars(session.playable.entry());
            let lacking = stars.iter().find(|&&(_, is_earned)| !is_earned).map(|&(star, _)| star);
            let lacking = lacking.filter(|_| session.source != PuzzleSource::Draft);
            if session.source != PuzzleSource::Draft {
                let earned: Vec<_> = stars.iter().map(|&(_, is_earned)| is_earned).collect();
                let row = ui.stars(heading, Align2::RIGHT_CENTER, &earned);
                let words = heading.with_min_x(used.right() + 8.0).with_max_x(row.left() - 6.0);
                let note = lacking
                    .map(|star| tr!(ui, "solved-next-star", star = star_name(ui.text, star)));
                let note = note
                    .or((flight.grade == Some(Grade::Unaided)).then(|| tr!(ui, "solved-unaided")));
                if let Some(note) =
                    note.filter(|it| ui.width_of(it, theme::NOTE) * 0.8 <= words.width())
                {
                    ui.label(words, Align2::RIGHT_CENTER, &note, theme::NOTE);
                }
            }
            if let PuzzleSource::Stage(stage, _) = session.source
                && flight.ends_stage
                && !ui.layout.is_sideways_phone()
            {
                let stage = stage_name(ui.text, &stages()[stage]);
                ui.paragraph(Align::LEFT, &tr!(ui, "solved-stage", stage = stage), theme::LABEL);
            }
            if let PuzzleSource::Daily(_) = session.source {
                ui.paragraph(
                    Align::LEFT,
                    &tr!(ui, "streak", days = progress.streak(today.0)),
                    theme::LABEL,
                );
            }
            ui.gap(4.0);
            let why = match session.source {
                PuzzleSource::Draft => tr!(ui, "solved-draft"),
                PuzzleSource::Stage(..)
                | PuzzleSource::Daily(_)
                | PuzzleSource::Shared
                | PuzzleSource::Opening => {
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
            let has_more =
                session.set.as_ref().is_some_and(|(set, index)| index + 1 < set.puzzles().len());
            let next = match session.source {
                _ if let Some((stage, 0)) = session.source.following() => {
                    tr!(ui, "next-named", name = stage_name(ui.text, &stages()[stage]))
                }
                _ if session.source.following().is_some() || has_more => tr!(ui, "next-puzzle"),
                PuzzleSource::Stage(..) => tr!(ui, "all-puzzles"),
                PuzzleSource::Draft => tr!(ui, "back-to-editor"),
                PuzzleSource::Opening => tr!(ui, "opening-done"),
                PuzzleSource::Daily(date) if progress.day(date).score.is_none() => {
                    tr!(ui, "daily-to-hole")
                }
                PuzzleSource::Daily(_) | PuzzleSource::Shared => tr!(ui, "done"),
            };
            let is_built_on =
                lacking.is_some_and(|star| progress.can_build_on(session.playable.entry(), star));
            let again = lacking.filter(|_| session.source != PuzzleSource::Opening).map(|_| {
                ("solved-try-star", if is_built_on { Intent::Resume } else { Intent::Reset })
            });
            let again =
                again.or(session.puzzle().tray.as_ref().map(|_| ("solved-resume", Intent::Resume)));
            let date =
                if let PuzzleSource::Daily(date) = session.source { Some(date) } else { None };
            let can_send = date.is_some() || session.can_send(&progress);
            if again.is_some() || can_send {
                ui.gap(GAP - 2.0);
                let mut row = ui.row(if ui.layout.is_low() { TARGET } else { 50.0 });
                let name = tr!(ui, if date.is_some() { "share" } else { "send-solution" });
                let is_sent = can_send
                    && match again {
                        Some(_) => {
                            let cell = row.with_min_x(row.right() - row.height());
                            row = row.with_max_x(cell.left() - 6.0);
                            ui.raised_tool(cell, Icon::Share, &name)
                        }
                        None => ui.button(row, Tone::Raised, &name),
                    };
                if let Some(date) = date.filter(|_| is_sent) {
                    requests.write(daily::share(ui.text, &progress, date, today.0));
                } else if let Some(solutions) =
                    is_sent.then(|| session.solutions(&progress)).flatten()
                {
                    commands.trigger(ShareLevel(solutions));
                }
                if let Some((_, intent)) =
                    again.filter(|&(key, _)| ui.button(row, Tone::Raised, &tr!(ui, key)))
                {
                    intents.write(intent);
                    ui.navigator.guard();
                }
            }
            if ui.wide_button(Tone::Primary, &next) {
                intents.write(Intent::Next);
            }
        });
        *height = Some(card.height());
    };
    // Beside the board it cannot rise, so a long explanation scrolls.
    gui.region("solved", place, |ui| match ui.layout.landscape {
        true => _ = scrolling(ui, place, is_new, |ui| card_ui(ui)),
        false => card_ui(ui),
    })
}

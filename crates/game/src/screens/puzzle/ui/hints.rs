//! Hints, a step at a time.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_save::Hint;

use crate::handles::{HandleInput, Reshape};
use crate::navigation::Sheet;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::session::Intent;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, Tone, theme};

pub(super) fn hints_ui(
    mut gui: Gui,
    (session, mut input): (Res<PuzzleSession>, ResMut<HandleInput>),
    progress: Res<Progress>,
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    let read = progress.hint(session.playable.entry());
    gui.sheet(&tr!(gui.text, "hints"), 400.0, |ui| {
        if read == Hint::Unread {
            ui.paragraph(Align::LEFT, &tr!(ui, "hints-warning"), theme::BODY.in_color(theme::DIM));
        } else {
            let nudge = ui.text.of_level(session.playable.entry(), "-hint", &session.puzzle().hint);
            let nudge = if nudge.is_empty() { tr!(ui, "hints-none") } else { nudge };
            ui.paragraph(Align::LEFT, &nudge, theme::BODY);
        }
        ui.gap(4.0);
        // The sheet grows upwards, so newer hints go on top. A double tap then cannot land on the
        // solution.
        for &hint in read.offered().iter().rev() {
            let words = match hint {
                Hint::Nudge => "hints-nudge",
                Hint::Handle if session.puzzle().tray.is_some() => "hints-move",
                Hint::Handle => "hints-handle",
                Hint::Unread | Hint::Solution => "hints-solution",
            };
            let is_pressed = ui.wide_button(Tone::Plain, &tr!(ui, words));
            if is_pressed && hint == Hint::Solution {
                ui.navigator.open(Sheet::Spoiler);
            } else if is_pressed {
                reshapes.write_batch(input.put_down());
                intents.write(Intent::Read(hint));
                if hint == Hint::Nudge { ui.navigator.guard() } else { ui.navigator.close() }
            }
        }
        if ui.wide_button(Tone::Primary, &tr!(ui, "hints-back")) {
            ui.navigator.close();
        }
    })
}

pub(super) fn spoiler_ui(
    mut gui: Gui,
    mut input: ResMut<HandleInput>,
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    let note = tr!(gui.text, "spoiler-note");
    if gui.confirm(["spoiler-title", "spoiler-keep", "spoiler-confirm"], &note)? {
        reshapes.write_batch(input.put_down());
        intents.write(Intent::Read(Hint::Solution));
        gui.navigator.close();
    }
    Ok(())
}

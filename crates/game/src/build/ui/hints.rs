//! Hints, a step at a time.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::save::Hint;

use crate::build::bench::Intent;
use crate::navigation::Sheet;
use crate::progress::Progress;
use crate::shaping::{Hand, Reshape, Rig};
use crate::text::tr;
use crate::ui::{Gui, Tone, theme};

pub(super) fn hints_ui(
    mut gui: Gui,
    (rig, mut hand): (Res<Rig>, ResMut<Hand>),
    progress: Res<Progress>,
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    let read = progress.hint(rig.playable.entry());
    gui.sheet(&tr!(gui.text, "hints"), 400.0, |kit| {
        if read == Hint::Unread {
            kit.paragraph(
                Align::LEFT,
                &tr!(kit, "hints-warning"),
                theme::BODY.in_color(theme::DIM),
            );
        } else {
            let nudge = kit.text.of_level(rig.playable.entry(), "-hint", &rig.puzzle().hint);
            let nudge = if nudge.is_empty() { tr!(kit, "hints-none") } else { nudge };
            kit.paragraph(Align::LEFT, &nudge, theme::BODY);
        }
        kit.gap(4.0);
        // The sheet grows upwards, so the solution never takes the place of the hint before it.
        for &hint in read.offered().iter().rev() {
            let words = match hint {
                Hint::Nudge => "hints-nudge",
                Hint::Handle => "hints-handle",
                _ => "hints-solution",
            };
            let is_pressed = kit.wide_button(Tone::Plain, &tr!(kit, words));
            if is_pressed && hint == Hint::Solution {
                kit.navigator.open(Sheet::Spoiler);
            } else if is_pressed {
                reshapes.write_batch(hand.put_down());
                intents.write(Intent::Read(hint));
                if hint == Hint::Nudge { kit.navigator.guard() } else { kit.navigator.close() }
            }
        }
        if kit.wide_button(Tone::Primary, &tr!(kit, "hints-back")) {
            kit.navigator.close();
        }
    })
}

pub(super) fn spoiler_ui(
    mut gui: Gui,
    mut hand: ResMut<Hand>,
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    let note = tr!(gui.text, "spoiler-note");
    if gui.confirm(["spoiler-title", "spoiler-keep", "spoiler-confirm"], &note)? {
        reshapes.write_batch(hand.put_down());
        intents.write(Intent::Read(Hint::Solution));
        gui.navigator.close();
    }
    Ok(())
}

//! Hints, a step at a time.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::save::Hint;

use crate::build::bench::Intent;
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
        let steps: &[_] = if read == Hint::Unread {
            kit.paragraph(
                Align::LEFT,
                &tr!(kit, "hints-warning"),
                theme::BODY.in_color(theme::DIM),
            );
            &[(Hint::Nudge, "hints-nudge")]
        } else {
            let nudge = kit.text.of_level(&rig.playable.entry().key, "-hint", &rig.puzzle().hint);
            let nudge = if nudge.is_empty() { tr!(kit, "hints-none") } else { nudge };
            kit.paragraph(Align::LEFT, &nudge, theme::BODY);
            &[(Hint::Handle, "hints-handle"), (Hint::Solution, "hints-solution")]
                [..if read == Hint::Nudge { 1 } else { 2 }]
        };
        kit.gap(4.0);
        for &(hint, words) in steps {
            if kit.wide_button(Tone::Plain, &tr!(kit, words)) {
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

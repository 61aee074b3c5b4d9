//! A puzzle's stars, each with the player's best and the construction that made it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use geo_draw::puzzle as draw;
use geo_levels::puzzle::Star;

use crate::handles::{HandleInput, Reshape};
use crate::layout::GAP;
use crate::play::ShareLevel;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::session::Intent;
use crate::storage::Progress;
use crate::text::{Text, tr};
use crate::widgets::{Gui, Icon, Tone, theme};

/// What `star` asks for.
pub(super) fn star_name(text: &Text, star: Star) -> String {
    match star {
        Star::Unaided => tr!(text, "star-unaided"),
        Star::Drags(most) => tr!(text, "star-drags", most = most),
        Star::Pieces(most) => tr!(text, "star-pieces", most = most),
        Star::Glass(most) => tr!(text, "star-glass", most = most),
    }
}

pub(super) fn bests_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, progress, mut input): (Res<PuzzleSession>, Res<Progress>, ResMut<HandleInput>),
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    let (entry, puzzle) = (session.playable.entry(), session.puzzle());
    gui.sheet(&tr!(gui.text, "bests"), 400.0, |ui| {
        for (star, is_earned) in progress.stars(entry) {
            let best = star.best(progress.solves(entry));
            let best = best.filter(|best| session.playable.can_make(&best.construction));
            let (row, name) =
                (ui.row(if ui.layout.is_low() { 64.0 } else { 92.0 }), star_name(ui.text, star));
            ui.gap(GAP / 2.0);
            if best.is_none() {
                ui.panel(row);
            } else if ui.card(row, &tr!(ui, "best-recall", star = name.as_str())) {
                reshapes.write_batch(input.put_down());
                intents.write(Intent::Recall(star));
                ui.navigator.close();
            }
            let inner = row.shrink2(vec2(14.0, 6.0));
            let picture = inner
                .with_min_x(inner.right() - inner.height() * 0.65 - 22.0)
                .with_max_x(inner.right() - 22.0);
            let words =
                Align2::LEFT_CENTER.align_size_within_rect(vec2(inner.width(), 42.0), inner);
            let words = words.with_min_x(inner.left() + 28.0).with_max_x(picture.left() - 6.0);
            ui.star(inner.left_center() + vec2(8.0, 0.0), is_earned);
            ui.label(words, Align2::LEFT_TOP, &name, theme::LABEL);
            let note = match best.and_then(|best| star.measure(best)) {
                _ if star == Star::Unaided && is_earned => tr!(ui, "best-earned"),
                // Rounded up, so that a best which misses its target never seems to meet it.
                Some(best) => {
                    tr!(ui, "best-is", best = ui.text.decimal((best * 10.0).ceil() / 10.0, 1))
                }
                None => tr!(ui, "best-none"),
            };
            ui.label(words, Align2::LEFT_BOTTOM, &note, theme::NOTE);
            if let Some(best) = best {
                let key = (&entry.key, format!("{:?}", best.construction));
                ui.thumbnail(picture, key, || draw::solved(puzzle, &best.construction));
                ui.icon(inner.right_center() - vec2(4.0, 0.0), Icon::Forward, theme::DIM);
            }
        }
        if session.can_send(&progress) && ui.wide_button(Tone::Primary, &tr!(ui, "send-solution")) {
            session
                .solutions(&progress)
                .into_iter()
                .for_each(|it| commands.trigger(ShareLevel(it)));
        }
    })
}

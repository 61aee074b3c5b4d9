//! Draws the [`Toast`], and tells a screen reader of it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Sense, StrokeKind, vec2};

use super::{Gui, Tone, theme};
use crate::platform::Request;
use crate::storage::{Progress, SavedLevels, export};
use crate::toast::Toast;

/// How many seconds a toast that disappears by itself is shown for.
const FLASH_SECONDS: f64 = 2.4;

pub(super) fn toast_ui(
    mut gui: Gui,
    mut toast: ResMut<Toast>,
    mut requests: MessageWriter<Request>,
    (progress, levels): (Res<Progress>, Res<SavedLevels>),
    mut height: Local<f32>,
) -> Result {
    let Some(message) = toast.message.clone() else { return Ok(()) };
    if !std::mem::replace(&mut toast.is_announced, true) {
        requests.write(Request::Announce(message.clone()));
    }
    let safe = gui.layout.safe;
    let place = Align2::CENTER_TOP.align_size_within_rect(vec2(safe.width().min(420.0), 0.0), safe);
    gui.overlay("toast", place, |ui| {
        let mut is_over = false;
        if let Some(age) = &mut toast.age {
            ui.pacing.advance(age, FLASH_SECONDS);
            is_over = *age >= FLASH_SECONDS;
        } else {
            // Taps and drags on the card must not reach what it hides.
            let card = place.with_max_y(place.top() + *height);
            ui.egui.interact(card, ui.egui.id().with("card"), Sense::CLICK | Sense::DRAG);
        }
        let card = ui.boxed(16.0, |ui| {
            let stays = toast.age.is_none();
            ui.paragraph(if stays { Align::LEFT } else { Align::Center }, &message, theme::BODY);
            let buttons: &[_] = if toast.offers_export { &["export", "ok"] } else { &["ok"] };
            if stays && let Some(pressed) = ui.choices(Tone::Raised, buttons) {
                requests.write_batch((pressed == "export").then(|| export(&progress, &levels)));
                is_over = true;
                ui.navigator.guard();
            }
        });
        if is_over {
            *toast = default();
        }
        *height = card.height();
        ui.egui.painter().rect_stroke(
            card,
            theme::RADIUS,
            (1.5, theme::ACTION),
            StrokeKind::Inside,
        );
    })
}

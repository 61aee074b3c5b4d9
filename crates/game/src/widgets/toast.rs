//! Notices over everything else, which a screen reader is told too.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Sense, StrokeKind, vec2};

use super::{Gui, Tone, theme};
use crate::platform::Request;
use crate::storage::{Progress, SavedLevels, export};

/// How long good news stays.
const FLASH_SECONDS: f64 = 2.4;

/// The notice on screen.
#[derive(Resource, Default)]
pub struct Toast {
    message: Option<String>,
    /// For how long it has been seen, if it goes by itself.
    age: Option<f64>,
    is_announced: bool,
    is_remark: bool,
    offers_export: bool,
}

impl Toast {
    /// Shows `message` until it is dismissed.
    pub fn show(&mut self, message: String) {
        *self = Self { message: Some(message), ..default() };
    }

    /// The same for a message that holds only until it is [withdrawn](Self::withdraw).
    pub fn remark(&mut self, message: String) {
        *self = Self { message: Some(message), is_remark: true, ..default() };
    }

    /// Shows `message` until it is dismissed, with a button that exports the player's progress.
    pub fn offer_export(&mut self, message: String) {
        *self = Self { message: Some(message), offers_export: true, ..default() };
    }

    /// Whether it waits to be dismissed.
    pub fn is_standing(&self) -> bool {
        self.message.is_some() && self.age.is_none()
    }

    pub fn withdraw(&mut self) {
        if self.is_remark {
            *self = default();
        }
    }

    /// Shows a few words of good news for a moment.
    pub fn flash(&mut self, message: String) {
        *self = Self { message: Some(message), age: Some(0.0), ..default() };
    }
}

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

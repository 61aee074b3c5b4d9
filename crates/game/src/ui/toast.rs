//! A notice that stays until it is dismissed.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Sense, StrokeKind, vec2};

use super::{Gui, Tone, theme};
use crate::text::tr;

/// The notice on screen.
#[derive(Resource, Default)]
pub struct Toast(Option<String>);

impl Toast {
    pub fn show(&mut self, message: String) {
        self.0 = Some(message);
    }
}

pub(super) fn toast_ui(mut gui: Gui, mut toast: ResMut<Toast>, mut height: Local<f32>) -> Result {
    let Some(message) = toast.0.clone() else { return Ok(()) };
    let safe = gui.layout.safe;
    let place = Align2::CENTER_TOP.align_size_within_rect(vec2(safe.width().min(420.0), 0.0), safe);
    gui.overlay("toast", place, |kit| {
        // Taps on the card must not reach what it hides.
        kit.ui.interact(
            place.with_max_y(place.top() + *height),
            kit.ui.id().with("card"),
            Sense::CLICK,
        );
        let card = kit.boxed(16.0, |kit| {
            kit.paragraph(Align::LEFT, &message, theme::BODY);
            if kit.wide_button(Tone::Raised, &tr!(kit, "dismiss")) {
                toast.0 = None;
                kit.navigator.guard();
            }
        });
        *height = card.height();
        kit.ui.painter().rect_stroke(card, theme::RADIUS, (1.5, theme::ACTION), StrokeKind::Inside);
    })
}

//! The confirmation shown before anything is discarded.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::{Gui, Tone, theme};
use crate::text::tr;

impl Gui<'_, '_> {
    /// A sheet with the messages `title`, and `keep` and `go_ahead` on its buttons. Keeping is the
    /// default. Either closes it. Returns whether to go ahead.
    pub fn confirm(&mut self, [title, keep, go_ahead]: [&str; 3], note: &str) -> Result<bool> {
        let mut is_confirmed = false;
        self.sheet(&tr!(self.text, title), 380.0, |ui| {
            ui.paragraph(Align::LEFT, note, theme::BODY);
            let is_kept = ui.wide_button(Tone::Primary, &tr!(ui, keep));
            is_confirmed = ui.wide_button(Tone::Plain, &tr!(ui, go_ahead));
            if is_kept || is_confirmed {
                ui.navigator.close();
            }
        })?;
        Ok(is_confirmed)
    }
}

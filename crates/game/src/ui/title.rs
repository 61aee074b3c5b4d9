//! The title of a board, with its two round buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};

use super::{Gui, Icon, Kit, theme};
use crate::board::View;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::text::tr;

impl Gui<'_, '_> {
    /// Hides the part of a zoomed board that would lie under the title and the panel.
    pub fn mask(&mut self, view: &View) -> Result {
        let (screen, board) = (self.layout.screen, self.layout.board);
        self.region("mask", screen, |kit| {
            let sides = [
                screen.with_max_y(board.top()),
                screen.with_min_y(board.bottom()),
                screen.with_max_x(board.left()),
                screen.with_min_x(board.right()),
            ];
            for side in sides.into_iter().filter(|_| view.is_zoomed()) {
                kit.ui.painter().rect_filled(side, 0.0, theme::INK);
            }
        })
    }

    /// Shows a board's name between a button that goes back and one that opens a sheet. Where there
    /// is room, the messages `keys` list the keyboard's controls.
    pub fn board_title(
        &mut self,
        title: &str,
        subtitle: &str,
        back: (Icon, String),
        (icon, name, sheet): (Icon, &str, Sheet),
        keys: &[&str],
    ) -> Result {
        let area = self.layout.title;
        self.region("title", area, |kit| {
            let bar = if kit.layout.landscape { kit.row(TARGET) } else { area };
            if kit.icon_button(Align2::LEFT_CENTER, bar, back.0, &back.1) {
                kit.navigator.back();
            }
            if kit.icon_button(Align2::RIGHT_CENTER, bar, icon, &tr!(kit, name)) {
                kit.navigator.open(sheet);
            }
            if !kit.layout.landscape {
                let words = Align2::CENTER_CENTER
                    .align_size_within_rect(vec2(bar.width() - 2.0 * (TARGET + 8.0), 42.0), bar);
                kit.headline(words, Align2::CENTER_TOP, title, theme::TITLE);
                kit.label(words, Align2::CENTER_BOTTOM, subtitle, theme::NOTE);
                return;
            }
            let low = kit.layout.is_low();
            kit.gap(if low { GAP } else { 2.0 * GAP });
            let style = if low { theme::TITLE } else { theme::HEADLINE };
            let row = kit.row_for(style);
            kit.headline(row, Align2::LEFT_CENTER, title, style);
            kit.paragraph(
                Align::LEFT,
                subtitle,
                if low { theme::NOTE } else { theme::NOTE.sized(16.0) },
            );
            if !low && !kit.ui.input(|input| input.has_touch_screen()) {
                let list = area.with_min_y(area.bottom() - KEY_ROW * keys.len() as f32);
                kit.within(list, |kit| kit.key_list(keys));
            }
        })
    }
}

const KEY_ROW: f32 = 32.0;

impl Kit<'_, '_> {
    /// Takes a row for each message, which reads "keys: what they do".
    pub fn key_list(&mut self, messages: &[&str]) {
        for message in messages {
            let message = tr!(self, message);
            let (keys, action) = message.split_once(": ").unwrap_or(("", &message));
            let row = self.row(KEY_ROW);
            let cap = row.with_max_x(row.left() + 72.0).shrink2(vec2(0.0, 4.0));
            self.ui.painter().rect_filled(cap, 7.0, theme::PANEL);
            self.label(cap.shrink(3.0), Align2::CENTER_CENTER, keys, theme::CAPTION.sized(12.5));
            self.label(row.with_min_x(cap.right() + GAP), Align2::LEFT_CENTER, action, theme::NOTE);
        }
    }
}

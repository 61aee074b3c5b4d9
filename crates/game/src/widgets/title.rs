//! The title of a board, with its two round buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, vec2};

use super::{Gui, Icon, Widgets, theme};
use crate::board::View;
use crate::layout::{GAP, Layout, TARGET};
use crate::navigation::Sheet;
use crate::text::tr;

/// The opacity of the shade on scenery that words lie on.
const SCRIM: f32 = 0.87;

impl Gui<'_, '_> {
    /// Hides the part of a zoomed board that would lie under the title and the panel.
    pub fn mask(&mut self, view: &View) -> Result {
        let (screen, board) = (self.layout.screen, self.layout.board);
        self.region("mask", screen, |ui| {
            let sides = [
                screen.with_max_y(board.top()),
                screen.with_min_y(board.bottom()),
                screen.with_max_x(board.left()),
                screen.with_min_x(board.right()),
            ];
            for side in sides.into_iter().filter(|_| view.is_zoomed()) {
                ui.egui.painter().rect_filled(side, 0.0, theme::INK);
            }
        })
    }

    /// Darkens the scenery where words lie on it: above and below the board, or to both sides.
    pub fn scrim(&mut self) -> Result {
        let Layout { screen, board, title, panel, landscape, is_turned, .. } = *self.layout;
        // Each band, and its opacity at its top left, top right, bottom right and bottom left.
        let bands = if landscape {
            let (left, right) = (board.left() - 2.0 * GAP, board.right() + 2.0 * GAP);
            let both = [
                (screen.with_max_x(left), [SCRIM; 4]),
                (screen.with_min_x(left).with_max_x(board.left()), [SCRIM, 0.0, 0.0, SCRIM]),
                (screen.with_min_x(board.right()).with_max_x(right), [0.0, SCRIM, SCRIM, 0.0]),
                (screen.with_min_x(right), [SCRIM; 4]),
            ];
            let has_words = |band: egui::Rect| {
                (band.center().x < board.center().x) == (panel.left() < board.left())
            };
            both.into_iter().filter(|&(band, _)| !is_turned || has_words(band)).collect()
        } else {
            let (middle, dark) = (title.bottom(), SCRIM);
            vec![
                (screen.with_max_y(middle), [0.95, 0.95, dark, dark]),
                (screen.with_min_y(middle).with_max_y(middle + 3.0 * GAP), [dark, dark, 0.0, 0.0]),
                (
                    screen.with_min_y(panel.top() - GAP).with_max_y(panel.top() + GAP),
                    [0.0, 0.0, dark, dark],
                ),
                (screen.with_min_y(panel.top() + GAP), [dark; 4]),
            ]
        };
        self.region("scrim", screen, |ui| {
            let mut mesh = egui::Mesh::default();
            for (band, opacities) in bands {
                let first = mesh.vertices.len() as u32;
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
                let corners =
                    [band.left_top(), band.right_top(), band.right_bottom(), band.left_bottom()];
                for (corner, opacity) in corners.into_iter().zip(opacities) {
                    mesh.colored_vertex(corner, theme::fade(theme::INK, opacity));
                }
            }
            ui.egui.painter().add(mesh);
        })
    }

    /// Shows a board's name between a button that goes back and one that opens a sheet. Of the `titles`,
    /// which get shorter, it takes the first that fits. Where there is room, the messages `keys` list the
    /// keyboard's controls.
    pub fn board_title(
        &mut self,
        titles: &[String],
        subtitle: &str,
        back: (Icon, String),
        (icon, name, sheet): (Icon, &str, Sheet),
        keys: &[&str],
    ) -> Result {
        let area = self.layout.title;
        self.region("title", area, |ui| {
            let has_column = ui.layout.landscape && !ui.layout.is_turned;
            let bar = if has_column { ui.row(TARGET) } else { area };
            if ui.icon_button(Align2::LEFT_CENTER, bar, back.0, &back.1) {
                ui.navigator.back();
            }
            if ui.icon_button(Align2::RIGHT_CENTER, bar, icon, &tr!(ui, name)) {
                ui.navigator.open(sheet);
            }
            if has_column {
                let low = ui.layout.is_low();
                ui.gap(if low { GAP } else { 2.0 * GAP });
                let style = if low { theme::TITLE } else { theme::HEADLINE };
                let row = ui.row_for(style);
                ui.headline(row, Align2::LEFT_CENTER, ui.first_to_fit(row, titles, style), style);
                ui.paragraph(
                    Align::LEFT,
                    subtitle,
                    if low { theme::NOTE } else { theme::NOTE.sized(16.0) },
                );
            } else {
                let words = Align2::CENTER_CENTER
                    .align_size_within_rect(vec2(bar.width() - 2.0 * (TARGET + 6.0), 42.0), bar);
                let title = ui.first_to_fit(words, titles, theme::TITLE);
                ui.headline(words, Align2::CENTER_TOP, title, theme::TITLE);
                ui.label(words, Align2::CENTER_BOTTOM, subtitle, theme::NOTE);
            }
        })?;
        let foot = area.with_max_y(self.layout.safe.bottom());
        let foot = foot.with_min_y(foot.bottom() - KEY_ROW * keys.len() as f32);
        if !self.layout.landscape || self.layout.is_low() || keys.is_empty() {
            return Ok(());
        }
        self.region("keys", foot, |ui| {
            if !ui.egui.input(|input| input.has_touch_screen()) {
                ui.key_list(keys);
            }
        })
    }
}

const KEY_ROW: f32 = 32.0;

impl Widgets<'_, '_> {
    /// The first of `choices` that fits in `rect` without shrinking much, or else the last.
    fn first_to_fit<'a>(
        &self,
        rect: egui::Rect,
        choices: &'a [String],
        style: theme::Type,
    ) -> &'a str {
        let fits = |words: &&String| 0.78 * self.natural_width(words, style) <= rect.width();
        choices.iter().find(fits).or(choices.last()).map_or("", String::as_str)
    }

    /// Takes a row for each message, which reads "keys: what they do".
    pub fn key_list(&mut self, messages: &[&str]) {
        for message in messages {
            let message = tr!(self, message);
            let (keys, action) = message.split_once(": ").unwrap_or(("", &message));
            let row = self.row(KEY_ROW);
            let cap = row.with_max_x(row.left() + 72.0).shrink2(vec2(0.0, 4.0));
            self.egui.painter().rect_filled(cap, 7.0, theme::PANEL);
            self.label(cap.shrink(3.0), Align2::CENTER_CENTER, keys, theme::CAPTION.sized(12.5));
            self.label(row.with_min_x(cap.right() + GAP), Align2::LEFT_CENTER, action, theme::NOTE);
        }
    }
}

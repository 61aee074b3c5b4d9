//! Cards and tiles that show a picture of what they open.

use bevy_egui::egui::{self, Rect};
use geo_draw::{self as draw, Picture};

use super::{Icon, Widgets, theme};
use crate::layout::GAP;

const TILE_PADDING: f32 = 8.0;
const TILE_WORDS: f32 = 42.0;

impl Widgets<'_, '_> {
    /// Takes a row for the card of one of the games, with the `share` of it that has been played.
    pub fn badge_card(
        &mut self,
        name: &str,
        note: &str,
        share: Option<f32>,
        badge: fn() -> Picture,
    ) -> bool {
        self.gap(GAP - 2.0);
        let card = self.row(if self.layout.is_low() { 74.0 } else { 96.0 });
        let pressed = self.card(card, name);
        let inner = card.shrink(if self.layout.is_low() { 10.0 } else { 16.0 });
        let square = inner.with_max_x(inner.left() + inner.height());
        self.thumbnail(square, name, || (badge(), draw::BADGE));
        let mut words = inner.with_min_x(square.right() + 16.0).with_max_x(inner.right() - 4.0);
        match share {
            Some(share) => {
                self.progress_bar(
                    words.with_min_y(words.bottom() - 8.0).with_max_y(words.bottom() - 3.0),
                    share,
                );
            }
            None => words = words.translate(egui::vec2(0.0, 8.0)),
        }
        self.label(words, egui::Align2::LEFT_TOP, name, theme::TITLE);
        self.label(
            words.translate(egui::vec2(0.0, 3.0)),
            egui::Align2::LEFT_CENTER,
            note,
            theme::NOTE,
        );
        pressed
    }

    /// A tile with a thumbnail over a name. Returns whether it was pressed, and the line that is
    /// left under the name.
    pub fn tile(
        &self,
        tile: Rect,
        spoken: &str,
        name: &str,
        thumbnail: impl FnOnce(Rect),
    ) -> (bool, Rect) {
        let pressed = self.card(tile, spoken);
        let inner = tile.shrink(TILE_PADDING);
        let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - TILE_WORDS);
        thumbnail(picture);
        let words = words.with_min_y(words.top() + 6.0).shrink2(egui::vec2(2.0, 0.0));
        let name = self.label(words, egui::Align2::LEFT_TOP, name, theme::LABEL.sized(13.5));
        (pressed, words.with_min_y(name.bottom().max(words.bottom() - 16.0)))
    }

    /// A small picture over its name, in a tight grid. Returns whether it was pressed.
    pub fn swatch(
        &self,
        cell: Rect,
        name: &str,
        key: impl std::hash::Hash + std::fmt::Debug,
        picture: impl FnOnce() -> (Picture, geo_core::Rect),
    ) -> bool {
        let (pressed, face) = self.cell(cell, name);
        let (above, words) = face.shrink(4.0).split_top_bottom_at_y(face.bottom() - 24.0);
        self.thumbnail(above, key, picture);
        self.label(
            words.expand2(egui::vec2(2.0, 0.0)),
            egui::Align2::CENTER_CENTER,
            name,
            theme::LABEL.sized(12.5),
        );
        pressed
    }

    /// Marks the [swatch](Self::swatch) of this `name` as the one that is chosen.
    pub fn mark_chosen(&self, cell: Rect, name: &str) {
        self.egui.painter().rect_stroke(
            cell.shrink(1.0),
            13.0,
            (2.0, theme::ACTION),
            egui::StrokeKind::Inside,
        );
        self.egui
            .accesskit_node_builder(self.id_of(cell, name), |node| node.set_toggled(true.into()));
    }

    /// The `line` under a tile's name, with an icon at its end. `is_good` makes it stand out.
    pub fn status(&self, line: Rect, words: &str, icon: Option<Icon>, is_good: bool) {
        let color = if is_good { theme::ACTION } else { theme::DIM };
        let room = line.with_max_x(line.right() - if icon.is_some() { 16.0 } else { 0.0 });
        self.label(room, egui::Align2::LEFT_BOTTOM, words, theme::NOTE.sized(13.0).in_color(color));
        if let Some(icon) = icon {
            self.icon(line.right_center() - egui::vec2(7.0, 0.0), icon, color);
        }
    }

    /// Takes rows for `count` [tiles](Self::tile) of boards.
    pub fn tiles(&mut self, count: usize) -> Vec<Rect> {
        // Three columns would cut names short on the narrowest phones.
        let fewest = if self.width() < 320.0 { 2 } else { 3 };
        let across = ((self.width() / 150.0).ceil() as usize).max(fewest);
        let picture_width = (self.width() + GAP) / across as f32 - GAP - 2.0 * TILE_PADDING;
        self.grid(count, across, picture_width * 1.62 + TILE_WORDS + 2.0 * TILE_PADDING)
    }

    /// Whether `tile` is on screen or next to it, where Tab can go. A long list skips the rest.
    pub fn is_near_view(&self, tile: Rect) -> bool {
        self.egui.is_rect_visible(tile.expand2(egui::vec2(0.0, tile.height())))
    }
}

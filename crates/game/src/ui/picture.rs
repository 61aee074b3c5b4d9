//! Pictures among the menus.

use std::hash::Hash;
use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::Result;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, Id, Mesh, Rect};
use geo_levels::look::{self, Picture};

use super::{Icon, Kit, theme};
use crate::board::{Mapping, Triangles};
use crate::layout::GAP;

/// egui interpolates premultiplied colours in gamma space and then blends in linear light, which
/// darkens a fading edge. Ending the fade on a little colour, and not on black, evens that out.
const EDGE_LIGHT: f32 = 0.07;

const TILE_PADDING: f32 = 8.0;
const TILE_WORDS: f32 = 42.0;

/// The meshes of the thumbnails on screen. Each is kept only while it is drawn, since a shelf can
/// hold thousands.
#[derive(Clone, Default)]
struct Thumbnails {
    used: HashMap<Id, Arc<Mesh>>,
    /// Those of the frame before.
    stale: HashMap<Id, Arc<Mesh>>,
}

impl Thumbnails {
    fn with<R>(egui: &egui::Context, visit: impl FnOnce(&mut Self) -> R) -> R {
        egui.data_mut(|data| visit(data.get_temp_mut_or_default(Id::NULL)))
    }
}

pub(super) fn drop_stale_thumbnails(mut contexts: EguiContexts) -> Result {
    Thumbnails::with(contexts.ctx_mut()?, |kept| kept.stale = std::mem::take(&mut kept.used));
    Ok(())
}

impl Kit<'_, '_> {
    /// Paints a picture that changes.
    pub fn picture(&self, screen_from_board: Mapping, picture: &Picture) {
        self.ui.painter().add(self.mesh(screen_from_board, picture));
    }

    /// Paints a picture that is always the same for one `key`, as large as fits in `area`. `picture`
    /// also gives the part of it to show.
    pub fn thumbnail(
        &self,
        area: Rect,
        key: impl Hash + std::fmt::Debug,
        picture: impl FnOnce() -> (Picture, geo_core::Rect),
    ) {
        if !self.ui.is_rect_visible(area) {
            return;
        }
        let pixels = (area.size() * self.ui.pixels_per_point()).round();
        let id = Id::new((key, pixels.x as u32, pixels.y as u32));
        let kept =
            Thumbnails::with(self.ui, |kept| kept.used.get(&id).or(kept.stale.get(&id)).cloned());
        let mesh = kept.unwrap_or_else(|| {
            let (picture, view) = picture();
            Arc::new(self.mesh(Mapping::fit(view, area.translate(-area.min.to_vec2())), &picture))
        });
        let mut placed = Mesh::clone(&mesh);
        placed.translate(area.min.to_vec2());
        self.ui.painter().add(placed);
        Thumbnails::with(self.ui, |kept| kept.used.insert(id, mesh));
    }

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
        self.thumbnail(square, name, || (badge(), look::BADGE));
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
        // Three on the narrowest phones would cut names short.
        let fewest = if self.width() < 320.0 { 2 } else { 3 };
        let across = ((self.width() / 150.0).ceil() as usize).max(fewest);
        let picture_width = (self.width() + GAP) / across as f32 - GAP - 2.0 * TILE_PADDING;
        self.grid(count, across, picture_width * 1.62 + TILE_WORDS + 2.0 * TILE_PADDING)
    }

    /// Whether `tile` is on screen or next to it, where Tab can go. A long list skips the rest.
    pub fn is_near_view(&self, tile: Rect) -> bool {
        self.ui.is_rect_visible(tile.expand2(egui::vec2(0.0, tile.height())))
    }

    fn mesh(&self, screen_from_board: Mapping, picture: &Picture) -> Mesh {
        let pixel = 1.0 / f64::from(screen_from_board.scale * self.ui.pixels_per_point());
        let Triangles { vertices, indices } = Triangles::of(picture.shapes(), pixel);
        let mut mesh = Mesh { indices, ..Mesh::default() };
        for shape in vertices.chunk_by(|a, b| a.color == b.color) {
            let (color, alpha) = (theme::opaque(shape[0].color), shape[0].linear_alpha());
            let peak = shape.iter().map(|vertex| vertex.coverage).fold(0.0, f32::max);
            let [red, green, blue, _] = theme::fade(color, alpha * peak * EDGE_LIGHT).to_array();
            let edge = if alpha < 1.0 {
                Color32::TRANSPARENT
            } else {
                Color32::from_rgb_additive(red, green, blue)
            };
            let solid = theme::fade(color, alpha * peak);
            for vertex in shape {
                let color = match vertex.coverage {
                    0.0 => edge,
                    coverage if coverage == peak => solid,
                    coverage => theme::fade(color, alpha * coverage),
                };
                mesh.colored_vertex(screen_from_board.screen_from_board(vertex.position), color);
            }
        }
        mesh
    }
}

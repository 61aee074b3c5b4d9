//! Pictures among the menus.

use std::hash::Hash;
use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Mesh, Pos2, Rect};
use geo_levels::look::Picture;

use super::{Kit, theme};
use crate::board::{Mapping, Triangles};
use crate::layout::GAP;

/// egui interpolates premultiplied colours in gamma space and then blends in linear light, which
/// darkens a fading edge. Ending the fade on a little colour, and not on black, evens that out.
const EDGE_LIGHT: f32 = 0.07;

const TILE_PADDING: f32 = 8.0;
const TILE_WORDS: f32 = 42.0;

impl Kit<'_, '_> {
    /// Paints a picture that changes.
    pub fn picture(&self, screen_from_board: Mapping, picture: &Picture) {
        self.ui.painter().add(self.mesh(screen_from_board, picture));
    }

    /// Paints `view` of a picture that is always the same for one `key`, as large as fits in `area`.
    pub fn thumbnail(
        &self,
        area: Rect,
        view: geo_core::Rect,
        key: impl Hash + std::fmt::Debug,
        picture: impl FnOnce() -> Picture,
    ) {
        if !self.ui.is_rect_visible(area) {
            return;
        }
        let mapping = Mapping::fit(view, area);
        let (id, detail) =
            (egui::Id::new(("thumbnail", key)), mapping.scale * self.ui.pixels_per_point());
        let kept = self.ui.data(|data| data.get_temp::<(f32, Arc<Mesh>)>(id));
        let mesh = kept.filter(|(kept, _)| (kept / detail - 1.0).abs() < 1e-3).map_or_else(
            || {
                let mesh =
                    Arc::new(self.mesh(Mapping { origin: Pos2::ZERO, ..mapping }, &picture()));
                self.ui.data_mut(|data| data.insert_temp(id, (detail, mesh.clone())));
                mesh
            },
            |(_, mesh)| mesh,
        );
        let mut mesh = Mesh::clone(&mesh);
        mesh.translate(mapping.origin.to_vec2());
        self.ui.painter().add(mesh);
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

    /// Takes rows for `count` [tiles](Self::tile) of boards.
    pub fn tiles(&mut self, count: usize) -> Vec<Rect> {
        let across = ((self.width() / 150.0).ceil() as usize).max(3);
        let picture_width = (self.width() + GAP) / across as f32 - GAP - 2.0 * TILE_PADDING;
        self.grid(count, across, picture_width * 1.62 + TILE_WORDS + 2.0 * TILE_PADDING)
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

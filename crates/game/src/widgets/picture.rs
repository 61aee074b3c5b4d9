//! Pictures among the menus.

use std::hash::Hash;
use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Mesh, Rect};
use geo_draw::{Picture, Triangles};

use super::{Widgets, recent, theme};
use crate::board::Mapping;

/// egui interpolates premultiplied colours in gamma space and then blends in linear light, which
/// darkens a fading edge. Ending the fade on a little colour, and not on black, evens that out.
const EDGE_LIGHT: f32 = 0.07;

impl Widgets<'_, '_> {
    /// Paints a picture that changes.
    pub fn picture(&self, screen_from_board: Mapping, picture: &Picture) {
        self.egui.painter().add(self.mesh(screen_from_board, picture));
    }

    /// Paints a picture that is always the same for one `key`, as large as fits in `area`. `picture`
    /// also gives the part of it to show.
    pub fn thumbnail(
        &self,
        area: Rect,
        key: impl Hash + std::fmt::Debug,
        picture: impl FnOnce() -> (Picture, geo_core::Rect),
    ) {
        if !self.egui.is_rect_visible(area) {
            return;
        }
        let pixels = (area.size() * self.egui.pixels_per_point()).round();
        let id = Id::new((key, pixels.x as u32, pixels.y as u32));
        // A list can hold thousands of levels, so each mesh is cached only while it is drawn.
        let mesh = recent::kept(self.egui, id, || {
            let (picture, view) = picture();
            Arc::new(self.mesh(Mapping::fit(view, area.translate(-area.min.to_vec2())), &picture))
        });
        let mut placed = Mesh::clone(&mesh);
        placed.translate(area.min.to_vec2());
        self.egui.painter().add(placed);
    }

    fn mesh(&self, screen_from_board: Mapping, picture: &Picture) -> Mesh {
        let pixel = 1.0 / f64::from(screen_from_board.scale * self.egui.pixels_per_point());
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

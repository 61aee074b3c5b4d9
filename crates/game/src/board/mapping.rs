//! Converting between course units and interface points.

use bevy_egui::egui::{self, Pos2, pos2};
use geo_core::{Rect, Vec2, vec2};

/// A scale and a shift from a board to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    /// Points in a course unit.
    pub scale: f32,
    /// Where the board's (0, 0) is.
    pub origin: Pos2,
}

impl Mapping {
    /// Shows all of `view` as large as fits in the middle of `area`.
    pub fn fit(view: Rect, area: egui::Rect) -> Self {
        let size = view.size();
        let scale = (area.width() / size.x as f32).min(area.height() / size.y as f32);
        Self::pinning(view.centre(), area.center(), scale.max(0.01))
    }

    /// The mapping that puts `point` of the board at `spot` on the screen.
    pub fn pinning(point: Vec2, spot: Pos2, scale: f32) -> Self {
        Self { scale, origin: spot - egui::vec2(point.x as f32, point.y as f32) * scale }
    }

    pub fn screen_from_board(self, point: Vec2) -> Pos2 {
        self.origin + pos2(point.x as f32, point.y as f32).to_vec2() * self.scale
    }

    pub fn board_from_screen(self, spot: Pos2) -> Vec2 {
        let offset = spot - self.origin;
        vec2(offset.x.into(), offset.y.into()) / f64::from(self.scale)
    }

    /// Where `rect` of the board is on the screen.
    pub fn screen_rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.screen_from_board(rect.min), self.screen_from_board(rect.max))
    }
}

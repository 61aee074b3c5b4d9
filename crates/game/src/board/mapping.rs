//! Converting between course units and interface points.

use bevy_egui::egui::{self, Pos2};
use geo_core::{Rect, Vec2, vec2};

/// A scale and a shift from a board to the screen, perhaps with a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    /// Points in a course unit.
    pub scale: f32,
    /// Where the board's (0, 0) is.
    pub origin: Pos2,
    /// Whether the board lies on its side, with its top to the right.
    pub is_turned: bool,
}

impl Mapping {
    /// Shows all of `view` upright, as large as fits in the middle of `area`.
    pub fn fit(view: Rect, area: egui::Rect) -> Self {
        Self::fit_turned(view, area, false)
    }

    /// The same, but on its side if `is_turned`.
    pub fn fit_turned(view: Rect, area: egui::Rect, is_turned: bool) -> Self {
        let unscaled = Self { scale: 1.0, origin: Pos2::ZERO, is_turned };
        let scale = (area.size() / unscaled.screen_rect(view).size()).min_elem().max(0.01);
        Self { scale, ..unscaled }.pinning(view.centre(), area.center())
    }

    /// This mapping, shifted to put `point` of the board at `spot` on the screen.
    pub fn pinning(self, point: Vec2, spot: Pos2) -> Self {
        Self { origin: spot - self.screen_way(point) * self.scale, ..self }
    }

    fn screen_way(self, Vec2 { x, y }: Vec2) -> egui::Vec2 {
        if self.is_turned {
            egui::vec2(-y as f32, x as f32)
        } else {
            egui::vec2(x as f32, y as f32)
        }
    }

    /// The direction on the board that looks like `way` on the screen.
    pub fn board_way(self, way: Vec2) -> Vec2 {
        if self.is_turned { vec2(way.y, -way.x) } else { way }
    }

    pub fn screen_from_board(self, point: Vec2) -> Pos2 {
        self.origin + self.screen_way(point) * self.scale
    }

    pub fn board_from_screen(self, spot: Pos2) -> Vec2 {
        let offset = spot - self.origin;
        self.board_way(vec2(offset.x.into(), offset.y.into())) / f64::from(self.scale)
    }

    /// Where `rect` of the board is on the screen.
    pub fn screen_rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.screen_from_board(rect.min), self.screen_from_board(rect.max))
    }
}

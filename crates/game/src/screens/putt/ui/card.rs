//! The marks of a scorecard, shared by the HUD and the card itself.

use bevy_egui::egui::{self, Align2, Pos2, Rect, Vec2};
use geo_core::score::Line;

use crate::widgets::{Widgets, theme};

/// A hole's score as golfers mark it: round when under par, square when over.
pub(super) fn score_ui(ui: &Widgets, centre: Pos2, size: f32, line: Line, in_play: bool) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    let (radius, fill, ink) = match line.to_par() {
        Some(..0) => (size / 2.0, theme::ACTION, theme::INK),
        Some(1..) => (size / 6.0, theme::RAISED, theme::TEXT),
        Some(0) | None => (size / 2.0, theme::RAISED, theme::TEXT),
    };
    ui.egui.painter().rect_filled(rect, radius, fill);
    if in_play {
        ui.egui.painter().rect_stroke(rect, radius, (2.0, theme::TEXT), egui::StrokeKind::Inside);
    }
    if let Some(score) = line.score {
        ui.label(
            rect,
            Align2::CENTER_CENTER,
            &score.to_string(),
            theme::LABEL.sized((size * 0.52).round()).in_color(ink),
        );
    }
}

/// A figure under its caption.
pub(super) fn figure_ui(ui: &Widgets, cell: Rect, caption: &str, figure: &str, good: bool) {
    let color = if good { theme::ACTION } else { theme::TEXT };
    let size = (cell.height() - 18.0).min(theme::HEADLINE.size);
    ui.label(cell, Align2::CENTER_TOP, &caption.to_uppercase(), theme::CAPTION);
    ui.label(cell, Align2::CENTER_BOTTOM, figure, theme::HEADLINE.sized(size).in_color(color));
}

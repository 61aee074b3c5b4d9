//! The slots of a tray, which can be pressed or dragged from.

use bevy_egui::egui::{
    Align2, Event, Pos2, Rect, Sense, StrokeKind, TouchPhase, WidgetInfo, WidgetType, vec2,
};
use geo_draw::Picture;

use super::{Widgets, theme};
use crate::text::tr;

const RADIUS: f32 = 12.0;

/// What the player is doing to a slot.
#[derive(Clone, Copy, PartialEq)]
pub enum SlotDrag {
    None,
    Pressed,
    Began,
    /// What it holds has been dragged to here.
    Over(Pos2),
    Dropped,
    Cancelled,
}

impl Widgets<'_, '_> {
    /// A slot with a `sign` over its name. One that has a count of what is `left` in it can be dragged from.
    pub fn slot(
        &self,
        cell: Rect,
        name: &str,
        left: Option<usize>,
        is_chosen: bool,
        sign: impl FnOnce() -> (Picture, geo_core::Rect),
    ) -> SlotDrag {
        let sense = if left.is_some_and(|left| left > 0) {
            Sense::click_and_drag()
        } else {
            Sense::click()
        };
        let response = self.interact(cell, name, sense);
        let spoken =
            left.map_or(name.to_owned(), |left| tr!(self, "tray-slot", name = name, left = left));
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, self.live && left != Some(0), &spoken)
        });

        let is_lit = is_chosen || response.is_pointer_button_down_on();
        let rim = if is_chosen { theme::ACTION } else { theme::RAISED };
        let fill = if is_lit { theme::RAISED } else { theme::PANEL };
        self.egui.painter().rect(
            cell,
            RADIUS,
            fill,
            (if is_chosen { 2.0 } else { 1.0 }, rim),
            StrokeKind::Inside,
        );
        let style = theme::NOTE.sized(12.0).in_color(if left == Some(0) {
            theme::DIM
        } else {
            theme::TEXT
        });
        // A narrow slot has its sign alone.
        let is_named = self.width_of(name, style) * 0.8 <= cell.width() - 6.0;
        let (picture, words) = cell
            .shrink(3.0)
            .split_top_bottom_at_y(cell.bottom() - if is_named { 20.0 } else { 3.0 });
        let side = (picture.height() - 2.0).min(32.0);
        self.thumbnail(
            Rect::from_center_size(picture.center() + vec2(0.0, 1.0), vec2(side, side)),
            name,
            sign,
        );
        if is_named {
            self.label(words, Align2::CENTER_CENTER, name, style);
        }
        if let Some(left) = left {
            let corner = cell.shrink2(vec2(6.0, 3.0));
            self.label(corner, Align2::RIGHT_TOP, &left.to_string(), theme::CAPTION);
        }
        if left == Some(0) {
            self.egui.painter().rect_filled(cell, RADIUS, theme::fade(theme::INK, 0.75));
        }

        let is_cancel = |event: &Event| {
            matches!(event, Event::Touch { phase: TouchPhase::Cancel | TouchPhase::Start, .. })
        };
        let (is_released, is_cancelled) = self.egui.input(|input| {
            (input.pointer.primary_released(), input.events.iter().any(is_cancel) || !input.focused)
        });
        if self.fired(&response, RADIUS) {
            // The keys go on with the piece or the mark.
            response.surrender_focus();
            SlotDrag::Pressed
        } else if response.drag_stopped() {
            if is_released { SlotDrag::Dropped } else { SlotDrag::Cancelled }
        } else if response.dragged() && is_cancelled {
            self.egui.stop_dragging();
            SlotDrag::Cancelled
        } else if response.drag_started() {
            SlotDrag::Began
        } else {
            response
                .interact_pointer_pos()
                .filter(|_| response.dragged())
                .map_or(SlotDrag::None, SlotDrag::Over)
        }
    }
}

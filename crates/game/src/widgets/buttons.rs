//! Buttons, and cards that can be pressed.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, Response, Sense, Stroke, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{Icon, Widgets, columns, theme};
use crate::layout::{GAP, TARGET};
use crate::text::tr;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The main action. Enter presses it when nothing has the focus.
    Primary,
    /// On the screen's own background.
    Plain,
    /// On a panel.
    Raised,
}

impl Tone {
    fn colors(self) -> (Color32, Color32) {
        match self {
            Self::Primary => (theme::ACTION, theme::INK),
            Self::Plain => (theme::PANEL, theme::TEXT),
            Self::Raised => (theme::RAISED, theme::TEXT),
        }
    }
}

impl Widgets<'_, '_> {
    /// A button with words on it. Returns whether it was pressed.
    pub fn button(&self, rect: Rect, tone: Tone, words: &str) -> bool {
        let (fill, ink) = tone.colors();
        let pressed = self.pressable(rect, theme::RADIUS, fill, words);
        let style = if tone == Tone::Primary { theme::LABEL.sized(18.0) } else { theme::LABEL };
        self.label(
            rect.shrink2(vec2((rect.width() * 0.06).clamp(4.0, 12.0), 0.0)),
            Align2::CENTER_CENTER,
            words,
            style.in_color(ink),
        );
        pressed || (tone == Tone::Primary && self.entered())
    }

    /// Takes a row for a button, after a gap.
    pub fn wide_button(&mut self, tone: Tone, words: &str) -> bool {
        self.gap(GAP - 2.0);
        let height = match tone {
            _ if self.layout.is_low() => TARGET + 2.0,
            Tone::Primary => 58.0,
            Tone::Plain | Tone::Raised => 50.0,
        };
        let row = self.row(height);
        self.button(row, tone, words)
    }

    /// Takes rows for plain buttons, two to a row, with the messages `keys` on them. Returns the key
    /// of the one that was pressed.
    pub fn choices(&mut self, tone: Tone, keys: &[&'static str]) -> Option<&'static str> {
        let mut pressed = None;
        for pair in keys.chunks(2) {
            self.gap(GAP - 2.0);
            let row = self.row(if self.layout.is_low() { TARGET + 2.0 } else { 50.0 });
            for (cell, &key) in columns(row, pair.len(), GAP - 2.0).zip(pair) {
                pressed = pressed.or(self.button(cell, tone, &tr!(self, key)).then_some(key));
            }
        }
        pressed
    }

    /// A round button at one side of `area`. `name` is for screen readers.
    pub fn icon_button(&self, align: Align2, area: Rect, icon: Icon, name: &str) -> bool {
        let rect = align.align_size_within_rect(Vec2::splat(TARGET), area);
        let pressed = self.pressable(rect, TARGET / 2.0, theme::PANEL, name);
        self.icon(rect.center(), icon, theme::TEXT);
        pressed
    }

    /// A button that fills `rect` with an icon. It is dull and does nothing unless `enabled`.
    pub fn tool_button(&self, rect: Rect, icon: Icon, name: &str, enabled: bool) -> bool {
        let pressed = self.card(rect, name);
        if !enabled {
            self.egui.accesskit_node_builder(self.id_of(rect, name), |node| node.set_disabled());
        }
        self.icon(
            rect.center(),
            icon,
            if enabled { theme::TEXT } else { theme::RAISED.lerp_to_gamma(theme::DIM, 0.3) },
        );
        pressed && enabled
    }

    /// The same on a panel.
    pub fn raised_tool(&self, rect: Rect, icon: Icon, name: &str) -> bool {
        let pressed = self.pressable(rect, theme::RADIUS, theme::RAISED, name);
        self.icon(rect.center(), icon, theme::TEXT);
        pressed
    }

    /// A panel that can be pressed, for the caller to draw on.
    pub fn card(&self, rect: Rect, name: &str) -> bool {
        self.pressable(rect, theme::RADIUS, theme::PANEL, name)
    }

    /// An area that can be pressed, and has no look of its own.
    pub fn bare_button(&self, rect: Rect, name: &str) -> bool {
        let response = self.interact(rect, name, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.live, name));
        self.fired(&response, theme::RADIUS)
    }

    /// A card that takes presses on all of `rect`, but is drawn smaller to keep clear of its
    /// neighbours in a tight grid. Also returns the drawn rectangle.
    pub fn cell(&self, rect: Rect, name: &str) -> (bool, Rect) {
        let face = rect.shrink(2.0);
        (self.pressable_around(rect, face, 12.0, theme::PANEL, name), face)
    }

    fn pressable(&self, rect: Rect, radius: f32, fill: Color32, name: &str) -> bool {
        self.pressable_around(rect, rect, radius, fill, name)
    }

    fn pressable_around(
        &self,
        rect: Rect,
        face: Rect,
        radius: f32,
        fill: Color32,
        name: &str,
    ) -> bool {
        let response = self.interact(rect, name, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.live, name));
        let down = response.is_pointer_button_down_on();
        let hovered = response.hovered() && !self.egui.input(|input| input.has_touch_screen());
        let animate = |what, on| self.egui.animate_bool_with_time(response.id.with(what), on, 0.08);
        let (sunk, lit) = (animate("down", down), animate("lit", hovered || down));
        let face = face.shrink(1.5 * sunk);
        self.egui.painter().rect_filled(
            face,
            radius,
            fill.lerp_to_gamma(Color32::WHITE, 0.07 * lit),
        );
        self.fired(&response, radius)
    }

    pub(super) fn interact(&self, rect: Rect, name: &str, sense: Sense) -> Response {
        let sense = if self.live { sense } else { Sense::hover() };
        self.egui.interact(rect, self.id_of(rect, name), sense)
    }

    pub(super) fn id_of(&self, rect: Rect, name: &str) -> egui::Id {
        // The id includes the position, since two levels in a list can have the same name.
        let place = (rect.min - self.egui.max_rect().min).round();
        self.egui.id().with((name, place.x as i32, place.y as i32))
    }

    /// Shows the focus, and says whether a click on `response` counts.
    pub(super) fn fired(&self, response: &Response, radius: f32) -> bool {
        if self.live && response.hovered() {
            self.egui.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        if response.has_focus() {
            let ring = Stroke::new(2.0, theme::TEXT);
            self.egui.painter().rect_stroke(
                response.rect.expand(1.0),
                radius + 1.0,
                ring,
                egui::StrokeKind::Outside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let tapped = response.clicked_by(egui::PointerButton::Primary);
        response.clicked() && (!tapped || self.navigator.stack.takes_taps())
    }

    fn entered(&self) -> bool {
        use egui::Event::Key;
        let fresh = |event: &_| {
            matches!(event, Key { key: egui::Key::Enter, pressed: true, repeat: false, .. })
        };
        self.live
            && self.egui.memory(|memory| memory.focused().is_none())
            && self.egui.input_mut(|input| {
                let index = input.events.iter().position(fresh);
                index.map(|index| input.events.remove(index)).is_some()
            })
    }
}

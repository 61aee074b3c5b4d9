//! Controls that hold a value: switches, tabs, steppers and sliders.

use std::ops::RangeInclusive;

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{self, Align2, Key, Rect, Sense, WidgetInfo, WidgetType, pos2, vec2};

use super::{Icon, Widgets, columns, theme};
use crate::layout::TARGET;
use crate::text::tr;

const PADDING: f32 = 16.0;
const TAB_PADDING: f32 = 9.0;
const TAB_STYLE: theme::Type = theme::LABEL.sized(15.0);
/// A press on a slider counts as a slide or a scroll once it has moved this many points.
const SWIPE: f32 = 6.0;

/// What a press that began on a slider has turned out to be.
#[derive(Clone, Copy, PartialEq)]
enum Swipe {
    Undecided,
    Along,
    /// It scrolls the page, and leaves the slider alone.
    Across,
}

impl Widgets<'_, '_> {
    /// Takes a row for a switch with a name and a line of explanation.
    pub fn switch(&mut self, name: &str, note: &str, on: &mut bool) {
        let row = self.row(64.0);
        let response = self.interact(row, name, Sense::click());
        self.panel(row);
        *on ^= self.fired(&response, theme::RADIUS);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *on, name));

        let inner = row.shrink2(vec2(PADDING, 12.0));
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(48.0, 28.0), inner);
        let words = inner.with_max_x(track.left() - 8.0);
        self.label(words, Align2::LEFT_TOP, name, theme::LABEL);
        self.label(words, Align2::LEFT_BOTTOM, note, theme::NOTE);

        let slide = self.egui.animate_bool_with_time(response.id, *on, 0.12);
        let handle = track.left_center() + vec2(14.0 + 20.0 * slide, 0.0);
        self.egui.painter().rect_filled(
            track,
            14.0,
            theme::RAISED.lerp_to_gamma(theme::ACTION, slide),
        );
        self.egui.painter().circle_filled(
            handle,
            10.0,
            theme::DIM.lerp_to_gamma(theme::INK, slide),
        );
    }

    /// Takes a row for a choice among `names`. Returns the index of one that was pressed.
    pub fn tabs(&mut self, names: &[String], chosen: usize) -> Option<usize> {
        let row = self.row(TARGET + 4.0);
        self.panel(row);
        let mut pressed = None;
        for (index, (cell, name)) in self.tab_cells(row, names).into_iter().zip(names).enumerate() {
            let is_chosen = index == chosen;
            let response = self.interact(cell, name, Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name)
            });
            if is_chosen {
                self.egui.painter().rect_filled(cell.shrink(4.0), theme::RADIUS - 4.0, theme::TEXT);
            }
            let style = TAB_STYLE.in_color(if is_chosen { theme::INK } else { theme::DIM });
            self.label(cell.shrink2(vec2(TAB_PADDING, 0.0)), Align2::CENTER_CENTER, name, style);
            pressed = pressed.or(self.fired(&response, theme::RADIUS).then_some(index));
        }
        pressed
    }

    /// Equal parts of `row` if every name fits in one. Otherwise the longer names get more of it.
    fn tab_cells(&self, row: Rect, names: &[String]) -> Vec<Rect> {
        let wanted = |name: &String| self.width_of(name, TAB_STYLE) + 2.0 * TAB_PADDING;
        let count = names.len() as f32;
        if names.iter().all(|name| wanted(name) * count <= row.width())
            || TARGET * count >= row.width()
        {
            return columns(row, names.len(), 0.0).collect();
        }
        let extras: Vec<_> = names.iter().map(|name| (wanted(name) - TARGET).max(0.0)).collect();
        let share = (row.width() - TARGET * count) / extras.iter().sum::<f32>();
        let cells = extras.iter().scan(row.left(), |left, extra| {
            let cell = row.with_min_x(*left).with_max_x(*left + TARGET + extra * share);
            *left = cell.right();
            Some(cell)
        });
        cells.collect()
    }

    /// Takes a row that names a setting and its `value`, and opens its list. Returns whether it was pressed.
    pub fn menu_row(&mut self, icon: Icon, name: &str, value: &str) -> bool {
        let row = self.row(TARGET + 4.0);
        let pressed = self.card(row, name);
        let inner = row.shrink2(vec2(PADDING, 0.0));
        self.icon(inner.left_center() + vec2(9.0, 0.0), icon, theme::ACTION);
        let words = inner.with_min_x(inner.left() + 30.0);
        let used = self.label(words, Align2::LEFT_CENTER, name, theme::LABEL);
        let style = theme::BODY.in_color(theme::DIM);
        self.label(words.with_min_x(used.right() + 8.0), Align2::RIGHT_CENTER, value, style);
        pressed
    }

    /// Takes a row for one of a list of choices. Returns whether it was pressed.
    pub fn radio_row(&mut self, name: &str, is_chosen: bool) -> bool {
        let row = self.row(TARGET + 4.0);
        let response = self.interact(row, name, Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name));
        self.panel(row);
        let inner = row.shrink2(vec2(PADDING, 0.0));
        let style = theme::LABEL.in_color(if is_chosen { theme::ACTION } else { theme::TEXT });
        self.label(inner.with_max_x(inner.right() - 24.0), Align2::LEFT_CENTER, name, style);
        if is_chosen {
            self.icon(inner.right_center() - vec2(8.0, 0.0), Icon::Tick, theme::ACTION);
        }
        self.fired(&response, theme::RADIUS)
    }

    /// Takes a row for a count between a minus and a plus. Returns the count, if one was pressed.
    pub fn stepper(&mut self, name: &str, value: u32, allowed: RangeInclusive<u32>) -> Option<u32> {
        let row = self.row(TARGET + 8.0);
        self.panel(row);
        let controls = row.with_min_x(row.right() - 3.0 * TARGET - 4.0).shrink(4.0);
        let words = row.with_min_x(row.left() + PADDING).with_max_x(controls.left());
        self.label(words, Align2::LEFT_CENTER, name, theme::LABEL);
        self.label(controls, Align2::CENTER_CENTER, &value.to_string(), theme::TITLE);
        let steps = [
            (Align2::LEFT_CENTER, Icon::Minus, "fewer", value.wrapping_sub(1)),
            (Align2::RIGHT_CENTER, Icon::Plus, "more", value + 1),
        ];
        let mut pressed = None;
        for (side, icon, key, next) in steps {
            let cell = side.align_size_within_rect(egui::Vec2::splat(TARGET), controls);
            let spoken = tr!(self, key, name = name);
            pressed = pressed
                .or(self.tool_button(cell, icon, &spoken, allowed.contains(&next)).then_some(next));
        }
        pressed
    }

    /// A switch that fills `rect`, with a tick while it is `on` and a padlock while not. Returns whether it was pressed.
    pub fn chip(&self, rect: Rect, name: &str, on: bool) -> bool {
        let response = self.interact(rect, name, Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, on, name));
        self.panel(rect);
        let (icon, color) = if on { (Icon::Tick, theme::ACTION) } else { (Icon::Lock, theme::DIM) };
        self.icon(rect.left_center() + vec2(20.0, 0.0), icon, color);
        let style = theme::LABEL.sized(15.0).in_color(if on { theme::TEXT } else { theme::DIM });
        self.label(
            rect.with_min_x(rect.left() + 38.0).with_max_x(rect.right() - 6.0),
            Align2::LEFT_CENTER,
            name,
            style,
        );
        self.fired(&response, theme::RADIUS)
    }

    /// Whether a press that began on the slider of this `response` is sliding along it.
    fn is_slid(&self, response: &egui::Response) -> bool {
        let (id, pointer) = (response.id.with("swipe"), self.egui.input(|it| it.pointer.clone()));
        let begins = pointer.any_pressed()
            && response.is_pointer_button_down_on()
            && self.navigator.stack.takes_taps();
        let known = self.egui.data(|data| data.get_temp(id)).filter(|_| !pointer.any_pressed());
        let moved = pointer.press_origin().zip(pointer.interact_pos()).map(|(from, to)| to - from);
        let swipe = match (known.or(begins.then_some(Swipe::Undecided)), moved) {
            (Some(Swipe::Undecided), Some(moved)) if moved.length() >= SWIPE => {
                Some(if moved.x.abs() > moved.y.abs() { Swipe::Along } else { Swipe::Across })
            }
            (swipe, _) => swipe,
        };
        match swipe.filter(|_| pointer.any_down()) {
            Some(swipe) => self.egui.data_mut(|data| _ = data.insert_temp(id, swipe)),
            None => self.egui.data_mut(|data| data.remove::<Swipe>(id)),
        }
        if swipe == Some(Swipe::Along) && pointer.any_down() {
            // Takes the drag from the page, which would otherwise scroll with every wobble.
            self.egui.set_dragged_id(response.id);
        }
        swipe == Some(Swipe::Along)
    }

    /// Takes a row for a slider of whole steps from 0 to `most`; `reading` is its value in words.
    pub fn slider(&mut self, name: &str, reading: &str, value: &mut u8, most: u8) {
        let row = self.row(80.0);
        self.panel(row);
        let inner = row.shrink2(vec2(PADDING, 12.0));
        self.label(inner, Align2::LEFT_TOP, name, theme::LABEL);
        self.label(inner, Align2::RIGHT_TOP, reading, theme::BODY.in_color(theme::DIM));
        let lower = row.with_min_y(row.bottom() - TARGET - 4.0).shrink2(vec2(PADDING - 4.0, 2.0));
        *value = self.slide(lower, name, reading, (*value).into(), most.into()) as u8;
    }

    /// A bare slider that fills `rect`. Returns its value from now on.
    pub fn slide(&self, rect: Rect, name: &str, reading: &str, value: u32, most: u32) -> u32 {
        let mut response = self.interact(rect, name, Sense::click());
        let is_tapped = self.fired(&response, theme::RADIUS)
            && response.clicked_by(egui::PointerButton::Primary);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 28.0, 6.0));

        let mut wanted = value as f32;
        if (self.is_slid(&response) || is_tapped)
            && let Some(pointer) = self.egui.input(|input| input.pointer.interact_pos())
        {
            wanted = (pointer.x - track.left()) / track.width() * most as f32;
        }
        if response.has_focus() {
            let keep_arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            self.egui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
            let presses = |key| self.egui.input(|input| input.num_presses(key)) as f32;
            wanted += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        }
        self.egui.input(|input| {
            for request in input.accesskit_action_requests(response.id, Action::SetValue) {
                if let Some(ActionData::NumericValue(value)) = request.data {
                    wanted = value as f32;
                }
            }
        });
        let wanted = (wanted.round() as u32).min(most);
        if wanted != value {
            response.mark_changed();
        }
        response.widget_info(|| WidgetInfo::slider(true, wanted.into(), name));
        self.egui.accesskit_node_builder(response.id, |node| {
            node.add_action(Action::SetValue);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(most.into());
            node.set_value(reading);
        });

        let share = wanted as f32 / most as f32;
        self.progress_bar(track, share);
        let handle = pos2(egui::lerp(track.x_range(), share), track.center().y);
        self.egui.painter().circle_filled(handle, 11.0, theme::TEXT);
        wanted
    }
}

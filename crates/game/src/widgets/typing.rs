//! Typed text. A field only shows its value; pressing it asks for a new one, in the platform's own
//! dialog where there is one, because only that works with a phone's keyboard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Id, Rect, TextEdit, vec2};

use super::writing::{Flow, Writing, lacks_letters};
use super::{Gui, Tone, Widgets, theme};
use crate::layout::GAP;
use crate::navigation::{Navigator, Sheet};
use crate::platform::{self, PlatformEvent, Question, Request};
use crate::text::{is_right_to_left, tr};
use crate::toast::Toast;

/// The height of a field's row.
pub const FIELD: f32 = 54.0;
const TYPED: theme::Type = theme::BODY.sized(18.0);

/// The open text prompt, and an answer that its field has not collected yet.
#[derive(Resource, Default)]
pub struct Typing {
    question: Option<Question>,
    /// Whether the prompt has been shown to the player.
    is_put: bool,
    /// What is to be pasted into the game's own dialog.
    pasted: Option<String>,
    /// A label, and the text for the field that has it.
    answer: Option<(String, String)>,
}

impl Typing {
    fn settle(&mut self, answer: Option<String>) {
        self.answer = self.question.take().map(|question| question.label).zip(answer);
    }
}

impl Widgets<'_, '_> {
    /// A line of text under its label. Returns new text once the player has typed it.
    pub fn field(&mut self, rect: Rect, label: &str, text: &str) -> Option<String> {
        self.ask(rect, Question { label: label.into(), text: text.into(), is_number: false })
    }

    /// Takes a row for a [field](Self::field), and a gap after it.
    pub fn field_row(&mut self, label: &str, text: &str) -> Option<String> {
        let row = self.row(FIELD);
        self.gap(GAP - 4.0);
        self.field(row, label, text)
    }

    /// Changes `name` to what was `typed`, or shows why that is not a valid name.
    pub fn rename(&self, name: &mut String, typed: &str, toast: &mut Toast) {
        match geo_levels::check_author(typed.trim()) {
            Ok(()) => *name = typed.trim().to_owned(),
            Err(violation) => toast.show(self.text.invalid_value(&violation)),
        }
    }

    /// A field for a number. Returns NaN if what was typed is not a number.
    pub fn number(&mut self, rect: Rect, label: &str, value: f64) -> Option<f64> {
        let text = self.text.decimal(value, 3);
        let question = Question { label: label.into(), text: text.clone(), is_number: true };
        // The number that is shown may be rounded, so accepting it as it is must change nothing.
        self.ask(rect, question).filter(|typed| *typed != text).map(|typed| parse_number(&typed))
    }

    fn ask(&mut self, rect: Rect, question: Question) -> Option<String> {
        let Question { label, text, .. } = &question;
        let pressed = self.card(rect, label);
        let inner = rect.shrink2(vec2(14.0, 8.0));
        self.label(inner, Align2::LEFT_TOP, label, theme::NOTE.sized(12.5));
        if text.is_empty() {
            self.label(
                inner,
                Align2::LEFT_BOTTOM,
                &tr!(self, "field-empty"),
                theme::BODY.in_color(theme::DIM),
            );
        } else {
            self.label(inner, Align2::LEFT_BOTTOM, text, theme::BODY);
        }
        let answer = self.typing.answer.take_if(|(asked, _)| asked == label);
        if pressed {
            *self.typing = Typing { question: Some(question), ..default() };
        }
        answer.map(|(_, text)| text)
    }
}

/// Takes a decimal comma and a true minus sign too.
fn parse_number(text: &str) -> f64 {
    text.trim().replace(',', ".").replace('−', "-").parse().unwrap_or(f64::NAN)
}

pub(super) fn relay(
    mut typing: ResMut<Typing>,
    mut platform_events: MessageReader<PlatformEvent>,
    mut requests: MessageWriter<Request>,
    mut navigator: Navigator,
) {
    let is_typing_here = navigator.stack.sheet() == Some(Sheet::Typing);
    for event in platform_events.read() {
        if let PlatformEvent::Answered(answer) = event {
            typing.settle(answer.clone());
        } else if let (PlatformEvent::Received(pasted), true) = (event, is_typing_here) {
            typing.pasted = Some(pasted.lines().next().unwrap_or_default().to_owned());
        }
    }
    if let Some(question) = typing.question.clone().filter(|_| !typing.is_put) {
        typing.is_put = true;
        if platform::has_text_dialog() {
            requests.write(Request::Ask(question));
        } else {
            navigator.open(Sheet::Typing);
        }
    }
}

/// The game's own dialog, for a real keyboard.
pub(super) fn typing_ui(mut gui: Gui) -> Result {
    // Every field has been drawn by now, so an uncollected answer's field no longer exists.
    gui.typing.answer = None;
    let is_open = gui.navigator.stack.sheet() == Some(Sheet::Typing);
    let Some(mut question) = gui.typing.question.clone().filter(|_| is_open) else { return Ok(()) };
    let mut done = false;
    gui.sheet(&question.label.clone(), 420.0, |ui| {
        let row = ui.row(FIELD);
        ui.egui.painter().rect(
            row,
            theme::RADIUS,
            theme::PANEL,
            (1.5, theme::ACTION),
            egui::StrokeKind::Inside,
        );
        let id = Id::new("typing");
        let paste = ui.typing.pasted.take().map(egui::Event::Paste);
        ui.egui.input_mut(|input| input.events.extend(paste));
        ui.within(row, |ui| {
            // egui's field can draw only the game's font. With other letters it still does the
            // editing, but is invisible.
            let is_foreign = lacks_letters(ui.egui, &question.text);
            ui.egui.set_opacity(if is_foreign { 0.0 } else { 1.0 });
            let mut edit = TextEdit::singleline(&mut question.text)
                .id(id)
                .font(TYPED.font())
                .text_color(theme::TEXT)
                .frame(egui::Frame::NONE.inner_margin(egui::Margin::symmetric(14, 16)))
                .desired_width(f32::INFINITY)
                .show(ui.egui);
            ui.egui.ctx().accesskit_node_builder(id, |node| node.set_label(&*question.label));
            if is_foreign {
                ui.egui.set_opacity(1.0);
                let range = edit.cursor_range.map(|range| range.as_sorted_char_range());
                let selection = range.map(|range| [range.start, range.end].map(usize::from));
                foreign_ui(ui, row.shrink2(vec2(14.0, 0.0)), &question.text, selection);
            }
            if ui.navigator.stack.page == 0 {
                // Opened with everything selected, so that typing replaces it.
                ui.navigator.stack.page = 1;
                edit.response.request_focus();
                edit.state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&edit.galley)));
                edit.state.store(ui.egui.ctx(), id);
            }
        });
        done = ui.wide_button(Tone::Primary, &tr!(ui, "ok"));
    })?;
    let text = question.text.clone();
    gui.typing.question = Some(question);
    if done {
        gui.typing.settle(Some(text));
        gui.navigator.close();
    }
    Ok(())
}

/// Paints `text` in the platform's fonts, with its caret. `selection` counts characters.
fn foreign_ui(ui: &mut Widgets, area: Rect, text: &str, selection: Option<[usize; 2]>) {
    let writing = Writing::of(ui.egui, text, TYPED, Flow::line(f32::INFINITY));
    let (size, is_reversed) = (writing.size(), text.starts_with(is_right_to_left));
    let [from, to] = selection.unwrap_or_default().map(|count| {
        let before = ui.natural_width(&text.chars().take(count).collect::<String>(), TYPED);
        if is_reversed { size.x - before } else { before }
    });
    let corner = area.left_center() - vec2((to - area.width()).max(0.0), size.y / 2.0);
    let marked = Rect::from_two_pos(corner + vec2(from, 0.0), corner + vec2(to, size.y));
    let color = if from == to { theme::ACTION } else { theme::RAISED };
    ui.egui.shrink_clip_rect(area.expand(2.0));
    ui.egui.painter().rect_filled(marked.expand2(vec2(1.0, 0.0)), 0.0, color);
    writing.paint(ui.egui, corner);
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_may_have_a_comma_or_a_true_minus() {
        assert_eq!([" 12,5 ", "−0.25", "7"].map(super::parse_number), [12.5, -0.25, 7.0]);
        assert!(super::parse_number("twelve").is_nan());
    }
}

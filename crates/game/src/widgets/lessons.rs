//! A sheet of illustrated pages.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};

use super::{Gui, Icon, Tone, Widgets, theme};
use crate::layout::GAP;
use crate::text::tr;

/// A picture's height over its width.
const PICTURE_SHAPE: f32 = 0.63;
/// Room for four lines, so that the buttons stay put from page to page.
const WORDS_HEIGHT: f32 = 84.0;

/// One page: the keys of its title and words, and what paints its picture at a given time.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub title: &'static str,
    pub words: &'static str,
    pub picture: fn(&Widgets, Rect, f64),
}

impl Gui<'_, '_> {
    /// Shows one of `lessons`, with buttons to turn the page. The last page's closes the sheet.
    pub fn lessons(&mut self, lessons: &[Lesson], time: f64) -> Result {
        let page = self.navigator.stack.page;
        let Some(lesson) = lessons.get(page) else { return Ok(()) };
        self.illustrated(
            &tr!(self.text, lesson.title),
            |ui, area| (lesson.picture)(ui, area, time),
            |ui| {
                let top = ui.egui.cursor().top();
                ui.paragraph(Align::LEFT, &tr!(ui, lesson.words), theme::BODY.sized(15.0));
                let room = if lessons.len() > 1 { WORDS_HEIGHT } else { 0.0 };
                ui.gap((top + room - ui.egui.cursor().top()).max(0.0) + GAP);

                let row = ui.row(48.0);
                let (dots, button) = row.split_left_right_at_fraction(0.55);
                if page > 0
                    && ui.icon_button(Align2::LEFT_CENTER, dots, Icon::Back, &tr!(ui, "previous"))
                {
                    ui.navigator.stack.page -= 1;
                }
                for index in (0..lessons.len()).filter(|_| lessons.len() > 1) {
                    let step = ((dots.width() - 60.0) / lessons.len() as f32).min(13.0);
                    let centre = dots.left_center() + vec2(60.0 + step * index as f32, 0.0);
                    let (radius, color) =
                        if index == page { (4.5, theme::TEXT) } else { (3.5, theme::RAISED) };
                    ui.egui.painter().circle_filled(centre, radius, color);
                }
                let last = page + 1 == lessons.len();
                if ui.button(button, Tone::Primary, &tr!(ui, if last { "got-it" } else { "next" }))
                {
                    if last {
                        ui.navigator.close();
                    } else {
                        ui.navigator.stack.page += 1;
                    }
                }
            },
        )
    }

    /// A sheet with a picture above `fill`'s content, or beside it on a low, wide screen.
    fn illustrated(
        &mut self,
        title: &str,
        picture: impl FnOnce(&Widgets, Rect),
        fill: impl FnOnce(&mut Widgets),
    ) -> Result {
        let beside = self.layout.is_sideways_phone();
        self.sheet(title, if beside { 720.0 } else { 440.0 }, |ui| {
            if beside {
                let start = ui.row(0.0);
                let (left, right) = start.split_left_right_at_fraction(0.44);
                let words = ui.within(right.with_min_x(right.left() + GAP + 4.0), fill);
                let row = ui.row(words.height().max(left.width() * PICTURE_SHAPE));
                picture(ui, row.with_max_x(left.right()));
            } else {
                let row = ui.row(ui.width() * PICTURE_SHAPE);
                picture(ui, row);
                ui.gap(GAP + 2.0);
                fill(ui);
            }
        })
    }
}

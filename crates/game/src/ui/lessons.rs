//! A sheet of illustrated pages.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};

use super::{Gui, Icon, Kit, Tone, theme};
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
    pub picture: fn(&Kit, Rect, f64),
}

impl Gui<'_, '_> {
    /// Shows one of `lessons`, with buttons to turn the page. The last page's closes the sheet.
    pub fn lessons(&mut self, lessons: &[Lesson], time: f64) -> Result {
        let page = self.navigator.stack.page;
        let Some(lesson) = lessons.get(page) else { return Ok(()) };
        self.illustrated(
            &tr!(self.text, lesson.title),
            |kit, area| (lesson.picture)(kit, area, time),
            |kit| {
                let top = kit.ui.cursor().top();
                kit.paragraph(Align::LEFT, &tr!(kit, lesson.words), theme::BODY.sized(15.0));
                let room = if lessons.len() > 1 { WORDS_HEIGHT } else { 0.0 };
                kit.gap((top + room - kit.ui.cursor().top()).max(0.0) + GAP);

                let row = kit.row(48.0);
                let (dots, button) = row.split_left_right_at_fraction(0.55);
                if page > 0
                    && kit.icon_button(Align2::LEFT_CENTER, dots, Icon::Back, &tr!(kit, "previous"))
                {
                    kit.navigator.stack.page -= 1;
                }
                for index in (0..lessons.len()).filter(|_| lessons.len() > 1) {
                    let step = ((dots.width() - 60.0) / lessons.len() as f32).min(13.0);
                    let centre = dots.left_center() + vec2(60.0 + step * index as f32, 0.0);
                    let (radius, color) =
                        if index == page { (4.5, theme::TEXT) } else { (3.5, theme::RAISED) };
                    kit.ui.painter().circle_filled(centre, radius, color);
                }
                let last = page + 1 == lessons.len();
                if kit.button(
                    button,
                    Tone::Primary,
                    &tr!(kit, if last { "got-it" } else { "next" }),
                ) {
                    if last {
                        kit.navigator.close();
                    } else {
                        kit.navigator.stack.page += 1;
                    }
                }
            },
        )
    }

    /// A sheet with a picture above `fill`'s content, or beside it on a low, wide screen.
    fn illustrated(
        &mut self,
        title: &str,
        picture: impl FnOnce(&Kit, Rect),
        fill: impl FnOnce(&mut Kit),
    ) -> Result {
        let beside = self.layout.is_sideways_phone();
        self.sheet(title, if beside { 720.0 } else { 440.0 }, |kit| {
            if beside {
                let start = kit.row(0.0);
                let (left, right) = start.split_left_right_at_fraction(0.44);
                let words = kit.within(right.with_min_x(right.left() + GAP + 4.0), fill);
                let row = kit.row(words.height().max(left.width() * PICTURE_SHAPE));
                picture(kit, row.with_max_x(left.right()));
            } else {
                let row = kit.row(kit.width() * PICTURE_SHAPE);
                picture(kit, row);
                kit.gap(GAP + 2.0);
                fill(kit);
            }
        })
    }
}

//! A sheet of illustrated pages.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, vec2};

use super::{Gui, Kit, Tone, theme};
use crate::layout::GAP;
use crate::text::tr;

/// A picture's height over its width.
const PICTURE_SHAPE: f32 = 0.63;
/// Room for the longest text, so that the buttons stay put from page to page.
const WORDS_HEIGHT: f32 = 112.0;

/// One page: the keys of its title and words, and what paints its picture at a given time.
pub struct Lesson {
    pub title: &'static str,
    pub words: &'static str,
    pub picture: fn(&Kit, Rect, f64),
}

impl Gui<'_, '_> {
    /// Shows `page` of `lessons`, with buttons to turn it. The last page's closes the sheet.
    pub fn lessons(&mut self, lessons: &[Lesson], page: &mut usize, time: f64) -> Result {
        let lesson = &lessons[*page];
        self.illustrated(
            &tr!(self.text, lesson.title),
            |kit, area| (lesson.picture)(kit, area, time),
            |kit| {
                let top = kit.ui.cursor().top();
                kit.paragraph(Align::LEFT, &tr!(kit, lesson.words), theme::BODY.sized(15.0));
                kit.gap((top + WORDS_HEIGHT - kit.ui.cursor().top()).max(0.0) + 4.0);

                let row = kit.row(48.0);
                let (dots, button) = row.split_left_right_at_fraction(0.55);
                if *page > 0
                    && kit.icon_button(
                        bevy_egui::egui::Align2::LEFT_CENTER,
                        dots,
                        super::Icon::Back,
                        &tr!(kit, "previous"),
                    )
                {
                    *page -= 1;
                }
                for index in 0..lessons.len() {
                    let centre = dots.left_center() + vec2(66.0 + 16.0 * index as f32, 0.0);
                    let (radius, color) =
                        if index == *page { (4.5, theme::TEXT) } else { (3.5, theme::RAISED) };
                    kit.ui.painter().circle_filled(centre, radius, color);
                }
                let last = *page + 1 == lessons.len();
                if kit.button(
                    button,
                    Tone::Primary,
                    &tr!(kit, if last { "got-it" } else { "next" }),
                ) {
                    *page = (*page + 1) % lessons.len();
                    if last {
                        kit.navigator.close();
                    }
                }
            },
        )
    }

    /// A sheet with a picture above `fill`'s content, or beside it on a low, wide screen.
    pub fn illustrated(
        &mut self,
        title: &str,
        picture: impl FnOnce(&Kit, Rect),
        fill: impl FnOnce(&mut Kit),
    ) -> Result {
        let beside = self.layout.landscape && self.layout.is_low();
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

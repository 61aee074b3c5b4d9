//! The list of courses.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};
use geo_core::score::Line;
use geo_draw as draw;
use geo_levels::catalogue::{Course, courses};

use super::endless;
use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::storage::Progress;
use crate::text::{Text, continue_label, course_name, tr};
use crate::widgets::{Gui, Widgets, columns, theme};

/// A card is at least this wide before two go side by side.
const CARD_WIDTH: f32 = 330.0;
const PADDING: f32 = 7.0;
/// A picture's width over its height.
const PICTURE_SHAPE: f32 = 0.86;

/// The index of the course whose page shows, or was last played.
#[derive(Resource, Default)]
pub(in crate::screens::putt) struct ShownCourse(pub usize);

pub(super) fn courses_ui(
    mut gui: Gui,
    progress: Res<Progress>,
    mut shown: ResMut<ShownCourse>,
) -> Result {
    gui.page(&tr!(gui.text, "putt"), 860.0, |ui| {
        let across = if ui.width() >= 2.0 * CARD_WIDTH + GAP { 2 } else { 1 };
        let height = match across {
            _ if ui.layout.is_low() => 92.0,
            1 => 98.0,
            _ => 140.0,
        };
        for (index, card) in
            ui.tight_grid(courses().len() + 1, across, height).into_iter().enumerate()
        {
            match courses().get(index) {
                Some(course) if card_ui(ui, card, course, &progress) => {
                    shown.0 = index;
                    ui.navigator.go(Screen::Course);
                }
                None if endless::card_ui(ui, card, &progress) => ui.navigator.open(Sheet::Endless),
                Some(_) | None => {}
            }
        }
    })
}

/// What `course` brings, in a few words.
pub(super) fn about(text: &Text, course: &Course) -> String {
    text.or_own(&format!("course-{}-about", course.id), &course.manifest.about)
}

/// A card of the list. Returns whether it was pressed, and where its picture and its words go.
pub(super) fn card_frame_ui(
    ui: &Widgets,
    card: Rect,
    name: &str,
    is_begun: bool,
) -> (bool, Rect, Rect) {
    let pressed = ui.card(card, name);
    if is_begun {
        ui.egui.painter().rect_stroke(
            card,
            theme::RADIUS,
            (2.0, theme::ACTION),
            StrokeKind::Inside,
        );
    }
    let inner = card.shrink(PADDING);
    let picture = inner.with_max_x(inner.left() + inner.height() * PICTURE_SHAPE);
    let words = Rect::from_center_size(inner.center(), vec2(inner.width(), 76.0));
    (pressed, picture, words.with_min_x(picture.right() + GAP).with_max_x(inner.right() - 5.0))
}

fn card_ui(ui: &Widgets, card: Rect, course: &Course, progress: &Progress) -> bool {
    let (name, round) = (course_name(ui.text, course), progress.round(course));
    let (pressed, picture, words) = card_frame_ui(ui, card, &name, round.is_some());
    let cover = &course.entries[course.manifest.cover.clamp(1, course.entries.len()) - 1];
    ui.thumbnail(picture, (&cover.key, "cover"), || {
        draw::putt::card(&cover.level, PICTURE_SHAPE.into())
    });
    let (note, color) = match (round, progress.best_round(course)) {
        (Some(round), _) => (continue_label(ui.text, round), theme::ACTION),
        (_, Some(best)) => {
            (tr!(ui, "course-best", best = ui.text.to_par(best.scorecard().to_par())), theme::DIM)
        }
        (None, None) => (about(ui.text, course), theme::DIM),
    };
    let medals = ui.medals(
        words.translate(vec2(0.0, -1.0)),
        Align2::RIGHT_TOP,
        course,
        progress.best_score(course),
    );
    ui.label(words.with_max_x(medals.left() - 4.0), Align2::LEFT_TOP, &name, theme::TITLE);
    ui.label(
        words.translate(vec2(0.0, -1.0)),
        Align2::LEFT_CENTER,
        &note,
        theme::NOTE.in_color(color),
    );
    // The best score on each hole.
    let marks =
        words.with_min_y(words.bottom() - 22.0).with_max_x(words.right().min(words.left() + 240.0));
    for (cell, entry) in columns(marks, course.entries.len(), 3.0).zip(&course.entries) {
        let line = Line::new(entry.level.par, progress.best_hole(&entry.key));
        ui.score(cell.center(), cell.size().min_elem(), line, false);
    }
    pressed
}

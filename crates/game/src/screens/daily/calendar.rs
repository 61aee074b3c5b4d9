//! A month of days to choose from.

use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};
use geo_core::score::Line;
use geo_levels::Date;
use geo_solve::daily::Row;

use super::Dailies;
use crate::layout::TARGET;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Icon, Widgets, columns, theme};

/// Takes rows for the month. Returns a day that was pressed.
pub(super) fn calendar_ui(
    ui: &mut Widgets,
    dailies: &mut Dailies,
    progress: &Progress,
    today: Date,
) -> Option<Date> {
    let month = dailies.month;
    let bar = ui.row(TARGET);
    let name = tr!(ui, "month-of-year", month = month.month(), year = month.year().to_string());
    ui.label(bar.shrink2(vec2(TARGET, 0.0)), Align2::CENTER_CENTER, &name, theme::LABEL);
    if ui.icon_button(Align2::LEFT_CENTER, bar, Icon::Back, &tr!(ui, "month-earlier")) {
        dailies.month = month.plus_days(-1).first_of_month();
    }
    let next = month.plus_days(month.days_in_month() as i32);
    if next <= today
        && ui.icon_button(Align2::RIGHT_CENTER, bar, Icon::Forward, &tr!(ui, "month-later"))
    {
        dailies.month = next;
    }
    let initials = tr!(ui, "weekdays");
    for (cell, initial) in week(ui, 28.0).zip(initials.split(' ')) {
        ui.label(cell, Align2::CENTER_CENTER, initial, theme::CAPTION);
    }

    let weeks = (month.weekday() + month.days_in_month()).div_ceil(7);
    let cells: Vec<_> = (0..weeks).flat_map(|_| week(ui, TARGET + 2.0)).collect();
    let days = (0..month.days_in_month() as i32).map(|day| month.plus_days(day));
    let mut pressed = None;
    for (&cell, date) in cells[month.weekday() as usize..].iter().zip(days) {
        if date > today {
            ui.label(cell, Align2::CENTER_CENTER, &date.day().to_string(), theme::NOTE);
        } else if day_ui(ui, cell, date, date == dailies.date, progress) {
            pressed = Some(date);
        }
    }
    pressed
}

/// Takes a row of seven cells. On the narrowest phones they reach into the margins.
fn week(ui: &mut Widgets, height: f32) -> impl Iterator<Item = Rect> + use<> {
    let row = ui.row(height);
    columns(
        Rect::from_center_size(row.center(), vec2(row.width().max(7.0 * TARGET), height)),
        7,
        0.0,
    )
}

/// One day's cell. Under its number are the score on its hole and the star of its puzzle.
fn day_ui(ui: &Widgets, cell: Rect, date: Date, is_chosen: bool, progress: &Progress) -> bool {
    let ((pressed, face), day) = (ui.cell(cell, &ui.text.date(date)), progress.day(date));
    if is_chosen {
        ui.egui.painter().rect_stroke(face, 12.0, (2.0, theme::ACTION), StrokeKind::Inside);
    }
    let (lift, size) = if day.score.is_some() || day.puzzle { (10.0, 12.0) } else { (0.0, 15.0) };
    let number = face.translate(vec2(0.0, -lift));
    ui.label(number, Align2::CENTER_CENTER, &date.day().to_string(), theme::LABEL.sized(size));
    let (below, apart) = (face.center() + vec2(0.0, 7.5), vec2(9.0, 0.0));
    if let Some(score) = day.score {
        let centre = if day.puzzle { below - apart } else { below };
        ui.score(centre, 17.0, Line::new(Row::of(date).par, Some(score)), false);
    }
    if let Some(is_earned) = day.star {
        let icon = if is_earned { Icon::Star } else { Icon::NoStar };
        ui.icon(if day.score.is_some() { below + apart } else { below }, icon, theme::MIRROR);
    }
    pressed
}

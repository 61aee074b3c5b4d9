//! A month of days to choose from.

use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};
use geo_levels::Date;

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

/// One day's cell. A dot under the number stands for the day's hole, and a diamond for its puzzle.
fn day_ui(ui: &Widgets, cell: Rect, date: Date, is_chosen: bool, progress: &Progress) -> bool {
    let (pressed, face) = ui.cell(cell, &ui.text.date(date));
    let (painter, day) = (ui.egui.painter(), progress.day(date));
    if is_chosen {
        painter.rect_stroke(face, 12.0, (2.0, theme::ACTION), StrokeKind::Inside);
    }
    let lift = if day.hole || day.puzzle { 4.0 } else { 0.0 };
    ui.label(
        face.translate(vec2(0.0, -lift)),
        Align2::CENTER_CENTER,
        &date.day().to_string(),
        theme::LABEL.sized(15.0),
    );
    let mark = face.center() + vec2(0.0, 11.0);
    if day.hole {
        painter.circle_filled(mark - vec2(5.0, 0.0), 3.0, theme::ACTION);
    }
    if day.puzzle {
        let corners =
            [(5.0, -4.0), (9.0, 0.0), (5.0, 4.0), (1.0, 0.0)].map(|(x, y)| mark + vec2(x, y));
        painter.add(bevy_egui::egui::Shape::convex_polygon(
            corners.into(),
            theme::MIRROR,
            (0.0, theme::MIRROR),
        ));
    }
    pressed
}

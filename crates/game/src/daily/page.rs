//! The screen of dailies.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_levels::catalogue::Course;
use geo_levels::{Date, Level, look};

use super::Dailies;
use super::calendar::calendar_ui;
use crate::build::{Bench, Source};
use crate::layout::GAP;
use crate::navigation::Screen;
use crate::platform::Today;
use crate::progress::Progress;
use crate::putt::{Mode, Outing};
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, theme};

/// From this width on, the calendar is beside the levels.
const WIDE: f32 = 640.0;

pub(super) fn daily_ui(
    mut commands: Commands,
    mut gui: Gui,
    mut dailies: ResMut<Dailies>,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
) -> Result {
    let width = if gui.layout.landscape { 900.0 } else { 460.0 };
    gui.page(&tr!(gui.text, "daily"), width, |kit| {
        let mut chosen = None;
        if kit.width() < WIDE {
            levels_ui(kit, &mut commands, &dailies, &mut progress, today.0);
            kit.gap(GAP);
            chosen = calendar_ui(kit, &mut dailies, &progress, today.0);
        } else {
            let (left, right) = kit.row(0.0).split_left_right_at_fraction(0.54);
            let levels = kit.within(left.with_max_x(left.right() - 2.0 * GAP), |kit| {
                levels_ui(kit, &mut commands, &dailies, &mut progress, today.0);
            });
            let calendar = kit
                .within(right, |kit| chosen = calendar_ui(kit, &mut dailies, &progress, today.0));
            kit.gap(levels.height().max(calendar.height()));
        }
        if let Some(date) = chosen.filter(|&date| date != dailies.date) {
            *dailies = Dailies::new(date, today.0);
        }
    })
}

fn levels_ui(
    kit: &mut Kit,
    commands: &mut Commands,
    dailies: &Dailies,
    progress: &mut ResMut<Progress>,
    today: Date,
) {
    let date = dailies.date;
    let row = kit.row(28.0).shrink2(vec2(4.0, 0.0));
    kit.gap(8.0);
    let days = progress.streak(today);
    let style =
        if days > 0 { theme::LABEL.sized(15.0).in_color(theme::ACTION) } else { theme::NOTE };
    let streak = tr!(kit, "streak", days = days);
    let streak = kit.label(row, Align2::RIGHT_CENTER, &streak, style);
    let day = if date == today {
        tr!(kit, "today", date = kit.text.date(date))
    } else {
        kit.text.date(date)
    };
    kit.label(
        row.with_max_x(streak.left() - GAP),
        Align2::LEFT_CENTER,
        &day,
        theme::LABEL.sized(17.0),
    );

    let tallest = (kit.layout.safe.height() - 110.0).max(200.0);
    let tiles = kit.grid(2, 2, (kit.width() * 0.86).min(tallest));
    let (hole, puzzle, done) = (&dailies.hole, &dailies.puzzle, progress.day(date));
    let par = hole.level.par;
    let status = match progress.best_hole(&hole.key).filter(|_| done.hole) {
        Some(best) => tr!(kit, "daily-hole-done", par = par, best = best),
        None => tr!(kit, "daily-hole", par = par),
    };
    let picture = |area| {
        kit.thumbnail(area, &hole.key, || look::preview(&Level::Hole(hole.level.clone())));
    };
    if tile_ui(kit, tiles[0], &kit.text.name_of(hole), &status, done.hole, picture) {
        progress.open_daily(date, today);
        let course = Course::of("daily", vec![hole.clone()]);
        Outing::new(course, Mode::Daily(date), Screen::Daily).begin(
            progress,
            commands,
            kit.navigator,
        );
    }
    let status = tr!(kit, if done.puzzle { "daily-puzzle-done" } else { "daily-puzzle" });
    let picture = |area| {
        kit.thumbnail(area, &puzzle.key, || look::preview(&Level::Puzzle(puzzle.level.clone())));
    };
    if tile_ui(kit, tiles[1], &kit.text.name_of(puzzle), &status, done.puzzle, picture) {
        progress.open_daily(date, today);
        Bench::begin(puzzle.clone().into(), Source::Daily(date), progress, commands, kit.navigator);
    }
}

fn tile_ui(
    kit: &Kit,
    tile: Rect,
    name: &str,
    status: &str,
    is_done: bool,
    picture: impl FnOnce(Rect),
) -> bool {
    let (pressed, words) = kit.tile(tile, &format!("{status} · {name}"), name, picture);
    kit.status(words, status, is_done.then_some(Icon::Tick), is_done);
    pressed
}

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
    (progress, today): (Res<Progress>, Res<Today>),
) -> Result {
    let width = if gui.layout.landscape { 900.0 } else { 460.0 };
    gui.page(&tr!(gui.text, "daily"), width, |kit| {
        let mut chosen = None;
        if kit.width() < WIDE {
            levels_ui(kit, &mut commands, &dailies, &progress, today.0);
            kit.gap(GAP);
            chosen = calendar_ui(kit, &mut dailies, &progress, today.0);
        } else {
            let (left, right) = kit.row(0.0).split_left_right_at_fraction(0.54);
            let levels = kit.within(left.with_max_x(left.right() - 2.0 * GAP), |kit| {
                levels_ui(kit, &mut commands, &dailies, &progress, today.0);
            });
            let calendar = kit
                .within(right, |kit| chosen = calendar_ui(kit, &mut dailies, &progress, today.0));
            kit.gap(levels.height().max(calendar.height()));
        }
        if let Some(date) = chosen.filter(|&date| date != dailies.date) {
            *dailies = Dailies::new(date);
        }
    })
}

fn levels_ui(
    kit: &mut Kit,
    commands: &mut Commands,
    dailies: &Dailies,
    progress: &Progress,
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
    match dailies.hole(kit.text) {
        None => waiting_ui(kit, tiles[0], dailies.hole.progress()),
        Some(entry) => {
            let par = entry.level.par;
            let status = match progress.best_hole(&entry.key) {
                Some(best) => tr!(kit, "daily-hole-done", par = par, best = best),
                None => tr!(kit, "daily-hole", par = par),
            };
            let level = Level::Hole(entry.level.clone());
            if tile_ui(kit, tiles[0], &level, date, &status, progress.day(date).hole) {
                let (course, name) = (Course::of("daily", vec![entry]), String::new());
                let outing = Outing::new(course, name, Mode::Daily(date), Screen::Daily);
                outing.begin(progress, commands, kit.navigator);
            }
        }
    }
    match dailies.puzzle(kit.text) {
        None => waiting_ui(kit, tiles[1], dailies.puzzle.progress()),
        Some(entry) => {
            let is_done = progress.day(date).puzzle;
            let status = tr!(kit, if is_done { "daily-puzzle-done" } else { "daily-puzzle" });
            if tile_ui(kit, tiles[1], &Level::Puzzle(entry.level.clone()), date, &status, is_done) {
                Bench::begin(entry.into(), Source::Daily(date), progress, commands, kit.navigator);
            }
        }
    }
}

fn tile_ui(kit: &Kit, tile: Rect, level: &Level, date: Date, status: &str, is_done: bool) -> bool {
    let (pressed, words) =
        kit.tile(tile, &format!("{status} · {}", level.name()), level.name(), |area| {
            kit.thumbnail(area, (date, std::mem::discriminant(level)), || look::preview(level));
        });
    kit.status(words, status, is_done.then_some(Icon::Tick), is_done);
    pressed
}

fn waiting_ui(kit: &Kit, tile: Rect, share: f64) {
    kit.panel(tile);
    let bar = Rect::from_center_size(tile.center(), vec2(tile.width() * 0.6, 6.0));
    kit.progress_bar(bar, share as f32);
    let words = tile.shrink(GAP).with_min_y(bar.bottom() + GAP);
    kit.label(words, Align2::CENTER_TOP, &tr!(kit, "daily-making"), theme::NOTE);
}

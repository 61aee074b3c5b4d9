//! The screen of dailies.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_draw as draw;
use geo_levels::{Date, Game, Level};

use super::Dailies;
use super::calendar::calendar_ui;
use crate::layout::GAP;
use crate::platform::Today;
use crate::play::daily;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, Icon, Tone, Widgets, theme};

/// From this width on, the calendar is beside the levels.
const WIDE: f32 = 640.0;

pub(super) fn daily_ui(
    mut commands: Commands,
    mut gui: Gui,
    mut dailies: ResMut<Dailies>,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
) -> Result {
    let width = if gui.layout.landscape { 900.0 } else { 460.0 };
    gui.page(&tr!(gui.text, "daily"), width, |ui| {
        let mut chosen = None;
        if ui.width() < WIDE {
            levels_ui(ui, &mut commands, &dailies, &mut progress, today.0);
            ui.gap(GAP);
            chosen = calendar_ui(ui, &mut dailies, &progress, today.0);
        } else {
            let (left, right) = ui.row(0.0).split_left_right_at_fraction(0.54);
            let levels = ui.within(left.with_max_x(left.right() - 2.0 * GAP), |ui| {
                levels_ui(ui, &mut commands, &dailies, &mut progress, today.0);
            });
            let calendar =
                ui.within(right, |ui| chosen = calendar_ui(ui, &mut dailies, &progress, today.0));
            ui.gap(levels.height().max(calendar.height()));
        }
        if let Some(date) = chosen.filter(|&date| date != dailies.date) {
            *dailies = Dailies::new(date, today.0);
        }
    })
}

fn levels_ui(
    ui: &mut Widgets,
    commands: &mut Commands,
    dailies: &Dailies,
    progress: &mut ResMut<Progress>,
    today: Date,
) {
    let date = dailies.date;
    let row = ui.row(28.0).shrink2(vec2(4.0, 0.0));
    ui.gap(8.0);
    let days = progress.streak(today);
    let style =
        if days > 0 { theme::LABEL.sized(15.0).in_color(theme::ACTION) } else { theme::NOTE };
    let streak = tr!(ui, "streak", days = days);
    let streak = ui.label(row, Align2::RIGHT_CENTER, &streak, style);
    let day = if date == today {
        tr!(ui, "today", date = ui.text.date(date))
    } else {
        ui.text.date(date)
    };
    ui.label(
        row.with_max_x(streak.left() - GAP),
        Align2::LEFT_CENTER,
        &day,
        theme::LABEL.sized(17.0),
    );

    let tallest = (ui.layout.safe.height() - 110.0).max(200.0);
    let tiles = ui.grid(2, 2, (ui.width() * 0.86).min(tallest));
    let (hole, puzzle, done) = (&dailies.hole, &dailies.puzzle, progress.day(date));
    let par = hole.level.par;
    let status = match done.score {
        Some(score) => tr!(ui, "daily-hole-done", par = par, score = score),
        None => tr!(ui, "daily-hole", par = par),
    };
    let picture = |area| {
        ui.thumbnail(area, &hole.key, || draw::preview(&Level::Hole(hole.level.clone())));
    };
    if tile_ui(
        ui,
        tiles[0],
        &ui.text.name_of(hole),
        &status,
        done.score.map(|_| Icon::Tick),
        picture,
    ) {
        daily::play(Game::Putt, date, today, progress, commands);
    }
    let status = tr!(ui, if done.puzzle { "daily-puzzle-done" } else { "daily-puzzle" });
    let picture = |area| {
        ui.thumbnail(area, &puzzle.key, || draw::preview(&Level::Puzzle(puzzle.level.clone())));
    };
    let icon = done.star.map(|is_earned| if is_earned { Icon::Star } else { Icon::Tick });
    if tile_ui(ui, tiles[1], &ui.text.name_of(puzzle), &status, icon, picture) {
        daily::play(Game::Build, date, today, progress, commands);
    }
    if (done.score.is_some() || done.puzzle) && ui.wide_button(Tone::Plain, &tr!(ui, "daily-share"))
    {
        commands.write_message(daily::share(ui.text, progress, date, today));
    }
}

fn tile_ui(
    ui: &Widgets,
    tile: Rect,
    name: &str,
    status: &str,
    done: Option<Icon>,
    picture: impl FnOnce(Rect),
) -> bool {
    let (pressed, words) = ui.tile(tile, &format!("{status} · {name}"), name, picture);
    ui.status(words, status, done, done.is_some());
    pressed
}

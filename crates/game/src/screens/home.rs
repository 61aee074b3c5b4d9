//! The first screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use geo_draw as draw;
use geo_draw::puzzle::Demo;
use geo_levels::Date;
use geo_levels::catalogue::{courses, stages};

use crate::board::Mapping;
use crate::layout::{GAP, TARGET};
use crate::navigation::{Screen, Sheet};
use crate::platform::Today;
use crate::play::NextStep;
use crate::play::daily::ShowDay;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, Icon, Tone, UiLayer, Widgets, columns, theme};

const COLUMN_WIDTH: f32 = 400.0;
const NAME_HEIGHT: f32 = 80.0;

pub fn plugin(app: &mut App) {
    let home = home_ui.run_if(in_state(Screen::Home)).in_set(UiLayer::Screen);
    app.add_systems(EguiPrimaryContextPass, home);
}

fn home_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    mut phase: Local<f64>,
    mut menu_height: Local<f32>,
) -> Result {
    gui.pacing.advance_loop(&mut phase, Demo::LOOP.0, Demo::LOOP.1);
    let safe = gui.layout.safe;
    let (banner, menu) = if gui.layout.landscape {
        let both =
            Rect::from_center_size(safe.center(), vec2(safe.width().min(1000.0), safe.height()));
        let width = COLUMN_WIDTH.min(both.width() * 0.52);
        let menu = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, *menu_height), both);
        (both.with_max_x(menu.left() - both.width() * 0.06), menu)
    } else {
        let column =
            Rect::from_center_size(safe.center(), safe.size().min(vec2(COLUMN_WIDTH, 860.0)));
        let menu = column.with_min_y(column.bottom() - *menu_height);
        (column.with_max_y(menu.top()), menu)
    };
    gui.region("home", safe, |ui| {
        banner_ui(ui, banner, *phase);
        *menu_height =
            ui.within(menu, |ui| menu_ui(ui, &mut commands, &mut progress, today.0)).height();
        let beside =
            if ui.layout.landscape { safe.with_min_x(safe.left() + TARGET + 8.0) } else { safe };
        if ui.icon_button(Align2::LEFT_TOP, beside, Icon::Trophy, &tr!(ui, "records")) {
            ui.navigator.go(Screen::Records);
        }
        let corner = if ui.layout.landscape { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        if ui.icon_button(corner, safe, Icon::Settings, &tr!(ui, "settings")) {
            ui.navigator.open(Sheet::Settings);
        }
    })
}

fn banner_ui(ui: &mut Widgets, area: Rect, phase: f64) {
    let shape = (Demo::BOARD.size().y / Demo::BOARD.size().x) as f32;
    let height = (area.height() - NAME_HEIGHT - 2.0 * GAP).min(area.width() * shape).max(0.0);
    let block = Rect::from_center_size(area.center(), vec2(area.width(), height + NAME_HEIGHT));
    let (above, below) = block.split_top_bottom_at_y(block.top() + height);
    ui.picture(Mapping::fit(Demo::BOARD, above), &Demo::Foci.bare(phase / Demo::FLIGHT_SECONDS));
    ui.within(below, |ui| {
        ui.line(Align::Center, &tr!(ui, "game-name"), theme::HERO);
        ui.line(Align::Center, &tr!(ui, "tagline"), theme::NOTE.sized(15.0));
    });
}

fn menu_ui(
    ui: &mut Widgets,
    commands: &mut Commands,
    progress: &mut ResMut<Progress>,
    today: Date,
) {
    let next = NextStep::of(progress, today);
    if ui.wide_button(Tone::Primary, &next.label(ui.text, progress)) {
        next.take(today, progress, commands);
    }

    let holes = || courses().iter().flat_map(|course| &course.entries);
    let sunk = holes().filter(|hole| progress.best_hole(&hole.key).is_some()).count();
    let best = courses().iter().filter_map(|course| progress.best_score(course)).min();
    let note = match best {
        Some(best) => {
            tr!(ui, "home-putt-best", courses = courses().len(), best = ui.text.to_par(best))
        }
        None => tr!(ui, "home-putt-note", courses = courses().len()),
    };
    let share = sunk as f32 / holes().count() as f32;
    if ui.badge_card(&tr!(ui, "putt"), &note, Some(share), draw::putt::badge) {
        ui.navigator.go(Screen::Courses);
    }

    let solved: usize = stages().iter().map(|stage| progress.solved_in(stage)).sum();
    let all: usize = stages().iter().map(|stage| stage.entries.len()).sum();
    let note = tr!(ui, "home-build-note", solved = solved, puzzles = all);
    if ui.badge_card(
        &tr!(ui, "build"),
        &note,
        Some(solved as f32 / all as f32),
        draw::puzzle::badge,
    ) {
        ui.navigator.go(Screen::Stages);
    }

    let day = progress.day(today);
    let daily = match progress.streak(today) {
        0 => tr!(ui, "home-daily-new"),
        days if day.hole || day.puzzle => tr!(ui, "streak", days = days),
        days => tr!(ui, "home-daily-keep", days = days),
    };
    ui.gap(GAP - 2.0);
    let row = ui.row(if ui.layout.is_low() { 58.0 } else { 78.0 });
    let doors = [
        ("daily", daily, None),
        ("community", tr!(ui, "home-community-note"), Some(Screen::Community)),
    ];
    for (card, (name, note, screen)) in columns(row, 2, GAP - 2.0).zip(doors) {
        if ui.card(card, &tr!(ui, name)) {
            match screen {
                Some(screen) => ui.navigator.go(screen),
                None => commands.trigger(ShowDay(today)),
            }
        }
        let words = Rect::from_center_size(card.center(), vec2(card.width() - 28.0, 42.0));
        ui.label(words, Align2::LEFT_TOP, &tr!(ui, name), theme::LABEL.sized(17.0));
        ui.label(words, Align2::LEFT_BOTTOM, &note, theme::NOTE.sized(13.0));
    }
    if is_cramped(ui) {
        return;
    }
    ui.gap(if ui.layout.is_low() { GAP } else { 2.0 * GAP });
    ui.line(Align::Center, &tr!(ui, "home-promise"), theme::NOTE.sized(13.0));
    ui.gap(if ui.layout.is_low() { 0.0 } else { GAP });
}

/// A phone on its side has room for the buttons and no more.
fn is_cramped(ui: &Widgets) -> bool {
    ui.layout.safe.height() < 340.0
}

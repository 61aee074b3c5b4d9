//! The first screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use geo_levels::Date;
use geo_levels::catalogue::{courses, stages};
use geo_levels::look;
use geo_levels::look::build::Demo;
use geo_levels::save::Played;

use crate::board::Mapping;
use crate::build::{self, Bench, DEMO_LOOP};
use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::platform::Today;
use crate::progress::Progress;
use crate::putt::{self, Mode, Outing};
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, Tone, columns, theme};

const COLUMN_WIDTH: f32 = 400.0;
const NAME_HEIGHT: f32 = 80.0;

pub(super) fn home_ui(
    mut commands: Commands,
    mut gui: Gui,
    (progress, today): (Res<Progress>, Res<Today>),
    mut phase: Local<f64>,
    mut menu_height: Local<f32>,
) -> Result {
    gui.pace.advance_loop(&mut phase, DEMO_LOOP.0, DEMO_LOOP.1);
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
    gui.region("home", safe, |kit| {
        banner_ui(kit, banner, *phase);
        *menu_height =
            kit.within(menu, |kit| menu_ui(kit, &mut commands, &progress, today.0)).height();
        let corner = if kit.layout.landscape { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        if kit.icon_button(corner, safe, Icon::Settings, &tr!(kit, "settings")) {
            kit.navigator.open(Sheet::Settings);
        }
    })
}

fn banner_ui(kit: &mut Kit, area: Rect, phase: f64) {
    let shape = (Demo::BOARD.size().y / Demo::BOARD.size().x) as f32;
    let height = (area.height() - NAME_HEIGHT - 2.0 * GAP).min(area.width() * shape).max(0.0);
    let block = Rect::from_center_size(area.center(), vec2(area.width(), height + NAME_HEIGHT));
    let (above, below) = block.split_top_bottom_at_y(block.top() + height);
    kit.picture(Mapping::fit(Demo::BOARD, above), &Demo::Foci.bare(build::demo_share(phase)));
    kit.within(below, |kit| {
        kit.line(Align::Center, &tr!(kit, "game-name"), theme::HERO);
        kit.line(Align::Center, &tr!(kit, "tagline"), theme::NOTE.sized(15.0));
    });
}

fn menu_ui(kit: &mut Kit, commands: &mut Commands, progress: &Progress, today: Date) {
    continue_ui(kit, commands, progress);

    let holes = || courses().iter().flat_map(|course| &course.entries);
    let sunk = holes().filter(|hole| progress.best_hole(&hole.key).is_some()).count();
    let best = courses()
        .iter()
        .filter_map(|course| Some(progress.best_round(course)?.scorecard().to_par()))
        .min();
    let note = match best {
        Some(best) => {
            tr!(kit, "home-putt-best", courses = courses().len(), best = kit.text.to_par(best))
        }
        None => tr!(kit, "home-putt-note", courses = courses().len()),
    };
    let share = sunk as f32 / holes().count() as f32;
    if kit.badge_card(&tr!(kit, "putt"), &note, Some(share), look::putt::badge) {
        kit.navigator.go(Screen::Courses);
    }

    let solved: usize = stages().iter().map(|stage| progress.solved_in(stage)).sum();
    let all: usize = stages().iter().map(|stage| stage.entries.len()).sum();
    let note = tr!(kit, "home-build-note", solved = solved, puzzles = all);
    if kit.badge_card(
        &tr!(kit, "build"),
        &note,
        Some(solved as f32 / all as f32),
        look::build::badge,
    ) {
        kit.navigator.go(Screen::Stages);
    }

    let day = progress.day(today);
    let daily = match progress.streak(today) {
        0 => tr!(kit, "home-daily-new"),
        days if day.hole || day.puzzle => tr!(kit, "streak", days = days),
        days => tr!(kit, "home-daily-keep", days = days),
    };
    kit.gap(GAP - 2.0);
    let row = kit.row(if kit.layout.is_low() { 58.0 } else { 78.0 });
    let doors = [
        ("daily", daily, Screen::Daily),
        ("community", tr!(kit, "home-community-note"), Screen::Community),
    ];
    for (card, (name, note, screen)) in columns(row, 2, GAP - 2.0).zip(doors) {
        if kit.card(card, &tr!(kit, name)) {
            kit.navigator.go(screen);
        }
        let words = Rect::from_center_size(card.center(), vec2(card.width() - 28.0, 42.0));
        kit.label(words, Align2::LEFT_TOP, &tr!(kit, name), theme::LABEL.sized(17.0));
        kit.label(words, Align2::LEFT_BOTTOM, &note, theme::NOTE.sized(13.0));
    }
    if is_cramped(kit) {
        return;
    }
    kit.gap(if kit.layout.is_low() { GAP } else { 2.0 * GAP });
    kit.line(Align::Center, &tr!(kit, "home-promise"), theme::NOTE.sized(13.0));
    kit.gap(if kit.layout.is_low() { 0.0 } else { GAP });
}

/// The button that goes on with whatever was played last, or else starts the first course.
fn continue_ui(kit: &mut Kit, commands: &mut Commands, progress: &Progress) {
    let (course, puzzle) = match progress.last_played() {
        Some(Played::Course(id) | Played::Party(id)) => {
            (courses().iter().find(|course| course.id == id), None)
        }
        Some(Played::Puzzle(id)) => (None, Bench::unsolved_from(id, progress)),
        _ => (None, None),
    };
    let was_party = matches!(progress.last_played(), Some(Played::Party(_)));
    let party = course.filter(|_| was_party).and_then(|course| progress.party(course));
    if let Some((course, party)) = course.zip(party) {
        if kit.wide_button(Tone::Primary, &putt::party_label(kit.text, party)) {
            let mode = Mode::Party(party.clone(), party.up().unwrap_or_default());
            Outing::on(course, mode).begin(progress, commands, kit.navigator);
        }
    } else if let Some((place, entry)) = puzzle {
        let name = kit.text.name_of(entry);
        if kit.wide_button(Tone::Primary, &tr!(kit, "continue-puzzle", name = name)) {
            Bench::begin_at(place, progress, commands, kit.navigator);
        }
    } else if let Some(course) = course.or(courses().first())
        && kit.wide_button(Tone::Primary, &putt::play_label(kit.text, course, progress))
    {
        Outing::on(course, Mode::Round).begin(progress, commands, kit.navigator);
    }
}

/// A phone on its side has room for the buttons and no more.
fn is_cramped(kit: &Kit) -> bool {
    kit.layout.safe.height() < 340.0
}

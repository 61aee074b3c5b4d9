//! The pause sheet, and the question before a round is thrown away.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::catalogue::courses;

use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::progress::Progress;
use crate::putt::Session;
use crate::text::tr;
use crate::ui::{Gui, Kit, Tone, theme};

pub(super) fn pause_ui(mut gui: Gui, session: Res<Session>) -> Result {
    gui.sheet(&tr!(gui.text, "paused"), 380.0, |kit| {
        let note = if session.is_practice() { "paused-practice" } else { "paused-round" };
        kit.paragraph(Align::LEFT, &tr!(kit, note), theme::NOTE);
        if kit.wide_button(Tone::Primary, &tr!(kit, "resume")) {
            kit.navigator.close();
        }
        kit.gap(GAP);
        let mut cells = kit.grid(4, 2, 50.0).into_iter();
        let mut pressed = |kit: &Kit, key| {
            cells.next().is_some_and(|cell| kit.button(cell, Tone::Plain, &tr!(kit, key)))
        };
        let (key, sheet) = if session.is_practice() {
            ("how-to-play", Sheet::PuttHelp)
        } else {
            ("scorecard", Sheet::Scorecard)
        };
        if pressed(kit, key) {
            kit.navigator.open(sheet);
        }
        if pressed(kit, "settings") {
            kit.navigator.open(Sheet::Settings);
        }
        if pressed(kit, "choose-hole") {
            kit.navigator.go(Screen::Courses);
        }
        if pressed(kit, "home") {
            kit.navigator.go(Screen::Home);
        }
    })
}

pub(super) fn restart_ui(
    mut commands: Commands,
    mut gui: Gui,
    mut progress: ResMut<Progress>,
) -> Result {
    let Some(Sheet::Restart(index)) = gui.navigator.stack.sheet() else { return Ok(()) };
    gui.sheet(&tr!(gui.text, "restart-title"), 380.0, |kit| {
        kit.paragraph(Align::LEFT, &tr!(kit, "restart-note"), theme::BODY);
        if kit.wide_button(Tone::Primary, &tr!(kit, "restart-keep")) {
            kit.navigator.close();
        }
        if kit.wide_button(Tone::Plain, &tr!(kit, "restart-confirm")) {
            let course = &courses()[index];
            progress.close_round(course);
            Session::round(course, &progress).begin(&mut commands, kit.navigator);
        }
    })
}

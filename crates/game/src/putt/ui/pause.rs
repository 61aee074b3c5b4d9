//! The pause sheet, and the question before a round is thrown away.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::Level;
use geo_levels::catalogue::courses;

use crate::editor::Desk;
use crate::navigation::{Screen, Sheet};
use crate::progress::{Levels, Progress};
use crate::putt::{Mode, Outing, Session};
use crate::text::tr;
use crate::ui::{Gui, Tone, theme};

pub(super) fn pause_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, mut levels, mut progress): (Res<Session>, ResMut<Levels>, ResMut<Progress>),
) -> Result {
    gui.sheet(&tr!(gui.text, "paused"), 380.0, |kit| {
        match session.outing.mode {
            Mode::Practice(_) => kit.note(&tr!(kit, "paused-practice")),
            Mode::Watch(_) => {}
            _ => kit.note(&tr!(kit, "paused-round")),
        }
        if kit.wide_button(Tone::Primary, &tr!(kit, "resume")) {
            kit.navigator.close();
        }
        let first = if session.outing.is_single() { "remix" } else { "scorecard" };
        let leave = if session.outing.origin == Screen::Courses { "choose-hole" } else { "leave" };
        // A built-in course's own card has this, and asks first.
        let restarts = matches!(session.outing.mode, Mode::Round | Mode::Race(_))
            && !session.outing.is_single()
            && !session.outing.course.is_built_in();
        let keys = [first, "settings", leave, "home", "restart"];
        match kit.choices(Tone::Plain, &keys[..4 + usize::from(restarts)]) {
            Some("restart") => {
                session.outing.clone().restart(&mut progress, &mut commands, kit.navigator)
            }
            Some("remix") => {
                let hole = Level::Hole(session.entry().level.clone());
                Desk::remix(&hole, &mut levels, &mut commands, kit.navigator);
            }
            Some("scorecard") => kit.navigator.open(Sheet::Scorecard),
            Some("settings") => kit.navigator.open(Sheet::Settings),
            Some("home") => kit.navigator.go(Screen::Home),
            Some(_) => kit.navigator.return_to_origin(),
            None => {}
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
            Outing::on(&courses()[index], Mode::Round).restart(
                &mut progress,
                &mut commands,
                kit.navigator,
            );
        }
    })
}

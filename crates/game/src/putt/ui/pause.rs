//! The pause sheet, and the question before a round is thrown away.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::Level;
use geo_levels::catalogue::courses;

use crate::editor::Desk;
use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::progress::{Levels, Progress};
use crate::putt::{Mode, Outing, Session};
use crate::text::{tr, translation_id};
use crate::ui::{Gui, Tone, theme};

pub(super) fn pause_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, mut levels): (Res<Session>, ResMut<Levels>),
) -> Result {
    gui.sheet(&tr!(gui.text, "paused"), 380.0, |kit| {
        // The panel may have had no room for all of it.
        if let Some(tip) = super::hole_tip(kit.text, session.entry()) {
            kit.paragraph(Align::LEFT, &tip, theme::BODY);
            kit.gap(GAP / 2.0);
        }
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
        // A built-in course's own card has this.
        let restarts = matches!(session.outing.mode, Mode::Round | Mode::Race(_))
            && !session.outing.is_single()
            && !session.outing.course.is_built_in();
        let keys = [first, "settings", leave, "home", "restart"];
        match kit.choices(Tone::Plain, &keys[..4 + usize::from(restarts)]) {
            Some("restart") => kit.navigator.open(Sheet::Restart(None)),
            Some("remix") => {
                let (id, hole) = (translation_id(session.entry()), session.entry().level.clone());
                let hole = kit.text.translated(&id, Level::Hole(hole));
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
    (session, mut progress): (Option<Res<Session>>, ResMut<Progress>),
) -> Result {
    let Some(Sheet::Restart(course)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let note = tr!(gui.text, "restart-note");
    if gui.confirm(["restart-title", "restart-keep", "restart-confirm"], &note)?
        && let Some(outing) = course
            .map(|index| Outing::on(&courses()[index], Mode::Round))
            .or(session.map(|session| session.outing.clone()))
    {
        outing.restart(&mut progress, &mut commands, &mut gui.navigator);
    }
    Ok(())
}

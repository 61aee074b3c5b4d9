//! The pause sheet, and the question before a round is thrown away.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::Level;
use geo_levels::catalogue::courses;

use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::play::{self, MatchConfig, Mode};
use crate::screens::putt::PuttSession;
use crate::screens::putt::session::restart;
use crate::storage::Progress;
use crate::text::{tr, translation_id};
use crate::widgets::{Gui, Tone, theme};

pub(super) fn pause_ui(mut commands: Commands, mut gui: Gui, session: Res<PuttSession>) -> Result {
    gui.sheet(&tr!(gui.text, "paused"), 380.0, |ui| {
        // Repeat a tip that is on show in full, since the HUD may have cut it short.
        if let Some(tip) = super::hole_tip(ui.text, session.entry()).filter(|_| session.shows_tip) {
            ui.paragraph(Align::LEFT, &tip, theme::BODY);
            ui.gap(GAP / 2.0);
        }
        match session.config.mode {
            Mode::Practice(_) => ui.note(&tr!(ui, "paused-practice")),
            Mode::Watch(_) | Mode::Opening => {}
            Mode::Round
            | Mode::Daily(_)
            | Mode::Race(_)
            | Mode::Party(..)
            | Mode::Endless(_)
            | Mode::Draft => ui.note(&tr!(ui, "paused-round")),
        }
        if ui.wide_button(Tone::Primary, &tr!(ui, "resume")) {
            ui.navigator.close();
        }
        let first = if session.config.is_single() { "remix" } else { "scorecard" };
        let leave = if session.config.origin == Screen::Course { "choose-hole" } else { "leave" };
        // A built-in course is restarted from its card in the course list instead.
        let restarts = matches!(session.config.mode, Mode::Round | Mode::Race(_))
            && !session.config.is_single()
            && !session.config.course.is_built_in();
        let keys = [first, "settings", leave, "home", "restart"];
        match ui.choices(Tone::Plain, &keys[..4 + usize::from(restarts)]) {
            Some("restart") => ui.navigator.open(Sheet::Restart(None)),
            Some("remix") => {
                let (id, hole) = (translation_id(session.entry()), session.entry().level.clone());
                let hole = ui.text.translated(&id, Level::Hole(hole));
                play::remix(&mut commands, &hole);
            }
            Some("scorecard") => ui.navigator.open(Sheet::Scorecard),
            Some("settings") => ui.navigator.open(Sheet::Settings),
            Some("home") => ui.navigator.go(Screen::Home),
            Some(_) => ui.navigator.return_to_origin(),
            None => {}
        }
    })
}

pub(super) fn restart_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, mut progress): (Option<Res<PuttSession>>, ResMut<Progress>),
) -> Result {
    let Some(Sheet::Restart(course)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let note = tr!(gui.text, "restart-note");
    if gui.confirm(["restart-title", "restart-keep", "restart-confirm"], &note)?
        && let Some(config) = course
            .map(|index| MatchConfig::on(&courses()[index], Mode::Round))
            .or(session.map(|session| session.config.clone()))
    {
        restart(config, &mut progress, &mut commands);
    }
    Ok(())
}

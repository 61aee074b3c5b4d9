//! Playing with others: setting up pass-and-play, and watching, racing or sharing a best round.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use geo_levels::Level;
use geo_levels::catalogue::courses;
use geo_levels::party::{PLAYERS, Party};
use geo_levels::round::{Challenge, Round};

use crate::layout::{GAP, TARGET};
use crate::navigation::{Screen, Sheet};
use crate::play::{MatchConfig, Mode, PlayHoles, ShareLevel};
use crate::storage::Progress;
use crate::text::{continue_label, tr};
use crate::toast::Toast;
use crate::widgets::{FIELD, Gui, Icon, Tone, Widgets};

pub(super) fn party_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut progress, mut toast): (ResMut<Progress>, ResMut<Toast>),
) -> Result {
    let Some(Sheet::Party(index)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let course = &courses()[index];
    gui.sheet(&tr!(gui.text, "with-friends"), 400.0, |ui| {
        let chosen = match progress.party(course) {
            Some(party) => {
                let names: Vec<_> =
                    party.players().iter().map(|player| player.name.as_str()).collect();
                let is_over = party.up().is_none();
                let note = if is_over { "party-over" } else { "party-begun" };
                ui.note(&tr!(ui, note, names = names.join(", ")));
                let up = party.up().unwrap_or_default();
                let label = continue_label(ui.text, &party.players()[up].round);
                let go_on = ui.wide_button(Tone::Primary, &label);
                let chosen = go_on.then(|| Mode::Party(party.clone(), up));
                if is_over && ui.wide_button(Tone::Plain, &tr!(ui, "restart-confirm")) {
                    progress.close_party(course);
                    ui.navigator.guard();
                } else if !is_over && ui.wide_button(Tone::Plain, &tr!(ui, "party-discard")) {
                    ui.navigator.open(Sheet::EndParty(index));
                }
                chosen
            }
            None => {
                let names = names_ui(ui, &mut progress, &mut toast);
                let round = Round::new(course.entries.iter().cloned());
                let start = ui.wide_button(Tone::Primary, &tr!(ui, "party-start"));
                Party::new(names, &round).ok().filter(|_| start).map(|party| Mode::Party(party, 0))
            }
        };
        if let Some(mode) = chosen {
            commands.trigger(PlayHoles(MatchConfig::on(course, mode)));
        }
    })
}

pub(super) fn end_party_ui(mut gui: Gui, mut progress: ResMut<Progress>) -> Result {
    let Some(Sheet::EndParty(index)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let note = tr!(gui.text, "restart-note");
    if gui.confirm(["restart-title", "restart-keep", "restart-confirm"], &note)? {
        progress.close_party(&courses()[index]);
    }
    Ok(())
}

/// A field for each player. Returns their names, which are remembered for the next time.
fn names_ui(ui: &mut Widgets, progress: &mut ResMut<Progress>, toast: &mut Toast) -> Vec<String> {
    let mut names = progress.settings.friends.clone();
    names.resize(names.len().clamp(*PLAYERS.start(), *PLAYERS.end()), String::new());
    let before = names.clone();
    ui.note(&tr!(ui, "party-note"));
    ui.gap(GAP);
    let label = |ui: &Widgets, index: usize| tr!(ui, "player", number = index + 1);
    let (can_remove, mut removed) = (names.len() > *PLAYERS.start(), None);
    for (index, name) in names.iter_mut().enumerate() {
        let (mut row, label) = (ui.row(FIELD), label(ui, index));
        ui.gap(GAP - 4.0);
        if can_remove {
            let spoken = tr!(ui, "party-remove", name = label.as_str());
            removed = removed.or(ui
                .icon_button(Align2::RIGHT_CENTER, row, Icon::Minus, &spoken)
                .then_some(index));
            row = row.with_max_x(row.right() - TARGET - 8.0);
        }
        if let Some(typed) = ui.field(row, &label, name) {
            ui.rename(name, &typed, toast);
        }
    }
    removed.map(|index| names.remove(index));
    if names.len() < *PLAYERS.end() && ui.wide_button(Tone::Plain, &tr!(ui, "party-add")) {
        names.push(String::new());
    }
    if names != before {
        progress.settings.friends.clone_from(&names);
    }
    let named =
        |(index, name): (usize, String)| if name.is_empty() { label(ui, index) } else { name };
    names.into_iter().enumerate().map(named).collect()
}

pub(super) fn best_round_ui(
    mut commands: Commands,
    mut gui: Gui,
    progress: Res<Progress>,
) -> Result {
    let Some(Sheet::BestRound(index)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let course = &courses()[index];
    let Some(best) = progress.best_round(course) else { return Ok(()) };
    gui.sheet(&tr!(gui.text, "best-round"), 460.0, |ui| {
        super::scorecard::table_ui(ui, &[(tr!(ui, "score"), best.scorecard())]);
        if ui.wide_button(Tone::Primary, &tr!(ui, "race-it")) {
            commands.trigger(PlayHoles(MatchConfig::race_best(best.clone())));
        }
        match ui.choices(Tone::Plain, &["watch", "challenge"]) {
            Some("watch") => {
                commands.trigger(PlayHoles(MatchConfig::watch(
                    Challenge::new("", best.clone()),
                    Screen::Course,
                )));
            }
            Some(_) => {
                let challenge = Level::Challenge(Challenge::new("", best.clone()));
                commands.trigger(ShareLevel(challenge));
            }
            None => {}
        }
    })
}

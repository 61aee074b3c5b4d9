//! Playing with others: gathering a party, and a best round to watch, race or send.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use geo_levels::Level;
use geo_levels::catalogue::courses;
use geo_levels::party::{PLAYERS, Party};
use geo_levels::round::{Challenge, Round};

use super::continue_label;
use crate::community;
use crate::layout::{GAP, TARGET};
use crate::navigation::{Screen, Sheet};
use crate::progress::Progress;
use crate::putt::{Mode, Outing};
use crate::text::tr;
use crate::ui::{FIELD, Gui, Icon, Kit, Toast, Tone};

pub(super) fn party_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut progress, mut toast): (ResMut<Progress>, ResMut<Toast>),
) -> Result {
    let Some(Sheet::Party(index)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let course = &courses()[index];
    gui.sheet(&tr!(gui.text, "with-friends"), 400.0, |kit| {
        let chosen = match progress.party(course) {
            Some(party) => {
                let names: Vec<_> =
                    party.players().iter().map(|player| player.name.as_str()).collect();
                let is_over = party.up().is_none();
                let note = if is_over { "party-over" } else { "party-begun" };
                kit.note(&tr!(kit, note, names = names.join(", ")));
                let up = party.up().unwrap_or_default();
                let label = continue_label(kit.text, &party.players()[up].round);
                let go_on = kit.wide_button(Tone::Primary, &label);
                let chosen = go_on.then(|| Mode::Party(party.clone(), up));
                if is_over && kit.wide_button(Tone::Plain, &tr!(kit, "restart-confirm")) {
                    progress.close_party(course);
                    kit.navigator.guard();
                } else if !is_over && kit.wide_button(Tone::Plain, &tr!(kit, "party-discard")) {
                    kit.navigator.open(Sheet::EndParty(index));
                }
                chosen
            }
            None => {
                let names = names_ui(kit, &mut progress, &mut toast);
                let round = Round::new(course.entries.iter().cloned());
                let start = kit.wide_button(Tone::Primary, &tr!(kit, "party-start"));
                Party::new(names, &round).ok().filter(|_| start).map(|party| Mode::Party(party, 0))
            }
        };
        if let Some(mode) = chosen {
            Outing::on(course, mode).begin(&progress, &mut commands, kit.navigator);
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
fn names_ui(kit: &mut Kit, progress: &mut ResMut<Progress>, toast: &mut Toast) -> Vec<String> {
    let mut names = progress.settings.friends.clone();
    names.resize(names.len().clamp(*PLAYERS.start(), *PLAYERS.end()), String::new());
    let before = names.clone();
    kit.note(&tr!(kit, "party-note"));
    kit.gap(GAP);
    let label = |kit: &Kit, index: usize| tr!(kit, "player", number = index + 1);
    let (can_remove, mut removed) = (names.len() > *PLAYERS.start(), None);
    for (index, name) in names.iter_mut().enumerate() {
        let (mut row, label) = (kit.row(FIELD), label(kit, index));
        kit.gap(GAP - 4.0);
        if can_remove {
            let spoken = tr!(kit, "party-remove", name = label.as_str());
            removed = removed.or(kit
                .icon_button(Align2::RIGHT_CENTER, row, Icon::Minus, &spoken)
                .then_some(index));
            row = row.with_max_x(row.right() - TARGET - 8.0);
        }
        if let Some(typed) = kit.field(row, &label, name) {
            kit.rename(name, &typed, toast);
        }
    }
    removed.map(|index| names.remove(index));
    if names.len() < *PLAYERS.end() && kit.wide_button(Tone::Plain, &tr!(kit, "party-add")) {
        names.push(String::new());
    }
    if names != before {
        progress.settings.friends.clone_from(&names);
    }
    let named =
        |(index, name): (usize, String)| if name.is_empty() { label(kit, index) } else { name };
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
    gui.sheet(&tr!(gui.text, "best-round"), 460.0, |kit| {
        super::scorecard::table_ui(kit, &[(tr!(kit, "score"), best.scorecard())]);
        if kit.wide_button(Tone::Primary, &tr!(kit, "race-it")) {
            Outing::race_best(best.clone()).begin(&progress, &mut commands, kit.navigator);
        }
        match kit.choices(Tone::Plain, &["watch", "challenge"]) {
            Some("watch") => {
                Outing::watch(Challenge::new("", best.clone()), Screen::Courses).begin(
                    &progress,
                    &mut commands,
                    kit.navigator,
                );
            }
            Some(_) => {
                let challenge = Level::Challenge(Challenge::new("", best.clone()));
                community::share(&mut commands, kit.navigator, challenge);
            }
            None => {}
        }
    })
}

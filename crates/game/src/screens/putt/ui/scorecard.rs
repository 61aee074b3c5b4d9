//! The scorecard, during a round and at its end.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_core::score::{Line, Scorecard};
use geo_levels::Level;
use geo_levels::catalogue::{Course, course_of};
use geo_levels::round::Challenge;

use crate::layout::GAP;
use crate::navigation::Screen;
use crate::play::{MatchConfig, Mode, PlayHoles, ShareLevel, course_after};
use crate::screens::putt::PuttSession;
use crate::screens::putt::session::restart;
use crate::storage::Progress;
use crate::text::{Text, course_name, medal_name, tr};
use crate::widgets::{Gui, Tone, Widgets, columns, theme};

const HOLES_IN_A_ROW: usize = 9;

pub(super) fn scorecard_ui(
    mut commands: Commands,
    mut gui: Gui,
    session: Res<PuttSession>,
    mut progress: ResMut<Progress>,
) -> Result {
    gui.sheet(&session.config.name(&gui.text), 460.0, |ui| {
        if session.is_over() {
            let (result, margin) = result(ui.text, &session, &progress);
            let size = if ui.layout.is_low() { theme::HEADLINE } else { theme::HERO };
            ui.line(
                Align::Center,
                &result,
                size.in_color(if session.is_won() { theme::ACTION } else { theme::TEXT }),
            );
            ui.paragraph(Align::Center, &margin, theme::NOTE.sized(15.0));
            if let Some(course) = own_course(&session) {
                medals_ui(ui, course, Some(session.round.scorecard().to_par()));
            }
            ui.gap(if ui.layout.is_sideways_phone() { 0.0 } else { GAP + 4.0 });
        }
        // On a phone on its side, the table would push the way onward out of sight.
        let is_table_last = session.is_over() && ui.layout.is_sideways_phone();
        if !is_table_last {
            table_ui(ui, &cards(ui.text, &session));
        }
        if !session.is_over() {
            return;
        }
        let is_own = !matches!(session.config.mode, Mode::Party(..) | Mode::Watch(_));
        let again = if matches!(session.config.mode, Mode::Watch(_)) {
            "watch-again"
        } else {
            "play-again"
        };
        let next = own_course(&session).and_then(|course| course_after(course, &progress));
        let first = next.map_or_else(
            || tr!(ui, again),
            |it| tr!(ui, "next-named", name = course_name(ui.text, it)),
        );
        let first = ui.wide_button(Tone::Primary, &first).then_some(if next.is_some() {
            "next"
        } else {
            again
        });
        if is_table_last {
            ui.gap(GAP);
            table_ui(ui, &cards(ui.text, &session));
        }
        let others = [next.map(|_| again), Some("home"), is_own.then_some("challenge")];
        match ui.choices(Tone::Plain, &others.into_iter().flatten().collect::<Vec<_>>()).or(first) {
            Some(key @ ("home" | "next")) => {
                session.config.clone().close(&mut progress);
                match next.filter(|_| key == "next") {
                    Some(next) => commands.trigger(PlayHoles(MatchConfig::on(next, Mode::Round))),
                    None => ui.navigator.go(Screen::Home),
                }
            }
            Some("challenge") => {
                let challenge =
                    Challenge::new("", session.round.clone()).titled(&session.config.title);
                commands.trigger(ShareLevel(Level::Challenge(challenge)));
            }
            Some(_) => {
                // The round that has just ended may be the best to race now.
                let races_best = session.config.rival.as_ref().is_some_and(|it| it.name.is_none());
                let best = own_course(&session).and_then(|course| progress.best_round(course));
                let config = match best.filter(|_| races_best) {
                    Some(best) => {
                        let race = MatchConfig::race_best(best.clone());
                        session.config.clone().close(&mut progress);
                        race
                    }
                    None => session.config.clone(),
                };
                restart(config, &mut progress, &mut commands);
            }
            None => {}
        }
    })
}

/// The built-in course of a round that can earn its medals.
fn own_course(session: &PuttSession) -> Option<&'static Course> {
    course_of(&session.round).filter(|_| matches!(session.config.mode, Mode::Round | Mode::Race(_)))
}

/// Takes a row for the medals that a round of `to_par` earns on `course`, and for what the next one takes.
pub(super) fn medals_ui(ui: &mut Widgets, course: &Course, to_par: Option<i64>) {
    let Some(medals) = course.manifest.medals else { return };
    let words = match (medals.next(to_par), to_par) {
        (None, _) => tr!(ui, "medal-all"),
        (Some(next), Some(to_par)) => {
            tr!(
                ui,
                "medal-short",
                medal = medal_name(ui.text, next),
                strokes = to_par - medals.score(next)
            )
        }
        (Some(next), None) => {
            tr!(
                ui,
                "medal-needs",
                medal = medal_name(ui.text, next),
                score = ui.text.to_par(medals.score(next))
            )
        }
    };
    ui.gap(GAP - 2.0);
    let (row, style) = (ui.row(28.0), theme::BODY.sized(15.0));
    let spare = (row.width() - ui.width_of(&words, style) - 96.0).max(0.0);
    let row = row.shrink2(vec2(spare / 2.0, 0.0));
    let used = ui.medals(row, Align2::LEFT_CENTER, course, to_par);
    ui.label(row.with_min_x(used.right() + 10.0), Align2::LEFT_CENTER, &words, style);
}

/// Everyone's name and card.
fn cards(text: &Text, session: &PuttSession) -> Vec<(String, Scorecard)> {
    let own = session.round.scorecard();
    if let Mode::Party(party, up) = &session.config.mode {
        // The party's round already counts a stroke that is still rolling, so use the session's
        // card for the current player.
        let card = |index: usize| {
            if index == *up { own.clone() } else { party.players()[index].round.scorecard() }
        };
        party
            .players()
            .iter()
            .enumerate()
            .map(|(index, player)| (player.name.clone(), card(index)))
            .collect()
    } else if let Some((name, scores)) = session.rival(text) {
        let lines = own.lines().iter().zip(scores);
        let theirs = lines.map(|(line, &score)| Line::new(line.par, Some(score))).collect();
        vec![(tr!(text, "you"), own), (name, theirs)]
    } else {
        vec![(tr!(text, "score"), own)]
    }
}

/// Who won, and by how much.
fn result(text: &Text, session: &PuttSession, progress: &Progress) -> (String, String) {
    let card = session.round.scorecard();
    if let Mode::Party(party, _) = &session.config.mode {
        let leaders = party.leaders();
        let names: Vec<_> = leaders.iter().map(|player| player.name.as_str()).collect();
        let strokes = leaders.first().map_or(0, |player| player.round.scorecard().strokes());
        let result = tr!(text, "party-won", winners = names.len(), name = names.join(", "));
        return (result, tr!(text, "party-margin", names = names.join(", "), strokes = strokes));
    }
    if let Some((name, scores)) = session.rival(text) {
        let theirs: u32 = scores.iter().sum();
        let result = race_verdict(card.against(scores));
        let margin =
            tr!(text, "result-rival", strokes = card.strokes(), name = name, theirs = theirs);
        return (tr!(text, result), margin);
    }
    let margin = match card.to_par() {
        ..0 => tr!(text, "round-under", strokes = -card.to_par()),
        0 => tr!(text, "round-level"),
        1.. => tr!(text, "round-over", strokes = card.to_par()),
    };
    let is_best = session.config.mode == Mode::Round
        && progress.best_round(&session.config.course) == Some(&session.round);
    let margin = if is_best { tr!(text, "round-record", margin = margin) } else { margin };
    (tr!(text, if card.is_won() { "round-won" } else { "round-lost" }), margin)
}

/// The message key for a race's result, given how the player's strokes compare with the rival's.
pub(super) fn race_verdict(strokes: Ordering) -> &'static str {
    match strokes {
        Ordering::Less => "race-won",
        Ordering::Equal => "race-tied",
        Ordering::Greater => "race-lost",
    }
}

/// Whether each of `names` fits in `width` as a caption.
fn all_fit<'a>(ui: &Widgets, mut names: impl Iterator<Item = &'a String>, width: f32) -> bool {
    names.all(|name| ui.width_of(&name.to_uppercase(), theme::CAPTION) <= width)
}

/// One card for all of `cards`, which are of the same holes.
pub(super) fn table_ui(ui: &mut Widgets, cards: &[(String, Scorecard)]) {
    let Some((_, first)) = cards.first() else { return };
    ui.boxed(GAP, |ui| {
        for start in (0..first.lines().len()).step_by(HOLES_IN_A_ROW) {
            block_ui(ui, cards, start);
        }
        let rule = ui.row(2.0 * GAP);
        ui.egui.painter().hline(rule.x_range(), rule.center().y - 2.0, (1.0, theme::RAISED));
        let totals: Vec<_> = match cards {
            [(_, card)] => vec![
                (tr!(ui, "par"), card.par().to_string(), false),
                (tr!(ui, "strokes"), card.strokes().to_string(), false),
                (tr!(ui, "round"), ui.text.to_par(card.to_par()), card.to_par() < 0),
            ],
            _ => cards
                .iter()
                .map(|(name, card)| (name.clone(), card.strokes().to_string(), card.to_par() < 0))
                .collect(),
        };
        let (width, count) = (ui.width() - 2.0 * GAP, totals.len());
        let names = cards.iter().map(|(name, _)| name);
        let across = if count < 4 || all_fit(ui, names, width / 4.0 - 4.0) { count } else { 2 };
        for (index, totals) in totals.chunks(across).enumerate() {
            ui.gap(if index == 0 { 0.0 } else { GAP / 2.0 });
            let row = ui.row(50.0).shrink2(vec2(GAP, 0.0));
            for (cell, (caption, figure, good)) in columns(row, across, 4.0).zip(totals) {
                ui.figure(cell, caption, figure, *good);
            }
        }
    });
}

/// The holes from the index `start` that fit in a row.
fn block_ui(ui: &mut Widgets, cards: &[(String, Scorecard)], start: usize) {
    let head = (ui.width() * 0.16).max(42.0);
    let cells = |ui: &mut Widgets, height: f32, caption: &str| {
        let row = ui.row(height);
        ui.label(
            row.with_max_x(row.left() + head),
            Align2::LEFT_CENTER,
            &caption.to_uppercase(),
            theme::CAPTION,
        );
        columns(row.with_min_x(row.left() + head + 2.0), HOLES_IN_A_ROW, 2.0)
    };
    let lines = &cards[0].1.lines()[start..];
    for (cell, number) in cells(ui, 24.0, &tr!(ui, "hole")).zip(start + 1..=start + lines.len()) {
        ui.label(cell, Align2::CENTER_CENTER, &number.to_string(), theme::LABEL.sized(14.0));
    }
    for (cell, line) in cells(ui, 24.0, &tr!(ui, "par")).zip(lines) {
        ui.label(cell, Align2::CENTER_CENTER, &line.par.to_string(), theme::NOTE);
    }
    // Long names get a line of their own, above their scores.
    let is_beside = cards.len() == 1 || all_fit(ui, cards.iter().map(|(name, _)| name), head);
    for (name, card) in cards {
        if !is_beside {
            let row = ui.row(18.0);
            ui.label(row, Align2::LEFT_BOTTOM, &name.to_uppercase(), theme::CAPTION);
        }
        let (height, name) = if is_beside { (36.0, name.as_str()) } else { (32.0, "") };
        for (cell, &line) in cells(ui, height, name).zip(&card.lines()[start..]) {
            ui.score(cell.center(), cell.width().min(30.0), line, false);
        }
    }
}

//! The card that names a hole's result.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_core::score::ScoreName;
use geo_draw::effects;
use geo_levels::Level;
use geo_levels::round::Challenge;

use super::scorecard::race_verdict;
use crate::audio::{Cue, Sound};
use crate::board::{Effect, View};
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::pacing::ease_out;
use crate::platform::Request;
use crate::play::{Mode, ShareLevel};
use crate::screens::putt::PuttSession;
use crate::screens::putt::session::Intent;
use crate::text::{Text, tr};
use crate::widgets::{Gui, Icon, Tone, theme};

/// The card waits this long, so that the ball is seen to drop.
const DELAY: f64 = 0.45;
const RISE_SECONDS: f64 = 0.3;

pub(super) fn result_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, view): (Res<PuttSession>, Res<View>),
    (mut intents, mut cues): (MessageWriter<Intent>, MessageWriter<Cue>),
    mut requests: MessageWriter<Request>,
    (mut age, mut height): (Local<f64>, Local<f32>),
) -> Result {
    let attempt = session.attempt();
    let Some(strokes) = attempt.score() else {
        *age = 0.0;
        return Ok(());
    };
    let outcome = duel(&session).unwrap_or(strokes.cmp(&session.entry().level.par));
    let was_hidden = *age < DELAY;
    if gui.navigator.stack.sheet().is_none() {
        gui.pacing.advance(&mut age, DELAY + RISE_SECONDS);
    }
    if *age < DELAY {
        return Ok(());
    }
    if was_hidden {
        gui.navigator.guard();
        let verdict = match outcome {
            Ordering::Less => Sound::Cheer,
            Ordering::Equal => Sound::Fair,
            Ordering::Greater => Sound::Shrug,
        };
        cues.write(verdict.cue());
        requests.write(Request::Announce(words(&gui.text, &session, strokes).join(" · ")));
        if outcome.is_lt() {
            let cup = session.green.cup();
            commands.spawn(Effect::new(1.5, move |t| effects::confetti(cup, t)));
        }
    }

    let rise = if gui.pacing.is_reduced() {
        0.0
    } else {
        1.0 - ease_out((*age - DELAY) / RISE_SECONDS) as f32
    };
    let board = view.mapping(&gui.layout).screen_rect(session.green.bounds()).shrink(GAP);
    // The card keeps to the half of the green that the cup is not in.
    let cup_is_low = session.green.cup().y > session.green.bounds().centre().y;
    let side = if cup_is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let place =
        side.align_size_within_rect(vec2(board.width().clamp(200.0, 300.0), *height), board);
    gui.region("result", place.translate(vec2(0.0, 24.0 * rise)), |ui| {
        if was_hidden {
            ui.egui.set_opacity(0.0);
        }
        let card = ui.boxed(16.0, |ui| {
            let [name, detail] = words(ui.text, &session, strokes);
            let color = if outcome.is_lt() { theme::ACTION } else { theme::TEXT };
            ui.line(Align::Center, &name, theme::HEADLINE.in_color(color));
            ui.paragraph(Align::Center, &detail, theme::NOTE.sized(15.0));
            ui.gap(GAP + 2.0);
            let mut row = ui.row(if ui.layout.is_low() { 46.0 } else { 56.0 });
            if attempt.is_holed() && !matches!(session.config.mode, Mode::Draft | Mode::Watch(_)) {
                let square = ui.layout.handed(row, row.with_max_x(row.left() + row.height()));
                row = ui.layout.handed(row, row.with_min_x(row.left() + row.height() + 8.0));
                if ui.raised_tool(square, Icon::Share, &tr!(ui, "challenge")) {
                    let player = match &session.config.mode {
                        Mode::Party(party, up) => party.players()[*up].name.as_str(),
                        Mode::Round
                        | Mode::Practice(_)
                        | Mode::Daily(_)
                        | Mode::Race(_)
                        | Mode::Watch(_)
                        | Mode::Draft => "",
                    };
                    let alone = Challenge::new(player, session.play().clone().into());
                    commands.trigger(ShareLevel(Level::Challenge(alone)));
                }
            }
            if !ui.button(row, Tone::Primary, &onward(ui.text, &session)) {
                return;
            }
            if !session.is_over() {
                intents.write(Intent::Next);
            } else if session.config.is_single() {
                ui.navigator.return_to_origin();
            } else {
                ui.navigator.open(Sheet::Scorecard);
                cues.write(if session.is_won() { Sound::Fanfare } else { Sound::Fair }.cue());
            }
        });
        *height = card.height();
    })
}

/// How the player's score compares with the ghost's in a one-hole race, which has no scorecard to
/// show the winner.
fn duel(session: &PuttSession) -> Option<Ordering> {
    let is_duel = matches!(session.config.mode, Mode::Race(_)) && session.config.is_single();
    let scores = session.config.rival.as_ref().filter(|_| is_duel)?.scores.as_ref()?;
    Some(session.round.scorecard().against(scores))
}

/// The result's name, and a line about it.
fn words(text: &Text, session: &PuttSession, strokes: u32) -> [String; 2] {
    let (is_holed, par) = (session.attempt().is_holed(), session.entry().level.par);
    let name = match duel(session) {
        Some(outcome) => race_verdict(outcome),
        None if is_holed => name_key(ScoreName::of(strokes, par)),
        None => "score-given-up",
    };
    let detail = if let Some((rival, scores)) = session.rival(text) {
        tr!(text, "result-rival", strokes = strokes, name = rival, theirs = scores[session.index()])
    } else if session.config.mode == Mode::Draft {
        tr!(text, "result-draft", strokes = strokes)
    } else if is_holed && session.best_before.is_some_and(|best| strokes < best) {
        tr!(text, "result-record", strokes = strokes)
    } else {
        tr!(text, "result-detail", strokes = strokes, par = par)
    };
    [tr!(text, name), detail]
}

/// The label of the button that continues.
fn onward(text: &Text, session: &PuttSession) -> String {
    match &session.config.mode {
        Mode::Party(party, now) if let Some(next) = party.up().filter(|next| next != now) => {
            tr!(text, "party-pass", name = party.players()[next].name.as_str())
        }
        _ if !session.is_over() => tr!(text, "next-hole"),
        Mode::Draft => tr!(text, "back-to-editor"),
        _ if session.config.is_single() => tr!(text, "done"),
        Mode::Round
        | Mode::Practice(_)
        | Mode::Daily(_)
        | Mode::Race(_)
        | Mode::Party(..)
        | Mode::Watch(_) => tr!(text, "scorecard"),
    }
}

fn name_key(name: ScoreName) -> &'static str {
    match name {
        ScoreName::HoleInOne => "score-hole-in-one",
        ScoreName::Albatross => "score-albatross",
        ScoreName::Eagle => "score-eagle",
        ScoreName::Birdie => "score-birdie",
        ScoreName::Par => "score-par",
        ScoreName::Bogey => "score-bogey",
        ScoreName::DoubleBogey => "score-double-bogey",
        ScoreName::OverPar => "score-over-par",
    }
}

//! The card that names a hole's result.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_core::putt::rules::GREEN;
use geo_core::score::ScoreName;
use geo_levels::look::effects;

use crate::board::View;
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::pace::ease_out;
use crate::putt::Session;
use crate::putt::feedback::flourish;
use crate::putt::session::Intent;
use crate::sound::{Cue, Sound};
use crate::text::tr;
use crate::ui::{Gui, Tone, theme};

/// The card waits this long, so that the ball is seen to drop.
const DELAY: f64 = 0.45;
const RISE_SECONDS: f64 = 0.3;

pub(super) fn result_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, view): (Res<Session>, Res<View>),
    (mut intents, mut cues): (MessageWriter<Intent>, MessageWriter<Cue>),
    (mut age, mut height): (Local<f64>, Local<f32>),
) -> Result {
    let attempt = session.attempt();
    let Some(strokes) = attempt.score() else {
        *age = 0.0;
        return Ok(());
    };
    let par = session.entry().level.par;
    let was_hidden = *age < DELAY;
    if gui.navigator.stack.sheet().is_none() {
        gui.pace.advance(&mut age, DELAY + RISE_SECONDS);
    }
    if *age < DELAY {
        return Ok(());
    }
    if was_hidden {
        gui.navigator.guard();
        let verdict = match strokes.cmp(&par) {
            Ordering::Less => Sound::Cheer,
            Ordering::Equal => Sound::Fair,
            Ordering::Greater => Sound::Shrug,
        };
        cues.write(verdict.cue());
        if strokes < par {
            let cup = session.green.cup();
            commands.spawn(flourish(1.5, move |t| effects::confetti(cup, t)));
        }
    }

    let rise = if gui.pace.is_reduced() {
        0.0
    } else {
        1.0 - ease_out((*age - DELAY) / RISE_SECONDS) as f32
    };
    let board = view.mapping(&gui.layout).screen_rect(GREEN).shrink(GAP);
    // The card keeps to the half of the green that the cup is not in.
    let cup_is_low = session.green.cup().y > GREEN.centre().y;
    let side = if cup_is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let place =
        side.align_size_within_rect(vec2(board.width().clamp(200.0, 300.0), *height), board);
    gui.region("result", place.translate(vec2(0.0, 24.0 * rise)), |kit| {
        if was_hidden {
            kit.ui.set_opacity(0.0);
        }
        let card = kit.boxed(16.0, |kit| {
            let name = if attempt.is_holed() {
                name_key(ScoreName::of(strokes, par))
            } else {
                "score-given-up"
            };
            let color = if strokes < par { theme::ACTION } else { theme::TEXT };
            kit.line(Align::Center, &tr!(kit, name), theme::HEADLINE.in_color(color));
            let record =
                attempt.is_holed() && session.best_before.is_some_and(|best| strokes < best);
            let detail = if record { "result-record" } else { "result-detail" };
            kit.line(
                Align::Center,
                &tr!(kit, detail, strokes = strokes, par = par),
                theme::NOTE.sized(15.0),
            );
            kit.gap(4.0);
            if !session.is_practice() && session.round.current().is_none() {
                if kit.wide_button(Tone::Primary, &tr!(kit, "scorecard")) {
                    kit.navigator.open(Sheet::Scorecard);
                    let won = session.round.scorecard().is_won();
                    cues.write(if won { Sound::Fanfare } else { Sound::Fair }.cue());
                }
            } else if kit.wide_button(Tone::Primary, &tr!(kit, "next-hole")) {
                intents.write(Intent::NextHole);
            }
        });
        *height = card.height();
    })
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
        _ => "score-over-par",
    }
}

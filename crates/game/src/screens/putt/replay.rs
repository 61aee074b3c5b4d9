//! Watching a replay of a recorded round.

use bevy::prelude::*;
use geo_core::putt::rules::FRAME_RATE;

use super::PuttSession;
use super::aim::Aim;
use super::clock::Clock;
use super::session::Intent;
use crate::navigation::{Screen, uncovered};
use crate::pacing::FramePacing;
use crate::play::Mode;
use crate::schedule::GameSet;

/// Seconds for which each stroke is lined up, and for which each result is shown.
const AIM_SECONDS: f64 = 0.9;
const RESULT_SECONDS: f64 = 2.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, GameSet::React.on(Screen::Putt, play_on.run_if(uncovered)));
}

fn play_on(
    session: Res<PuttSession>,
    (mut aim, mut clock, mut pacing): (ResMut<Aim>, ResMut<Clock>, ResMut<FramePacing>),
    mut intents: MessageWriter<Intent>,
    mut waited: Local<f64>,
) {
    let Mode::Watch(played) = &session.config.mode else { return };
    let pull = played.plays()[session.index()].pulls().get(session.strikes()).copied();
    let (intent, seconds) = if session.awaits_stroke() {
        (pull.map_or(Intent::GiveUp, Intent::Strike), AIM_SECONDS)
    } else if session.attempt().score().is_some() && !session.is_over() {
        (Intent::Next, RESULT_SECONDS)
    } else {
        return;
    };
    if session.is_changed() {
        *waited = 0.0;
        // Set the machines back, so that they reach the stroke's frame as it is played.
        let lead = if clock.waits(&pacing) { 0 } else { (AIM_SECONDS * FRAME_RATE) as i64 };
        if let Some(pull) = pull.filter(|_| session.awaits_stroke()) {
            clock.set(i64::from(pull.frame()) - lead);
        }
    }
    *aim = pull.filter(|_| session.awaits_stroke()).map_or(Aim::Idle, Aim::Shown);
    pacing.advance(&mut waited, seconds);
    if *waited >= seconds {
        intents.write(intent);
    }
}

//! Watching a replay of a recorded round.

use bevy::prelude::*;

use super::PuttSession;
use super::aim::Aim;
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
    (mut aim, mut pacing): (ResMut<Aim>, ResMut<FramePacing>),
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
    }
    *aim = pull.filter(|_| session.awaits_stroke()).map_or(Aim::Idle, Aim::Shown);
    pacing.advance(&mut waited, seconds);
    if *waited >= seconds {
        intents.write(intent);
    }
}

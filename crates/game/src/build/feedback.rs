//! Every event of building and checking answers in sound and motion.

use bevy::prelude::*;
use geo_levels::look::{Picture, effects};
use geo_levels::puzzle::{Grip, Snap};

use super::Bench;
use super::flight::{Flew, Flight};
use super::grab::Hand;
use super::scene::ball_color;
use crate::Step;
use crate::board::Effect;
use crate::navigation::Screen;
use crate::sound::{Cue, Sound};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, Step::React.on(Screen::Build, (answer_hand, answer_flight)));
}

fn flourish(
    seconds: f64,
    picture_at: impl Fn(f64) -> Picture + Send + Sync + 'static,
) -> impl Bundle {
    (Effect::new(seconds, picture_at), DespawnOnExit(Screen::Build))
}

fn answer_hand(
    mut commands: Commands,
    hand: Res<Hand>,
    mut cues: MessageWriter<Cue>,
    mut before: Local<(Option<Grip>, Option<Snap>)>,
) {
    let snap = hand.held.and_then(|held| held.dragged.snap);
    if hand.selected.is_some() && hand.selected != before.0 {
        cues.write(Sound::Grab.cue());
    }
    if snap.is_some() && snap != before.1 {
        cues.write(Sound::Snap.cue());
        if let Some(Snap::Point(at)) = snap {
            commands.spawn(flourish(0.4, move |t| effects::ring(at, 7.0, t)));
        }
    }
    *before = (hand.selected, snap);
}

fn answer_flight(
    mut commands: Commands,
    mut events: MessageReader<Flew>,
    (bench, flight): (Res<Bench>, If<Res<Flight>>),
    mut cues: MessageWriter<Cue>,
) {
    let (tee, cup) = (bench.puzzle().tee, bench.puzzle().cup);
    if flight.0.is_added() {
        cues.write(Sound::Launch.cue());
        commands.spawn(flourish(0.4, move |t| effects::ring(tee, 5.0, t)));
    }
    let mut stops = Vec::new();
    for &event in events.read() {
        let mut glint = |ball, at| {
            let color = ball_color(ball, &flight);
            commands.spawn(flourish(0.35, move |t| effects::glint(at, color, t)));
        };
        match event {
            Flew::Bounced(ball, at) => {
                cues.write(Sound::Ping.on_scale(ball));
                glint(ball, at);
            }
            Flew::Stopped(ball) => {
                let Some(path) = flight.check.balls.get(ball) else { continue };
                stops.push(if path.is_holed() { Sound::Drop } else { Sound::Thud });
                glint(ball, path.flight.end);
            }
            Flew::Landed if flight.has_won() => {
                cues.write(Sound::Solve.cue());
                commands.spawn(flourish(1.4, move |t| effects::bloom(cup, t)));
            }
            Flew::Landed => drop(cues.write(Sound::Shrug.with_force(0.5))),
        }
    }
    // Balls that land together make one sound, or eight would be deafening.
    stops.dedup();
    cues.write_batch(stops.into_iter().map(|sound| sound.with_force(0.5)));
}

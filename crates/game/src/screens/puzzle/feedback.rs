//! Sounds and visual effects for the events of a check.

use bevy::prelude::*;
use geo_core::trace::Ending;
use geo_draw::effects;

use super::PuzzleSession;
use super::flight::{Flight, FlightEvent};
use crate::audio::{Cue, Sound};
use crate::board::Effect;
use crate::navigation::Screen;
use crate::platform::Request;
use crate::schedule::GameSet;
use crate::text::{Text, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, GameSet::React.on(Screen::Build, (answer_flight, announce)));
}

fn announce(
    mut events: MessageReader<FlightEvent>,
    (flight, text): (If<Res<Flight>>, Res<Text>),
    mut requests: MessageWriter<Request>,
) {
    if events.read().any(|event| matches!(event, FlightEvent::Landed)) {
        requests.write(Request::Announce(if flight.has_won() {
            tr!(text, "solved")
        } else {
            super::ui::miss_words(&text, &flight.check)
        }));
    }
}

fn answer_flight(
    mut commands: Commands,
    mut events: MessageReader<FlightEvent>,
    (session, flight): (Res<PuzzleSession>, If<Res<Flight>>),
    mut cues: MessageWriter<Cue>,
) {
    let (tees, cups): (Vec<_>, Vec<_>) =
        session.puzzle().sources().map(|it| (it.tee, it.cup)).unzip();
    if flight.0.is_added() {
        cues.write(Sound::Launch.cue());
        for tee in tees {
            commands.spawn(Effect::new(0.4, move |t| effects::ring(tee, 5.0, t)));
        }
    }
    let mut shared = Vec::new();
    for &event in events.read() {
        let mut glint = |ball, at| {
            let color = geo_draw::puzzle::color_in(&flight.check, ball);
            commands.spawn(Effect::new(0.35, move |t| effects::glint(at, color, t)));
        };
        match event {
            FlightEvent::Bounced(ball, at) => {
                cues.write(Sound::Ping.on_scale(ball));
                glint(ball, at);
            }
            FlightEvent::Fell(ball, at) => {
                shared.push(Sound::Swoop);
                glint(ball, at);
            }
            FlightEvent::Wrapped(ball, at) => {
                cues.write(Sound::Wrap.on_scale(ball));
                glint(ball, at);
            }
            FlightEvent::Stopped(ball) => {
                let Some(path) = flight.check.balls.get(ball) else { continue };
                shared.push(match path.flight.ending {
                    Ending::Holed => Sound::Drop,
                    Ending::Swallowed => Sound::Swallow,
                    Ending::Blocked | Ending::Spent | Ending::OutOfCrossings | Ending::Lost => {
                        Sound::Thud
                    }
                });
                glint(ball, path.flight.end);
            }
            FlightEvent::Landed if flight.has_won() => {
                cues.write(if flight.ends_stage { Sound::Fanfare } else { Sound::Solve }.cue());
                for &cup in &cups {
                    commands.spawn(Effect::new(1.4, move |t| effects::bloom(cup, t)));
                    if flight.ends_stage {
                        commands.spawn(Effect::new(1.5, move |t| effects::confetti(cup, t)));
                    }
                }
            }
            FlightEvent::Landed => drop(cues.write(Sound::Shrug.with_force(0.5))),
        }
    }
    // Balls that land or fall in together make one sound, or eight would be deafening.
    shared.dedup();
    cues.write_batch(shared.into_iter().map(|sound| sound.with_force(0.5)));
}

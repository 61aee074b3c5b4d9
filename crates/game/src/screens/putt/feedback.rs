//! Sounds and visual effects for the events of a shot.

use std::collections::VecDeque;

use bevy::prelude::*;
use geo_core::putt::rules::{HORIZON, TOP_SPEED};
use geo_core::putt::{Frame, Material, Outcome};
use geo_draw::element::Touch;
use geo_draw::{effects, palette};
use geo_levels::element::PuttWell;

use super::PuttSession;
use super::roll::{RollEvent, Rolling};
use crate::audio::{Cue, Sound};
use crate::board::{Drawing, Effect, Hit};
use crate::navigation::Screen;
use crate::schedule::GameSet;
use crate::text::{Text, tr};
use crate::toast::Toast;

/// The streak behind the ball shows this many frames.
const STREAK_FRAMES: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Putt), spawn_streak).add_systems(
        Update,
        GameSet::React
            .on(Screen::Putt, (answer_strike, answer_frames, answer_terrain, draw_streak)),
    );
}

/// The last few places of the rolling ball.
#[derive(Component, Default)]
struct Streak(VecDeque<geo_core::Vec2>);

fn spawn_streak(mut commands: Commands) {
    commands.spawn((Streak::default(), Drawing::default()));
}

fn answer_strike(
    mut commands: Commands,
    struck: Single<&Rolling, Added<Rolling>>,
    mut cues: MessageWriter<Cue>,
) {
    let (at, force) = (struck.roll.position(), struck.roll.velocity().length() / TOP_SPEED);
    cues.write(Sound::Strike.with_force(force));
    commands.spawn(Effect::new(0.35, move |t| effects::ring(at, 3.0 + 4.0 * force, t)));
}

fn answer_frames(
    mut commands: Commands,
    mut frames: MessageReader<RollEvent>,
    session: Res<PuttSession>,
    (mut cues, mut hits): (MessageWriter<Cue>, MessageWriter<Hit>),
    (mut toast, text): (ResMut<Toast>, Res<Text>),
    mut before: Local<Frame>,
) {
    for &RollEvent { frame, roll } in frames.read() {
        let (at, cup) = (roll.position(), session.green.cup());
        let force = roll.velocity().length() / TOP_SPEED;
        let theme = session.entry().level.theme;
        let first = roll.frames() == 1;
        if let Some(knock) = frame.knock {
            let force = knock.speed / TOP_SPEED;
            hits.write(Hit(Touch::Knock(knock.at)));
            cues.write(match knock.material {
                Material::Wood => Sound::Knock.with_force(force * 1.4),
                Material::Mirror => Sound::Ping.with_force(0.4 + force),
                Material::Bumper => Sound::Boing.with_force(0.4 + force),
                Material::Machine => Sound::Clack.with_force(0.2 + force * 1.4),
            });
            if knock.material.restitution() >= 1.0 {
                commands
                    .spawn(Effect::new(0.35, move |t| effects::glint(knock.at, palette::WHITE, t)));
            }
            commands
                .spawn(Effect::new(0.3, move |t| effects::knock(knock.at, knock.normal, force, t)));
        }
        if frame.ground.is_sand && (first || !before.ground.is_sand) {
            cues.write(Sound::Sand.with_force(0.3 + force));
        }
        if frame.ground.is_sand && roll.frames() % 3 == 1 && force > 0.05 {
            commands
                .spawn(Effect::new(0.45, move |t| effects::sand(at, roll.velocity(), theme, t)));
        }
        if frame.lipped && !before.lipped {
            cues.write(Sound::Lip.cue());
            commands.spawn(Effect::new(0.3, move |t| effects::ring(cup, 3.0, t)));
        }
        match frame.outcome {
            Some(Outcome::Water) if let Some(centre) = black_hole_at(&session, at) => {
                cues.write(Sound::Swallow.cue());
                commands.spawn(Effect::new(0.6, move |t| effects::ring(centre, 12.0, 1.0 - t)));
            }
            Some(Outcome::Water) => {
                hits.write(Hit(Touch::Splash(at)));
                cues.write(Sound::Splash.cue());
                commands.spawn(Effect::new(0.9, move |t| effects::splash(at, theme, t)));
            }
            Some(Outcome::Holed) => {
                cues.write(Sound::Drop.cue());
                commands.spawn(Effect::new(0.7, move |t| effects::ring(cup, 10.0, t)));
            }
            Some(_) if roll.is_cut_short() => toast.show(tr!(text, "shot-cut-short")),
            Some(Outcome::Rest | Outcome::Ignored) | None => {}
        }
        *before = frame;
    }
}

/// The centre of the black hole that has swallowed a ball at `point`, if one has.
pub(super) fn black_hole_at(
    session: &PuttSession,
    point: geo_core::Vec2,
) -> Option<geo_core::Vec2> {
    let wells = session.entry().level.all::<PuttWell>();
    let black_holes = wells.filter(|well| matches!(well, PuttWell::BlackHole { .. }));
    black_holes.map(|well| well.disc().0).find(|centre| centre.distance(point) <= HORIZON + 0.01)
}

/// Each kind of ground sounds as the ball comes on to it, and answers for as long as it is there.
fn answer_terrain(
    mut commands: Commands,
    mut frames: MessageReader<RollEvent>,
    session: Res<PuttSession>,
    (mut cues, mut hits): (MessageWriter<Cue>, MessageWriter<Hit>),
    mut before: Local<[bool; 4]>,
) {
    for &RollEvent { frame, roll } in frames.read() {
        let (force, ground) = (roll.velocity().length() / TOP_SPEED, frame.ground);
        let now =
            [ground.is_ice && !ground.is_sand, ground.is_slope, ground.is_boost, frame.in_well];
        let sounds = [Sound::Glide, Sound::Tilt, Sound::Boost, Sound::Swoop];
        for ((sound, is_on), was_on) in sounds.into_iter().zip(now).zip(*before) {
            cues.write_batch(
                (is_on && (!was_on || roll.frames() == 1)).then(|| sound.with_force(0.3 + force)),
            );
        }
        hits.write_batch(now.contains(&true).then_some(Hit(Touch::Roll(roll.position()))));
        *before = now;

        if let Some(ends) = frame.jump {
            let is_seam = !session.green.bounds().grown(-0.1).contains(ends[0])
                && session.entry().level.edges != geo_core::Edges::Walls;
            cues.write(if is_seam { Sound::Wrap } else { Sound::Tunnel }.cue());
            hits.write(Hit(Touch::Jump(ends[0])));
            commands
                .spawn_batch(ends.map(|at| Effect::new(0.45, move |t| effects::ring(at, 5.0, t))));
        }
        cues.write_batch(frame.is_moved_clear.then(|| Sound::Grab.cue()));
    }
}

fn draw_streak(
    mut frames: MessageReader<RollEvent>,
    streak: Single<(&mut Streak, &mut Drawing)>,
    rolling: Query<(), With<Rolling>>,
) {
    let (mut streak, mut drawing) = streak.into_inner();
    for rolled in frames.read() {
        if rolled.frame.jump.is_some() {
            streak.0.clear();
        }
        streak.0.push_back(rolled.roll.position());
    }
    let stale = if rolling.is_empty() {
        streak.0.len()
    } else {
        streak.0.len().saturating_sub(STREAK_FRAMES)
    };
    streak.0.drain(..stale);
    // Leave out the newest position: the ball is drawn up to a frame behind it.
    let behind = streak.0.len().saturating_sub(1);
    drawing.set_if_neq(Drawing(effects::streak(&streak.0.make_contiguous()[..behind])));
}

//! The entities of a hole.

use bevy::prelude::*;
use geo_core::putt::{Frame, Outcome};
use geo_draw::putt as draw;
use geo_draw::scenery::Scenery;
use geo_levels::Game;

use super::PuttSession;
use crate::audio::{Music, MusicTrack};
use crate::board::{Backdrop, Drawing, PieceIndex, Upright, View, spawn_elements, translation};
use crate::handles::{HandleInput, MirrorEditor};
use crate::navigation::Screen;
use crate::pacing::{FramePacing, ease_out};
use crate::schedule::GameSet;

const DROP_SECONDS: f64 = 0.35;
const RETURN_SECONDS: f64 = 0.7;
/// The flag is lifted out when the ball is this near, so that it hides nothing.
const FLAG_CLEARANCE: f64 = 15.0;
const FLAG_SECONDS: f64 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Putt), spawn).add_systems(
        Update,
        GameSet::Pose.on(Screen::Putt, (pose_ball, wave_flag, pose_pieces).chain()),
    );
}

/// The ball.
#[derive(Component)]
pub struct Ball {
    /// Where it was at the end of its last roll.
    pub(super) stopped_at: geo_core::Vec2,
    /// Seconds since then.
    pub(super) stopped_for: f64,
    /// How that roll ended.
    pub(super) last_frame: Frame,
}

impl Ball {
    pub(super) fn has_sunk(&self) -> bool {
        self.last_frame.outcome == Some(Outcome::Water)
    }
}

#[derive(Component, Default)]
struct Flag {
    lift: f64,
}

fn spawn(
    mut commands: Commands,
    session: Res<PuttSession>,
    mut view: ResMut<View>,
    mut music: ResMut<Music>,
) {
    let hole = &session.entry().level;
    *view = View::playing(session.frame(), hole.bounds());
    music.track = Some(MusicTrack::Putt(hole.theme));
    commands.spawn(Drawing([draw::ground(hole), draw::cup(hole.cup)].into_iter().collect()));
    commands.spawn(Backdrop::of(Scenery::of(hole)));
    spawn_elements(&mut commands, hole, Game::Putt);
    commands.spawn((Flag::default(), Upright(hole.cup), Drawing::default()));
    let ball = Ball {
        stopped_at: session.attempt().lie(),
        stopped_for: RETURN_SECONDS,
        last_frame: default(),
    };
    commands.spawn((ball, Drawing(draw::ball(geo_core::Vec2::ZERO))));
}

/// Puts a ball that is not rolling on its lie, by way of the cup or the water if it met them.
fn pose_ball(
    ball: Single<(&mut Ball, &mut Transform), Without<super::roll::Rolling>>,
    session: Res<PuttSession>,
    mut pacing: ResMut<FramePacing>,
) {
    let (mut ball, mut transform) = ball.into_inner();
    pacing.advance(&mut ball.stopped_for, RETURN_SECONDS);
    let (attempt, sunk) = (session.attempt(), ball.stopped_for / DROP_SECONDS);
    let (place, size) = if attempt.is_holed() {
        (ball.stopped_at.lerp(session.green.cup(), ease_out(sunk * 1.6)), 1.0 - sunk.powi(2))
    } else if ball.last_frame.is_moved_clear && attempt.strokes() > 0 && sunk < 1.0 {
        // A hop, to show that it is lifted out of the machine's way.
        (ball.stopped_at.lerp(attempt.lie(), ease_out(sunk)), 1.0 + 1.6 * sunk * (1.0 - sunk))
    } else if !ball.has_sunk() || attempt.strokes() == 0 {
        (attempt.lie(), 1.0)
    } else if sunk < 1.0 {
        (ball.stopped_at, 1.0 - ease_out(sunk))
    } else {
        (attempt.lie(), ease_out(sunk - 1.0))
    };
    // A scale of zero has no inverse.
    let size = size.max(1e-3) as f32;
    transform.set_if_neq(
        Transform::from_translation(translation(place)).with_scale(Vec3::new(size, size, 1.0)),
    );
}

fn wave_flag(
    flag: Single<(&mut Flag, &mut Drawing)>,
    ball: Single<&Transform, With<Ball>>,
    session: Res<PuttSession>,
    mut pacing: ResMut<FramePacing>,
) {
    let (mut flag, mut drawing) = flag.into_inner();
    let cup = session.green.cup();
    let near = f64::from(ball.translation.distance(translation(cup))) < FLAG_CLEARANCE;
    let step = pacing.tick() / FLAG_SECONDS;
    let lift = (flag.lift + if near && !session.attempt().is_holed() { step } else { -step })
        .clamp(0.0, 1.0);
    if std::mem::replace(&mut flag.lift, lift) != lift {
        pacing.keep_moving();
    }
    let picture = draw::flag(
        cup - geo_core::Vec2::Y * (3.0 * lift),
        session.entry().level.theme,
        pacing.breeze(),
    );
    drawing.set_if_neq(Drawing(picture.faded(1.0 - lift)));
}

fn pose_pieces(
    mut pieces: Query<(&PieceIndex, &mut Drawing)>,
    editor: If<Res<MirrorEditor>>,
    input: Res<HandleInput>,
) {
    let shown = input.shown(&editor);
    for (&PieceIndex(piece), mut drawing) in &mut pieces {
        drawing.set_if_neq(Drawing(draw::piece(shown[piece], editor.scene.bounds())));
    }
}

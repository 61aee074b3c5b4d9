//! The ghost of a rival's ball, which plays each of its strokes as the player does theirs.

use bevy::prelude::*;
use geo_core::putt::{Attempt, Green, Pull, Roll};
use geo_draw::{palette, putt as draw};
use geo_levels::round::HolePlay;

use super::PuttSession;
use crate::board::{Drawing, translation};
use crate::navigation::{Screen, uncovered};
use crate::pacing::FramePacing;
use crate::play::Mode;
use crate::schedule::GameSet;

/// The opacity of the rival's mirror, which the player's ball passes through.
const MIRROR_OPACITY: f64 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Putt), spawn)
        .add_systems(FixedUpdate, step.run_if(in_state(Screen::Putt)))
        .add_systems(
            Update,
            GameSet::Pose.on(Screen::Putt, (pose, pose_machines).run_if(uncovered)),
        );
}

/// The rival's ball.
#[derive(Component)]
pub struct Ghost {
    /// The hole with the rival's own mirror on it.
    green: Green,
    pulls: Vec<Pull>,
    /// How many of the rival's strokes have come to rest.
    played: usize,
    attempt: Attempt,
    /// The stroke in play, and where the ball was a frame ago.
    rolling: Option<(Roll, geo_core::Vec2)>,
}

/// The machines as the rival's ball meets them, since it was struck at a moment of its own.
#[derive(Component)]
struct GhostMachines;

impl Ghost {
    /// After the first `played` strokes of `play`.
    fn new(play: &HolePlay, played: usize) -> Self {
        let (pulls, attempt) = (play.pulls().to_vec(), Attempt::new(play.entry().level.tee));
        let mut ghost = Self { green: play.green(), pulls, played: 0, attempt, rolling: None };
        (0..played.min(play.pulls().len())).for_each(|_| ghost.land());
        ghost
    }

    fn land(&mut self) {
        self.attempt.play(&self.green, self.pulls[self.played]);
        (self.played, self.rolling) = (self.played + 1, None);
    }

    /// The rival's next stroke, if the player is a stroke ahead or has finished the hole.
    fn due(&self, session: &PuttSession) -> Option<Pull> {
        let is_behind = self.played < session.strikes() || session.attempt().score().is_some();
        self.pulls.get(self.played).copied().filter(|_| is_behind)
    }
}

fn rival_play(session: &PuttSession) -> Option<&HolePlay> {
    let Mode::Race(rival) = &session.config.mode else { return None };
    rival.round.plays().get(session.index())
}

fn spawn(mut commands: Commands, session: Res<PuttSession>) {
    let Some(play) = rival_play(&session) else { return };
    commands.spawn((Ghost::new(play, session.strikes()), Drawing(draw::ghost())));
    commands.spawn((GhostMachines, Drawing::default()));
    for &mirror in play.arrangement() {
        commands.spawn(Drawing(draw::mirror(mirror, &play.entry().level).faded(MIRROR_OPACITY)));
    }
}

fn step(mut ghost: Single<&mut Ghost>, session: Res<PuttSession>) {
    let Some(pull) = ghost.due(&session) else { return };
    let struck = || Roll::strike(ghost.attempt.lie(), pull);
    let Some(mut roll) = ghost.rolling.map(|(roll, _)| roll).or_else(struck) else {
        return ghost.land();
    };
    let previous = roll.position();
    let frame = roll.step(&ghost.green);
    match frame.outcome {
        Some(_) => ghost.land(),
        None => ghost.rolling = Some((roll, frame.jump.map_or(previous, |[_, exit]| exit))),
    }
}

fn pose(
    ghost: Single<(&mut Ghost, &mut Transform, &mut Visibility)>,
    session: Res<PuttSession>,
    time: Res<Time<Fixed>>,
    mut pacing: ResMut<FramePacing>,
) {
    let (mut ghost, mut transform, mut visibility) = ghost.into_inner();
    // The player has gone back to the tee.
    if let Some(play) = rival_play(&session).filter(|_| session.strikes() == 0) {
        if ghost.played > 0 || ghost.rolling.is_some() {
            *ghost = Ghost::new(play, 0);
        }
    } else if ghost.due(&session).is_some() {
        pacing.run_engine(1.0);
    }
    let between = |(roll, previous): (Roll, geo_core::Vec2)| {
        previous.lerp(roll.position(), time.overstep_fraction_f64())
    };
    let place = ghost.rolling.map_or(ghost.attempt.lie(), between);
    // Half a layer down, so that the player's own ball is always on top.
    transform.set_if_neq(Transform::from_translation(translation(place) - Vec3::Z / 2.0));
    visibility.set_if_neq(if ghost.attempt.is_holed() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

fn pose_machines(
    ghost: Single<&Ghost>,
    mut drawing: Single<&mut Drawing, With<GhostMachines>>,
    time: Res<Time<Fixed>>,
) {
    let picture = ghost.rolling.map(|(roll, _)| {
        let frame = f64::from(roll.clock()) - 1.0 + time.overstep_fraction_f64();
        draw::machine_ghosts(ghost.green.machines(), frame, palette::WHITE.faded(0.4))
    });
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}

//! The entities of a puzzle.

use bevy::prelude::*;
use geo_levels::look::Picture;
use geo_levels::look::build::{self as look, Finish};
use geo_levels::puzzle::{BALLS, Grip};
use geo_levels::save::Hint;

use super::bench::Intent;
use super::flight::{Flight, visible};
use crate::Step;
use crate::board::{Drawing, View};
use crate::navigation::Screen;
use crate::pace::ease_out;
use crate::progress::Progress;
use crate::shaping::{Hand, Reshape, Rig, handle_position};

/// Directions drawn as live rays, and after a win to show that every direction drops.
const RAYS: [usize; 2] = [24, 72];

pub fn plugin(app: &mut App) {
    let poses = (pose_mirrors, draw_rays, pose_balls, draw_verdict, draw_hint);
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, Step::Pose.on(Screen::Build, poses));
}

/// A mirror: the player's piece of this index, or else a fixed one.
#[derive(Component)]
struct Mirror(Option<usize>);

#[derive(Component)]
struct Obstacle;

#[derive(Component)]
struct Cup;

/// One of a check's balls, with its trail.
#[derive(Component)]
struct Ball(usize);

#[derive(Component)]
struct Rays;

/// The ring of directions after a miss, and a picked path's angles.
#[derive(Component)]
struct Verdict;

/// The hint that shows where one handle belongs.
#[derive(Component)]
struct Pointer;

fn spawn(mut commands: Commands, rig: Res<Rig>, mut view: ResMut<View>) {
    let puzzle = rig.puzzle();
    let bounds = puzzle.bounds();
    *view = View::of(look::frame(puzzle));
    commands.spawn(Drawing(
        [look::board(bounds), look::tee(puzzle), look::focus_marks(puzzle)].into_iter().collect(),
    ));
    commands.spawn((Cup, Drawing(look::cup(puzzle.cup, puzzle.cup_radius))));
    for &obstacle in &puzzle.obstacles {
        commands.spawn((Obstacle, Drawing(look::obstacle(obstacle, bounds))));
    }
    for &mirror in &puzzle.mirrors {
        commands.spawn((Mirror(None), Drawing(look::mirror(mirror, bounds, Finish::Fixed))));
    }
    for piece in 0..puzzle.pieces.len() {
        commands.spawn((Mirror(Some(piece)), Drawing::default()));
    }
    for ball in 0..puzzle.shot.spread(BALLS).len() {
        commands.spawn((Ball(ball), Drawing::default()));
    }
    commands.spawn((Rays, Drawing::default()));
    commands.spawn((Verdict, Drawing::default()));
    commands.spawn((Pointer, Drawing::default()));
}

fn pose_mirrors(
    mut mirrors: Query<(&Mirror, &mut Drawing)>,
    rig: Res<Rig>,
    hand: Res<Hand>,
    flight: Option<Res<Flight>>,
) {
    let finish = if visible(&flight, &hand).is_some_and(Flight::has_won) {
        Finish::Solved
    } else {
        Finish::Free
    };
    let shown = hand.shown(&rig);
    for (mirror, mut drawing) in &mut mirrors {
        if let Some(piece) = mirror.0 {
            drawing.set_if_neq(Drawing(look::mirror(shown[piece], rig.puzzle().bounds(), finish)));
        }
    }
}

fn draw_rays(
    mut drawing: Single<&mut Drawing, With<Rays>>,
    (rig, hand, flight): (Res<Rig>, Res<Hand>, Option<Res<Flight>>),
    progress: Res<Progress>,
) {
    let rays = |count| look::rays(rig.puzzle(), &hand.shown(&rig), count);
    drawing.set_if_neq(Drawing(match visible(&flight, &hand) {
        Some(flight) if flight.has_won() => rays(RAYS[1]).faded(0.6 * ease_out(flight.landed_for)),
        None if progress.settings.live_rays => rays(RAYS[0]),
        _ => Picture::default(),
    }));
}

fn pose_balls(
    mut balls: Query<(&Ball, &mut Drawing)>,
    hand: Res<Hand>,
    flight: Option<Res<Flight>>,
    time: Res<Time<Fixed>>,
) {
    for (&Ball(index), mut drawing) in &mut balls {
        let picture = visible(&flight, &hand).map(|flight| {
            let (path, flown) =
                (&flight.check.balls[index], flight.drawn(time.overstep_fraction_f64()));
            let picture = look::flying(path, flown, ball_color(index, flight));
            picture.faded(if flight.picked.is_some_and(|picked| picked != index) {
                0.25
            } else {
                1.0
            })
        });
        drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
    }
}

pub(super) fn ball_color(index: usize, flight: &Flight) -> geo_levels::look::Color {
    look::ball_color(index, flight.check.balls.len())
}

fn draw_verdict(
    mut drawing: Single<&mut Drawing, With<Verdict>>,
    rig: Res<Rig>,
    hand: Res<Hand>,
    flight: Option<Res<Flight>>,
) {
    let mut picture = Picture::default();
    if let Some(flight) = visible(&flight, &hand).filter(|flight| flight.has_landed()) {
        if !flight.has_won() {
            picture = look::ring(rig.puzzle().tee, &flight.check)
                .faded(ease_out(3.0 * flight.landed_for));
        }
        if let Some(ball) = flight.picked {
            picture.append(look::angles(&flight.check.balls[ball], ball_color(ball, flight)));
        }
    }
    drawing.set_if_neq(Drawing(picture));
}

/// Points out the first drag towards the solution, from wherever the pieces were when it was asked for.
fn draw_hint(
    mut drawing: Single<&mut Drawing, With<Pointer>>,
    (rig, hand, flight): (Res<Rig>, Res<Hand>, Option<Res<Flight>>),
    (mut intents, mut reshapes): (MessageReader<Intent>, MessageReader<Reshape>),
    mut advice: Local<Option<(Grip, geo_core::Vec2)>>,
) {
    if drawing.is_added() {
        *advice = None;
    }
    for reshape in reshapes.read() {
        let is_open = |&(grip, place): &_| handle_position(&rig, &hand, grip).distance(place) > 2.0;
        *advice = advice.filter(|advice| matches!(reshape, Reshape::Place(..)) && is_open(advice));
    }
    for intent in intents.read() {
        let is_asked = matches!(intent, Intent::Read(Hint::Handle));
        *advice = is_asked.then(|| rig.playable.next_drag(rig.arrangement())).flatten();
    }
    let pointer = advice.filter(|_| visible(&flight, &hand).is_none());
    let picture =
        pointer.map(|(grip, place)| look::pointer(handle_position(&rig, &hand, grip), place));
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}

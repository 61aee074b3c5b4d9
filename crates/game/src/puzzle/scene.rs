//! The entities of a puzzle.

use bevy::prelude::*;
use geo_levels::look::Picture;
use geo_levels::look::puzzle::{self as look, Finish};
use geo_levels::puzzle::{BALLS, Handle};
use geo_levels::save::Hint;

use super::flight::{Flight, visible};
use super::session::Intent;
use crate::GameSet;
use crate::board::{Drawing, View};
use crate::handles::{HandleInput, MirrorEditor, Reshape, handle_position};
use crate::navigation::Screen;
use crate::pacing::ease_out;
use crate::storage::Progress;

/// Directions drawn as live rays, and after a win to show that every direction drops.
const RAYS: [usize; 2] = [24, 72];

pub fn plugin(app: &mut App) {
    let poses = (pose_mirrors, draw_rays, pose_balls, draw_verdict, draw_hint);
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Build, poses));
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
struct CheckMarks;

/// The hint that shows where one handle belongs.
#[derive(Component)]
struct Pointer;

fn spawn(mut commands: Commands, editor: Res<MirrorEditor>, mut view: ResMut<View>) {
    let puzzle = editor.puzzle();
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
    commands.spawn((CheckMarks, Drawing::default()));
    commands.spawn((Pointer, Drawing::default()));
}

fn pose_mirrors(
    mut mirrors: Query<(&Mirror, &mut Drawing)>,
    editor: Res<MirrorEditor>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
) {
    let finish = if visible(&flight, &input).is_some_and(Flight::has_won) {
        Finish::Solved
    } else {
        Finish::Free
    };
    let shown = input.shown(&editor);
    for (mirror, mut drawing) in &mut mirrors {
        if let Some(piece) = mirror.0 {
            drawing.set_if_neq(Drawing(look::mirror(
                shown[piece],
                editor.puzzle().bounds(),
                finish,
            )));
        }
    }
}

fn draw_rays(
    mut drawing: Single<&mut Drawing, With<Rays>>,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    progress: Res<Progress>,
) {
    let rays = |count| look::rays(editor.puzzle(), &input.shown(&editor), count);
    drawing.set_if_neq(Drawing(match visible(&flight, &input) {
        Some(flight) if flight.has_won() => rays(RAYS[1]).faded(0.6 * ease_out(flight.landed_for)),
        None if progress.settings.live_rays => rays(RAYS[0]),
        _ => Picture::default(),
    }));
}

fn pose_balls(
    mut balls: Query<(&Ball, &mut Drawing)>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
    time: Res<Time<Fixed>>,
) {
    for (&Ball(index), mut drawing) in &mut balls {
        let picture = visible(&flight, &input).map(|flight| {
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
    mut drawing: Single<&mut Drawing, With<CheckMarks>>,
    editor: Res<MirrorEditor>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
) {
    let mut picture = Picture::default();
    if let Some(flight) = visible(&flight, &input).filter(|flight| flight.has_landed()) {
        if !flight.has_won() {
            picture = look::ring(editor.puzzle().tee, &flight.check)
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
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (mut intents, mut reshapes): (MessageReader<Intent>, MessageReader<Reshape>),
    mut advice: Local<Option<(Handle, geo_core::Vec2)>>,
) {
    if drawing.is_added() {
        *advice = None;
    }
    for reshape in reshapes.read() {
        let is_open =
            |&(handle, place): &_| handle_position(&editor, &input, handle).distance(place) > 2.0;
        *advice = advice.filter(|advice| matches!(reshape, Reshape::Place(..)) && is_open(advice));
    }
    for intent in intents.read() {
        let is_asked = matches!(intent, Intent::Read(Hint::Handle));
        *advice = is_asked.then(|| editor.playable.next_drag(editor.arrangement())).flatten();
    }
    let pointer = advice.filter(|_| visible(&flight, &input).is_none());
    let picture = pointer
        .map(|(handle, place)| look::pointer(handle_position(&editor, &input, handle), place));
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}

//! The entities of a puzzle.

use bevy::prelude::*;
use geo_draw::Picture;
use geo_draw::puzzle::{self as draw, Finish};
use geo_levels::Game;
use geo_levels::handle::Handle;
use geo_levels::puzzle::BALLS;
use geo_save::Hint;

use super::PuzzleSession;
use super::flight::{Flight, visible};
use super::session::Intent;
use crate::board::{Drawing, PieceIndex, View, spawn_elements};
use crate::handles::{HandleInput, MirrorEditor, Reshape, handle_position};
use crate::navigation::Screen;
use crate::pacing::ease_out;
use crate::schedule::GameSet;
use crate::storage::Progress;

/// How many rays are drawn: as a live preview, and after a win to show that every direction drops.
const RAYS: [usize; 2] = [24, 72];

pub fn plugin(app: &mut App) {
    let poses = (pose_mirrors, draw_rays, pose_balls, draw_orbit, draw_verdict, draw_hint);
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Build, poses));
}

/// One of a check's balls, with its trail.
#[derive(Component)]
struct Ball(usize);

#[derive(Component)]
struct Rays;

/// The conic that a ball follows in the well which is being dragged.
#[derive(Component)]
struct SampleOrbit;

/// The ring of directions after a miss, and a picked path's angles.
#[derive(Component)]
struct CheckMarks;

/// The hint that shows where one handle belongs.
#[derive(Component)]
struct Pointer;

fn spawn(mut commands: Commands, session: Res<PuzzleSession>, mut view: ResMut<View>) {
    let puzzle = session.puzzle();
    *view = View::of(geo_draw::frame(puzzle, Game::Build));
    commands.spawn(Drawing(draw::ground(puzzle)));
    spawn_elements(&mut commands, puzzle, Game::Build);
    for ball in 0..puzzle.shot.spread(BALLS).len() {
        commands.spawn((Ball(ball), Drawing::default()));
    }
    commands.spawn((SampleOrbit, Drawing::default()));
    commands.spawn((Rays, Drawing::default()));
    commands.spawn((CheckMarks, Drawing::default()));
    commands.spawn((Pointer, Drawing::default()));
}

fn pose_mirrors(
    mut pieces: Query<(&PieceIndex, &mut Drawing)>,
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
    for (&PieceIndex(piece), mut drawing) in &mut pieces {
        drawing.set_if_neq(Drawing(draw::mirror(shown[piece], editor.scene.board, finish)));
    }
}

fn draw_rays(
    mut drawing: Single<&mut Drawing, With<Rays>>,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (session, progress): (Res<PuzzleSession>, Res<Progress>),
) {
    let rays = |count| draw::rays(session.puzzle(), &input.shown(&editor), count);
    drawing.set_if_neq(Drawing(match visible(&flight, &input) {
        Some(flight) if flight.has_won() => rays(RAYS[1]).faded(0.6 * ease_out(flight.landed_for)),
        None if progress.settings.live_rays => rays(RAYS[0]),
        _ => Picture::default(),
    }));
}

fn draw_orbit(
    mut drawing: Single<&mut Drawing, With<SampleOrbit>>,
    (editor, input, session): (Res<MirrorEditor>, Res<HandleInput>, Res<PuzzleSession>),
) {
    let orbit = |piece| draw::sample_orbit(session.puzzle(), &input.shown(&editor), piece);
    let picture = input.held.map(|held| orbit(held.handle.piece));
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}

fn pose_balls(
    mut balls: Query<(&Ball, &mut Drawing)>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
    (session, time): (Res<PuzzleSession>, Res<Time<Fixed>>),
) {
    for (&Ball(index), mut drawing) in &mut balls {
        let picture = visible(&flight, &input).map(|flight| {
            let (path, flown) =
                (&flight.check.balls[index], flight.drawn(time.overstep_fraction_f64()));
            let picture =
                draw::flying(path, flown, ball_color(index, flight), session.puzzle().board);
            picture.faded(if flight.picked.is_some_and(|picked| picked != index) {
                0.25
            } else {
                1.0
            })
        });
        drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
    }
}

pub(super) fn ball_color(index: usize, flight: &Flight) -> geo_draw::Color {
    draw::ball_color(index, flight.check.balls.len())
}

fn draw_verdict(
    mut drawing: Single<&mut Drawing, With<CheckMarks>>,
    session: Res<PuzzleSession>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
) {
    let mut picture = Picture::default();
    if let Some(flight) = visible(&flight, &input).filter(|flight| flight.has_landed()) {
        if !flight.has_won() {
            picture = draw::ring(session.puzzle().tee, &flight.check)
                .faded(ease_out(3.0 * flight.landed_for));
        }
        if let Some(ball) = flight.picked {
            picture.append(draw::explained(
                &flight.check.balls[ball],
                ball_color(ball, flight),
                session.puzzle().board,
            ));
        }
    }
    drawing.set_if_neq(Drawing(picture));
}

/// Points out the first drag towards the solution, from wherever the pieces were when it was asked for.
fn draw_hint(
    mut drawing: Single<&mut Drawing, With<Pointer>>,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (mut intents, mut reshapes): (MessageReader<Intent>, MessageReader<Reshape>),
    session: Res<PuzzleSession>,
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
        *advice = is_asked.then(|| session.playable.next_drag(editor.arrangement())).flatten();
    }
    let pointer = advice.filter(|_| visible(&flight, &input).is_none());
    let picture = pointer
        .map(|(handle, place)| draw::pointer(handle_position(&editor, &input, handle), place));
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}

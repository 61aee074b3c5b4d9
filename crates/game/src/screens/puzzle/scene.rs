//! The entities of a puzzle.

use bevy::prelude::*;
use geo_core::trace::Leg;
use geo_draw::puzzle::{self as draw, Finish};
use geo_draw::{Color, Picture};
use geo_levels::Game;
use geo_levels::shape::Conic;

use super::PuzzleSession;
use super::flight::{Flight, visible};
use crate::audio::{Music, MusicTrack};
use crate::board::{Drawing, DrawnFrom, Opacity, PieceIndex, View, spawn_elements};
use crate::handles::{HandleInput, MirrorEditor};
use crate::input::Pointers;
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::pacing::{FramePacing, ease_out};
use crate::schedule::GameSet;
use crate::storage::Progress;

/// How many rays are drawn: as a live preview, and after a win to show that every direction drops.
const RAYS: [usize; 2] = [24, 72];
/// How quickly the view closes on a new frame, per second.
const FRAMING_RATE: f64 = 14.0;

pub fn plugin(app: &mut App) {
    let poses = (
        draw_ground,
        pose_mirrors,
        draw_rays,
        pose_balls,
        draw_wakes,
        draw_orbit,
        draw_verdict,
        draw_marks,
        frame,
    );
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Build, poses));
}

/// One of a check's balls, with the trail of the leg that it is on.
#[derive(Component)]
struct Ball(usize);

/// The trail of a ball's earlier legs, drawn from them, its colour and its opacity.
#[derive(Component)]
#[require(DrawnFrom<Option<(Vec<Leg>, Color, f64)>>)]
struct Wake(usize);

#[derive(Component)]
struct Ground;

#[derive(Component)]
#[require(DrawnFrom<(Light, Vec<Conic>)>, Opacity(1.0))]
struct Rays;

/// What is shown of where balls would go.
#[derive(Clone, Copy, PartialEq)]
enum Light {
    Off,
    Live,
    OfTray,
    Won,
}

/// The conic that a ball follows in the well which is being dragged.
#[derive(Component)]
struct SampleOrbit;

/// The ring of directions after a miss, and a picked path's angles.
#[derive(Component)]
struct CheckMarks;

/// The player's marks, with the lines that make them.
#[derive(Component)]
struct Marks;

fn spawn(
    mut commands: Commands,
    (session, editor): (Res<PuzzleSession>, Res<MirrorEditor>),
    (mut view, mut music): (ResMut<View>, ResMut<Music>),
) {
    let puzzle = session.puzzle();
    music.track = Some(MusicTrack::Build);
    let whole = geo_draw::frame(puzzle, Game::Build);
    *view = View::playing(if editor.has_tray() { editor.room() } else { whole }, whole);
    view.has_tray = editor.has_tray();
    commands.spawn((Ground, Drawing::default(), DrawnFrom::<(Vec<Conic>, Finish)>::default()));
    spawn_elements(&mut commands, puzzle, Game::Build);
    for ball in 0..puzzle.ball_count() {
        commands.spawn((Ball(ball), Drawing::default()));
        commands.spawn((Wake(ball), Drawing::default()));
    }
    commands.spawn((SampleOrbit, Drawing::default()));
    commands.spawn((Rays, Drawing::default()));
    commands.spawn((CheckMarks, Drawing::default()));
    commands.spawn((Marks, Drawing::default()));
    let tray_size = puzzle.tray.as_ref().map_or(0, |tray| tray.pieces.len());
    commands.spawn_batch((0..tray_size).map(PieceIndex));
}

/// The ground is drawn again when the board turns, so that its flags stand upright.
fn draw_ground(
    ground: Single<(Ref<Ground>, &mut Drawing)>,
    (session, view, layout): (Res<PuzzleSession>, Res<View>, Res<Layout>),
) {
    let (ground, mut drawing) = ground.into_inner();
    if ground.is_added() || layout.is_changed() {
        let up = view.mapping(&layout).board_way(-geo_core::Vec2::Y);
        drawing.set_if_neq(Drawing(draw::ground_seen(session.puzzle(), up)));
    }
}

fn pose_mirrors(
    mut pieces: Query<(&PieceIndex, &mut Drawing)>,
    mut drawn: Single<&mut DrawnFrom<(Vec<Conic>, Finish)>>,
    (editor, session): (Res<MirrorEditor>, Res<PuzzleSession>),
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
) {
    let finish = if visible(&flight, &input).is_some_and(Flight::has_won) {
        Finish::Solved
    } else {
        Finish::Free
    };
    let shown = input.built(&editor);
    if !drawn.changes_to((shown.pieces.clone(), finish)) {
        return;
    }
    for (&PieceIndex(index), mut drawing) in &mut pieces {
        let picture = shown.pieces.get(index).map(|&piece| match editor.has_tray() {
            true => draw::from_tray(session.puzzle(), piece, finish),
            false => draw::mirror(piece, editor.scene.board, finish),
        });
        drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
    }
}

fn draw_marks(
    mut drawing: Single<&mut Drawing, With<Marks>>,
    (editor, input): (Res<MirrorEditor>, Res<HandleInput>),
) {
    drawing.set_if_neq(Drawing(draw::marks(&editor.scene, input.built(&editor), input.mark)));
}

/// Widens the view to any marks beyond the walls, once nothing is under a finger.
fn frame(
    (editor, pointers): (Res<MirrorEditor>, Res<Pointers>),
    (mut view, mut pacing): (ResMut<View>, ResMut<FramePacing>),
) {
    let share = if pacing.is_reduced() { 1.0 } else { 1.0 - (-FRAMING_RATE * pacing.tick()).exp() };
    if editor.has_tray() && !pointers.is_held() && view.approach(editor.room(), share) {
        pacing.keep_moving();
    }
}

fn draw_rays(
    rays: Single<(&mut Drawing, &mut DrawnFrom<(Light, Vec<Conic>)>, &mut Opacity), With<Rays>>,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (session, progress): (Res<PuzzleSession>, Res<Progress>),
) {
    let (light, opacity) = match visible(&flight, &input) {
        Some(flight) if flight.has_won() => (Light::Won, ease_out(flight.landed_for)),
        None if editor.has_tray() => (Light::OfTray, 1.0),
        None if progress.settings.live_rays => (Light::Live, 1.0),
        _ => (Light::Off, 1.0),
    };
    let ((mut drawing, mut drawn, mut faded), shown) = (rays.into_inner(), input.shown(&editor));
    faded.set_if_neq(Opacity(opacity as f32));
    if drawn.changes_to((light, shown.to_vec())) {
        drawing.set_if_neq(Drawing(match light {
            Light::Off => Picture::default(),
            Light::Live => draw::rays(session.puzzle(), &shown, RAYS[0]),
            Light::OfTray => draw::light(session.puzzle(), &shown),
            Light::Won => draw::rays(session.puzzle(), &shown, RAYS[1]).faded(0.6),
        }));
    }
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
            let (color, board) = (draw::color_in(&flight.check, index), session.puzzle().board);
            draw::head(path, flown, color, board).faded(flight.opacity_of(index))
        });
        drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
    }
}

fn draw_wakes(
    mut wakes: Query<(&Wake, &mut Drawing, &mut DrawnFrom<Option<(Vec<Leg>, Color, f64)>>)>,
    input: Res<HandleInput>,
    flight: Option<Res<Flight>>,
    (session, time): (Res<PuzzleSession>, Res<Time<Fixed>>),
) {
    for (&Wake(index), mut drawing, mut drawn) in &mut wakes {
        let source = visible(&flight, &input).map(|flight| {
            let over =
                flight.check.balls[index].over_by(flight.drawn(time.overstep_fraction_f64()));
            (over.to_vec(), draw::color_in(&flight.check, index), flight.opacity_of(index))
        });
        if drawn.changes_to(source.clone()) {
            let wake = source.map(|(over, color, opacity)| {
                draw::wake(&over, color, session.puzzle().board).faded(opacity)
            });
            drawing.0 = wake.unwrap_or_default();
        }
    }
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
            picture = draw::ring(&flight.check).faded(ease_out(3.0 * flight.landed_for));
        }
        if let Some(ball) = flight.picked {
            picture.append(draw::explained(
                &flight.check.balls[ball],
                draw::color_in(&flight.check, ball),
                session.puzzle().board,
            ));
        }
    }
    drawing.set_if_neq(Drawing(picture));
}

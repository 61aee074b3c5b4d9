//! The hint that shows the next move towards the solution, from wherever the pieces were when it
//! was asked for.

use bevy::prelude::*;
use geo_draw::{Picture, puzzle as draw};
use geo_levels::construction::Move;
use geo_levels::handle::{Handle, HandleKind};
use geo_save::Hint;

use super::PuzzleSession;
use super::flight::{Flight, visible};
use super::session::Intent;
use crate::board::{Drawing, View};
use crate::handles::{HandleInput, MirrorEditor, Reshape, handle_position};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;

/// A handle this near to where a hint points has arrived.
const ARRIVED: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<NextMove>()
        .add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Build, (advise, point).chain()));
}

/// The move that a hint is showing.
#[derive(Resource, Default)]
pub struct NextMove(pub Option<Move>);

#[derive(Component)]
struct Pointer;

fn spawn(mut commands: Commands, mut next: ResMut<NextMove>) {
    next.0 = None;
    commands.spawn((Pointer, Drawing::default()));
}

fn advise(
    (mut intents, mut reshapes): (MessageReader<Intent>, MessageReader<Reshape>),
    (session, editor, mut input): (Res<PuzzleSession>, Res<MirrorEditor>, ResMut<HandleInput>),
    mut next: ResMut<NextMove>,
) {
    for reshape in reshapes.read() {
        next.0 = next.0.filter(|advice| match (*advice, reshape) {
            (Move::Drag(handle, place), Reshape::Make(Move::Drag(..))) => {
                editor.handles().contains(&handle)
                    && editor.position(handle).distance(place) > ARRIVED
            }
            _ => false,
        });
    }
    for intent in intents.read() {
        next.0 = match intent {
            Intent::Read(Hint::Handle) if editor.has_tray() => {
                session.puzzle().next_move(editor.built())
            }
            Intent::Read(Hint::Handle) => {
                session.playable.next_drag(editor.arrangement()).map(|(it, to)| Move::Drag(it, to))
            }
            Intent::Read(_)
            | Intent::Reset
            | Intent::Check
            | Intent::Resume
            | Intent::Recall(_)
            | Intent::Next => None,
        };
        // With a tray, only the selected piece shows its handles.
        match next.0.filter(|_| editor.has_tray()) {
            Some(Move::Drag(handle, _)) => (input.selected, input.mark) = (Some(handle), None),
            Some(Move::Remove(piece)) => {
                (input.selected, input.mark) =
                    (Some(Handle { piece, kind: HandleKind::Move }), None);
            }
            Some(Move::Unmark(mark)) => (input.selected, input.mark) = (None, Some(mark)),
            Some(Move::Place(..) | Move::Mark(_)) | None => {}
        }
    }
}

fn point(
    mut drawing: Single<&mut Drawing, With<Pointer>>,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (next, view, layout): (Res<NextMove>, Res<View>, Res<Layout>),
) {
    let picture = match next.0.filter(|_| visible(&flight, &input).is_none()) {
        Some(Move::Drag(handle, place)) => {
            draw::pointer(handle_position(&editor, &input, handle), editor.room().clamp(place))
        }
        Some(Move::Place(_, place)) => draw::pointer(place, place),
        Some(Move::Mark(mark)) => {
            let built = editor.built();
            let sources =
                built.sources_of(mark, &built.mark_places(&editor.scene)).unwrap_or_default();
            // The last two points make a line, and so do the first two of a crossing.
            let groups: Vec<_> = sources.rchunks(2).map(<[_]>::to_vec).collect();
            draw::choices(&[], &[], &groups, None, view.unit(&layout)).faded(0.7)
        }
        Some(Move::Remove(_) | Move::Unmark(_)) | None => Picture::default(),
    };
    drawing.set_if_neq(Drawing(picture));
}

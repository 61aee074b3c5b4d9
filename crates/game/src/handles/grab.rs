//! Selecting and dragging handles by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_levels::construction::{Construction, Move, Track};
use geo_levels::handle::{Handle, HandleKind, Snap};
use geo_levels::shape::Conic;

use super::{HandleAccess, HandleSet, MirrorEditor, Reshape};
use crate::board::View;
use crate::input::{Cancellable, Gesture, REACH, SLOP};
use crate::layout::{GAP, Layout};
use crate::navigation::Screen;
use crate::widgets::Loupe;

/// Handles within this many points of each other overlap, and repeated taps cycle through them.
const PILE: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<HandleInput>()
        .add_message::<Tapped>()
        .add_systems(OnEnter(Screen::Build), super::forget)
        .add_systems(OnEnter(Screen::Putt), super::forget)
        .add_systems(Update, point.in_set(HandleSet::Intend));
}

/// This point of the board was tapped, away from every handle.
#[derive(Message, Clone, Copy)]
pub struct Tapped(pub Vec2);

/// The selected handle, and the drag in progress.
#[derive(Resource, Default, PartialEq)]
pub struct HandleInput {
    /// The handle that was last touched, which the keys move.
    pub selected: Option<Handle>,
    /// The drag of the selected handle, if one is in progress.
    pub held: Option<HandleDrag>,
    /// The mark that was last touched, if no handle has been since.
    pub mark: Option<usize>,
    /// The held piece is over the tray, and goes back into it if it is let go.
    pub is_returning: bool,
    /// The last form of the move in progress that could be made, with what it makes.
    preview: Option<(Move, Construction, Option<Snap>)>,
    press: Option<Press>,
}

/// A drag that has not been committed yet.
#[derive(Clone, Copy, PartialEq)]
pub struct HandleDrag {
    pub handle: Handle,
    /// Where the handle is being dragged to.
    pub to: Vec2,
}

impl HandleInput {
    /// The pieces and marks to draw, including the effect of the move in progress.
    pub fn built<'a>(&'a self, editor: &'a MirrorEditor) -> &'a Construction {
        self.preview.as_ref().map_or(editor.built(), |(_, built, _)| built)
    }

    /// Just the pieces.
    pub fn shown(&self, editor: &MirrorEditor) -> Vec<Conic> {
        self.built(editor).pieces.clone()
    }

    /// Whether a handle is being dragged, or a piece is on its way from the tray.
    pub fn is_moving(&self) -> bool {
        self.held.is_some() || self.preview.is_some()
    }

    /// What the move in progress has snapped to.
    pub fn snap(&self) -> Option<Snap> {
        self.preview.as_ref()?.2
    }

    pub fn take(&mut self, editor: &MirrorEditor, handle: Handle, to: Vec2) {
        let to = editor.room().clamp(to);
        self.held = Some(HandleDrag { handle, to });
        self.show(editor, Move::Drag(handle, to));
    }

    /// Shows the effect of a move without committing it. If it cannot be made, the last that could stays.
    pub fn show(&mut self, editor: &MirrorEditor, made: Move) {
        if let Some((built, snap)) = editor.preview(made) {
            self.preview = Some((made, built, snap));
        }
    }

    /// Drops the move in progress.
    pub fn let_go(&mut self) {
        (self.held, self.preview, self.is_returning) = (None, None, false);
    }

    /// The move that puts the selected piece back in the tray, or removes the selected mark.
    pub fn removal(&self, editor: &MirrorEditor) -> Option<Move> {
        let piece = self.selected.map(|handle| Move::Remove(handle.piece));
        piece.or(self.mark.map(Move::Unmark)).filter(|_| editor.has_tray())
    }

    /// Whether the pointer went down on a handle.
    pub fn is_on_handle(&self) -> bool {
        self.press.is_some_and(|press| press.on.is_some())
    }

    pub fn put_down(&mut self) -> Option<Reshape> {
        let made = self.preview.as_ref().map(|&(made, ..)| Reshape::Make(made));
        self.let_go();
        made
    }
}

/// The handles that overlap `handle`, itself included, at a zoom of `scale` points to the unit.
pub fn pile(editor: &MirrorEditor, handle: Handle, scale: f32) -> Vec<Handle> {
    let (mut handles, place) = (editor.shown_handles(Some(handle)), editor.position(handle));
    handles.retain(|&other| editor.position(other).distance(place) <= f64::from(PILE / scale));
    handles
}

/// What a press at `point` takes hold of, among the pieces from a tray whose handles are not shown:
/// the nearest piece by its middle, or else the nearest focus.
fn hidden_handle(editor: &MirrorEditor, point: Vec2, reach: f64) -> Option<Handle> {
    let board = editor.scene.board;
    let to_piece = |piece: Conic| match piece.well() {
        // A mirror that lies over a well is harder to hit, and so comes first.
        Some(well) => (well.centre.distance(point) - well.radius).max(0.0) + reach / 2.0,
        None => {
            let track = Track::of(piece);
            let gaps = board
                .copies(point, board.reach())
                .filter_map(|it| Some(track.as_ref()?.distance(it)));
            gaps.fold(f64::INFINITY, f64::min)
        }
    };
    let gaps = editor.handles().into_iter().filter(|_| editor.has_tray()).filter_map(|handle| {
        let is_focus = matches!(handle.kind, HandleKind::Focus1 | HandleKind::Focus2);
        let gap = if handle.kind == HandleKind::Move {
            to_piece(editor.arrangement()[handle.piece])
        } else {
            is_focus.then(|| editor.position(handle).distance(point))?
        };
        (gap <= reach).then_some((gap, handle))
    });
    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, handle)| handle)
}

fn mark_at(editor: &MirrorEditor, point: Vec2, reach: f64) -> Option<usize> {
    let places = editor.built().mark_places(&editor.scene).into_iter().enumerate();
    let gaps = places.filter_map(|(index, place)| Some((place?.distance(point), index)));
    gaps.filter(|&(gap, _)| gap <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
}

/// A pointer that is down on the board.
#[derive(Clone, Copy, PartialEq)]
struct Press {
    began: Pos2,
    last: Pos2,
    moved: bool,
    /// The handle under the pointer, and its offset from the pointer.
    on: Option<(Handle, Vec2)>,
    /// That handle was selected before this press.
    again: bool,
}

pub(super) fn point(
    mut gestures: MessageReader<Gesture>,
    (mut input, editor, access): (ResMut<HandleInput>, Res<MirrorEditor>, Res<HandleAccess>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    (mut reshapes, mut taps): (MessageWriter<Reshape>, MessageWriter<Tapped>),
    (mut cancellable, mut loupe): (ResMut<Cancellable>, ResMut<Loupe>),
) {
    for &gesture in gestures.read() {
        let mapping = view.mapping(&layout);
        let under_ball = access.handle_under_ball(&editor, editor.arrangement());
        if let (Gesture::Move(at) | Gesture::Release(at), Some(mut press)) = (gesture, input.press)
        {
            press.moved |= press.began.distance(at) >= SLOP;
            match press.on {
                Some((handle, offset)) if press.moved => {
                    input.take(&editor, handle, mapping.board_from_screen(at) + offset);
                    input.is_returning = editor.has_tray()
                        && handle.kind == HandleKind::Move
                        && layout.panel.expand(GAP / 2.0).contains(at);
                }
                None if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                _ => {}
            }
            input.press = Some(Press { last: at, ..press });
        }
        match gesture {
            // A second finger calls off a piece that the first is bringing from the tray.
            Gesture::Press(_) if input.is_moving() && input.held.is_none() => input.let_go(),
            Gesture::Press(at) if access.pointer => {
                let point = mapping.board_from_screen(at);
                let is_uncovered = input.selected.is_some() && input.selected == under_ball;
                let ball = access.ball.filter(|_| !is_uncovered);
                let to_ball = ball.map_or(f64::INFINITY, |ball| ball.distance(point));
                let reach = f64::from(REACH / mapping.scale).min(to_ball);
                let offset = |handle| editor.position(handle) - point;
                let uncovered = editor
                    .shown_handles(input.selected)
                    .into_iter()
                    .filter(|&handle| is_uncovered || Some(handle) != under_ball);
                let near = uncovered.filter(|&handle| offset(handle).length() <= reach);
                let nearest =
                    near.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()));
                // Among overlapping handles, the selected one takes the press.
                let top = input.selected.filter(|top| {
                    nearest.is_some_and(|handle| pile(&editor, handle, mapping.scale).contains(top))
                });
                let on = top.or(nearest).or_else(|| hidden_handle(&editor, point, reach));
                let on = on.map(|handle| (handle, offset(handle)));
                input.mark = mark_at(&editor, point, reach).filter(|_| on.is_none());
                input.press =
                    Some(Press { began: at, last: at, moved: false, on, again: top.is_some() });
                reshapes.write_batch(input.put_down());
                input.selected = on.map(|(handle, _)| handle);
            }
            Gesture::Release(at) => match input.press.take() {
                Some(_) if input.is_returning => {
                    input.let_go();
                    reshapes.write_batch(input.removal(&editor).map(Reshape::Make));
                }
                // A tap on the ball selects the handle beneath it, and a second tap deselects it.
                Some(Press { on, moved: false, .. })
                    if under_ball.is_some()
                        && on.is_none_or(|(handle, _)| Some(handle) == under_ball)
                        && access.ball.is_some_and(|ball| {
                            mapping.screen_from_board(ball).distance(at) <= REACH
                        }) =>
                {
                    input.selected = under_ball.filter(|_| on.is_none());
                }
                Some(Press { on: Some((handle, _)), moved: false, again: true, .. }) => {
                    let pile = pile(&editor, handle, mapping.scale);
                    input.selected =
                        pile.iter().cycle().skip_while(|&&other| other != handle).nth(1).copied();
                }
                Some(Press { on: None, began, .. }) if began.distance(at) < PILE => {
                    taps.write(Tapped(mapping.board_from_screen(at)));
                }
                _ => {
                    if input.selected == access.handle_under_ball(&editor, &input.shown(&editor)) {
                        input.selected = None;
                    }
                    reshapes.write_batch(input.put_down());
                }
            },
            Gesture::Cancel => {
                input.press = None;
                input.let_go();
            }
            Gesture::Press(_) | Gesture::Move(_) | Gesture::Zoom { .. } => {}
        }
    }
    cancellable.0 |= input.is_moving();
    loupe.0 = input.held.filter(|_| !input.is_returning).map(|held| held.to);
}

//! Selecting and dragging handles by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_levels::handle::{Dragged, Handle};
use geo_levels::shape::Conic;

use super::{HandleAccess, HandleSet, MirrorEditor, Reshape};
use crate::board::View;
use crate::input::{Cancellable, Gesture, REACH, SLOP};
use crate::layout::Layout;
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
    press: Option<Press>,
}

/// A drag that has not been committed yet.
#[derive(Clone, Copy, PartialEq)]
pub struct HandleDrag {
    pub handle: Handle,
    /// Where the handle is being dragged to.
    pub to: Vec2,
    pub dragged: Dragged,
}

impl HandleInput {
    /// The pieces to draw, including the effect of the drag in progress.
    pub fn shown(&self, editor: &MirrorEditor) -> Vec<Conic> {
        let mut arrangement = editor.arrangement().to_vec();
        if let Some(held) = self.held {
            arrangement[held.handle.piece] = held.dragged.mirror;
        }
        arrangement
    }

    pub fn take(&mut self, editor: &MirrorEditor, handle: Handle, to: Vec2) {
        let to = editor.scene.board.room().clamp(to);
        self.held = Some(HandleDrag { handle, to, dragged: editor.drag(handle, to) });
    }

    /// Whether the pointer went down on a handle.
    pub fn is_on_handle(&self) -> bool {
        self.press.is_some_and(|press| press.on.is_some())
    }

    pub fn put_down(&mut self) -> Option<Reshape> {
        self.held.take().map(|held| Reshape::Place(held.handle.piece, held.dragged.mirror))
    }
}

/// The handles that overlap `handle`, itself included, at a zoom of `scale` points to the unit.
pub fn pile(editor: &MirrorEditor, handle: Handle, scale: f32) -> Vec<Handle> {
    let place = |handle| editor.scene.handle_position(editor.arrangement(), handle);
    editor
        .scene
        .free_handles()
        .filter(|&other| place(other).distance(place(handle)) <= f64::from(PILE / scale))
        .collect()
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
                    input.take(&editor, handle, mapping.board_from_screen(at) + offset)
                }
                None if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                _ => {}
            }
            input.press = Some(Press { last: at, ..press });
        }
        match gesture {
            Gesture::Press(at) if access.pointer => {
                let point = mapping.board_from_screen(at);
                let is_uncovered = input.selected.is_some() && input.selected == under_ball;
                let ball = access.ball.filter(|_| !is_uncovered);
                let to_ball = ball.map_or(f64::INFINITY, |ball| ball.distance(point));
                let reach = f64::from(REACH / mapping.scale).min(to_ball);
                let offset =
                    |handle| editor.scene.handle_position(editor.arrangement(), handle) - point;
                let uncovered = editor
                    .scene
                    .free_handles()
                    .filter(|&handle| is_uncovered || Some(handle) != under_ball);
                let near = uncovered.filter(|&handle| offset(handle).length() <= reach);
                let nearest =
                    near.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()));
                // Among overlapping handles, the selected one takes the press.
                let top = input.selected.filter(|top| {
                    nearest.is_some_and(|handle| pile(&editor, handle, mapping.scale).contains(top))
                });
                let on = top.or(nearest).map(|handle| (handle, offset(handle)));
                input.press =
                    Some(Press { began: at, last: at, moved: false, on, again: top.is_some() });
                reshapes.write_batch(input.put_down());
                input.selected = on.map(|(handle, _)| handle);
            }
            Gesture::Release(at) => match input.press.take() {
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
            Gesture::Cancel => (input.press, input.held) = (None, None),
            Gesture::Press(_) | Gesture::Move(_) | Gesture::Zoom { .. } => {}
        }
    }
    cancellable.0 |= input.held.is_some();
    loupe.0 = input.held.map(|held| held.to);
}

//! Picking handles up and putting them down, by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_levels::puzzle::{Dragged, Grip, Mirror};

use super::{Access, Reshape, Rig, Shaping};
use crate::board::View;
use crate::input::{Cancellable, Gesture, REACH, SLOP};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::ui::Loupe;

/// Handles within this many points of each other are a pile.
const PILE: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_message::<Tapped>()
        .add_systems(OnEnter(Screen::Build), super::forget)
        .add_systems(OnEnter(Screen::Putt), super::forget)
        .add_systems(Update, point.in_set(Shaping::Intend));
}

/// This point of the board was tapped, away from every handle.
#[derive(Message, Clone, Copy)]
pub struct Tapped(pub Vec2);

/// What the player has hold of.
#[derive(Resource, Default, PartialEq)]
pub struct Hand {
    /// The handle that was last touched, which the keys move.
    pub selected: Option<Grip>,
    /// The selected handle, on its way somewhere.
    pub held: Option<Held>,
    press: Option<Press>,
}

/// A drag that has not been put down.
#[derive(Clone, Copy, PartialEq)]
pub struct Held {
    pub grip: Grip,
    /// Where the handle is being taken.
    pub to: Vec2,
    pub dragged: Dragged,
}

impl Hand {
    /// The pieces as they are seen, with the one in hand in its new shape.
    pub fn shown(&self, rig: &Rig) -> Vec<Mirror> {
        let mut arrangement = rig.arrangement().to_vec();
        if let Some(held) = self.held {
            arrangement[held.grip.piece] = held.dragged.mirror;
        }
        arrangement
    }

    pub fn take(&mut self, rig: &Rig, grip: Grip, to: Vec2) {
        let to = rig.puzzle().bounds().clamp(to);
        self.held =
            Some(Held { grip, to, dragged: rig.playable.drag(rig.arrangement(), grip, to) });
    }

    /// Whether the pointer went down on a handle.
    pub fn is_on_handle(&self) -> bool {
        self.press.is_some_and(|press| press.on.is_some())
    }

    pub fn put_down(&mut self) -> Option<Reshape> {
        self.held.take().map(|held| Reshape::Place(held.grip.piece, held.dragged.mirror))
    }
}

/// The handles that lie on top of `grip`, itself included, on a board `scale` points to the unit.
pub fn pile(rig: &Rig, grip: Grip, scale: f32) -> Vec<Grip> {
    let place = |grip| rig.puzzle().grip_position(rig.arrangement(), grip);
    rig.puzzle()
        .grips()
        .filter(|&other| place(other).distance(place(grip)) <= f64::from(PILE / scale))
        .collect()
}

/// A pointer that is down on the board.
#[derive(Clone, Copy, PartialEq)]
struct Press {
    began: Pos2,
    last: Pos2,
    moved: bool,
    /// The handle under it, and where that is from the pointer.
    on: Option<(Grip, Vec2)>,
    /// That handle was selected before this press.
    again: bool,
}

pub(super) fn point(
    mut gestures: MessageReader<Gesture>,
    (mut hand, rig, access): (ResMut<Hand>, Res<Rig>, Res<Access>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    (mut reshapes, mut taps): (MessageWriter<Reshape>, MessageWriter<Tapped>),
    (mut cancellable, mut loupe): (ResMut<Cancellable>, ResMut<Loupe>),
) {
    for &gesture in gestures.read() {
        let mapping = view.mapping(&layout);
        let under_ball = access.handle_under_ball(&rig, rig.arrangement());
        if let (Gesture::Move(at) | Gesture::Release(at), Some(mut press)) = (gesture, hand.press) {
            press.moved |= press.began.distance(at) >= SLOP;
            match press.on {
                Some((grip, offset)) if press.moved => {
                    hand.take(&rig, grip, mapping.board_from_screen(at) + offset)
                }
                None if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                _ => {}
            }
            hand.press = Some(Press { last: at, ..press });
        }
        match gesture {
            Gesture::Press(at) if access.pointer => {
                let point = mapping.board_from_screen(at);
                let is_uncovered = hand.selected.is_some() && hand.selected == under_ball;
                let ball = access.ball.filter(|_| !is_uncovered);
                let to_ball = ball.map_or(f64::INFINITY, |ball| ball.distance(point));
                let reach = f64::from(REACH / mapping.scale).min(to_ball);
                let offset = |grip| rig.puzzle().grip_position(rig.arrangement(), grip) - point;
                let uncovered =
                    rig.puzzle().grips().filter(|&grip| is_uncovered || Some(grip) != under_ball);
                let near = uncovered.filter(|&grip| offset(grip).length() <= reach);
                let nearest =
                    near.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()));
                // In a pile, the handle that was touched last is on top.
                let top = hand.selected.filter(|top| {
                    nearest.is_some_and(|grip| pile(&rig, grip, mapping.scale).contains(top))
                });
                let on = top.or(nearest).map(|grip| (grip, offset(grip)));
                hand.press =
                    Some(Press { began: at, last: at, moved: false, on, again: top.is_some() });
                reshapes.write_batch(hand.put_down());
                hand.selected = on.map(|(grip, _)| grip);
            }
            Gesture::Release(at) => match hand.press.take() {
                // A tap on the ball brings out the handle beneath it, and another puts it back.
                Some(Press { on, moved: false, .. })
                    if under_ball.is_some()
                        && on.is_none_or(|(grip, _)| Some(grip) == under_ball)
                        && access.ball.is_some_and(|ball| {
                            mapping.screen_from_board(ball).distance(at) <= REACH
                        }) =>
                {
                    hand.selected = under_ball.filter(|_| on.is_none());
                }
                Some(Press { on: Some((grip, _)), moved: false, again: true, .. }) => {
                    let pile = pile(&rig, grip, mapping.scale);
                    hand.selected =
                        pile.iter().cycle().skip_while(|&&other| other != grip).nth(1).copied();
                }
                Some(Press { on: None, began, .. }) if began.distance(at) < PILE => {
                    taps.write(Tapped(mapping.board_from_screen(at)));
                }
                _ => {
                    if hand.selected == access.handle_under_ball(&rig, &hand.shown(&rig)) {
                        hand.selected = None;
                    }
                    reshapes.write_batch(hand.put_down());
                }
            },
            Gesture::Cancel => (hand.press, hand.held) = (None, None),
            _ => {}
        }
    }
    cancellable.0 |= hand.held.is_some();
    loupe.0 = hand.held.map(|held| held.to);
}

//! Picking handles up and putting them down, by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_levels::puzzle::{Dragged, Grip, Mirror};

use super::Bench;
use super::bench::Intent;
use super::flight::Flight;
use crate::Step;
use crate::board::View;
use crate::input::{Cancellable, Gesture};
use crate::layout::{Layout, TARGET};
use crate::navigation::Screen;

/// A press this many points from a handle picks it up.
const REACH: f32 = TARGET / 2.0 + 4.0;
/// Handles within this many points of each other are a pile.
const PILE: f32 = 10.0;
/// A press must move this many points to be a drag.
const SLOP: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_systems(OnEnter(Screen::Build), |mut hand: ResMut<Hand>| *hand = Hand::default())
        .add_systems(Update, Step::Intend.on(Screen::Build, point));
}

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
    pub fn shown(&self, bench: &Bench) -> Vec<Mirror> {
        let mut arrangement = bench.arrangement().to_vec();
        if let Some(held) = self.held {
            arrangement[held.grip.piece] = held.dragged.mirror;
        }
        arrangement
    }

    pub fn take(&mut self, bench: &Bench, grip: Grip, to: Vec2) {
        let to = bench.puzzle().bounds().clamp(to);
        self.held =
            Some(Held { grip, to, dragged: bench.puzzle().drag(bench.arrangement(), grip, to) });
    }

    pub(super) fn put_down(&mut self) -> Option<Intent> {
        self.held.take().map(|held| Intent::Place(held.grip.piece, held.dragged.mirror))
    }
}

/// The handles that lie on top of `grip`, itself included, on a board `scale` points to the unit.
pub(super) fn pile(bench: &Bench, grip: Grip, scale: f32) -> Vec<Grip> {
    let place = |grip| bench.puzzle().grip_position(bench.arrangement(), grip);
    bench
        .puzzle()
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
    (mut hand, bench, mut flight): (ResMut<Hand>, Res<Bench>, Option<ResMut<Flight>>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    mut intents: MessageWriter<Intent>,
    mut cancellable: ResMut<Cancellable>,
) {
    for &gesture in gestures.read() {
        let mapping = view.mapping(&layout);
        if let (Gesture::Move(at) | Gesture::Release(at), Some(mut press)) = (gesture, hand.press) {
            press.moved |= press.began.distance(at) >= SLOP;
            match press.on {
                Some((grip, offset)) if press.moved => {
                    hand.take(&bench, grip, mapping.board_from_screen(at) + offset)
                }
                None if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                _ => {}
            }
            hand.press = Some(Press { last: at, ..press });
        }
        match gesture {
            Gesture::Press(at) => {
                if let Some(flight) = flight.as_mut().filter(|flight| !flight.has_landed()) {
                    flight.skip();
                    continue;
                }
                let (point, reach) =
                    (mapping.board_from_screen(at), f64::from(REACH / mapping.scale));
                let offset = |grip| bench.puzzle().grip_position(bench.arrangement(), grip) - point;
                let near = bench.puzzle().grips().filter(|&grip| offset(grip).length() <= reach);
                let nearest =
                    near.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()));
                // In a pile, the handle that was touched last is on top.
                let top = hand.selected.filter(|top| {
                    nearest.is_some_and(|grip| pile(&bench, grip, mapping.scale).contains(top))
                });
                let on = top.or(nearest).map(|grip| (grip, offset(grip)));
                hand.press =
                    Some(Press { began: at, last: at, moved: false, on, again: top.is_some() });
                intents.write_batch(hand.put_down());
                hand.selected = on.map(|(grip, _)| grip);
            }
            Gesture::Release(at) => match (hand.press.take(), &mut flight) {
                (Some(Press { on: Some((grip, _)), moved: false, again: true, .. }), _) => {
                    let pile = pile(&bench, grip, mapping.scale);
                    hand.selected =
                        pile.iter().cycle().skip_while(|&&other| other != grip).nth(1).copied();
                }
                (Some(Press { on: None, began, .. }), Some(flight))
                    if began.distance(at) < PILE =>
                {
                    flight.pick(mapping.board_from_screen(at), f64::from(REACH / mapping.scale));
                }
                _ => drop(intents.write_batch(hand.put_down())),
            },
            Gesture::Cancel => (hand.press, hand.held) = (None, None),
            Gesture::Zoom { from, to, factor } => view.zoom(&layout, from, to, factor),
            Gesture::Move(_) => {}
        }
    }
    cancellable.0 = hand.held.is_some();
}

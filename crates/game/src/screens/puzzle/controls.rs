//! Build's own input. Dragging handles is in [`crate::handles`].

use bevy::prelude::*;
use geo_levels::construction::Construction;

use super::PuzzleSession;
use super::flight::{Flight, visible};
use super::marking::Marking;
use super::session::Intent;
use crate::board::{self, View};
use crate::handles::{HandleAccess, HandleInput, HandleSet, MirrorEditor, Tapped, handle_position};
use crate::input::{Gesture, KeyPress, REACH, is_dragging};
use crate::layout::Layout;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::play::PuzzleSource;
use crate::schedule::GameSet;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    let after_shaping =
        (watch, command, selected_handle.pipe(board::zoom)).after(HandleSet::Intend);
    app.add_systems(Update, GameSet::Intend.on(Screen::Build, after_shaping)).add_systems(
        Update,
        GameSet::React.on(Screen::Build, (grant, keep_held.run_if(not(is_dragging)))),
    );
}

/// Sets [`HandleAccess`]. Handles fade while balls fly, and after a win. While a mark is being made,
/// the pointer and the keys pick its points.
fn grant(
    mut access: ResMut<HandleAccess>,
    (input, flight, marking): (Res<HandleInput>, Option<Res<Flight>>, Res<Marking>),
) {
    let flight = visible(&flight, &input);
    let is_flying = flight.is_some_and(|flight| !flight.has_landed());
    let opacity = if is_flying || flight.is_some_and(Flight::has_won) { 0.3 } else { 1.0 };
    access.set_if_neq(HandleAccess {
        pointer: !is_flying && !marking.is_on(),
        keys: !marking.is_on(),
        opacity,
        ball: None,
    });
}

/// A press skips a flight, and a tap afterwards picks a path.
fn watch(
    (mut gestures, mut taps): (MessageReader<Gesture>, MessageReader<Tapped>),
    mut flight: Option<ResMut<Flight>>,
    (view, layout, editor): (Res<View>, Res<Layout>, Res<MirrorEditor>),
) {
    let pressed =
        gestures.read().filter(|gesture| matches!(gesture, Gesture::Press(_))).count() > 0;
    let tap = taps.read().last();
    let Some(flight) = flight.as_mut() else { return };
    if pressed && !flight.has_landed() {
        flight.skip();
    } else if let Some(&Tapped(point)) = tap {
        flight.pick(point, f64::from(REACH) * view.unit(&layout), editor.scene.board);
    }
}

/// Keyboard shortcuts. Enter is not handled here: it presses whichever button is primary.
fn command(
    mut presses: MessageReader<KeyPress>,
    (session, mut flight): (Res<PuzzleSession>, Option<ResMut<Flight>>),
    mut intents: MessageWriter<Intent>,
    mut navigator: Navigator,
) {
    for press in presses.read() {
        intents.write_batch(press.is("r").then_some(Intent::Reset));
        if press.is("h") && session.source != PuzzleSource::Draft {
            navigator.open(Sheet::Hints);
        }
        if let Some(flight) = flight.as_mut().filter(|_| press.is("p")) {
            flight.picked = Some(flight.picked.map_or(0, |ball| ball + 1))
                .filter(|&ball| ball < flight.check.balls.len());
        }
    }
}

fn selected_handle(input: Res<HandleInput>, editor: Res<MirrorEditor>) -> Option<geo_core::Vec2> {
    input.selected.map(|handle| handle_position(&editor, &input, handle))
}

/// Saves the drag in progress whenever it changes, since a keyboard drag has no release.
fn keep_held(
    (input, session, editor): (Res<HandleInput>, Res<PuzzleSession>, Res<MirrorEditor>),
    (mut progress, mut seen): (ResMut<Progress>, Local<Construction>),
) {
    let (shown, now) = (input.built(&editor), editor.history.now());
    if !session.is_kept() || *shown == *seen {
        return;
    }
    seen.clone_from(shown);
    if *shown != progress.state(&session.playable).built {
        session.keep(
            &if *shown == now.built { now.clone() } else { now.then(shown.clone()) },
            &mut progress,
        );
    }
}

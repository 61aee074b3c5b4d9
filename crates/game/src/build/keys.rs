//! Building by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_core::Vec2;

use super::Bench;
use super::bench::Intent;
use super::flight::Flight;
use super::grab::{self, Hand};
use crate::Step;
use crate::board::View;
use crate::input::{KeyPress, Pointers};
use crate::layout::{Layout, TARGET, clamp};
use crate::navigation::{Navigator, Screen, Sheet};
use crate::progress::Progress;

/// Units that an arrow key moves a handle, plainly and with Shift.
const STEPS: [f64; 2] = [2.0, 0.25];
const ZOOM_STEP: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        Step::Intend.on(Screen::Build, (steer, command, zoom).chain().after(grab::point)),
    )
    .add_systems(Update, Step::React.on(Screen::Build, keep_held.run_if(resource_changed::<Hand>)));
}

/// A run of arrow keys is one drag, which any other key puts down.
fn steer(
    mut presses: MessageReader<KeyPress>,
    mut hand: ResMut<Hand>,
    bench: Res<Bench>,
    mut intents: MessageWriter<Intent>,
) {
    let puzzle = bench.puzzle();
    for press in presses.read() {
        let way = match press.key {
            Key::ArrowLeft => -Vec2::X,
            Key::ArrowRight => Vec2::X,
            Key::ArrowUp => -Vec2::Y,
            Key::ArrowDown => Vec2::Y,
            Key::Shift => continue,
            _ => Vec2::ZERO,
        };
        if way == Vec2::ZERO {
            intents.write_batch(hand.put_down());
        } else if let Some(grip) = hand.selected.or(puzzle.grips().next()) {
            let from = hand
                .held
                .map_or_else(|| puzzle.grip_position(bench.arrangement(), grip), |held| held.to);
            hand.selected = Some(grip);
            hand.take(&bench, grip, from + way * STEPS[usize::from(press.fine)]);
        }
        if press.key == Key::Space {
            let mut grips: Vec<_> = puzzle.grips().collect();
            if press.fine {
                grips.reverse();
            }
            let next = grips
                .iter()
                .position(|&grip| Some(grip) == hand.selected)
                .map_or(0, |index| index + 1);
            hand.selected = grips.get(next).or(grips.first()).copied();
        }
    }
}

/// The keys have no moment of letting go, so what they hold is saved as it moves.
fn keep_held(
    hand: Res<Hand>,
    bench: Res<Bench>,
    pointers: Res<Pointers>,
    mut progress: ResMut<Progress>,
) {
    let shown = hand.shown(&bench);
    if !pointers.is_held() && shown != progress.arrangement(bench.entry()) {
        progress.record_arrangement(bench.entry(), &shown);
    }
}

/// Enter is the yellow button's, whichever that is.
fn command(
    mut presses: MessageReader<KeyPress>,
    mut flight: Option<ResMut<Flight>>,
    mut intents: MessageWriter<Intent>,
    mut navigator: Navigator,
) {
    for press in presses.read() {
        let undo = if press.fine { Intent::Redo } else { Intent::Undo };
        let bound = [("z", undo), ("y", Intent::Redo), ("r", Intent::Reset)];
        intents.write_batch(
            bound.into_iter().filter_map(|(letter, intent)| press.is(letter).then_some(intent)),
        );
        if press.is("h") {
            navigator.open(Sheet::Hints);
        }
        if let Some(flight) = flight.as_mut().filter(|_| press.is("p")) {
            flight.picked = Some(flight.picked.map_or(0, |ball| ball + 1))
                .filter(|&ball| ball < flight.check.balls.len());
        }
    }
}

/// Zooms about the selected handle, and keeps it in view as the keys move it.
fn zoom(
    mut presses: MessageReader<KeyPress>,
    hand: Res<Hand>,
    bench: Res<Bench>,
    layout: Res<Layout>,
    mut view: ResMut<View>,
) {
    for press in presses.read() {
        let factor = match &press.key {
            Key::Character(sign) if sign == "+" || sign == "=" => ZOOM_STEP,
            Key::Character(sign) if sign == "-" => 1.0 / ZOOM_STEP,
            Key::Character(sign) if sign == "0" => 0.0,
            _ => 1.0,
        };
        let handle =
            hand.selected.map(|grip| bench.puzzle().grip_position(&hand.shown(&bench), grip));
        let spot = handle
            .map_or(layout.board.center(), |point| view.mapping(&layout).screen_from_board(point));
        view.zoom(&layout, spot, clamp(spot, layout.board.shrink(TARGET)), factor);
    }
}

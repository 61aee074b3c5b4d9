//! Shaping by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Access, Hand, Reshape, Rig, Shaping, grab};
use crate::input::KeyPress;

/// Units that an arrow key moves a handle, plainly and with Shift.
const STEPS: [f64; 2] = [2.0, 0.25];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Shaping::Intend).after(grab::point));
}

/// A run of arrow keys is one drag, which any other key puts down.
fn steer(
    mut presses: MessageReader<KeyPress>,
    mut hand: ResMut<Hand>,
    (rig, access): (Res<Rig>, Res<Access>),
    mut reshapes: MessageWriter<Reshape>,
) {
    let puzzle = rig.puzzle();
    for press in presses.read().filter(|press| access.keys && press.key != Key::Shift) {
        let Some((way, grip)) = press.arrow().zip(hand.selected.or(puzzle.grips().next())) else {
            let step = press.undoes().map(|back| if back { Reshape::Undo } else { Reshape::Redo });
            reshapes.write_batch(hand.put_down().into_iter().chain(step));
            if press.key == Key::Space {
                hand.selected = press.next_among(puzzle.grips().collect(), hand.selected);
            }
            continue;
        };
        let from =
            hand.held.map_or_else(|| puzzle.grip_position(rig.arrangement(), grip), |held| held.to);
        hand.selected = Some(grip);
        hand.take(&rig, grip, from + way * STEPS[usize::from(press.fine)]);
    }
}

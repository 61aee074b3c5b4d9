//! Moving handles by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{HandleAccess, HandleInput, HandleSet, MirrorEditor, Reshape, grab};
use crate::input::KeyPress;

/// Units that an arrow key moves a handle, without and with Shift.
const STEPS: [f64; 2] = [2.0, 0.25];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(HandleSet::Intend).after(grab::point));
}

/// Consecutive arrow keys count as one drag, which any other key commits.
fn steer(
    mut presses: MessageReader<KeyPress>,
    mut input: ResMut<HandleInput>,
    (editor, access): (Res<MirrorEditor>, Res<HandleAccess>),
    mut reshapes: MessageWriter<Reshape>,
) {
    let scene = &editor.scene;
    for press in presses.read().filter(|press| access.keys && press.key != Key::Shift) {
        let Some((way, handle)) = press.arrow().zip(input.selected.or(scene.free_handles().next()))
        else {
            let step = press.undoes().map(|back| if back { Reshape::Undo } else { Reshape::Redo });
            reshapes.write_batch(input.put_down().into_iter().chain(step));
            if press.key == Key::Space {
                input.selected = press.next_among(scene.free_handles().collect(), input.selected);
            }
            continue;
        };
        let from = input
            .held
            .map_or_else(|| scene.handle_position(editor.arrangement(), handle), |held| held.to);
        input.selected = Some(handle);
        input.take(&editor, handle, from + way * STEPS[usize::from(press.fine)]);
    }
}

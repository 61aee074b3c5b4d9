//! Modifier keys whose release never arrives, as when a shortcut switches to another window.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;

const MODIFIERS: [(ModifiersState, Key, [KeyCode; 2]); 4] = [
    (ModifiersState::SHIFT, Key::Shift, [KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (ModifiersState::CONTROL, Key::Control, [KeyCode::ControlLeft, KeyCode::ControlRight]),
    (ModifiersState::ALT, Key::Alt, [KeyCode::AltLeft, KeyCode::AltRight]),
    (ModifiersState::SUPER, Key::Super, [KeyCode::SuperLeft, KeyCode::SuperRight]),
];

/// Releases each modifier that the system reports as up. Bevy tracks only press and release events.
pub(super) fn release_stuck(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<ButtonInput<KeyCode>>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut inputs: MessageWriter<KeyboardInput>,
) {
    let states = events.read().filter_map(|raw| {
        let WindowEvent::ModifiersChanged(modifiers) = raw.event else { return None };
        Some(modifiers.state())
    });
    let Some(down) = states.last() else { return };
    for (_, key, codes) in MODIFIERS.into_iter().filter(|(flag, ..)| !down.contains(*flag)) {
        for key_code in codes {
            if !held.pressed(key_code) {
                continue;
            }
            // `reset`, so that it does not count as just released. egui needs a release event as
            // well.
            held.reset(key_code);
            inputs.write(KeyboardInput {
                key_code,
                logical_key: key.clone(),
                state: ButtonState::Released,
                text: None,
                repeat: false,
                window: *window,
            });
        }
    }
}

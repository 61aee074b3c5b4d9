//! The keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{Gesture, Pointers};
use crate::navigation::{Back, Sheet, Stack};
use crate::platform::{self, Request};
use crate::toast::Toast;

/// A key pressed, or repeating, while the board has the keyboard focus.
#[derive(Message, Clone, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// Shift is down, which asks for small steps.
    pub fine: bool,
    pub repeat: bool,
}

impl KeyPress {
    /// Whether this is a fresh press of Space or Enter.
    pub fn confirms(&self) -> bool {
        matches!(self.key, Key::Space | Key::Enter) && !self.repeat
    }

    /// Whether this is a fresh press of `letter`, in either case.
    pub fn is(&self, letter: &str) -> bool {
        !self.repeat
            && matches!(&self.key, Key::Character(typed) if typed.eq_ignore_ascii_case(letter))
    }

    /// The way that an arrow key points.
    #[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
    pub fn arrow(&self) -> Option<geo_core::Vec2> {
        use geo_core::Vec2;
        match self.key {
            Key::ArrowLeft => Some(-Vec2::X),
            Key::ArrowRight => Some(Vec2::X),
            Key::ArrowUp => Some(-Vec2::Y),
            Key::ArrowDown => Some(Vec2::Y),
            _ => None,
        }
    }

    /// `Some(true)` for Undo's key, and `Some(false)` for Redo's.
    pub fn undoes(&self) -> Option<bool> {
        (self.is("z") || self.is("y")).then(|| self.is("z") && !self.fine)
    }

    /// The item after `now` in `all`, or with Shift the one before it, wrapping round at the ends.
    pub fn next_among<T: Copy + PartialEq>(&self, mut all: Vec<T>, now: Option<T>) -> Option<T> {
        if self.fine {
            all.reverse();
        }
        let next = all.iter().position(|&one| Some(one) == now).map_or(0, |index| index + 1);
        all.get(next).or(all.first()).copied()
    }
}

/// Whether a finger, the mouse or an arrow key may be in the middle of a drag.
pub fn is_dragging(pointers: Res<Pointers>, keys: Res<ButtonInput<KeyCode>>) -> bool {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    pointers.is_held() || keys.any_pressed([ArrowLeft, ArrowRight, ArrowUp, ArrowDown])
}

/// Set on each frame in which the board is in the middle of something that Back should cancel.
#[derive(Resource, Default)]
pub struct Cancellable(pub bool);

/// On a layout such as Cyrillic or Greek, a letter key counts as the Latin key in its place.
fn in_latin(input: &KeyboardInput) -> Key {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let mut keys = LETTERS.into_iter().zip('a'..).chain([(Comma, ','), (Period, '.')]);
    let place = keys.find(|&(code, _)| code == input.key_code);
    match (&input.logical_key, place) {
        (Key::Character(typed), Some((_, letter))) if !typed.is_ascii() => {
            Key::Character(letter.to_string().into())
        }
        (key, _) => key.clone(),
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
pub(super) fn read(
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut contexts: EguiContexts,
    (stack, mut toast): (Res<Stack>, ResMut<Toast>),
    mut cancellable: ResMut<Cancellable>,
    mut pointers: ResMut<Pointers>,
    mut presses: MessageWriter<KeyPress>,
    mut gestures: MessageWriter<Gesture>,
    (mut backs, mut requests): (MessageWriter<Back>, MessageWriter<Request>),
) -> Result {
    let on_button = contexts.ctx_mut()?.memory(|memory| memory.focused().is_some());
    let (uncovered, is_typing) = (stack.sheet().is_none(), stack.sheet() == Some(Sheet::Typing));
    let cancellable = std::mem::take(&mut cancellable.0) && uncovered;
    // A quick shortcut can release its modifier in the same frame as the key press.
    let was_down =
        |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let fine = was_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    use KeyCode::{AltLeft, ControlLeft, ControlRight, SuperLeft, SuperRight};
    let shortcut = was_down(&[ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]);
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        match &in_latin(input) {
            Key::Escape | Key::BrowserBack if input.repeat => {}
            Key::Escape if toast.is_standing() && !cancellable && !is_typing => *toast = default(),
            // egui takes the focus off the button, which returns the keyboard to the board.
            Key::Escape if on_button && uncovered => {}
            Key::Escape | Key::BrowserBack if cancellable => {
                pointers.cancel();
                gestures.write(Gesture::Cancel);
            }
            Key::Escape => drop(backs.write(Back::InGame)),
            Key::BrowserBack => drop(backs.write(Back::System)),
            // A platform with its own text dialog also handles pasting itself.
            Key::Character(letter)
                if shortcut && letter.eq_ignore_ascii_case("v") && !platform::has_text_dialog() =>
            {
                requests.write_batch((!input.repeat).then_some(Request::Paste));
            }
            // Shortcuts other than undo and redo are left to the browser or the system.
            key if shortcut
                && !matches!(key, Key::Character(letter) if "zZyY".contains(&**letter)) => {}
            key if uncovered && !on_button => {
                presses.write(KeyPress { key: key.clone(), fine, repeat: input.repeat });
            }
            _ => {}
        }
    }
    Ok(())
}

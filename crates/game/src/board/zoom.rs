//! Zooming a board, by pinch, wheel or keys.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::View;
use crate::input::{Gesture, KeyPress};
use crate::layout::{Layout, TARGET, clamp};

const KEY_STEP: f32 = 1.4;

/// Applies zoom gestures and keys. Keys zoom about `subject`, the selected point of the board,
/// which is kept in view while the arrow keys move it.
#[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
pub fn zoom(
    In(subject): In<Option<geo_core::Vec2>>,
    (mut gestures, mut presses): (MessageReader<Gesture>, MessageReader<KeyPress>),
    layout: Res<Layout>,
    mut view: ResMut<View>,
) {
    for gesture in gestures.read() {
        if let Gesture::Zoom { from, to, factor } = *gesture {
            view.zoom(&layout, from, to, factor);
        }
    }
    for press in presses.read() {
        let factor = match &press.key {
            Key::Character(sign) if sign == "+" || sign == "=" => KEY_STEP,
            Key::Character(sign) if sign == "-" => 1.0 / KEY_STEP,
            Key::Character(sign) if sign == "0" => 0.0,
            _ => 1.0,
        };
        let mapping = view.mapping(&layout);
        let spot = subject.map_or(layout.board.center(), |point| mapping.screen_from_board(point));
        view.zoom(&layout, spot, clamp(spot, layout.board.shrink(TARGET)), factor);
    }
}

//! The player's handles in words, for a screen reader.

use geo_levels::puzzle::Grip;

use super::{Hand, Rig};
use crate::editor::handle_name;
use crate::text::{Text, tr};

/// Where the handle that the keys move is. Until there is one, where everything is.
pub fn spoken(text: &Text, rig: &Rig, hand: &Hand) -> String {
    let puzzle = rig.puzzle();
    let handle = |grip: Grip| {
        let place = text.place(puzzle.grip_position(rig.arrangement(), grip));
        let name = handle_name(text, grip.handle);
        tr!(text, "spoken-handle", mirror = grip.piece + 1, name = name, place = place)
    };
    hand.selected.map(handle).unwrap_or_else(|| {
        let marks = text.tee_and_cup(puzzle.tee, puzzle.cup);
        puzzle.grips().map(handle).fold(marks, |all, next| all + " " + &next)
    })
}

//! The player's handles in words, for a screen reader.

use geo_levels::handle::Handle;

use super::{HandleInput, MirrorEditor};
use crate::text::{Text, handle_name, tr};

/// Describes the selected handle's position or, if none is selected, the whole board.
pub fn spoken(text: &Text, editor: &MirrorEditor, input: &HandleInput) -> String {
    let scene = &editor.scene;
    let kind = |handle: Handle| {
        let place = text.place(scene.handle_position(editor.arrangement(), handle));
        let name = handle_name(text, handle.kind);
        let is_well = editor.arrangement()[handle.piece].well().is_some();
        let key = if is_well { "spoken-well-handle" } else { "spoken-handle" };
        tr!(text, key, mirror = handle.piece + 1, name = name, place = place)
    };
    input.selected.map(kind).unwrap_or_else(|| {
        let marks = text.tee_and_cup(scene.tee, scene.cup);
        scene.free_handles().map(kind).fold(marks, |all, next| all + " " + &next)
    })
}

//! The player's handles in words, for a screen reader.

use geo_levels::handle::Handle;

use super::{HandleInput, MirrorEditor};
use crate::text::{Text, handle_name, tr};

/// Where the handle that the keys move is. Until there is one, where everything is.
pub fn spoken(text: &Text, editor: &MirrorEditor, input: &HandleInput) -> String {
    let scene = &editor.scene;
    let kind = |handle: Handle| {
        let place = text.place(scene.handle_position(editor.arrangement(), handle));
        let name = handle_name(text, handle.kind);
        tr!(text, "spoken-handle", mirror = handle.piece + 1, name = name, place = place)
    };
    input.selected.map(kind).unwrap_or_else(|| {
        let marks = text.tee_and_cup(scene.tee, scene.cup);
        scene.free_handles().map(kind).fold(marks, |all, next| all + " " + &next)
    })
}

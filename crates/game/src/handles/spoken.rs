//! The player's handles in words, for a screen reader.

use geo_levels::puzzle::Handle;

use super::{HandleInput, MirrorEditor};
use crate::editor::handle_name;
use crate::text::{Text, tr};

/// Where the handle that the keys move is. Until there is one, where everything is.
pub fn spoken(text: &Text, editor: &MirrorEditor, input: &HandleInput) -> String {
    let puzzle = editor.puzzle();
    let kind = |handle: Handle| {
        let place = text.place(puzzle.handle_position(editor.arrangement(), handle));
        let name = handle_name(text, handle.kind);
        tr!(text, "spoken-handle", mirror = handle.piece + 1, name = name, place = place)
    };
    input.selected.map(kind).unwrap_or_else(|| {
        let marks = text.tee_and_cup(puzzle.tee, puzzle.cup);
        puzzle.free_handles().map(kind).fold(marks, |all, next| all + " " + &next)
    })
}

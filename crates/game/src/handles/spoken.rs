//! The player's handles in words, for a screen reader.

use geo_levels::handle::Handle;

use super::{HandleInput, MirrorEditor};
use crate::text::{Text, handle_name, tr};

/// Describes the selected handle's position or, if none is selected, the whole board.
pub fn spoken(text: &Text, editor: &MirrorEditor, input: &HandleInput) -> String {
    let scene = &editor.scene;
    let kind = |handle: Handle| {
        let place = text.place(editor.position(handle));
        let name = handle_name(text, handle.kind);
        let is_well = editor.arrangement()[handle.piece].well().is_some();
        let key = if is_well { "spoken-well-handle" } else { "spoken-handle" };
        tr!(text, key, mirror = handle.piece + 1, name = name, place = place)
    };
    let places = editor.built().mark_places(scene);
    let mark = |index: usize| {
        Some(tr!(
            text,
            "spoken-mark",
            number = index + 1,
            place = text.place((*places.get(index)?)?)
        ))
    };
    input.selected.map(kind).or_else(|| mark(input.mark?)).unwrap_or_else(|| {
        let spots = scene.sources().map(|source| text.tee_and_cup(source.tee, source.cup));
        let handles = editor.handles().into_iter().map(kind);
        spots.chain(handles).chain((0..places.len()).filter_map(mark)).collect::<Vec<_>>().join(" ")
    })
}

//! The editor's model.

mod edits;
mod random;

use geo_core::{Vec2, vec2};
use geo_edit::{Draft, Edit, Editor, Item, PaletteItem};
use geo_levels::Level;
use geo_levels::element::ElementKind;
use geo_levels::shape::Conic;

const FIRST: Item = Item::Element(0);

/// A puzzle with one ellipse of the player's, and the arrangement that solves it.
fn oval() -> (Editor, Vec<Conic>) {
    let mut editor = Editor::new(Draft::puzzle("Oval"));
    editor.apply(&Edit::Add(PaletteItem::of_kind(ElementKind::Piece)[1])).unwrap();
    let Level::Puzzle(puzzle) = editor.draft().to_level() else { unreachable!() };
    (editor, vec![Conic::Ellipse { foci: [puzzle.tee, puzzle.cup], size: 30.123_456_789 }])
}

fn numbers(editor: &Editor, item: Item) -> Vec<f64> {
    editor.draft().numbers(item).into_iter().map(|(_, value)| value).collect()
}

fn point(editor: &Editor, item: Item) -> Vec2 {
    let numbers = numbers(editor, item);
    vec2(numbers[0], numbers[1])
}

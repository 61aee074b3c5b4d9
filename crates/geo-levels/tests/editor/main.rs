//! The editor's model.

mod edits;
mod library;
mod random;

use geo_core::{Vec2, vec2};
use geo_levels::Level;
use geo_levels::editor::{Curve, Draft, Edit, Editor, Item, PaletteItem, Role};
use geo_levels::puzzle::Conic;

const FIRST: Item = Item::Thing(0);

/// A puzzle with one ellipse of the player's, and the arrangement that solves it.
fn oval() -> (Editor, Vec<Conic>) {
    let mut editor = Editor::new(Draft::puzzle("Oval"));
    editor.apply(&Edit::Add(PaletteItem::Curve(Curve::Ellipse, Role::Player))).unwrap();
    let Level::Puzzle(puzzle) = editor.draft().level() else { unreachable!() };
    (editor, vec![Conic::Ellipse { foci: [puzzle.tee, puzzle.cup], size: 30.123_456_789 }])
}

fn numbers(editor: &Editor, item: Item) -> Vec<f64> {
    editor.draft().numbers(item).into_iter().map(|(_, value)| value).collect()
}

fn point(editor: &Editor, item: Item) -> Vec2 {
    let numbers = numbers(editor, item);
    vec2(numbers[0], numbers[1])
}

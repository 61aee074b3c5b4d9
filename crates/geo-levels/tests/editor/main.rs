//! The editor's model.

mod edits;
mod random;
mod shelf;

use geo_core::{Vec2, vec2};
use geo_levels::Level;
use geo_levels::editor::{Curve, Draft, Edit, Editor, Item, Role, Stock};
use geo_levels::puzzle::Mirror;

const FIRST: Item = Item::Thing(0);

/// A puzzle with one ellipse of the player's, and the arrangement that solves it.
fn oval() -> (Editor, Vec<Mirror>) {
    let mut editor = Editor::new(Draft::puzzle("Oval"));
    editor.apply(&Edit::Add(Stock::Curve(Curve::Ellipse, Role::Player))).unwrap();
    let Level::Puzzle(puzzle) = editor.draft().level() else { unreachable!() };
    (editor, vec![Mirror::Ellipse { foci: [puzzle.tee, puzzle.cup], size: 30.123_456_789 }])
}

fn numbers(editor: &Editor, item: Item) -> Vec<f64> {
    editor.draft().numbers(item).into_iter().map(|(_, value)| value).collect()
}

fn point(editor: &Editor, item: Item) -> Vec2 {
    let numbers = numbers(editor, item);
    vec2(numbers[0], numbers[1])
}

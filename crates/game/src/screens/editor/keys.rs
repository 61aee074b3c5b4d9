//! Editing by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_core::Vec2;
use geo_edit::{Edit, Grid, Item};

use super::state::{EditorState, Intent};
use crate::input::{KeyPress, Pointers};
use crate::navigation::{Navigator, Screen, Sheet};
use crate::schedule::GameSet;

/// Units that an arrow key moves an item, without and with Shift. Shift also ignores the grid.
const STEPS: [f64; 2] = [2.0, 0.1];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, GameSet::Intend.on(Screen::Editor, steer.after(super::touch::point)));
}

/// Consecutive arrow keys count as one drag, which any other key commits.
#[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
fn steer(
    mut presses: MessageReader<KeyPress>,
    (mut state, pointers): (ResMut<EditorState>, Res<Pointers>),
    mut intents: MessageWriter<Intent>,
    mut navigator: Navigator,
) {
    for press in presses.read().filter(|press| press.key != Key::Shift && !pointers.is_held()) {
        if let Some(way) = press.arrow() {
            let grid = if press.fine { Grid::Off } else { state.grid };
            nudge(&mut state, way * STEPS[usize::from(press.fine)], grid);
            continue;
        }
        let edits = state.selected.map(|item| (item, state.turn_and_delete(item)));
        let intent = match press.key {
            Key::Delete | Key::Backspace => edits.map(|(_, [_, delete])| Intent::Edit(delete)),
            _ if press.is("d") => edits.map(|(item, _)| Intent::Edit(Edit::Duplicate(item))),
            _ if press.is("t") => edits.map(|(_, [turn, _])| Intent::Edit(turn)),
            _ => press.undoes().map(|back| if back { Intent::Undo } else { Intent::Redo }),
        };
        intents.write(intent.unwrap_or(Intent::PutDown));
        if press.key == Key::Space {
            let items = state.draft().items().map(Some).chain([None]).collect();
            let next = press.next_among(items, Some(state.selected)).flatten();
            state.select(next);
        } else if let Some(item) = state.selected.filter(|_| press.is("k")) {
            let handles = state.draft().handles(item).into_iter().map(|(handle, _)| Some(handle));
            state.handle =
                press.next_among(handles.chain([None]).collect(), Some(state.handle)).flatten();
        } else if press.is("a") {
            navigator.open(Sheet::Palette);
        } else if press.is("e") {
            navigator.open(if state.selected.is_some() {
                Sheet::Inspector
            } else {
                Sheet::Details
            });
        }
    }
}

fn nudge(state: &mut EditorState, step: Vec2, grid: Grid) {
    let item = *state.selected.get_or_insert(Item::Tee);
    let bounds = state.draft().scene().bounds();
    let edit = match (state.held(), state.handle, state.subject()) {
        (Some(&Edit::Drag(_, handle, to, _)), ..) => {
            Edit::Drag(item, handle, bounds.clamp(to + step), grid)
        }
        (Some(&Edit::Move(_, shift, _)), ..) => Edit::Move(item, shift + step, grid),
        (_, Some(handle), Some(at)) => Edit::Drag(item, handle, at + step, grid),
        _ => Edit::Move(item, step, grid),
    };
    state.hold(edit);
}

//! Editing by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_core::Vec2;
use geo_levels::editor::{Edit, Grid, Item};

use super::desk::{Desk, Intent};
use crate::Step;
use crate::input::{KeyPress, Pointers};
use crate::navigation::{Navigator, Screen, Sheet};

/// Units that an arrow key moves something, plainly and with Shift, which leaves the grid.
const STEPS: [f64; 2] = [2.0, 0.1];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, Step::Intend.on(Screen::Editor, steer.after(super::touch::point)));
}

/// A run of arrow keys is one drag, which any other key puts down.
fn steer(
    mut presses: MessageReader<KeyPress>,
    (mut desk, pointers): (ResMut<Desk>, Res<Pointers>),
    mut intents: MessageWriter<Intent>,
    mut navigator: Navigator,
) {
    for press in presses.read().filter(|press| press.key != Key::Shift && !pointers.is_held()) {
        if let Some(way) = press.arrow() {
            let grid = if press.fine { Grid::Off } else { desk.grid };
            nudge(&mut desk, way * STEPS[usize::from(press.fine)], grid);
            continue;
        }
        let on_selected =
            |edit: fn(Item) -> Edit| desk.selected.map(|item| Intent::Edit(edit(item)));
        let intent = match press.key {
            Key::Delete | Key::Backspace => on_selected(Edit::Delete),
            _ if press.is("d") => on_selected(Edit::Duplicate),
            _ if press.is("t") => on_selected(Edit::Turn),
            _ => press.undoes().map(|back| if back { Intent::Undo } else { Intent::Redo }),
        };
        intents.write(intent.unwrap_or(Intent::PutDown));
        if press.key == Key::Space {
            let items = desk.draft().items().map(Some).chain([None]).collect();
            let next = press.next_among(items, Some(desk.selected)).flatten();
            desk.select(next);
        } else if let Some(item) = desk.selected.filter(|_| press.is("k")) {
            let knobs = desk.draft().knobs(item).into_iter().map(|(knob, _)| Some(knob));
            desk.knob = press.next_among(knobs.chain([None]).collect(), Some(desk.knob)).flatten();
        } else if press.is("a") {
            navigator.open(Sheet::Palette);
        } else if press.is("e") {
            navigator.open(if desk.selected.is_some() { Sheet::Inspector } else { Sheet::Details });
        }
    }
}

fn nudge(desk: &mut Desk, step: Vec2, grid: Grid) {
    let item = *desk.selected.get_or_insert(Item::Tee);
    let bounds = desk.draft().bounds();
    let edit = match (desk.held(), desk.knob, desk.subject()) {
        (Some(&Edit::Drag(_, knob, to, _)), ..) => {
            Edit::Drag(item, knob, bounds.clamp(to + step), grid)
        }
        (Some(&Edit::Carry(_, shift, _)), ..) => Edit::Carry(item, shift + step, grid),
        (_, Some(knob), Some(at)) => Edit::Drag(item, knob, at + step, grid),
        _ => Edit::Carry(item, step, grid),
    };
    desk.hold(edit);
}

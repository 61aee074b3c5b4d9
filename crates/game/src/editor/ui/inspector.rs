//! The selected item's role, locks and numbers.

use bevy::prelude::*;
use geo_levels::editor::{Draft, Edit, Game, Item, Rules, ShotKind, Thing};

use crate::editor::state::{EditorState, Intent};
use crate::editor::words::{field_name, handle_name, item_name, role_name};
use crate::layout::{GAP, TARGET};
use crate::text::tr;
use crate::widgets::{FIELD, Gui, Widgets};

pub(super) fn inspector_ui(
    mut gui: Gui,
    state: Res<EditorState>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(item) = state.selected else {
        gui.navigator.close();
        return Ok(());
    };
    gui.sheet(&item_name(&gui.text, state.draft(), item), 420.0, |ui| {
        intents.write_batch(item_ui(ui, state.draft(), item).map(Intent::Edit));
    })
}

pub(super) fn item_ui(ui: &mut Widgets, draft: &Draft, item: Item) -> Option<Edit> {
    let mut edit = None;
    if let (Item::Tee, Game::Puzzle(rules)) = (item, draft.game()) {
        edit = shot_ui(ui, rules);
    }
    if let Some((_, role)) = draft.thing(item).and_then(Thing::curve) {
        let roles = draft.game().roles();
        let names: Vec<_> = roles.iter().map(|&role| role_name(ui.text, role)).collect();
        let now = roles.iter().position(|&other| other == role).unwrap_or_default();
        edit = ui.tabs(&names, now).map(|chosen| Edit::Cast(item, roles[chosen]));
    }
    if let Some(Thing::Piece { start, free, .. }) = draft.thing(item) {
        ui.heading(&tr!(ui, "inspector-handles"));
        for (cell, &handle) in
            ui.tight_grid(start.handles().len(), 2, TARGET).into_iter().zip(start.handles())
        {
            let pressed = ui.chip(cell, &handle_name(ui.text, handle), free.contains(&handle));
            edit = edit.or(pressed.then_some(Edit::ToggleLock(item, handle)));
        }
    }
    ui.heading(&tr!(ui, "inspector-numbers"));
    let numbers = draft.numbers(item);
    for (cell, (field, value)) in ui.tight_grid(numbers.len(), 2, FIELD).into_iter().zip(numbers) {
        let typed = ui.number(cell, &field_name(ui.text, field), value);
        edit = edit.or(typed.map(|value| Edit::Set(item, field, value)));
    }
    edit
}

pub(super) fn shot_ui(ui: &mut Widgets, rules: &Rules) -> Option<Edit> {
    let kinds = [
        (ShotKind::Single, "shot-single"),
        (ShotKind::Fan, "shot-fan"),
        (ShotKind::AllRound, "shot-all-round"),
    ];
    let now =
        kinds.iter().position(|&(kind, _)| kind == ShotKind::of(&rules.shot)).unwrap_or_default();
    let shot =
        ui.tabs(&kinds.map(|(_, key)| tr!(ui, key)), now).map(|chosen| Edit::Shot(kinds[chosen].0));
    ui.gap(GAP - 4.0);
    let allowed = 1..=geo_levels::puzzle::MAX_BOUNCES;
    shot.or(ui.stepper(&tr!(ui, "bounces"), rules.bounces, allowed).map(Edit::Bounces))
}

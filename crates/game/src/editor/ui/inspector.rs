//! The selected item's role, locks and numbers.

use bevy::prelude::*;
use geo_levels::editor::{Draft, Edit, Game, Item, Rules, ShotKind, Thing};

use crate::editor::desk::{Desk, Intent};
use crate::editor::words::{field_name, handle_name, item_name, role_name};
use crate::layout::{GAP, TARGET};
use crate::text::tr;
use crate::ui::{FIELD, Gui, Kit};

pub(super) fn inspector_ui(
    mut gui: Gui,
    desk: Res<Desk>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(item) = desk.selected else {
        gui.navigator.close();
        return Ok(());
    };
    gui.sheet(&item_name(&gui.text, desk.draft(), item), 420.0, |kit| {
        intents.write_batch(item_ui(kit, desk.draft(), item).map(Intent::Edit));
    })
}

pub(super) fn item_ui(kit: &mut Kit, draft: &Draft, item: Item) -> Option<Edit> {
    let mut edit = None;
    if let (Item::Tee, Game::Puzzle(rules)) = (item, draft.game()) {
        edit = shot_ui(kit, rules);
    }
    if let Some((_, role)) = draft.thing(item).and_then(Thing::curve) {
        let roles = draft.game().roles();
        let names: Vec<_> = roles.iter().map(|&role| role_name(kit.text, role)).collect();
        let now = roles.iter().position(|&other| other == role).unwrap_or_default();
        edit = kit.tabs(&names, now).map(|chosen| Edit::Cast(item, roles[chosen]));
    }
    if let Some(Thing::Piece { start, free, .. }) = draft.thing(item) {
        kit.heading(&tr!(kit, "inspector-handles"));
        for (cell, &handle) in
            kit.tight_grid(start.handles().len(), 2, TARGET).into_iter().zip(start.handles())
        {
            let pressed = kit.chip(cell, &handle_name(kit.text, handle), free.contains(&handle));
            edit = edit.or(pressed.then_some(Edit::ToggleLock(item, handle)));
        }
    }
    kit.heading(&tr!(kit, "inspector-numbers"));
    let numbers = draft.numbers(item);
    for (cell, (field, value)) in kit.tight_grid(numbers.len(), 2, FIELD).into_iter().zip(numbers) {
        let typed = kit.number(cell, &field_name(kit.text, field), value);
        edit = edit.or(typed.map(|value| Edit::Set(item, field, value)));
    }
    edit
}

pub(super) fn shot_ui(kit: &mut Kit, rules: &Rules) -> Option<Edit> {
    let kinds = [
        (ShotKind::Single, "shot-single"),
        (ShotKind::Fan, "shot-fan"),
        (ShotKind::AllRound, "shot-all-round"),
    ];
    let now =
        kinds.iter().position(|&(kind, _)| kind == ShotKind::of(&rules.shot)).unwrap_or_default();
    let shot = kit
        .tabs(&kinds.map(|(_, key)| tr!(kit, key)), now)
        .map(|chosen| Edit::Shot(kinds[chosen].0));
    kit.gap(GAP - 4.0);
    let allowed = 1..=geo_levels::puzzle::MAX_BOUNCES;
    shot.or(kit.stepper(&tr!(kit, "bounces"), rules.bounces, allowed).map(Edit::Bounces))
}

//! The selected item's role, locks and numbers.

use bevy::prelude::*;
use geo_core::Edges;
use geo_edit::{Draft, DraftLevel, Edit, Item, Role, ShotKind};
use geo_levels::element::{Element, Piece};
use geo_levels::puzzle::{MAX_CROSSINGS, Puzzle};
use geo_levels::shape::Axes;

use super::lab;
use crate::layout::{GAP, TARGET};
use crate::screens::editor::state::{EditorState, Intent};
use crate::screens::editor::words::{edges_name, item_name, role_name};
use crate::text::{field_name, handle_name, tr};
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
    if let (Item::Tee, DraftLevel::Puzzle(puzzle)) = (item, draft.level()) {
        edit = shot_ui(ui, puzzle);
    }
    let (roles, role) = (Role::all(draft), draft.element(item).and_then(|it| Role::of(it.kind())));
    if let Some(role) = role.filter(|_| roles.len() > 1) {
        let names: Vec<_> =
            roles.iter().map(|&role| role_name(ui.text, role, draft.game())).collect();
        let now = roles.iter().position(|&other| other == role).unwrap_or_default();
        edit = ui.tabs(&names, now).map(|chosen| Edit::SetRole(item, roles[chosen]));
    }
    if let Some(Element::Piece(Piece { start, free, .. })) = draft.element(item) {
        ui.heading(&tr!(ui, "inspector-handles"));
        for (cell, &handle) in
            ui.tight_grid(start.handles().len(), 2, TARGET).into_iter().zip(start.handles())
        {
            let pressed = ui.chip(cell, &handle_name(ui.text, handle), free.contains(&handle));
            edit = edit.or(pressed.then_some(Edit::ToggleLock(item, handle)));
        }
    }
    let axes = draft.scene().is_lab().then(|| Axes::of(draft.scene().bounds()));
    if let Some((axes, conic)) = axes.zip(draft.element(item).and_then(|it| it.shape().conic())) {
        lab::facts_ui(ui, axes, conic);
    }
    ui.heading(&tr!(ui, "inspector-numbers"));
    let numbers = draft.numbers(item);
    // Each corner of an outline has three, and takes a row.
    let (corners, own) =
        numbers.into_iter().partition::<Vec<_>, _>(|(field, _)| field.is_of_corner());
    let mut cells = ui.tight_grid(own.len(), 2, FIELD);
    ui.gap(if own.is_empty() || corners.is_empty() { 0.0 } else { GAP / 2.0 });
    cells.extend(ui.tight_grid(corners.len(), 3, FIELD));
    for (cell, (field, value)) in cells.into_iter().zip(own.into_iter().chain(corners)) {
        let [shown, stored] = lab::conversions(axes, field.unit);
        let typed = ui.number(cell, &field_name(ui.text, field), shown(value));
        edit = edit.or(typed.map(|value| Edit::Set(item, field, stored(value))));
    }
    edit
}

pub(super) fn shot_ui(ui: &mut Widgets, puzzle: &Puzzle) -> Option<Edit> {
    let kinds = [
        (ShotKind::Single, "shot-single"),
        (ShotKind::Fan, "shot-fan"),
        (ShotKind::AllRound, "shot-all-round"),
        (ShotKind::Beam, "shot-beam"),
    ];
    let now =
        kinds.iter().position(|&(kind, _)| kind == ShotKind::of(&puzzle.shot)).unwrap_or_default();
    let mut shot = None;
    // Four names do not fit one row on a phone.
    for (first, row) in (0..).step_by(2).zip(kinds.chunks(2)) {
        let names: Vec<_> = row.iter().map(|&(_, key)| tr!(ui, key)).collect();
        shot = shot.or(ui.tabs(&names, now.wrapping_sub(first)).map(|it| Edit::Shot(row[it].0)));
        ui.gap(if first == 0 { 4.0 } else { 0.0 });
    }
    ui.gap(GAP - 4.0);
    let bounces = ui.stepper(&tr!(ui, "bounces"), puzzle.bounces, puzzle.bounce_limits());
    let crossings = puzzle.has_crossings().then(|| {
        ui.gap(GAP - 4.0);
        ui.stepper(&tr!(ui, "crossings"), puzzle.crossings, 0..=MAX_CROSSINGS)
    });
    shot.or(bounces.map(Edit::Bounces)).or(crossings.flatten().map(Edit::Crossings))
}

pub(super) fn edges_ui(ui: &mut Widgets, now: Edges) -> Option<Edit> {
    ui.heading(&tr!(ui, "edges"));
    let mut edit = None;
    // Five names do not fit one row on a phone.
    for row in Edges::ALL.chunks(3) {
        let names: Vec<_> = row.iter().map(|&edges| edges_name(ui.text, edges)).collect();
        let chosen = row.iter().position(|&edges| edges == now);
        let pressed = ui.tabs(&names, chosen.unwrap_or(row.len()));
        edit = edit.or(pressed.map(|index| Edit::Edges(row[index])));
        ui.gap(4.0);
    }
    edit
}

//! The editor's HUD: the draft's status, the tools for the selected item, and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use geo_edit::{DraftLevel, Edit, Item, Words};
use geo_levels::Game;

use super::inspector::item_ui;
use crate::board::View;
use crate::input::shortcuts;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::platform::Request;
use crate::screens::editor::advice::{Advice, Advisor};
use crate::screens::editor::state::{EditorState, Intent};
use crate::screens::editor::words::{item_name, warning_words};
use crate::text::{Text, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, columns, scrolling, theme};

const SPACING: f32 = 6.0;

pub(super) fn title_ui(
    mut gui: Gui,
    state: Res<EditorState>,
    advisor: Res<Advisor>,
    view: Res<View>,
) -> Result {
    if state.draft().game() == Game::Putt {
        gui.scrim()?;
    }
    gui.mask(&view)?;
    let (standing, back) = (standing(&gui.text, &state, advisor.advice()), tr!(gui.text, "back"));
    let details = (Icon::Settings, "details", Sheet::Details);
    gui.board_title(
        &[state.draft().words(Words::Title).to_owned()],
        &standing,
        (Icon::Back, back),
        details,
        &shortcuts::EDITOR,
    )
}

pub(super) fn board_ui(mut gui: Gui, state: Res<EditorState>, view: Res<View>) -> Result {
    let draft = state.draft();
    let marks = match draft.scene().is_lab() {
        true => tr!(gui.text, "spoken-lab", place = gui.text.place(draft.scene().tee)),
        false => gui.text.tee_and_cup(draft.place_of(Item::Tee), draft.place_of(Item::Cup)),
    };
    let elements = tr!(gui.text, "spoken-elements", count = draft.scene().elements.len());
    gui.describe_board(&view, draft.scene().board.room(), &[marks, elements])
}

/// What the author should do next.
fn standing(text: &Text, state: &EditorState, advice: Option<Advice>) -> String {
    match (state.warning, advice, state.draft().game()) {
        (Some(warning), ..) => warning_words(text, warning),
        _ if state.draft().scene().is_lab() => tr!(text, "standing-lab"),
        _ if state.draft().has_proof() => tr!(text, "standing-proved"),
        (_, Some(Advice::Unreachable), _) => tr!(text, "advice-unreachable"),
        (_, _, Game::Putt) => tr!(text, "standing-hole"),
        _ => tr!(text, "standing-puzzle"),
    }
}

pub(super) fn panel_ui(
    mut gui: Gui,
    (mut state, advisor): (ResMut<EditorState>, Res<Advisor>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<Request>),
) -> Result {
    let area = gui.layout.panel;
    gui.region("editor panel", area, |ui| {
        let [context, tools, actions] = if ui.layout.landscape {
            let [actions, tools, context] = [54.0, 48.0, 48.0].map(|height| {
                let row = ui.row(height);
                ui.gap(8.0);
                row
            });
            [context, tools, actions]
        } else {
            let (height, gap) = if area.height() < 100.0 { (TARGET, 4.0) } else { (48.0, SPACING) };
            let context = area.with_max_y(area.top() + height);
            let row = area.with_min_y(context.bottom() + gap);
            let (tools, actions) = row.split_left_right_at_x(row.left() + 3.0 * (TARGET + SPACING));
            let tools = tools.with_max_x(tools.right() - SPACING);
            [context, ui.layout.handed(row, tools), ui.layout.handed(row, actions)]
        };
        let on_context = match state.selected {
            Some(item) => selected_ui(ui, context, &state, item),
            None if state.draft().scene().is_lab() => {
                let key = if state.shows_geometry { "lab-hide" } else { "lab-show" };
                if ui.button(context, Tone::Plain, &tr!(ui, key)) {
                    state.shows_geometry ^= true;
                }
                None
            }
            None => advice_ui(ui, context, &state, advisor.advice()),
        };
        let on_tools = tools_ui(ui, tools, &state);
        let on_actions = match state.shown().level() {
            DraftLevel::Puzzle(lab) if lab.is_lab() => {
                let export = || Request::Export {
                    file: state.shown().to_level().file_stem() + ".svg",
                    text: geo_draw::puzzle::lab_svg(lab, state.shows_geometry),
                };
                requests.write_batch(beside_share(ui, actions, "lab-export").then(export));
                None
            }
            DraftLevel::Puzzle(_) | DraftLevel::Hole(_) => actions_ui(ui, actions, &state),
        };
        intents.write_batch(on_context.map(Intent::Edit).or(on_tools).or(on_actions));

        // A large screen has room to show the numbers beside the board.
        if let Some(item) = state.selected.filter(|_| is_roomy(ui)) {
            scrolling(ui, area.with_min_y(context.bottom() + GAP), false, |ui| {
                intents.write_batch(item_ui(ui, state.shown(), item).map(Intent::Edit));
            });
        }
    })
}

fn is_roomy(ui: &Widgets) -> bool {
    ui.layout.landscape && !ui.layout.is_low()
}

fn selected_ui(ui: &mut Widgets, row: Rect, state: &EditorState, item: Item) -> Option<Edit> {
    let is_element = state.draft().element(item).is_some();
    let [turn, delete] = state.turn_and_delete(item);
    let is_corner = matches!(turn, Edit::RoundCorner(..));
    let buttons = [
        if is_corner { (Icon::Round, "round-corner", turn) } else { (Icon::Turn, "turn", turn) },
        (Icon::Duplicate, "duplicate", Edit::Duplicate(item)),
        if is_corner {
            (Icon::Minus, "remove-corner", delete)
        } else {
            (Icon::Delete, "delete", delete)
        },
    ];
    let width = if is_element { 3.0 * (TARGET + SPACING) } else { 0.0 };
    // A phone on its side has room below the name, and none beside it.
    let (name, tools) = if ui.layout.is_sideways_phone() {
        (row, row.translate(vec2(0.0, row.height() + 8.0)))
    } else {
        let (name, tools) = row.split_left_right_at_x(row.right() - width);
        (name, tools.with_min_x(tools.left() + SPACING))
    };
    let words = item_name(ui.text, state.draft(), item);
    if is_roomy(ui) {
        ui.label(name.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, &words, theme::TITLE);
    } else {
        if ui.card(name, &tr!(ui, "inspect", name = words.as_str())) {
            ui.navigator.open(Sheet::Inspector);
        }
        ui.label(
            name.shrink2(vec2(14.0, 0.0)).with_max_x(name.right() - 40.0),
            Align2::LEFT_CENTER,
            &words,
            theme::LABEL,
        );
        ui.icon(name.right_center() - vec2(24.0, 0.0), Icon::Settings, theme::ACTION);
    }
    let cells = columns(tools, 3, SPACING).zip(buttons).filter(|_| is_element);
    cells
        .filter(|(cell, (icon, name, _))| ui.tool_button(*cell, *icon, &tr!(ui, name), true))
        .last()
        .map(|(_, (.., edit))| edit)
}

/// With nothing selected: the solver's results for a hole, or else how to begin.
fn advice_ui(
    ui: &mut Widgets,
    row: Rect,
    state: &EditorState,
    advice: Option<Advice>,
) -> Option<Edit> {
    let (words, fair) = match (state.draft().level(), advice) {
        (DraftLevel::Hole(hole), Some(Advice::Played(tally))) => {
            let par = hole.par;
            let (average, fair) = (ui.text.decimal(tally.average(), 1), tally.fairer_par(par));
            let key = if fair.is_some() { "advice-average" } else { "advice-fair" };
            (tr!(ui, key, par = par, average = average), fair)
        }
        (DraftLevel::Hole(_), Some(Advice::Pending(share))) => {
            (tr!(ui, "advice-pending", percent = (share * 100.0).floor()), None)
        }
        (DraftLevel::Hole(_), Some(Advice::TooIntricate)) => (tr!(ui, "advice-intricate"), None),
        _ => (tr!(ui, "editor-tip"), None),
    };
    let line = row.shrink2(vec2(4.0, 0.0));
    let button = if ui.layout.landscape {
        let used = ui.within(line, |ui| ui.paragraph(Align::LEFT, &words, theme::NOTE));
        row.translate(vec2(0.0, used.height() + 8.0))
    } else {
        let button = row.with_min_x(row.right() - 104.0);
        let line = if fair.is_some() { line.with_max_x(button.left() - SPACING) } else { line };
        ui.label(line, Align2::LEFT_CENTER, &words, theme::NOTE);
        button
    };
    fair.filter(|&fair| ui.button(button, Tone::Plain, &tr!(ui, "advice-set-par", par = fair)))
        .map(Edit::Par)
}

fn tools_ui(ui: &mut Widgets, row: Rect, state: &EditorState) -> Option<Intent> {
    let buttons = [
        (Icon::Undo, "undo", state.editor.can_undo() || state.held().is_some()),
        (Icon::Redo, "redo", state.editor.can_redo()),
        (Icon::Plus, "add", true),
    ];
    let mut cells = columns(row, 3, SPACING);
    let [undo, redo, add] = buttons.map(|(icon, name, enabled)| {
        cells.next().is_some_and(|cell| ui.tool_button(cell, icon, &tr!(ui, name), enabled))
    });
    if add {
        ui.navigator.open(Sheet::Palette);
    }
    undo.then_some(Intent::Undo).or(redo.then_some(Intent::Redo))
}

/// The yellow button is the next step: Add, then Play, then Share.
fn actions_ui(ui: &mut Widgets, row: Rect, state: &EditorState) -> Option<Intent> {
    let is_empty = state.draft().scene().elements.is_empty() && state.warning.is_some();
    let is_played = if state.shown().has_proof() {
        beside_share(ui, row, "play")
    } else if !is_empty {
        ui.button(row, Tone::Primary, &tr!(ui, "play"))
    } else {
        if ui.button(row, Tone::Primary, &tr!(ui, "add-mirror")) {
            ui.navigator.open(Sheet::Palette);
        }
        false
    };
    is_played.then_some(Intent::Play)
}

/// Share, and beside it a plain button with the message `key`. Returns whether that was pressed.
fn beside_share(ui: &mut Widgets, row: Rect, key: &str) -> bool {
    let (other, share) = row.split_left_right_at_fraction(0.42);
    if ui.button(share, Tone::Primary, &tr!(ui, "share")) {
        ui.navigator.open(Sheet::Publish);
    }
    ui.button(other.with_max_x(other.right() - SPACING), Tone::Plain, &tr!(ui, key))
}

//! A draft's name, other text and rules, and the actions on the whole draft.

use bevy::prelude::*;
use geo_draw as draw;
use geo_edit::{DraftLevel, Edit, Grid, Words};
use geo_levels::hole::MAX_PAR;
use geo_levels::{Game, Theme};

use super::inspector::{edges_ui, shot_ui};
use super::tray::tray_ui;
use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::platform::Request;
use crate::play::EditDraft;
use crate::screens::editor::state::{EditorState, Intent};
use crate::screens::editor::words::{theme_name, warning_words};
use crate::storage::{Histories, SavedLevels};
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone, Widgets};

const FIELDS: [(Words, &str); 4] = [
    (Words::Title, "title"),
    (Words::Author, "author"),
    (Words::Hint, "hint"),
    (Words::Why, "why"),
];

pub(super) fn details_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut state, mut toast): (ResMut<EditorState>, ResMut<Toast>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<Request>),
) -> Result {
    gui.sheet(&tr!(gui.text, "details"), 420.0, |ui| {
        let draft = state.draft().clone();
        let fields = match draft.game() {
            _ if draft.scene().is_lab() => &FIELDS[..2],
            Game::Putt => &FIELDS[..3],
            Game::Build => &FIELDS,
        };
        for &(words, label) in fields {
            let label =
                if words == Words::Hint && draft.game() == Game::Putt { "tip" } else { label };
            let typed = ui.field_row(&tr!(ui, label), draft.words(words));
            intents.write_batch(typed.map(|typed| Intent::Edit(Edit::Write(words, typed))));
        }
        let rule = match draft.level() {
            DraftLevel::Puzzle(puzzle) => {
                let rule =
                    shot_ui(ui, puzzle).or(puzzle.tray.as_ref().and_then(|it| tray_ui(ui, it)));
                rule.or(edges_ui(ui, puzzle.board.edges))
            }
            DraftLevel::Hole(hole) => {
                let par = ui.stepper(&tr!(ui, "par"), hole.par, 1..=MAX_PAR).map(Edit::Par);
                par.or(themes_ui(ui, hole.theme)).or(edges_ui(ui, hole.edges))
            }
        };
        intents.write_batch(rule.map(Intent::Edit));

        ui.gap(GAP - 4.0);
        let mut snaps = state.grid == Grid::On;
        ui.switch(&tr!(ui, "grid"), &tr!(ui, "grid-note"), &mut snaps);
        if snaps != (state.grid == Grid::On) {
            state.grid = if snaps { Grid::On } else { Grid::Off };
        }
        match (ui.choices(Tone::Plain, &["export-level", "copy-draft", "discard"]), state.warning) {
            (Some("export-level"), Some(warning)) => toast.remark(warning_words(ui.text, warning)),
            (Some("export-level"), None) => {
                let level = draft.to_level();
                requests.write(Request::Export { file: level.file_name(), text: level.to_ron() });
            }
            (Some("copy-draft"), _) => {
                commands.trigger(EditDraft::new(draft));
                toast.flash(tr!(ui, "copy-draft-done"));
            }
            (Some(_), _) => ui.navigator.open(Sheet::Discard),
            (None, _) => {}
        }
    })
}

fn themes_ui(ui: &mut Widgets, now: Theme) -> Option<Edit> {
    ui.heading(&tr!(ui, "theme"));
    let (height, mut edit) = (ui.width() / 4.0 + 14.0, None);
    for (cell, theme) in ui.tight_grid(Theme::ALL.len(), 4, height).into_iter().zip(Theme::ALL) {
        let pressed =
            ui.swatch(cell, &theme_name(ui.text, theme), theme, || draw::draft::swatch(theme));
        if theme == now {
            ui.mark_chosen(cell, &theme_name(ui.text, theme));
        }
        edit = edit.or(pressed.then_some(Edit::Theme(theme)));
    }
    edit
}

pub(super) fn discard_ui(
    mut gui: Gui,
    state: Res<EditorState>,
    (mut levels, mut histories): (ResMut<SavedLevels>, ResMut<Histories>),
) -> Result {
    let note = tr!(gui.text, "discard-note", name = state.draft().words(Words::Title));
    if gui.confirm(["discard-title", "discard-keep", "discard-confirm"], &note)? {
        levels.remove_draft(state.id);
        histories.forget_draft(state.id);
        gui.navigator.go(Screen::Community);
    }
    Ok(())
}

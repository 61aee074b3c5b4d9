//! A draft's words and rules, and what can be done with it as a whole.

use bevy::prelude::*;
use geo_levels::editor::{Edit, Game, Grid, Words};
use geo_levels::hole::MAX_PAR;

use super::inspector::shot_ui;
use crate::editor::desk::{Desk, Intent};
use crate::editor::words::snag_words;
use crate::layout::GAP;
use crate::navigation::{Screen, Sheet};
use crate::platform::Request;
use crate::progress::{Histories, Levels};
use crate::text::tr;
use crate::ui::{Gui, Toast, Tone};

const FIELDS: [(Words, &str); 4] = [
    (Words::Title, "title"),
    (Words::Author, "author"),
    (Words::Hint, "hint"),
    (Words::Why, "why"),
];

pub(super) fn details_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut desk, mut levels, mut toast): (ResMut<Desk>, ResMut<Levels>, ResMut<Toast>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<Request>),
) -> Result {
    gui.sheet(&tr!(gui.text, "details"), 420.0, |kit| {
        let draft = desk.draft().clone();
        let fields = if matches!(draft.game(), Game::Hole { .. }) { &FIELDS[..3] } else { &FIELDS };
        for &(words, label) in fields {
            let typed = kit.field_row(&tr!(kit, label), draft.words(words));
            intents.write_batch(typed.map(|typed| Intent::Edit(Edit::Write(words, typed))));
        }
        let rule = match draft.game() {
            Game::Puzzle(rules) => shot_ui(kit, rules),
            &Game::Hole { par, .. } => {
                kit.stepper(&tr!(kit, "par"), par, 1..=MAX_PAR).map(Edit::Par)
            }
            _ => None,
        };
        intents.write_batch(rule.map(Intent::Edit));

        kit.gap(GAP - 4.0);
        let mut snaps = desk.grid == Grid::On;
        kit.switch(&tr!(kit, "grid"), &tr!(kit, "grid-note"), &mut snaps);
        if snaps != (desk.grid == Grid::On) {
            desk.grid = if snaps { Grid::On } else { Grid::Off };
        }
        match (kit.choices(Tone::Plain, &["export-level", "copy-draft", "discard"]), desk.snag) {
            (Some("export-level"), Some(snag)) => toast.remark(snag_words(kit.text, snag)),
            (Some("export-level"), None) => {
                let level = draft.level();
                requests.write(Request::Export { file: level.file_name(), text: level.to_ron() });
            }
            (Some("copy-draft"), _) => {
                Desk::begin_new(draft, &mut levels, &mut commands, kit.navigator);
                toast.flash(tr!(kit, "copy-draft-done"));
            }
            (Some(_), _) => kit.navigator.open(Sheet::Discard),
            (None, _) => {}
        }
    })
}

pub(super) fn discard_ui(
    mut gui: Gui,
    desk: Res<Desk>,
    (mut levels, mut histories): (ResMut<Levels>, ResMut<Histories>),
) -> Result {
    let note = tr!(gui.text, "discard-note", name = desk.draft().words(Words::Title));
    if gui.confirm(["discard-title", "discard-keep", "discard-confirm"], &note)? {
        levels.remove_draft(desk.id);
        histories.forget_draft(desk.id);
        gui.navigator.go(Screen::Community);
    }
    Ok(())
}

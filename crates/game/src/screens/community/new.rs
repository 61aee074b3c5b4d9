//! Starting a draft: from nothing, or from a built-in level.

use bevy::prelude::*;
use geo_draw::{self as draw, Picture};
use geo_edit::Draft;
use geo_levels::catalogue::{LevelKey, courses, stages};
use geo_levels::{Game, Level};

use crate::navigation::{Screen, Sheet};
use crate::play::{self, EditDraft};
use crate::storage::SavedLevels;
use crate::text::{course_name, stage_name, tr};
use crate::widgets::{Gui, Tone, Widgets};

pub(super) fn new_ui(mut commands: Commands, mut gui: Gui, levels: Res<SavedLevels>) -> Result {
    gui.sheet(&tr!(gui.text, "new-level"), 400.0, |ui| {
        let number = levels.drafts().len() + 1;
        let kinds: [([&str; 3], fn() -> Picture, fn(&str) -> Draft); 4] = [
            (
                ["kind-puzzle", "new-puzzle-note", "new-puzzle-title"],
                draw::puzzle::badge,
                Draft::puzzle,
            ),
            (
                ["kind-construction", "new-construction-note", "new-puzzle-title"],
                draw::puzzle::tray_badge,
                Draft::construction,
            ),
            (["kind-hole", "new-hole-note", "new-hole-title"], draw::putt::badge, Draft::hole),
            (["kind-lab", "new-lab-note", "new-lab-title"], draw::puzzle::lab_badge, Draft::lab),
        ];
        for ([name, note, title], badge, begin) in kinds {
            if ui.badge_card(&tr!(ui, name), &tr!(ui, note), None, badge) {
                commands.trigger(EditDraft::new(begin(&tr!(ui, title, number = number))));
            }
        }
        if ui.wide_button(Tone::Plain, &tr!(ui, "new-remix")) {
            ui.navigator.go(Screen::Remix);
        }
        if let Some(key) = ui.choices(Tone::Plain, &["new-course", "new-set"]) {
            ui.navigator.close();
            ui.navigator.open(Sheet::Join(if key == "new-set" { Game::Build } else { Game::Putt }));
        }
    })
}

pub(super) fn remix_ui(mut commands: Commands, mut gui: Gui) -> Result {
    gui.page(&tr!(gui.text, "remix"), 1120.0, |ui| {
        let mut chosen = None;
        for course in courses() {
            ui.heading(&course_name(ui.text, course));
            for (tile, entry) in ui.tiles(course.entries.len()).into_iter().zip(&course.entries) {
                chosen =
                    chosen.or(tile_ui(ui, tile, &entry.key, || Level::Hole(entry.level.clone())));
            }
        }
        for stage in stages() {
            ui.heading(&stage_name(ui.text, stage));
            for (tile, entry) in ui.tiles(stage.entries.len()).into_iter().zip(&stage.entries) {
                chosen =
                    chosen.or(tile_ui(ui, tile, &entry.key, || Level::Puzzle(entry.level.clone())));
            }
        }
        if let Some(level) = chosen {
            play::remix(&mut commands, &level);
        }
    })
}

/// Returns the level if its tile was pressed.
fn tile_ui(
    ui: &Widgets,
    tile: bevy_egui::egui::Rect,
    key: &LevelKey,
    level: impl Fn() -> Level,
) -> Option<Level> {
    let level = ui.text.translated(key.id(), ui.is_near_view(tile).then(level)?);
    let name = level.name();
    let (pressed, words) =
        ui.tile(tile, name, name, |area| ui.thumbnail(area, key, || draw::preview(&level)));
    ui.status(words, &super::kind(ui.text, &level), None, false);
    pressed.then_some(level)
}

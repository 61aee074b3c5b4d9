//! Starting a draft: from nothing, or from a built-in level.

use bevy::prelude::*;
use geo_levels::catalogue::{LevelKey, courses, stages};
use geo_levels::editor::Draft;
use geo_levels::{Level, look};

use crate::editor::Desk;
use crate::navigation::{Screen, Sheet};
use crate::progress::Levels;
use crate::text::tr;
use crate::ui::{Gui, Kit, Tone};
use crate::{build, putt};

pub(super) fn new_ui(mut commands: Commands, mut gui: Gui, mut levels: ResMut<Levels>) -> Result {
    gui.sheet(&tr!(gui.text, "new-level"), 400.0, |kit| {
        let number = levels.drafts().len() + 1;
        let (puzzle, hole) = (tr!(kit, "kind-puzzle"), tr!(kit, "kind-hole"));
        let mut draft = None;
        if kit.badge_card(&puzzle, &tr!(kit, "new-puzzle-note"), None, look::build::badge) {
            draft = Some(Draft::puzzle(&tr!(kit, "new-puzzle-title", number = number)));
        }
        if kit.badge_card(&hole, &tr!(kit, "new-hole-note"), None, look::putt::badge) {
            draft = Some(Draft::hole(&tr!(kit, "new-hole-title", number = number)));
        }
        if let Some(draft) = draft {
            Desk::begin_new(draft, &mut levels, &mut commands, kit.navigator);
        }
        if kit.wide_button(Tone::Plain, &tr!(kit, "new-remix")) {
            kit.navigator.go(Screen::Remix);
        }
        if kit.wide_button(Tone::Plain, &tr!(kit, "new-course")) {
            kit.navigator.close();
            kit.navigator.open(Sheet::NewCourse);
        }
    })
}

pub(super) fn remix_ui(mut commands: Commands, mut gui: Gui, mut levels: ResMut<Levels>) -> Result {
    gui.page(&tr!(gui.text, "remix"), 1120.0, |kit| {
        let mut chosen = None;
        for course in courses() {
            kit.heading(&putt::course_name(kit.text, course));
            for (tile, entry) in kit.tiles(course.entries.len()).into_iter().zip(&course.entries) {
                chosen =
                    chosen.or(tile_ui(kit, tile, &entry.key, || Level::Hole(entry.level.clone())));
            }
        }
        for stage in stages() {
            kit.heading(&build::stage_name(kit.text, stage));
            for (tile, entry) in kit.tiles(stage.entries.len()).into_iter().zip(&stage.entries) {
                chosen = chosen
                    .or(tile_ui(kit, tile, &entry.key, || Level::Puzzle(entry.level.clone())));
            }
        }
        if let Some(level) = chosen {
            Desk::remix(&level, &mut levels, &mut commands, kit.navigator);
        }
    })
}

/// Returns the level if its tile was pressed.
fn tile_ui(
    kit: &Kit,
    tile: bevy_egui::egui::Rect,
    key: &LevelKey,
    level: impl Fn() -> Level,
) -> Option<Level> {
    let level = kit.text.translated(key.id(), kit.is_near_view(tile).then(level)?);
    let name = level.name();
    let (pressed, words) =
        kit.tile(tile, name, name, |area| kit.thumbnail(area, key, || look::preview(&level)));
    kit.status(words, &super::kind(kit.text, &level), None, false);
    pressed.then_some(level)
}

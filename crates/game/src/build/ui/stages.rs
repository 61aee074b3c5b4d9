//! Choosing a puzzle. All of them are open.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_levels::catalogue::{Entry, Stage, stages};
use geo_levels::look::build as look;
use geo_levels::puzzle::Puzzle;
use geo_levels::save::Mark;

use super::stage_name;
use crate::build::Bench;
use crate::layout::GAP;
use crate::progress::Progress;
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, theme};

pub(super) fn stages_ui(mut commands: Commands, mut gui: Gui, progress: Res<Progress>) -> Result {
    gui.page(&tr!(gui.text, "build"), 1120.0, |kit| {
        let mut number = 0;
        for (stage_index, stage) in stages().iter().enumerate() {
            kit.gap(if stage_index == 0 { 0.0 } else { 2.0 * GAP });
            heading_ui(kit, stage, &progress);
            for (index, tile) in kit.tiles(stage.entries.len()).into_iter().enumerate() {
                number += 1;
                let entry = &stage.entries[index];
                if puzzle_ui(kit, tile, number, entry, progress.mark(entry)) {
                    Bench::begin_at((stage_index, index), &progress, &mut commands, kit.navigator);
                }
            }
        }
    })
}

fn heading_ui(kit: &mut Kit, stage: &Stage, progress: &Progress) {
    let puzzles = stage.entries.len();
    let solved = progress.solved_in(stage);
    let row = kit.row(28.0).shrink2(vec2(4.0, 0.0));
    let count = tr!(kit, "stage-progress", solved = solved, puzzles = puzzles);
    let count = kit.label(row, Align2::RIGHT_CENTER, &count, theme::NOTE);
    kit.label(
        row.with_max_x(count.left() - GAP),
        Align2::LEFT_CENTER,
        &stage_name(kit.text, stage),
        theme::TITLE,
    );
    let bar = kit.row(8.0).shrink2(vec2(4.0, 2.0));
    kit.progress_bar(bar, solved as f32 / puzzles as f32);
    kit.gap(GAP - 2.0);
}

/// A solved puzzle shows its answer; any other shows its start.
fn puzzle_ui(
    kit: &Kit,
    tile: Rect,
    number: usize,
    entry: &Entry<Puzzle>,
    mark: Option<Mark>,
) -> bool {
    let puzzle = &entry.level;
    let name = kit.text.name_of(entry);
    let spoken = tr!(kit, "puzzle-tile", number = number, name = name.as_str());
    let (pressed, words) = kit.tile(tile, &spoken, &name, |area| {
        kit.thumbnail(area, (&entry.key, mark.is_some()), || {
            let arrangement = if mark.is_some() { puzzle.solution() } else { puzzle.start() };
            let paths = mark.map(|_| look::paths(puzzle, &arrangement));
            let picture = paths.into_iter().chain([look::arranged(puzzle, &arrangement)]).collect();
            (picture, look::frame(puzzle))
        });
    });
    let (status, icon) = match mark {
        Some(Mark::Unaided) => ("puzzle-unaided", Some(Icon::Star)),
        Some(_) => ("puzzle-solved", Some(Icon::Tick)),
        None => ("puzzle-open", None),
    };
    kit.status(words, &tr!(kit, status), icon, mark == Some(Mark::Unaided));
    pressed
}

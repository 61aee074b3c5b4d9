//! Choosing a puzzle. All of them are open.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_draw::puzzle as draw;
use geo_levels::catalogue::{Entry, Stage, stages};
use geo_levels::puzzle::Puzzle;
use geo_save::Grade;

use crate::layout::GAP;
use crate::play::PlayPuzzle;
use crate::storage::Progress;
use crate::text::{stage_name, tr};
use crate::widgets::{Gui, Icon, Widgets, theme};

pub(super) fn stages_ui(mut commands: Commands, mut gui: Gui, progress: Res<Progress>) -> Result {
    gui.page(&tr!(gui.text, "build"), 1120.0, |ui| {
        let mut number = 0;
        for (stage_index, stage) in stages().iter().enumerate() {
            ui.gap(if stage_index == 0 { 0.0 } else { 2.0 * GAP });
            heading_ui(ui, stage, &progress);
            for (index, tile) in ui.tiles(stage.entries.len()).into_iter().enumerate() {
                number += 1;
                let entry = &stage.entries[index];
                if puzzle_ui(ui, tile, number, entry, progress.mark(entry)) {
                    commands.trigger(PlayPuzzle::built_in((stage_index, index)));
                }
            }
        }
    })
}

fn heading_ui(ui: &mut Widgets, stage: &Stage, progress: &Progress) {
    let puzzles = stage.entries.len();
    let solved = progress.solved_in(stage);
    let row = ui.row(28.0).shrink2(vec2(4.0, 0.0));
    let count = tr!(ui, "stage-progress", solved = solved, puzzles = puzzles);
    let count = ui.label(row, Align2::RIGHT_CENTER, &count, theme::NOTE);
    ui.label(
        row.with_max_x(count.left() - GAP),
        Align2::LEFT_CENTER,
        &stage_name(ui.text, stage),
        theme::TITLE,
    );
    let bar = ui.row(8.0).shrink2(vec2(4.0, 2.0));
    ui.progress_bar(bar, solved as f32 / puzzles as f32);
    ui.gap(GAP - 2.0);
}

/// A solved puzzle shows its answer; any other shows its start.
fn puzzle_ui(
    ui: &Widgets,
    tile: Rect,
    number: usize,
    entry: &Entry<Puzzle>,
    mark: Option<Grade>,
) -> bool {
    let puzzle = &entry.level;
    let name = ui.text.name_of(entry);
    let spoken = tr!(ui, "puzzle-tile", number = number, name = name.as_str());
    let (pressed, words) = ui.tile(tile, &spoken, &name, |area| {
        ui.thumbnail(area, (&entry.key, mark.is_some()), || {
            let arrangement = if mark.is_some() { puzzle.solution() } else { puzzle.start() };
            let paths = mark.map(|_| draw::paths(puzzle, &arrangement));
            let picture = paths.into_iter().chain([draw::arranged(puzzle, &arrangement)]).collect();
            draw::close_up(picture, puzzle.board)
        });
    });
    let (status, icon) = match mark {
        Some(Grade::Unaided) => ("puzzle-unaided", Some(Icon::Star)),
        Some(_) => ("puzzle-solved", Some(Icon::Tick)),
        None => ("puzzle-open", None),
    };
    ui.status(words, &tr!(ui, status), icon, mark == Some(Grade::Unaided));
    pressed
}

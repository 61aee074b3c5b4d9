//! Choosing a puzzle. All of them are open.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_draw::puzzle as draw;
use geo_levels::catalogue::{Entry, Stage, stages};
use geo_levels::puzzle::{Puzzle, Star};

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
                if puzzle_ui(ui, tile, number, entry, &progress) {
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
    let stars: Vec<_> = stage.entries.iter().flat_map(|entry| progress.stars(entry)).collect();
    let earned = stars.iter().filter(|&&(_, is_earned)| is_earned).count();
    let stars =
        ui.label(row, Align2::RIGHT_CENTER, &format!("{earned}/{}", stars.len()), theme::NOTE);
    ui.star(stars.left_center() - vec2(11.0, 0.0), earned > 0);
    // A narrow screen leaves the count to the bar.
    let count = match ui.width() < 340.0 {
        true => stars.translate(vec2(-14.0, 0.0)),
        false => {
            ui.label(row.with_max_x(stars.left() - 34.0), Align2::RIGHT_CENTER, &count, theme::NOTE)
        }
    };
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

/// A solved puzzle shows an answer, and its stars in colour. Any other shows its start.
fn puzzle_ui(
    ui: &Widgets,
    tile: Rect,
    number: usize,
    entry: &Entry<Puzzle>,
    progress: &Progress,
) -> bool {
    let (puzzle, is_solved) = (&entry.level, progress.best_grade(entry).is_some());
    let name = ui.text.name_of(entry);
    let spoken = tr!(ui, "puzzle-tile", number = number, name = name.as_str());
    // Far from the view, a tile need only be there for Tab and for a screen reader.
    if !ui.is_near_view(tile) {
        return ui.bare_button(tile, &spoken);
    }
    let (pressed, words) =
        ui.tile(tile, &spoken, &name, |area| {
            // With a tray it is the player's own, since a stored one may give away a star.
            let own = Star::Glass(0).best(progress.solves(entry)).filter(|_| puzzle.tray.is_some());
            let own = own.map(|solve| &solve.construction);
            ui.thumbnail(area, (&entry.key, is_solved, own.map(|it| it.glass().to_bits())), || {
                match own.filter(|it| puzzle.can_make(it)) {
                    Some(own) => draw::solved(puzzle, own),
                    None if is_solved => draw::solved(puzzle, &puzzle.answer()),
                    None => draw::close_up(draw::arranged(puzzle, &puzzle.start()), puzzle.board),
                }
            });
        });
    if is_solved {
        let earned: Vec<_> =
            progress.stars(entry).into_iter().map(|(_, is_earned)| is_earned).collect();
        ui.stars(words, Align2::LEFT_CENTER, &earned);
        ui.icon(words.right_center() - vec2(7.0, 0.0), Icon::Tick, theme::ACTION);
    } else {
        ui.status(words, &number.to_string(), None, false);
    }
    pressed
}

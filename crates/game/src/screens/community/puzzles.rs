//! The parts of a shared level's sheet that list puzzles: those of a set, and who has solved them.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_draw::puzzle as draw;
use geo_levels::catalogue::Entry;
use geo_levels::puzzle::{Puzzle, Star, Verdict};
use geo_levels::set::Set;
use geo_levels::solutions::{Solutions, Solved};
use geo_levels::{Level, link};

use crate::layout::{GAP, TARGET};
use crate::play::{PlayPuzzle, PuzzleSource, shared_entry};
use crate::storage::{Progress, SavedLevels};
use crate::text::tr;
use crate::widgets::{Icon, Widgets, theme};

/// The verified solutions in the library that are to the puzzles of `level`, the best first. Their
/// copies of the puzzles must be the very same, or a sender could set their own targets.
pub(super) fn received(level: &Level, levels: &SavedLevels) -> Vec<Solutions> {
    let ours = level.puzzles();
    let links = levels.opened().into_iter().filter(|_| !ours.is_empty());
    let mut all: Vec<_> = links.filter_map(link::read_solutions).collect();
    all.retain(|it| it.puzzles.iter().all(|solved| ours.contains(&&solved.puzzle)));
    all.retain(|it| !matches!(level, Level::Solutions(shown) if shown == it));
    all.retain(|it| it.prove() == Verdict::Accepted);
    all.sort_by_cached_key(|it| std::cmp::Reverse((it.stars()[0], it.solved())));
    all
}

/// Starts on the puzzles of a set, or on those that someone has solved, at the first that the player
/// has not.
pub(super) fn play(commands: &mut Commands, level: &Level, progress: &Progress) {
    let puzzles = level.puzzles();
    let open = puzzles.iter().position(|it| progress.best_grade(&shared_entry(it)).is_none());
    let next = match puzzles[..] {
        [puzzle] => Some(PlayPuzzle::new(shared_entry(puzzle).into(), PuzzleSource::Shared)),
        _ => PlayPuzzle::in_set(Arc::new(level.clone()), open.unwrap_or_default()),
    };
    next.into_iter().for_each(|next| commands.trigger(next));
}

/// The introduction of `set`, and a tile for each of its `entries`. Returns the index of one that was pressed.
pub(super) fn set_ui(
    ui: &mut Widgets,
    set: &Set,
    entries: &[Entry<Puzzle>],
    progress: &Progress,
) -> Option<usize> {
    if !set.introduction.is_empty() {
        ui.paragraph(Align::LEFT, &set.introduction, theme::BODY);
        ui.gap(GAP);
    }
    let mut pressed = None;
    for (index, (tile, entry)) in ui.tiles(entries.len()).into_iter().zip(entries).enumerate() {
        let puzzle = &entry.level;
        let (is_pressed, words) = ui.tile(tile, &puzzle.name, &puzzle.name, |area| {
            ui.thumbnail(area, &entry.key, || {
                draw::close_up(draw::arranged(puzzle, &puzzle.start()), puzzle.board)
            });
        });
        if progress.best_grade(entry).is_some() {
            let earned: Vec<_> =
                progress.stars(entry).into_iter().map(|(_, is_earned)| is_earned).collect();
            ui.stars(words, Align2::LEFT_CENTER, &earned);
            ui.icon(words.right_center() - vec2(7.0, 0.0), Icon::Tick, theme::ACTION);
        } else {
            ui.status(words, &(index + 1).to_string(), None, false);
        }
        pressed = pressed.or(is_pressed.then_some(index));
    }
    pressed
}

/// A row for each puzzle, with its stars. A solution is shown only once its row is pressed, since the
/// reader may not have solved the puzzle yet.
pub(super) fn solutions_ui(ui: &mut Widgets, solutions: &Solutions, link: &str) {
    for (page, solved @ Solved { puzzle, solves }) in (1..).zip(&solutions.puzzles) {
        let (row, name) = (ui.row(TARGET + 4.0), ui.text.name_of(&shared_entry(puzzle)));
        let (inner, is_open) = (row.shrink2(vec2(14.0, 0.0)), ui.navigator.stack.page == page);
        let used = if solves.is_empty() {
            ui.panel(row);
            ui.label(inner, Align2::RIGHT_CENTER, &tr!(ui, "solutions-open"), theme::NOTE)
        } else {
            if ui.card(row, &name) {
                ui.navigator.stack.page = if is_open { 0 } else { page };
                ui.navigator.guard();
            }
            ui.icon(inner.right_center() - vec2(6.0, 0.0), Icon::Tick, theme::ACTION);
            ui.stars(inner.with_max_x(inner.right() - 22.0), Align2::RIGHT_CENTER, &solved.stars())
        };
        ui.label(
            inner.with_max_x(used.left() - 6.0),
            Align2::LEFT_CENTER,
            &name,
            theme::LABEL.sized(15.0),
        );
        ui.gap(4.0);
        if is_open {
            let cells = ui.tight_grid(solves.len(), solves.len().max(1), 220.0);
            for (index, (cell, solve)) in cells.into_iter().zip(solves).enumerate() {
                let (picture, words) = cell.split_top_bottom_at_y(cell.bottom() - 22.0);
                ui.thumbnail(picture, (link, page, index), || {
                    draw::solved(puzzle, &solve.construction)
                });
                if puzzle.stars().iter().any(|star| matches!(star, Star::Glass(_))) {
                    let (pieces, glass) =
                        (solve.construction.pieces.len(), solve.construction.glass().ceil());
                    ui.label(
                        words,
                        Align2::CENTER_CENTER,
                        &tr!(ui, "solutions-counts", pieces = pieces, glass = glass),
                        theme::NOTE,
                    );
                }
            }
        }
    }
}

/// A row for each player who has sent solutions. Returns the ones that were pressed.
pub(super) fn received_ui(ui: &mut Widgets, received: &[Solutions]) -> Option<Level> {
    if !received.is_empty() {
        ui.heading(&tr!(ui, "solutions-received"));
    }
    let mut pressed = None;
    for solutions in received {
        let (row, name) = (ui.row(TARGET + 4.0), ui.text.rival(&solutions.player));
        ui.gap(4.0);
        pressed = pressed.or(ui.card(row, &name).then(|| Level::Solutions(solutions.clone())));
        let ([earned, all], inner) = (solutions.stars(), row.shrink2(vec2(14.0, 0.0)));
        let stars = ui.label(inner, Align2::RIGHT_CENTER, &format!("{earned}/{all}"), theme::NOTE);
        ui.star(stars.left_center() - vec2(11.0, 0.0), earned > 0);
        let solved = tr!(
            ui,
            "stage-progress",
            solved = solutions.solved(),
            puzzles = solutions.puzzles.len()
        );
        let used = ui.label(
            inner.with_max_x(stars.left() - 32.0),
            Align2::RIGHT_CENTER,
            &solved,
            theme::NOTE,
        );
        ui.label(
            inner.with_max_x(used.left() - 6.0),
            Align2::LEFT_CENTER,
            &name,
            theme::LABEL.sized(15.0),
        );
    }
    pressed
}

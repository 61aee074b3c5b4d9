//! Putting several of the player's holes together as a course, or puzzles as a set.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Vec2, vec2};
use geo_draw as draw;
use geo_edit::{DraftLevel, Words};
use geo_levels::course::{Course, MAX_HOLES, MIN_HOLES};
use geo_levels::set::{MAX_PUZZLES, MIN_PUZZLES, Set};
use geo_levels::{Game, Level, check_sentence};
use geo_save::DraftId;

use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::play::ShareLevel;
use crate::storage::{Progress, SavedLevels};
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone, Widgets, theme};

pub(super) fn join_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut levels, mut progress, mut toast): (ResMut<SavedLevels>, ResMut<Progress>, ResMut<Toast>),
    (mut order, mut name, mut introduction): (Local<Vec<DraftId>>, Local<String>, Local<String>),
) -> Result {
    let Some(Sheet::Join(game)) = gui.navigator.stack.sheet() else { return Ok(()) };
    let ([title, needs, untitled, pick], [fewest, most]) = match game {
        Game::Putt => (
            ["new-course", "course-needs-holes", "new-course-title", "course-pick"],
            [MIN_HOLES, MAX_HOLES],
        ),
        Game::Build => (
            ["new-set", "set-needs-puzzles", "new-set-title", "set-pick"],
            [MIN_PUZZLES, MAX_PUZZLES],
        ),
    };
    // On the sheet's first frame, clear what was chosen the last time.
    if std::mem::replace(&mut gui.navigator.stack.page, 1) == 0 {
        (*order, *name, *introduction) = default();
    }
    gui.sheet(&tr!(gui.text, title), 520.0, |ui| {
        let mut ready = levels.drafts();
        ready.retain(|(_, it)| it.has_proof() && it.game() == game && !it.scene().is_lab());
        order.retain(|id| ready.iter().any(|(other, _)| other == id));
        if ready.len() < fewest {
            return ui.note(&tr!(ui, needs));
        }
        if name.is_empty() {
            *name = tr!(ui, untitled);
        }
        if let Some(typed) = ui.field_row(&tr!(ui, "title"), &name) {
            ui.rename(&mut name, &typed, &mut toast);
        }
        if let Some(typed) = ui.field_row(&tr!(ui, "author"), &progress.settings.name) {
            ui.rename(&mut progress.settings.name, &typed, &mut toast);
        }
        if game == Game::Build
            && let Some(typed) = ui.field_row(&tr!(ui, "introduction"), &introduction)
        {
            match check_sentence(typed.trim()) {
                Ok(()) => *introduction = typed.trim().to_owned(),
                Err(violation) => toast.show(ui.text.invalid_value(&violation)),
            }
        }
        ui.note(&tr!(ui, pick, most = most));
        ui.gap(GAP);
        for (tile, &(id, draft)) in ui.tiles(ready.len()).into_iter().zip(&ready) {
            if !ui.is_near_view(tile) {
                continue;
            }
            let title = draft.words(Words::Title);
            let (pressed, _) = ui.tile(tile, title, title, |area| {
                ui.thumbnail(area, (id, levels.revision(id)), || draw::preview(&draft.to_level()));
            });
            match order.iter().position(|&other| other == id) {
                Some(place) if pressed => drop(order.remove(place)),
                Some(place) => number_ui(ui, tile, place + 1),
                None if pressed && order.len() < most => order.push(id),
                None => {}
            }
        }
        if order.len() >= fewest && ui.wide_button(Tone::Primary, &tr!(ui, "share")) {
            let (mut holes, mut puzzles) = (Vec::new(), Vec::new());
            let drafts = order.iter().filter_map(|&id| levels.draft(id));
            for draft in drafts.filter(|draft| draft.proved().is_some()) {
                match draft.level().clone() {
                    DraftLevel::Hole(hole) => holes.push(hole),
                    DraftLevel::Puzzle(puzzle) => puzzles.push(puzzle),
                }
            }
            let (name, author) = (name.clone(), progress.settings.name.clone());
            let joined = match game {
                Game::Putt => Level::Course(Course::new(name, author, holes)),
                Game::Build => Level::Set(Set::new(name, author, introduction.clone(), puzzles)),
            };
            // Add it to the library, so that the author can play it too.
            levels.open(&joined);
            commands.trigger(ShareLevel(joined));
        }
    })
}

fn number_ui(ui: &Widgets, tile: Rect, number: usize) {
    ui.egui.painter().rect_stroke(tile, theme::RADIUS, (2.0, theme::ACTION), StrokeKind::Inside);
    let disc = Rect::from_center_size(tile.right_bottom() - vec2(18.0, 16.0), Vec2::splat(22.0));
    ui.egui.painter().circle_filled(disc.center(), 11.0, theme::ACTION);
    ui.label(
        disc,
        Align2::CENTER_CENTER,
        &number.to_string(),
        theme::LABEL.sized(13.0).in_color(theme::INK),
    );
}

//! Putting several of the player's holes together as one course.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Vec2, vec2};
use geo_draw as draw;
use geo_edit::Words;
use geo_levels::Game;
use geo_levels::Level;
use geo_levels::course::{Course, MAX_HOLES, MIN_HOLES};
use geo_save::DraftId;

use crate::layout::GAP;
use crate::play::ShareLevel;
use crate::storage::{Progress, SavedLevels};
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone, Widgets, theme};

pub(super) fn course_ui(
    mut commands: Commands,
    mut gui: Gui,
    (mut levels, mut progress, mut toast): (ResMut<SavedLevels>, ResMut<Progress>, ResMut<Toast>),
    (mut order, mut name): (Local<Vec<DraftId>>, Local<String>),
) -> Result {
    // On the sheet's first frame, clear the previous course's holes and name.
    if std::mem::replace(&mut gui.navigator.stack.page, 1) == 0 {
        (*order, *name) = default();
    }
    gui.sheet(&tr!(gui.text, "new-course"), 520.0, |ui| {
        let mut ready = levels.drafts();
        ready.retain(|(_, draft)| draft.has_proof() && draft.game() == Game::Putt);
        order.retain(|id| ready.iter().any(|(other, _)| other == id));
        if ready.len() < MIN_HOLES {
            return ui.note(&tr!(ui, "course-needs-holes"));
        }
        if name.is_empty() {
            *name = tr!(ui, "new-course-title");
        }
        if let Some(typed) = ui.field_row(&tr!(ui, "title"), &name) {
            ui.rename(&mut name, &typed, &mut toast);
        }
        if let Some(typed) = ui.field_row(&tr!(ui, "author"), &progress.settings.name) {
            ui.rename(&mut progress.settings.name, &typed, &mut toast);
        }
        ui.note(&tr!(ui, "course-pick", most = MAX_HOLES));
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
                None if pressed && order.len() < MAX_HOLES => order.push(id),
                None => {}
            }
        }
        if order.len() >= MIN_HOLES && ui.wide_button(Tone::Primary, &tr!(ui, "share")) {
            let proved = order.iter().filter_map(|&id| {
                let Level::Hole(hole) = levels.draft(id)?.proved()? else { return None };
                Some(hole)
            });
            let course =
                Level::Course(Course::new(&*name, &progress.settings.name, proved.collect()));
            // Add it to the library, so that the author can play it too.
            levels.open(&course);
            commands.trigger(ShareLevel(course));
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

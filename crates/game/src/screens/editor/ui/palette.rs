//! What can be added to a draft.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use geo_draw as draw;
use geo_edit::{Edit, PaletteItem, Role};
use geo_levels::Game;

use crate::layout::GAP;
use crate::screens::editor::state::{EditorState, Intent};
use crate::screens::editor::words::{element_name, role_name};
use crate::text::tr;
use crate::widgets::{Gui, Widgets, columns, theme};

const ACROSS: usize = 5;

pub(super) fn palette_ui(
    mut gui: Gui,
    state: Res<EditorState>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let game = state.draft().game();
    gui.sheet(&tr!(gui.text, "add"), 480.0, |ui| {
        let curves = |ui: &mut Widgets| {
            let (roles, page) = (Role::all(game), ui.navigator.stack.page);
            ui.heading(&tr!(
                ui,
                if game == Game::Putt { "palette-curves" } else { "palette-mirrors" }
            ));
            let names: Vec<_> = roles.iter().map(|&role| role_name(ui.text, role, game)).collect();
            ui.navigator.stack.page = ui.tabs(&names, page).unwrap_or(page);
            ui.gap(GAP - 4.0);
            grid_ui(ui, &PaletteItem::of_role(roles[page], game), game)
        };
        let solids = |ui: &mut Widgets, key| {
            ui.heading(&tr!(ui, key));
            grid_ui(ui, &PaletteItem::solids(game), game)
        };
        let chosen = match game {
            Game::Putt => solids(ui, "palette-ground").or(curves(ui)),
            Game::Build => curves(ui).or(solids(ui, "palette-obstacles")),
        };
        if let Some(item) = chosen {
            intents.write(Intent::Edit(Edit::Add(item)));
            ui.navigator.close();
        }
    })
}

fn grid_ui(ui: &mut Widgets, items: &[PaletteItem], game: Game) -> Option<PaletteItem> {
    let height = ui.width() / ACROSS as f32 + 20.0;
    // Two rows share their items, which leaves more room for each name.
    let across = if items.len() > ACROSS { items.len().div_ceil(2).min(ACROSS) } else { ACROSS };
    let rows = items.chunks(across).flat_map(|_| columns(ui.row(height), across, 0.0));
    let cells: Vec<_> = rows.collect();
    let mut chosen = None;
    for (cell, &item) in cells.into_iter().zip(items) {
        let name = element_name(ui.text, &item.at(geo_core::Vec2::ZERO, game));
        let (pressed, face) = ui.cell(cell, &name);
        let (picture, words) = face.shrink(4.0).split_top_bottom_at_y(face.bottom() - 24.0);
        ui.thumbnail(picture, (item, game), || draw::draft::sample(item, game));
        ui.label(
            words.expand2([2.0, 0.0].into()),
            Align2::CENTER_CENTER,
            &name,
            theme::LABEL.sized(12.5),
        );
        chosen = chosen.or(pressed.then_some(item));
    }
    chosen
}

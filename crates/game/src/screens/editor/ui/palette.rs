//! What can be added to a draft.

use bevy::prelude::*;
use geo_draw as draw;
use geo_edit::{Edit, PaletteItem, Role};
use geo_levels::{Game, Theme};

use crate::layout::GAP;
use crate::screens::editor::state::{EditorState, Intent};
use crate::screens::editor::words::{element_name, role_name};
use crate::text::tr;
use crate::widgets::{Gui, Widgets, columns};

const ACROSS: usize = 5;

pub(super) fn palette_ui(
    mut gui: Gui,
    state: Res<EditorState>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let (game, theme) = (state.draft().game(), state.draft().scene().theme);
    gui.sheet(&tr!(gui.text, "add"), 480.0, |ui| {
        let curves = |ui: &mut Widgets| {
            let (roles, page) = (Role::all(state.draft()), ui.navigator.stack.page);
            ui.heading(&tr!(
                ui,
                if game == Game::Putt { "palette-curves" } else { "palette-mirrors" }
            ));
            let names: Vec<_> = roles.iter().map(|&role| role_name(ui.text, role, game)).collect();
            if roles.len() > 1 {
                ui.navigator.stack.page = ui.tabs(&names, page).unwrap_or(page);
                ui.gap(GAP - 4.0);
            }
            grid_ui(ui, &PaletteItem::of_role(roles[page], game), game, theme)
        };
        let solids = |ui: &mut Widgets, key, is_wanted: fn(PaletteItem) -> bool| {
            ui.heading(&tr!(ui, key));
            let mut items = PaletteItem::solids(game);
            items.retain(|&item| is_wanted(item));
            grid_ui(ui, &items, game, theme)
        };
        let chosen = match game {
            Game::Putt => solids(ui, "palette-ground", PaletteItem::is_ground)
                .or(solids(ui, "palette-things", |it| !it.is_ground()))
                .or(curves(ui)),
            Game::Build => {
                let chosen = curves(ui).or(solids(ui, "palette-obstacles", |it| !it.is_pair()));
                let takes_pair =
                    !state.draft().scene().is_lab() && state.draft().scene().sources().count() == 1;
                chosen.or(takes_pair
                    .then(|| solids(ui, "palette-pairs", PaletteItem::is_pair))
                    .flatten())
            }
        };
        if let Some(item) = chosen {
            intents.write(Intent::Edit(Edit::Add(item)));
            ui.navigator.close();
        }
    })
}

fn grid_ui(
    ui: &mut Widgets,
    items: &[PaletteItem],
    game: Game,
    theme: Theme,
) -> Option<PaletteItem> {
    let height = ui.width() / ACROSS as f32 + 20.0;
    // The rows share their items evenly, which leaves more room for each name.
    let rows = items.len().div_ceil(ACROSS);
    let across = if rows > 1 { items.len().div_ceil(rows) } else { ACROSS };
    let rows = items.chunks(across).flat_map(|_| columns(ui.row(height), across, 0.0));
    let cells: Vec<_> = rows.collect();
    let mut chosen = None;
    for (cell, &item) in cells.into_iter().zip(items) {
        let name = element_name(ui.text, &item.at(geo_core::Vec2::ZERO, game));
        let pressed =
            ui.swatch(cell, &name, (item, game, theme), || draw::draft::sample(item, game, theme));
        chosen = chosen.or(pressed.then_some(item));
    }
    chosen
}

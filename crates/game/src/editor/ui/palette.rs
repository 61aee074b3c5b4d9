//! What can be added to a draft.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use geo_levels::editor::{Curve, Edit, Game, PaletteItem};
use geo_levels::look;

use crate::editor::state::{EditorState, Intent};
use crate::editor::words::{role_name, stock_name};
use crate::layout::GAP;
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
            let (roles, page) = (game.roles(), ui.navigator.stack.page);
            ui.heading(&tr!(
                ui,
                if matches!(game, Game::Hole { .. }) {
                    "palette-curves"
                } else {
                    "palette-mirrors"
                }
            ));
            let names: Vec<_> = roles.iter().map(|&role| role_name(ui.text, role)).collect();
            ui.navigator.stack.page = ui.tabs(&names, page).unwrap_or(page);
            ui.gap(GAP - 4.0);
            let stock: Vec<_> =
                Curve::ALL.iter().map(|&curve| PaletteItem::Curve(curve, roles[page])).collect();
            row_ui(ui, &stock, game)
        };
        let solids = |ui: &mut Widgets, key| {
            ui.heading(&tr!(ui, key));
            row_ui(ui, PaletteItem::solids(game), game)
        };
        let chosen = match game {
            Game::Hole { .. } => solids(ui, "palette-ground").or(curves(ui)),
            _ => curves(ui).or(solids(ui, "palette-obstacles")),
        };
        if let Some(stock) = chosen {
            intents.write(Intent::Edit(Edit::Add(stock)));
            ui.navigator.close();
        }
    })
}

fn row_ui(ui: &mut Widgets, stock: &[PaletteItem], game: &Game) -> Option<PaletteItem> {
    let row = ui.row(ui.width() / ACROSS as f32 + 20.0);
    let mut chosen = None;
    for (cell, &stock) in columns(row, ACROSS, 0.0).zip(stock) {
        let name = stock_name(ui.text, stock);
        let (pressed, face) = ui.cell(cell, &name);
        let (picture, words) = face.shrink(4.0).split_top_bottom_at_y(face.bottom() - 24.0);
        ui.thumbnail(picture, (stock, std::mem::discriminant(game)), || {
            look::draft::sample(stock, game)
        });
        ui.label(
            words.expand2([2.0, 0.0].into()),
            Align2::CENTER_CENTER,
            &name,
            theme::LABEL.sized(12.5),
        );
        chosen = chosen.or(pressed.then_some(stock));
    }
    chosen
}

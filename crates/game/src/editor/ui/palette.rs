//! What can be added to a draft.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use geo_levels::editor::{Curve, Edit, Game, Stock};
use geo_levels::look;

use crate::editor::desk::{Desk, Intent};
use crate::editor::words::{role_name, stock_name};
use crate::layout::GAP;
use crate::text::tr;
use crate::ui::{Gui, Kit, columns, theme};

const ACROSS: usize = 5;

pub(super) fn palette_ui(
    mut gui: Gui,
    desk: Res<Desk>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let game = desk.draft().game();
    gui.sheet(&tr!(gui.text, "add"), 480.0, |kit| {
        let curves = |kit: &mut Kit| {
            let (roles, page) = (game.roles(), kit.navigator.stack.page);
            kit.heading(&tr!(
                kit,
                if matches!(game, Game::Hole { .. }) {
                    "palette-curves"
                } else {
                    "palette-mirrors"
                }
            ));
            let names: Vec<_> = roles.iter().map(|&role| role_name(kit.text, role)).collect();
            kit.navigator.stack.page = kit.tabs(&names, page).unwrap_or(page);
            kit.gap(GAP - 4.0);
            let stock: Vec<_> =
                Curve::ALL.iter().map(|&curve| Stock::Curve(curve, roles[page])).collect();
            row_ui(kit, &stock, game)
        };
        let solids = |kit: &mut Kit, key| {
            kit.heading(&tr!(kit, key));
            row_ui(kit, Stock::solids(game), game)
        };
        let chosen = match game {
            Game::Hole { .. } => solids(kit, "palette-ground").or(curves(kit)),
            _ => curves(kit).or(solids(kit, "palette-obstacles")),
        };
        if let Some(stock) = chosen {
            intents.write(Intent::Edit(Edit::Add(stock)));
            kit.navigator.close();
        }
    })
}

fn row_ui(kit: &mut Kit, stock: &[Stock], game: &Game) -> Option<Stock> {
    let row = kit.row(kit.width() / ACROSS as f32 + 20.0);
    let mut chosen = None;
    for (cell, &stock) in columns(row, ACROSS, 0.0).zip(stock) {
        let name = stock_name(kit.text, stock);
        let (pressed, face) = kit.cell(cell, &name);
        let (picture, words) = face.shrink(4.0).split_top_bottom_at_y(face.bottom() - 24.0);
        kit.thumbnail(picture, (stock, std::mem::discriminant(game)), || {
            look::draft::sample(stock, game)
        });
        kit.label(
            words.expand2([2.0, 0.0].into()),
            Align2::CENTER_CENTER,
            &name,
            theme::LABEL.sized(12.5),
        );
        chosen = chosen.or(pressed.then_some(stock));
    }
    chosen
}

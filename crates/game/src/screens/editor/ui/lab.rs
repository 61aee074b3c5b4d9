//! What a lab tells of its conics, in coordinates that have y upwards.

use bevy::prelude::*;
use bevy_egui::egui::{Align, pos2};
use geo_core::vec2;
use geo_levels::element::Unit;
use geo_levels::shape::{Axes, Conic};

use crate::screens::editor::state::EditorState;
use crate::text::{Text, tr};
use crate::widgets::{Gui, PILL_HEIGHT, Widgets, theme};

/// The most equations that lie over the board.
const MOST_EQUATIONS: usize = 3;

/// `formula` with the language's decimal mark.
fn localised(text: &Text, formula: &str) -> String {
    match tr!(text, "decimal-mark").as_str() {
        // A comma cannot part the decimals and the coordinates at once.
        "," => formula.replace(',', ";").replace('.', ","),
        _ => formula.to_owned(),
    }
}

/// The equations over the top of the board: the selected conic's, or else the first few.
pub(super) fn equations_ui(mut gui: Gui, state: Res<EditorState>) -> Result {
    let (draft, board) = (state.shown(), gui.layout.board);
    let conic = |item| draft.element(item)?.shape().conic();
    let conics: Vec<_> = match state.selected.and_then(conic) {
        _ if !state.shows_geometry => return Ok(()),
        Some(selected) => vec![selected],
        None => draft.items().filter_map(conic).take(MOST_EQUATIONS).collect(),
    };
    gui.region("equations", board, |ui| {
        for (row, conic) in conics.into_iter().enumerate() {
            let centre =
                pos2(board.center().x, board.top() + (PILL_HEIGHT + 5.0) * (row as f32 + 0.7));
            let equation = Axes::of(draft.scene().bounds()).equation(conic);
            ui.pill(board, centre, &localised(ui.text, &equation));
        }
    })
}

/// The equation, the foci and the directrices of `conic`.
pub(super) fn facts_ui(ui: &mut Widgets, axes: Axes, conic: Conic) {
    let foci: Vec<_> = conic.foci().iter().map(|&focus| axes.pair(focus)).collect();
    let lines: Vec<_> =
        conic.directrices().into_iter().map(|(at, way)| axes.line(at, way)).collect();
    let facts = [
        ("lab-equation", vec![axes.equation(conic)]),
        ("lab-foci", foci),
        ("lab-directrices", lines),
    ];
    for (key, formulas) in facts.into_iter().filter(|(_, formulas)| !formulas.is_empty()) {
        ui.heading(&tr!(ui, key, count = formulas.len()));
        for formula in formulas {
            ui.paragraph(Align::LEFT, &localised(ui.text, &formula), theme::BODY);
        }
    }
}

/// From a stored number of this `unit` to the one that is shown, and back. They differ on `axes`.
pub(super) fn conversions(axes: Option<Axes>, unit: Unit) -> [impl Fn(f64) -> f64; 2] {
    [Axes::coordinates, Axes::point].map(|convert| {
        move |value: f64| match (axes, unit) {
            (Some(axes), Unit::X) => convert(axes, vec2(value, 0.0)).x,
            (Some(axes), Unit::Y) => convert(axes, vec2(0.0, value)).y,
            (Some(_), Unit::Direction) => -value,
            _ => value,
        }
    })
}

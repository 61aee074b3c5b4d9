//! Stocking the tray of a draft.

use geo_edit::Edit;
use geo_levels::construction::{MarkKind, PieceKind, Tray};
use geo_levels::puzzle::MAX_PIECES;

use crate::layout::{GAP, TARGET};
use crate::text::{mark_name, piece_name, tr};
use crate::widgets::{FIELD, Widgets};

pub(super) fn tray_ui(ui: &mut Widgets, tray: &Tray) -> Option<Edit> {
    let mut new = tray.clone();
    ui.heading(&tr!(ui, "tray"));
    for kind in PieceKind::ALL {
        let count = tray.left(kind, &[]) as usize;
        let others = tray.pieces.len() - count;
        let allowed = u32::from(others == 0)..=(MAX_PIECES - others) as u32;
        if let Some(count) = ui.stepper(&piece_name(ui.text, kind), count as u32, allowed) {
            new.pieces.retain(|&other| other != kind);
            new.pieces.extend(std::iter::repeat_n(kind, count as usize));
            new.pieces.sort();
        }
        ui.gap(4.0);
    }
    for (cell, kind) in ui.tight_grid(MarkKind::ALL.len(), 2, TARGET).into_iter().zip(MarkKind::ALL)
    {
        let is_offered = tray.marks.contains(&kind);
        if ui.chip(cell, &mark_name(ui.text, kind), is_offered) {
            new.marks.retain(|&other| other != kind);
            new.marks.extend((!is_offered).then_some(kind));
            new.marks.sort();
        }
    }
    ui.gap(GAP / 2.0);
    let numbers = [("tray-glass", &mut new.glass), ("tray-clearance", &mut new.clearance)];
    for (cell, (key, value)) in ui.tight_grid(2, 2, FIELD).into_iter().zip(numbers) {
        *value = ui.number(cell, &tr!(ui, key), *value).unwrap_or(*value);
    }
    (new != *tray).then_some(Edit::Tray(new))
}

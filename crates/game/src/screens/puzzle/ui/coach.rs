//! The ghost hand, which shows that a handle can be dragged.

use bevy::prelude::*;
use geo_draw as draw;

use crate::board::View;
use crate::handles::{HandleInput, MirrorEditor, handle_position};
use crate::screens::puzzle::flight::Flight;
use crate::screens::puzzle::session::FIRST_DRAG;
use crate::storage::Progress;
use crate::widgets::Gui;

/// Seconds in one wave of the ghost hand.
const WAVE: f64 = 2.0;

/// The hand only waves the first handle about, so that it gives no answer away.
pub(super) fn coach_ui(
    mut gui: Gui,
    (editor, input, flight): (Res<MirrorEditor>, Res<HandleInput>, Option<Res<Flight>>),
    (progress, view): (Res<Progress>, Res<View>),
    mut phase: Local<f64>,
) -> Result {
    let wanted = !progress.has_learnt(FIRST_DRAG)
        && input.selected.is_none()
        && flight.is_none()
        && !view.is_zoomed();
    let Some(handle) = editor
        .scene
        .free_handles()
        .next()
        .filter(|_| wanted && gui.navigator.stack.sheet().is_none())
    else {
        return Ok(());
    };
    gui.pacing.advance_loop(&mut phase, WAVE, 0.0);
    let (mapping, board) = (view.mapping(&gui.layout), gui.layout.board);
    gui.region("coach", board, |ui| {
        let sway = geo_core::vec2(2.5, 2.5) * (*phase / WAVE * std::f64::consts::TAU).sin();
        ui.picture(mapping, &draw::hand(handle_position(&editor, &input, handle) + sway, true));
    })
}

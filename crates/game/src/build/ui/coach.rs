//! What is drawn over the board to help: the ghost hand, and the loupe.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};
use geo_levels::look::{self, Picture};

use crate::board::{Mapping, View};
use crate::build::Bench;
use crate::build::bench::FIRST_DRAG;
use crate::build::flight::Flight;
use crate::build::grab::Hand;
use crate::build::scene::handle_position;
use crate::input::Pointers;
use crate::layout::clamp;
use crate::progress::Progress;
use crate::text::tr;
use crate::ui::{Gui, theme};

/// Seconds in one wave of the ghost hand.
const WAVE: f64 = 2.0;
const LOUPE_SIZE: f32 = 104.0;
/// From the finger to the middle of the loupe.
const LOUPE_DISTANCE: f32 = 104.0;

/// The hand only waves the first handle about, so that it gives no answer away.
pub(super) fn coach_ui(
    mut gui: Gui,
    (bench, hand, flight): (Res<Bench>, Res<Hand>, Option<Res<Flight>>),
    (progress, view): (Res<Progress>, Res<View>),
    mut phase: Local<f64>,
) -> Result {
    let wanted = !progress.has_learnt(FIRST_DRAG)
        && hand.selected.is_none()
        && flight.is_none()
        && !view.is_zoomed();
    let Some(grip) =
        bench.puzzle().grips().next().filter(|_| wanted && gui.navigator.stack.sheet().is_none())
    else {
        return Ok(());
    };
    gui.pace.advance_loop(&mut phase, WAVE, 0.0);
    let (mapping, board) = (view.mapping(&gui.layout), gui.layout.board);
    gui.region("coach", board, |kit| {
        let sway = geo_core::vec2(2.5, 2.5) * (*phase / WAVE * std::f64::consts::TAU).sin();
        kit.picture(mapping, &look::hand(handle_position(&bench, &hand, grip) + sway, true));
        let top = mapping.screen_rect(bench.puzzle().bounds()).center_top();
        kit.pill(board, top + vec2(0.0, 30.0), &tr!(kit, "coach-handle"));
    })
}

/// Shows, beside a finger, what is under it.
pub(super) fn loupe_ui(
    mut gui: Gui,
    bench: Res<Bench>,
    hand: Res<Hand>,
    pointers: Res<Pointers>,
    view: Res<View>,
) -> Result {
    let Some((held, finger)) = hand.held.zip(pointers.finger()) else { return Ok(()) };
    let room = gui.layout.safe.shrink(LOUPE_SIZE / 2.0);
    let above = finger - vec2(0.0, LOUPE_DISTANCE);
    let aside = finger + vec2(LOUPE_DISTANCE.copysign(room.center().x - finger.x), 0.0);
    let lens = Rect::from_center_size(
        clamp(if above.y >= room.top() { above } else { aside }, room),
        egui::Vec2::splat(LOUPE_SIZE),
    );
    let mapping = Mapping::pinning(held.to, lens.center(), view.mapping(&gui.layout).scale);
    gui.region("loupe", lens, |kit| {
        let (puzzle, shown) = (bench.puzzle(), hand.shown(&bench));
        let bounds = puzzle.bounds();
        let mirrors = shown
            .iter()
            .map(|&mirror| look::build::mirror(mirror, bounds, look::build::Finish::Free));
        let at = handle_position(&bench, &hand, held.grip);
        let handle = look::build::grip(puzzle, held.grip, at, f64::from(1.0 / mapping.scale), true);

        kit.ui.painter().rect_filled(lens.expand(5.0), theme::RADIUS, theme::INK);
        kit.ui.set_clip_rect(lens);
        kit.thumbnail(mapping.screen_rect(bounds), bounds, ("loupe", &bench.entry().key), || {
            look::build::scenery(puzzle)
        });
        kit.picture(mapping, &mirrors.chain([handle]).collect::<Picture>());
        kit.ui.set_clip_rect(kit.layout.screen);
        // The thick rim rounds off the corners of the clip.
        kit.ui.painter().rect_stroke(
            lens.expand(5.0),
            theme::RADIUS,
            (6.0, theme::RAISED),
            egui::StrokeKind::Inside,
        );
    })
}

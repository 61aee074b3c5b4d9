//! What surrounds a puzzle's board: its name, how the balls did, and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_levels::puzzle::BALLS;

use super::stage_name;
use crate::board::View;
use crate::build::Bench;
use crate::build::bench::Intent;
use crate::build::flight::Flight;
use crate::build::grab::{Hand, pile};
use crate::build::scene::ball_color;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, Tone, columns, theme};

const KEYS: [&str; 8] = [
    "keys-handle",
    "keys-move",
    "keys-fine",
    "keys-check",
    "keys-undo",
    "keys-reset",
    "keys-zoom",
    "keys-path",
];

/// Hides the part of a zoomed board that would lie under the title and the panel.
pub(super) fn mask_ui(mut gui: Gui, view: Res<View>) -> Result {
    let (screen, board) = (gui.layout.screen, gui.layout.board);
    gui.region("mask", screen, |kit| {
        let sides = [
            screen.with_max_y(board.top()),
            screen.with_min_y(board.bottom()),
            screen.with_max_x(board.left()),
            screen.with_min_x(board.right()),
        ];
        for side in sides.into_iter().filter(|_| view.is_zoomed()) {
            kit.ui.painter().rect_filled(side, 0.0, theme::INK);
        }
    })
}

pub(super) fn title_ui(mut gui: Gui, bench: Res<Bench>) -> Result {
    let (text, stage) = (&gui.text, bench.stage());
    let place = tr!(
        text,
        "puzzle-place",
        stage = stage_name(text, stage),
        number = bench.index + 1,
        puzzles = stage.entries.len()
    );
    let (name, back) = (bench.name(text), (Icon::Back, tr!(text, "back")));
    gui.board_title(&name, &place, back, Sheet::BuildHelp, &KEYS)
}

pub(super) fn panel_ui(
    mut gui: Gui,
    (bench, mut hand, mut flight): (Res<Bench>, ResMut<Hand>, Option<ResMut<Flight>>),
    view: Res<View>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if super::solved::is_showing(flight.as_deref(), &hand) {
        return Ok(());
    }
    let area = gui.layout.panel;
    let piled = hand
        .selected
        .is_some_and(|grip| pile(&bench, grip, view.mapping(&gui.layout).scale).len() > 1);
    gui.region("build panel", area, |kit| {
        let [status, tools, hint, check] =
            if kit.layout.landscape { beside(kit) } else { below(area) };
        let seen = flight.as_deref().filter(|_| hand.held.is_none());
        status_ui(kit, status, &bench, seen, piled && hand.held.is_none());

        let (history, in_hand) = (&bench.history, hand.held.is_some());
        let buttons = [
            (Icon::Undo, "undo", history.can_undo() || in_hand, Intent::Undo),
            (Icon::Redo, "redo", history.can_redo(), Intent::Redo),
            (Icon::Reset, "reset", hand.shown(&bench) != bench.puzzle().start(), Intent::Reset),
        ];
        let mut pressed = None;
        for (cell, (icon, name, enabled, intent)) in columns(tools, 3, 6.0).zip(buttons) {
            pressed =
                pressed.or(kit.tool_button(cell, icon, &tr!(kit, name), enabled).then_some(intent));
        }
        if kit.button(hint, Tone::Plain, &tr!(kit, "hint")) {
            kit.navigator.open(Sheet::Hints);
        }
        let flying =
            flight.as_mut().filter(|flight| !flight.has_landed() || flight.has_won() && !in_hand);
        if kit.button(
            check,
            Tone::Primary,
            &tr!(kit, if flying.is_some() { "skip" } else { "check" }),
        ) {
            kit.navigator.guard();
            match flying {
                Some(flight) => flight.skip(),
                None => pressed = Some(Intent::Check),
            }
        }
        if let Some(intent) = pressed {
            intents.write_batch(hand.put_down().into_iter().chain([intent]));
        }
    })
}

/// The places of the status, the three tools, Hint and Check.
fn below(area: Rect) -> [Rect; 4] {
    let row = area.with_min_y(area.bottom() - if area.height() < 100.0 { 48.0 } else { 58.0 });
    let tools = row.with_max_x(row.left() + 3.0 * TARGET + 12.0);
    let rest = row.with_min_x(tools.right() + 6.0);
    let (hint, check) = rest.split_left_right_at_x(rest.left() + (rest.width() * 0.32).max(54.0));
    [
        area.with_max_y(row.top() - 8.0).shrink2(vec2(4.0, 0.0)),
        tools,
        hint,
        check.with_min_x(check.left() + 6.0),
    ]
}

fn beside(kit: &mut Kit) -> [Rect; 4] {
    let [status, tools, hint, check] = [76.0, 50.0, 50.0, 58.0].map(|height| {
        let row = kit.row(height);
        kit.gap(GAP - 2.0);
        row
    });
    kit.panel(status);
    [status.shrink(14.0), tools, hint, check]
}

/// A dot for each ball beside the bounce limit, over a line on what to make of them.
fn status_ui(kit: &Kit, area: Rect, bench: &Bench, flight: Option<&Flight>, piled: bool) {
    let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
    let limit = tr!(kit, "bounce-limit", bounces = bench.puzzle().bounces);
    let limit = kit.label(
        top.with_min_x(top.center().x),
        Align2::RIGHT_CENTER,
        &limit,
        theme::LABEL.sized(14.0),
    );
    let balls = bench.puzzle().shot.spread(BALLS).len();
    let step = ((limit.left() - top.left() - 8.0) / balls as f32).min(22.0);
    let (painter, radius) = (kit.ui.painter(), step * 0.33);
    for index in 0..balls {
        let centre = top.left_center() + vec2(radius + step * index as f32, 0.0);
        match flight.filter(|flight| flight.has_stopped(&flight.check.balls[index])) {
            None => drop(painter.circle_stroke(centre, radius - 0.7, (1.5, theme::DIM))),
            Some(flight) => {
                let color = theme::opaque(ball_color(index, flight));
                if flight.check.balls[index].is_holed() {
                    painter.circle_filled(centre, radius, color);
                } else {
                    for arm in [vec2(0.7, 0.7), vec2(0.7, -0.7)] {
                        painter.line_segment(
                            [centre - arm * radius, centre + arm * radius],
                            (2.2, color),
                        );
                    }
                }
            }
        }
    }
    if let Some(flight) = flight.filter(|flight| flight.has_landed() && !flight.has_won()) {
        let missed = tr!(kit, "missed", missed = balls - flight.check.holed(), balls = balls);
        let used = kit.label(bottom, Align2::LEFT_CENTER, &missed, theme::LABEL.sized(14.0));
        let rest = bottom.with_min_x(used.right() + 8.0);
        if rest.width() > 130.0 {
            kit.label(rest, Align2::RIGHT_CENTER, &tr!(kit, "missed-tip"), theme::NOTE.sized(13.0));
        }
    } else {
        let tip = if piled && flight.is_none() {
            tr!(kit, "pile-tip")
        } else {
            tr!(kit, "goal", balls = balls)
        };
        kit.label(bottom, Align2::LEFT_CENTER, &tip, theme::NOTE.sized(13.0));
    }
}

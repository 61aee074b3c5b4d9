//! The scorecard, during a round and at its end.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_core::score::Scorecard;

use super::card::{figure_ui, score_ui};
use super::course_name;
use crate::layout::GAP;
use crate::navigation::Screen;
use crate::progress::Progress;
use crate::putt::Session;
use crate::text::tr;
use crate::ui::{Gui, Kit, Tone, columns, theme};

const HOLES_IN_A_ROW: usize = 9;

pub(super) fn scorecard_ui(
    mut commands: Commands,
    mut gui: Gui,
    session: Res<Session>,
    mut progress: ResMut<Progress>,
) -> Result {
    let card = session.round.scorecard();
    gui.sheet(&course_name(&gui.text, session.course), 460.0, |kit| {
        if card.is_complete() {
            let is_best = progress.best_round(session.course) == Some(&session.round);
            verdict_ui(kit, &card, is_best);
        }
        kit.boxed(GAP, |kit| table_ui(kit, &card));
        if !card.is_complete() {
            return;
        }
        if kit.wide_button(Tone::Primary, &tr!(kit, "play-again")) {
            progress.close_round(session.course);
            Session::round(session.course, &progress).begin(&mut commands, kit.navigator);
        }
        if kit.wide_button(Tone::Plain, &tr!(kit, "home")) {
            progress.close_round(session.course);
            kit.navigator.go(Screen::Home);
        }
    })
}

fn verdict_ui(kit: &mut Kit, card: &Scorecard, is_best: bool) {
    let (verdict, color) =
        if card.is_won() { ("round-won", theme::ACTION) } else { ("round-lost", theme::TEXT) };
    let size = if kit.layout.is_low() { theme::HEADLINE } else { theme::HERO };
    kit.line(Align::Center, &tr!(kit, verdict), size.in_color(color));
    let margin = match card.to_par() {
        ..0 => tr!(kit, "round-under", strokes = -card.to_par()),
        0 => tr!(kit, "round-level"),
        1.. => tr!(kit, "round-over", strokes = card.to_par()),
    };
    let margin = if is_best { tr!(kit, "round-record", margin = margin) } else { margin };
    kit.paragraph(Align::Center, &margin, theme::NOTE.sized(15.0));
    kit.gap(GAP + 4.0);
}

fn table_ui(kit: &mut Kit, card: &Scorecard) {
    for (block, lines) in card.lines().chunks(HOLES_IN_A_ROW).enumerate() {
        let rows = [24.0, 24.0, 38.0].map(|height| kit.row(height));
        for (row, caption) in rows.into_iter().zip(["hole", "par", "score"]) {
            let head = row.with_max_x(row.left() + 42.0);
            kit.label(head, Align2::LEFT_CENTER, &tr!(kit, caption).to_uppercase(), theme::CAPTION);
        }
        let [holes, pars, scores] =
            rows.map(|row| columns(row.with_min_x(row.left() + 44.0), HOLES_IN_A_ROW, 2.0));
        for (index, (((hole, par), score), &line)) in
            holes.zip(pars).zip(scores).zip(lines).enumerate()
        {
            let number = block * HOLES_IN_A_ROW + index + 1;
            kit.label(hole, Align2::CENTER_CENTER, &number.to_string(), theme::LABEL.sized(14.0));
            kit.label(par, Align2::CENTER_CENTER, &line.par.to_string(), theme::NOTE);
            score_ui(kit, score.center(), score.width().min(30.0), line, false);
        }
    }
    let rule = kit.row(2.0 * GAP);
    kit.ui.painter().hline(rule.x_range(), rule.center().y - 2.0, (1.0, theme::RAISED));
    let totals = [
        ("par", card.par().to_string(), false),
        ("strokes", card.strokes().to_string(), false),
        ("round", kit.text.to_par(card.to_par()), card.to_par() < 0),
    ];
    let row = kit.row(50.0).shrink2(vec2(GAP, 0.0));
    for (cell, (caption, figure, good)) in columns(row, 3, 4.0).zip(totals) {
        figure_ui(kit, cell, &tr!(kit, caption), &figure, good);
    }
}

//! What surrounds the green: the hole's name, the figures and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};

use super::card::{figure_ui, score_ui};
use super::{course_name, hole_name};
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::putt::Session;
use crate::putt::session::Intent;
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, Tone, columns, theme};

pub(super) fn title_ui(mut gui: Gui, session: Res<Session>) -> Result {
    let text = &gui.text;
    let title = tr!(
        text,
        "hole-title",
        number = session.index() + 1,
        name = hole_name(text, session.entry())
    );
    let course = course_name(text, session.course);
    let subtitle =
        if session.is_practice() { tr!(text, "practice-on", course = course) } else { course };
    let keys = ["keys-aim", "keys-power", "keys-fine", "keys-strike", "keys-cancel"];
    let pause = (Icon::Pause, tr!(text, "pause"));
    gui.board_title(&title, &subtitle, pause, Sheet::PuttHelp, &keys)
}

pub(super) fn panel_ui(
    mut gui: Gui,
    session: Res<Session>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let area = gui.layout.panel;
    gui.region("putt panel", area, |kit| {
        let intent = if kit.layout.landscape {
            beside_ui(kit, &session)
        } else {
            below_ui(kit, area, &session)
        };
        intents.write_batch(intent);
    })
}

fn below_ui(kit: &mut Kit, area: Rect, session: &Session) -> Option<Intent> {
    kit.panel(area);
    let inner = area.shrink2(vec2(GAP, if area.height() < 100.0 { 9.0 } else { 14.0 }));
    let Some((words, intent)) = action(kit, session) else {
        let marks = inner.with_min_y(inner.bottom() - 26.0);
        figures_ui(kit, inner.with_max_y(marks.top() - 7.0), session);
        marks_ui(kit, marks, session);
        return None;
    };
    let (figures, button) = inner.split_left_right_at_fraction(0.68);
    figures_ui(kit, Rect::from_center_size(figures.center(), vec2(figures.width(), 50.0)), session);
    let button = Rect::from_center_size(button.center(), vec2(button.width() - 4.0, 56.0));
    kit.button(button, Tone::Raised, &words).then_some(intent)
}

fn beside_ui(kit: &mut Kit, session: &Session) -> Option<Intent> {
    kit.boxed(if kit.layout.is_low() { GAP } else { 18.0 }, |kit| {
        let row = kit.row(50.0);
        figures_ui(kit, row, session);
        if session.is_practice() {
            return;
        }
        kit.gap(GAP);
        if kit.layout.is_low() {
            let row = kit.row(26.0);
            marks_ui(kit, row, session);
        } else {
            list_ui(kit, session);
        }
    });
    let (words, intent) = action(kit, session)?;
    kit.wide_button(Tone::Plain, &words).then_some(intent)
}

fn action(kit: &Kit, session: &Session) -> Option<(String, Intent)> {
    if session.is_practice() {
        Some((tr!(kit, "retry"), Intent::Retry))
    } else {
        session.attempt().can_give_up().then(|| (tr!(kit, "give-up"), Intent::GiveUp))
    }
}

fn figures_ui(kit: &Kit, row: Rect, session: &Session) {
    let to_par = session.round.scorecard().to_par();
    let last = if session.is_practice() {
        let best =
            session.best_before.map_or_else(|| tr!(kit, "no-score"), |best| best.to_string());
        (tr!(kit, "best"), best, false)
    } else {
        (tr!(kit, "round"), kit.text.to_par(to_par), to_par < 0)
    };
    let par = (tr!(kit, "par"), session.entry().level.par.to_string(), false);
    let strokes = (tr!(kit, "strokes"), session.strokes().to_string(), false);
    for (cell, (caption, figure, good)) in columns(row, 3, 4.0).zip([par, strokes, last]) {
        figure_ui(kit, cell, &caption, &figure, good);
    }
}

fn marks_ui(kit: &Kit, row: Rect, session: &Session) {
    let card = session.round.scorecard();
    for (index, (cell, &line)) in
        columns(row, card.lines().len(), 2.0).zip(card.lines()).enumerate()
    {
        score_ui(kit, cell.center(), cell.size().min_elem(), line, index == session.index());
    }
}

/// The whole round, hole by hole, where there is room for it.
fn list_ui(kit: &mut Kit, session: &Session) {
    let card = session.round.scorecard();
    for (index, (leg, &line)) in session.round.legs().iter().zip(card.lines()).enumerate() {
        let row = kit.row(TARGET - 8.0);
        let in_play = index == session.index();
        let style = if in_play { theme::LABEL.sized(15.0) } else { theme::NOTE.sized(15.0) };
        kit.label(row, Align2::LEFT_CENTER, &(index + 1).to_string(), style.in_color(theme::DIM));
        let name = row.with_min_x(row.left() + 24.0).with_max_x(row.right() - 84.0);
        kit.label(name, Align2::LEFT_CENTER, &hole_name(kit.text, leg.entry()), style);
        let par = tr!(kit, "par-of", par = line.par);
        kit.label(
            row.with_max_x(row.right() - 38.0),
            Align2([Align::Max, Align::Center]),
            &par,
            theme::NOTE.sized(13.0),
        );
        score_ui(kit, row.right_center() - vec2(13.0, 0.0), 26.0, line, in_play);
    }
}

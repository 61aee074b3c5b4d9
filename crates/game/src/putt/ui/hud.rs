//! What surrounds the green: the hole's name, the figures and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};

use super::card::{figure_ui, score_ui};
use super::hole_tip;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::putt::caddie::Caddie;
use crate::putt::session::Intent;
use crate::putt::{Mode, Session};
use crate::text::{Text, tr};
use crate::ui::{Gui, Icon, Kit, Tone, columns, theme};

/// The keys of every hole, then those of practice and of a hole with a mirror to shape.
pub const KEYS: [&str; 8] = [
    "keys-aim",
    "keys-power",
    "keys-fine",
    "keys-strike",
    "keys-cancel",
    "keys-retry",
    "keys-caddie",
    "keys-mirror",
];
/// The most holes that are listed by name.
const LISTED: usize = 12;

pub(super) fn title_ui(mut gui: Gui, session: Res<Session>) -> Result {
    let text = &gui.text;
    let name = text.name_of(session.entry());
    let title = match session.outing.course.entries.len() {
        1 => name,
        _ => tr!(text, "hole-title", number = session.index() + 1, name = name),
    };
    let applies = |key: &&str| match *key {
        "keys-retry" => session.outing.is_single(),
        "keys-caddie" => session.is_practice(),
        "keys-mirror" => session.can_build(),
        _ => true,
    };
    let keys: Vec<_> = KEYS.into_iter().filter(applies).collect();
    let back = match gui.navigator.pauses() {
        true => (Icon::Pause, tr!(text, "pause")),
        false => (Icon::Back, tr!(text, "back")),
    };
    gui.board_title(
        &title,
        &subtitle(text, &session),
        back,
        (Icon::Help, "help", Sheet::PuttHelp),
        &keys,
    )
}

fn subtitle(text: &Text, session: &Session) -> String {
    let course = session.outing.name(text);
    match &session.outing.mode {
        Mode::Round => course,
        Mode::Practice(_) => tr!(text, "practice-on", course = course),
        Mode::Daily(date) => tr!(text, "daily-on", date = text.date(*date)),
        Mode::Race(_) => {
            tr!(
                text,
                "race-against",
                name = session.outing.rival.as_ref().map(|it| it.name(text)).unwrap_or_default()
            )
        }
        Mode::Party(party, up) => {
            tr!(text, "party-turn", name = party.players()[*up].name.as_str())
        }
        Mode::Watch(_) => tr!(text, "replay-of", course = course),
        Mode::Draft => tr!(text, "testing"),
    }
}

pub(super) fn panel_ui(
    mut gui: Gui,
    (session, mut caddie): (Res<Session>, ResMut<Caddie>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let area = gui.layout.panel;
    gui.region("putt panel", area, |kit| {
        let actions = actions(&session, &caddie);
        let pressed = if kit.layout.landscape {
            beside_ui(kit, &session, &actions)
        } else {
            below_ui(kit, area, &session, &actions)
        };
        match pressed {
            Some("retry") => drop(intents.write(Intent::Retry)),
            Some("give-up") => drop(intents.write(Intent::GiveUp)),
            Some(_) => caddie.is_called ^= true,
            None => {}
        }
    })
}

/// The messages on the panel's buttons.
fn actions(session: &Session, caddie: &Caddie) -> Vec<&'static str> {
    match session.outing.mode {
        Mode::Watch(_) => vec![],
        Mode::Practice(_) => vec![if caddie.is_called { "caddie-off" } else { "caddie" }, "retry"],
        _ if session.outing.is_single() => vec!["retry"],
        _ => session.attempt().can_give_up().then_some("give-up").into_iter().collect(),
    }
}

fn below_ui(
    kit: &mut Kit,
    area: Rect,
    session: &Session,
    actions: &[&'static str],
) -> Option<&'static str> {
    kit.panel(area);
    let is_low = area.height() < 100.0;
    let mut inner = area.shrink2(vec2(GAP, if is_low { 9.0 } else { 14.0 }));
    // The tip has the place of the round's marks until the first stroke.
    let tip = hole_tip(kit.text, session.entry())
        .filter(|_| session.strikes() == 0 || session.outing.is_single());
    if let Some(tip) = &tip {
        inner = inner.expand2(vec2(0.0, 4.0));
        let lines = inner.with_min_y(inner.bottom() - 34.0);
        kit.couplet(lines, tip, theme::BODY.sized(if is_low { 13.0 } else { 14.0 }));
        inner = inner.with_max_y(lines.top() - if is_low { 4.0 } else { 7.0 });
    }
    if actions.is_empty() {
        if tip.is_none() {
            let marks = inner.with_min_y(inner.bottom() - 26.0);
            marks_ui(kit, marks, session);
            inner = inner.with_max_y(marks.top() - 7.0);
        }
        figures_ui(kit, inner, session);
        return None;
    }
    let share = if actions.len() == 1 { 0.68 } else { 0.54 };
    let [figures, buttons] = <[Rect; 2]>::from(inner.split_left_right_at_fraction(share))
        .map(|part| kit.layout.handed(inner, part));
    let at_most =
        |rect: Rect, height: f32| rect.shrink2(vec2(0.0, (rect.height() - height).max(0.0) / 2.0));
    figures_ui(kit, at_most(figures, 50.0), session);
    let buttons = at_most(buttons, 56.0).shrink2(vec2(2.0, 0.0));
    let cells = columns(buttons, actions.len(), 6.0).zip(actions);
    cells
        .filter(|&(cell, key)| kit.button(cell, Tone::Raised, &tr!(kit, key)))
        .last()
        .map(|(_, &key)| key)
}

fn beside_ui(kit: &mut Kit, session: &Session, actions: &[&'static str]) -> Option<&'static str> {
    kit.boxed(if kit.layout.is_low() { GAP } else { 18.0 }, |kit| {
        let row = kit.row(50.0);
        figures_ui(kit, row, session);
        if session.outing.is_single() {
            return;
        }
        kit.gap(GAP);
        if kit.layout.is_low() || session.round.legs().len() > LISTED {
            let row = kit.row(26.0);
            marks_ui(kit, row, session);
        } else {
            list_ui(kit, session);
        }
    });
    let pressed = kit.choices(Tone::Plain, actions);
    if let Some(tip) = hole_tip(kit.text, session.entry()) {
        kit.gap(GAP);
        let size = if kit.layout.is_low() { 13.0 } else { 16.0 };
        kit.paragraph(Align::Center, &tip, theme::BODY.sized(size));
    }
    pressed
}

fn figures_ui(kit: &Kit, row: Rect, session: &Session) {
    let to_par = session.round.scorecard().to_par();
    let last = if let Some((_, scores)) = session.rival(kit.text) {
        (tr!(kit, "to-beat"), scores[session.index()].to_string(), false)
    } else if session.outing.is_single() {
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
        kit.label(name, Align2::LEFT_CENTER, &kit.text.name_of(leg.entry()), style);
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

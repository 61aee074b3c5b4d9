//! The HUD round the green: the hole's name, the scores and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use geo_save::FULL_BUDGET;

use super::hole_tip;
use super::result::ResultCard;
use crate::input::shortcuts;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::play::{Mode, OPENING, OPENING_STEPS};
use crate::screens::putt::PuttSession;
use crate::screens::putt::caddie::Caddie;
use crate::screens::putt::clock::Clock;
use crate::screens::putt::session::Intent;
use crate::storage::Progress;
use crate::text::{Text, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, columns, theme};

/// The most holes that are listed by name.
const LISTED: usize = 12;

pub(super) fn title_ui(mut gui: Gui, session: Res<PuttSession>, clock: Res<Clock>) -> Result {
    gui.scrim()?;
    let text = &gui.text;
    let name = text.name_of(session.entry());
    let number = session.index() + 1;
    let titles = match &session.config.mode {
        Mode::Endless(run) => {
            vec![tr!(text, "endless-hole", number = run.earlier.saturating_add(1))]
        }
        mode if *mode == Mode::Opening || session.config.course.entries.len() == 1 => vec![name],
        Mode::Round
        | Mode::Practice(_)
        | Mode::Daily(_)
        | Mode::Race(_)
        | Mode::Party(..)
        | Mode::Watch(_)
        | Mode::Opening
        | Mode::Draft => vec![
            tr!(text, "hole-title", number = number, name = name.as_str()),
            format!("{number} · {name}"),
            name,
        ],
    };
    let applies = |key: &&str| match *key {
        "keys-retry" => session.can_retry(),
        "keys-caddie" => session.is_practice(),
        "keys-mirror" => session.can_build(),
        "keys-moment" => clock.waits(&gui.pacing),
        _ => true,
    };
    // Beside a turned board, a round's list of holes has their place.
    let has_room = !gui.layout.is_turned || session.config.is_single();
    let keys: Vec<_> = shortcuts::PUTT.into_iter().filter(|key| has_room && applies(key)).collect();
    let back = match gui.navigator.pauses() {
        true => (Icon::Pause, tr!(text, "pause")),
        false => (Icon::Back, tr!(text, "back")),
    };
    gui.board_title(
        &titles,
        &subtitle(text, &session),
        back,
        (Icon::Help, "help", Sheet::PuttHelp),
        &keys,
    )
}

fn subtitle(text: &Text, session: &PuttSession) -> String {
    let course = session.config.name(text);
    match &session.config.mode {
        Mode::Round | Mode::Endless(_) => course,
        Mode::Opening => {
            tr!(text, "opening-step", number = session.index() + 1, steps = OPENING_STEPS)
        }
        Mode::Daily(date) if !session.is_days_score => {
            tr!(text, "practice-on", course = text.date(*date))
        }
        Mode::Practice(_) => tr!(text, "practice-on", course = course),
        Mode::Daily(date) => tr!(text, "daily-on", date = text.date(*date)),
        Mode::Race(_) => {
            tr!(
                text,
                "race-against",
                name = session.config.rival.as_ref().map(|it| it.name(text)).unwrap_or_default()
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
    (mut session, mut caddie, mut clock): (ResMut<PuttSession>, ResMut<Caddie>, ResMut<Clock>),
    (mut progress, card): (ResMut<Progress>, Res<ResultCard>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    if card.is_showing() {
        return Ok(());
    }
    let area = gui.layout.panel;
    gui.region("putt panel", area, |ui| {
        let actions = actions(&session, &caddie);
        let waiting = (clock.waits(ui.pacing) && session.takes_aim()).then_some(&mut *clock);
        let pressed = if ui.layout.landscape {
            beside_ui(ui, &session, &actions, waiting)
        } else {
            below_ui(ui, area, &session, &actions, waiting)
        };
        match pressed {
            Some("retry") => drop(intents.write(Intent::Retry)),
            Some("give-up") => drop(intents.write(Intent::GiveUp)),
            Some("tip") => session.shows_tip ^= true,
            Some("skip") => {
                progress.learn(OPENING);
                ui.navigator.return_to_origin();
            }
            Some(_) => caddie.is_called ^= true,
            None => {}
        }
    })
}

/// The messages on the panel's buttons.
fn actions(session: &PuttSession, caddie: &Caddie) -> Vec<&'static str> {
    match session.config.mode {
        Mode::Watch(_) | Mode::Endless(_) => vec![],
        Mode::Opening => vec!["skip"],
        Mode::Practice(_) => vec![if caddie.is_called { "caddie-off" } else { "caddie" }, "retry"],
        _ if session.can_retry() => vec!["retry"],
        Mode::Round | Mode::Daily(_) | Mode::Race(_) | Mode::Party(..) | Mode::Draft => {
            session.attempt().can_give_up().then_some("give-up").into_iter().collect()
        }
    }
}

/// The line to show with the scores, and whether there is a tip that a button shows and hides.
fn tip(text: &Text, session: &PuttSession) -> (Option<String>, bool) {
    let own = hole_tip(text, session.entry());
    match session.config.mode {
        Mode::Opening if session.is_sure_putt() => (Some(tr!(text, "opening-sure")), false),
        Mode::Opening => (Some(tr!(text, "opening-plain")), false),
        _ if session.is_days_score => (Some(tr!(text, "daily-counts")), false),
        Mode::Round
        | Mode::Practice(_)
        | Mode::Daily(_)
        | Mode::Race(_)
        | Mode::Party(..)
        | Mode::Watch(_)
        | Mode::Endless(_)
        | Mode::Draft => (own.clone().filter(|_| session.shows_tip), own.is_some()),
    }
}

fn below_ui(
    ui: &mut Widgets,
    area: Rect,
    session: &PuttSession,
    actions: &[&'static str],
    waiting: Option<&mut Clock>,
) -> Option<&'static str> {
    ui.panel(area);
    let is_low = area.height() < 100.0;
    let mut inner = area.shrink2(vec2(GAP, if is_low { 9.0 } else { 14.0 }));
    // The tip is shown in place of the round's scores.
    let (tip, has_tip) = tip(ui.text, session);
    let (tip, has_tip) = (tip.filter(|_| waiting.is_none()), has_tip && waiting.is_none());
    let has_marks = tip.is_none() && waiting.is_none();
    if let Some(clock) = waiting {
        let row = area.with_min_y(area.bottom() - TARGET).shrink2(vec2(GAP, 0.0));
        moment_ui(ui, row, clock);
        inner = inner.with_min_y(area.top() + 4.0).with_max_y(row.top());
        inner = inner.with_min_y(inner.top().max(inner.bottom() - 56.0));
    }
    if let Some(tip) = &tip {
        inner = inner.expand2(vec2(0.0, 4.0));
        let lines = inner.with_min_y(inner.bottom() - 34.0);
        ui.two_lines(lines, tip, theme::BODY.sized(if is_low { 13.0 } else { 14.0 }));
        inner = inner.with_max_y(lines.top() - if is_low { 4.0 } else { 7.0 });
    }
    if actions.is_empty()
        && has_marks
        && (!session.config.is_single() || session.strokes_left().is_some())
    {
        let marks = inner.with_min_y(inner.bottom() - 26.0);
        marks_ui(ui, marks, session);
        inner = inner.with_max_y(marks.top() - 7.0);
    }
    let high = |rect: Rect, most: f32| {
        Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().clamp(TARGET, most)))
    };
    let (whole, mut pressed) = (inner, None);
    if has_tip {
        let cell = ui.layout.handed(whole, high(inner.with_min_x(inner.right() - TARGET), TARGET));
        pressed = ui.raised_tool(cell, Icon::Tip, &tr!(ui, "tip")).then_some("tip");
        inner = inner.with_max_x(inner.right() - TARGET - 4.0);
    }
    let share = [1.0, 0.68, if has_tip { 0.46 } else { 0.54 }][actions.len()];
    let [figures, buttons] = <[Rect; 2]>::from(inner.split_left_right_at_fraction(share))
        .map(|part| ui.layout.handed(whole, part));
    figures_ui(ui, figures.shrink2(vec2(0.0, (figures.height() - 50.0).max(0.0) / 2.0)), session);
    let cells = columns(high(buttons, 56.0).shrink2(vec2(2.0, 0.0)), actions.len().max(1), 6.0)
        .zip(actions);
    let action = cells.filter(|&(cell, key)| ui.button(cell, Tone::Raised, &tr!(ui, key))).last();
    action.map(|(_, &key)| key).or(pressed)
}

fn beside_ui(
    ui: &mut Widgets,
    session: &PuttSession,
    actions: &[&'static str],
    waiting: Option<&mut Clock>,
) -> Option<&'static str> {
    ui.boxed(if ui.layout.is_low() { GAP } else { 18.0 }, |ui| {
        let row = ui.row(50.0);
        figures_ui(ui, row, session);
        if session.config.is_single() && session.strokes_left().is_none()
            || session.config.mode == Mode::Opening
        {
            return;
        }
        ui.gap(GAP);
        if ui.layout.is_low() || !(2..=LISTED).contains(&session.round.plays().len()) {
            let row = ui.row(26.0);
            marks_ui(ui, row, session);
        } else {
            list_ui(ui, session);
        }
    });
    if let Some(clock) = waiting {
        ui.gap(GAP - 2.0);
        let row = ui.row(TARGET + 4.0);
        ui.panel(row);
        moment_ui(ui, row.shrink2(vec2(GAP, 0.0)), clock);
    }
    let (tip, has_tip) = tip(ui.text, session);
    let asks = (has_tip && tip.is_none()).then_some("tip");
    let pressed = ui.choices(Tone::Plain, &actions.iter().copied().chain(asks).collect::<Vec<_>>());
    if let Some(tip) = tip {
        ui.gap(GAP);
        let size = if ui.layout.is_low() { 13.0 } else { 16.0 };
        ui.paragraph(Align::Center, &tip, theme::BODY.sized(size));
    }
    pressed
}

/// The slider that picks the moment of a stroke, while the machines wait.
fn moment_ui(ui: &Widgets, row: Rect, clock: &mut Clock) {
    let name = tr!(ui, "moment");
    let used = ui.label(row.with_max_x(row.center().x), Align2::LEFT_CENTER, &name, theme::NOTE);
    let (track, frame) = (row.with_min_x(used.right() + GAP), clock.frame());
    clock.set(ui.slide(track, &name, &frame.to_string(), frame, clock.cycle() - 1));
}

fn figures_ui(ui: &Widgets, row: Rect, session: &PuttSession) {
    let to_par = session.round.scorecard().to_par();
    let last = if let Some((_, scores)) = session.rival(ui.text) {
        (tr!(ui, "to-beat"), scores[session.index()].to_string(), false)
    } else if let Some(left) = session.strokes_left() {
        (tr!(ui, "endless-left"), left.to_string(), false)
    } else if session.config.is_single() {
        let best = session.best_before.map_or_else(|| tr!(ui, "no-score"), |best| best.to_string());
        (tr!(ui, "best"), best, false)
    } else {
        (tr!(ui, "round"), ui.text.to_par(to_par), to_par < 0)
    };
    let par = (tr!(ui, "par"), session.entry().level.par.to_string(), false);
    let strokes = (tr!(ui, "strokes"), session.strokes().to_string(), false);
    let count = if row.width() < 135.0 { 2 } else { 3 };
    for (cell, (caption, figure, good)) in columns(row, count, 4.0).zip([par, strokes, last]) {
        ui.figure(cell, &caption, &figure, good);
    }
}

/// The score on each hole, or in Endless a ball for each stroke that is left.
fn marks_ui(ui: &Widgets, row: Rect, session: &PuttSession) {
    if let Some(left) = session.strokes_left() {
        let color = if left > 2 { theme::TEXT } else { theme::MISS };
        for (cell, stroke) in columns(row, FULL_BUDGET as usize, 2.0).zip(0..) {
            let (radius, color) = if stroke < left { (7.0, color) } else { (4.0, theme::RAISED) };
            ui.egui.painter().circle_filled(cell.center(), radius, color);
        }
        return;
    }
    let card = session.round.scorecard();
    for (index, (cell, &line)) in
        columns(row, card.lines().len(), 2.0).zip(card.lines()).enumerate()
    {
        ui.score(cell.center(), cell.size().min_elem(), line, index == session.index());
    }
}

/// The whole round, hole by hole, where there is room for it.
fn list_ui(ui: &mut Widgets, session: &PuttSession) {
    let card = session.round.scorecard();
    for (index, (play, &line)) in session.round.plays().iter().zip(card.lines()).enumerate() {
        let row = ui.row(TARGET - 8.0);
        let in_play = index == session.index();
        let style = if in_play { theme::LABEL.sized(15.0) } else { theme::NOTE.sized(15.0) };
        ui.label(row, Align2::LEFT_CENTER, &(index + 1).to_string(), style.in_color(theme::DIM));
        let name = row.with_min_x(row.left() + 24.0).with_max_x(row.right() - 84.0);
        ui.label(name, Align2::LEFT_CENTER, &ui.text.name_of(play.entry()), style);
        let par = tr!(ui, "par-of", par = line.par);
        ui.label(
            row.with_max_x(row.right() - 38.0),
            Align2([Align::Max, Align::Center]),
            &par,
            theme::NOTE.sized(13.0),
        );
        ui.score(row.right_center() - vec2(13.0, 0.0), 26.0, line, in_play);
    }
}

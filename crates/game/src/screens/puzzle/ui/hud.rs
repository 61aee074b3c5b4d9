//! The HUD round a puzzle's board: its name, how the balls did, and the actions.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_core::trace::Ending;
use geo_levels::catalogue::stages;
use geo_levels::puzzle::{BALLS, Check, Puzzle};

use crate::board::View;
use crate::handles::{HandleInput, MirrorEditor, Reshape, pile, spoken};
use crate::input::shortcuts;
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::play::PuzzleSource;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::{Flight, visible};
use crate::screens::puzzle::scene::ball_color;
use crate::screens::puzzle::session::{FIRST_DRAG, Intent};
use crate::storage::Progress;
use crate::text::{Text, byline, stage_name, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, columns, theme};

pub(super) fn title_ui(mut gui: Gui, session: Res<PuzzleSession>, view: Res<View>) -> Result {
    gui.mask(&view)?;
    let (text, entry) = (&gui.text, session.playable.entry());
    let place = match session.source {
        PuzzleSource::Stage(stage, index) => {
            let stage = &stages()[stage];
            let (name, puzzles) = (stage_name(text, stage), stage.entries.len());
            tr!(text, "puzzle-place", stage = name, number = index + 1, puzzles = puzzles)
        }
        PuzzleSource::Daily(date) => tr!(text, "daily-on", date = text.date(date)),
        PuzzleSource::Shared => byline(text, &session.playable.level()),
        PuzzleSource::Draft => tr!(text, "testing"),
    };
    let name = text.name_of(entry);
    let back = (Icon::Back, tr!(text, "back"));
    gui.board_title(&name, &place, back, (Icon::Help, "help", Sheet::BuildHelp), &shortcuts::PUZZLE)
}

pub(super) fn board_ui(
    mut gui: Gui,
    editor: Res<MirrorEditor>,
    input: Res<HandleInput>,
    view: Res<View>,
) -> Result {
    let words = spoken(&gui.text, &editor, &input);
    gui.describe_board(&view, editor.scene.board.room(), &[words])
}

pub(super) fn panel_ui(
    mut gui: Gui,
    (editor, mut input, mut flight): (
        Res<MirrorEditor>,
        ResMut<HandleInput>,
        Option<ResMut<Flight>>,
    ),
    (session, view, progress): (Res<PuzzleSession>, Res<View>, Res<Progress>),
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
) -> Result {
    if super::solved::is_showing(flight.as_deref(), &input) {
        return Ok(());
    }
    let area = gui.layout.panel;
    let piled = input
        .selected
        .is_some_and(|handle| pile(&editor, handle, view.mapping(&gui.layout).scale).len() > 1);
    gui.region("build panel", area, |ui| {
        let [status, tools, hint, check] = if ui.layout.landscape {
            beside(ui, session.puzzle())
        } else {
            below(area).map(|part| ui.layout.handed(area, part))
        };
        let seen = visible(&flight, &input);
        let tip = match seen {
            None if piled && input.held.is_none() => Some("pile-tip"),
            None if !progress.has_learnt(FIRST_DRAG) => Some("coach-handle"),
            _ => None,
        };
        status_ui(ui, status, &session, seen, tip);

        let (history, in_hand) = (&editor.history, input.held.is_some());
        let buttons = [
            (Icon::Undo, "undo", history.can_undo() || in_hand),
            (Icon::Redo, "redo", history.can_redo()),
            (Icon::Reset, "reset", input.shown(&editor) != session.puzzle().start()),
        ];
        let mut tools = columns(tools, 3, 6.0);
        let [undo, redo, reset] = buttons.map(|(icon, name, enabled)| {
            tools.next().is_some_and(|cell| ui.tool_button(cell, icon, &tr!(ui, name), enabled))
        });
        let step = undo.then_some(Reshape::Undo).or(redo.then_some(Reshape::Redo));
        let mut pressed = reset.then_some(Intent::Reset);
        // An author needs no hints.
        let check = match session.source {
            PuzzleSource::Draft => check.union(hint),
            PuzzleSource::Stage(..) | PuzzleSource::Daily(_) | PuzzleSource::Shared => {
                if ui.button(hint, Tone::Plain, &tr!(ui, "hint")) {
                    ui.navigator.open(Sheet::Hints);
                }
                check
            }
        };
        let flying =
            flight.as_mut().filter(|flight| !flight.has_landed() || flight.has_won() && !in_hand);
        if ui.button(
            check,
            Tone::Primary,
            &tr!(ui, if flying.is_some() { "skip" } else { "check" }),
        ) {
            ui.navigator.guard();
            match flying {
                Some(flight) => flight.skip(),
                None => pressed = Some(Intent::Check),
            }
        }
        if step.is_some() || pressed.is_some() {
            reshapes.write_batch(input.put_down().into_iter().chain(step));
            intents.write_batch(pressed);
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

/// Whether the limits take a row of their own, as two do in a side panel.
fn has_limits_apart(ui: &Widgets, puzzle: &Puzzle) -> bool {
    ui.layout.landscape && puzzle.has_crossings()
}

fn beside(ui: &mut Widgets, puzzle: &Puzzle) -> [Rect; 4] {
    let status = if has_limits_apart(ui, puzzle) { 96.0 } else { 76.0 };
    let [status, tools, hint, check] = [status, 50.0, 50.0, 58.0].map(|height| {
        let row = ui.row(height);
        ui.gap(GAP - 2.0);
        row
    });
    ui.panel(status);
    [status.shrink(14.0), tools, hint, check]
}

/// A dot for each ball beside the bounce limit, above a line that explains the result.
fn status_ui(
    ui: &Widgets,
    area: Rect,
    session: &PuzzleSession,
    flight: Option<&Flight>,
    tip: Option<&str>,
) {
    let is_apart = has_limits_apart(ui, session.puzzle());
    let (top, bottom) = area.split_top_bottom_at_fraction(if is_apart { 2.0 / 3.0 } else { 0.5 });
    let limit = limit_words(ui.text, session.puzzle());
    let missed = flight.filter(|flight| flight.has_landed() && !flight.has_won());
    let is_to_blame = missed.is_some_and(|flight| {
        count(&flight.check, Ending::Spent) + count(&flight.check, Ending::OutOfCrossings) > 0
    });
    let style =
        theme::LABEL.sized(14.0).in_color(if is_to_blame { theme::MISS } else { theme::TEXT });
    let dots = if is_apart {
        let (dots, words) = top.split_top_bottom_at_fraction(0.5);
        ui.label(words, Align2::LEFT_CENTER, &limit, style);
        dots
    } else {
        let words = top.with_min_x(top.left() + 0.3 * top.width());
        top.with_max_x(ui.label(words, Align2::RIGHT_CENTER, &limit, style).left() - 8.0)
    };
    let balls = session.puzzle().shot.spread(BALLS).len();
    let step = (dots.width() / balls as f32).min(22.0);
    let (painter, radius) = (ui.egui.painter(), step * 0.33);
    for index in 0..balls {
        let centre = dots.left_center() + vec2(radius + step * index as f32, 0.0);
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
    if let Some(flight) = missed {
        let missed = miss_words(ui.text, &flight.check);
        let used = ui.label(bottom, Align2::LEFT_CENTER, &missed, theme::LABEL.sized(14.0));
        let rest = bottom.with_min_x(used.right() + 8.0);
        if rest.width() > 150.0 {
            ui.label(rest, Align2::RIGHT_CENTER, &tr!(ui, "missed-tip"), theme::NOTE.sized(13.0));
        }
    } else if let Some(tip) = tip {
        let style = theme::NOTE.sized(13.0).in_color(theme::ACTION);
        ui.label(bottom, Align2::LEFT_CENTER, &tr!(ui, tip), style);
    } else {
        let goal = tr!(ui, "goal", balls = balls);
        ui.label(bottom, Align2::LEFT_CENTER, &goal, theme::NOTE.sized(13.0));
    }
}

fn limit_words(text: &Text, puzzle: &Puzzle) -> String {
    let Puzzle { bounces, crossings, .. } = *puzzle;
    if puzzle.has_crossings() {
        tr!(text, "both-limits", bounces = bounces, crossings = crossings)
    } else {
        tr!(text, "bounce-limit", bounces = bounces)
    }
}

fn count(check: &Check, ending: Ending) -> usize {
    check.balls.iter().filter(|ball| ball.flight.ending == ending).count()
}

/// How many of a check's balls missed, and why. There is room for the two commonest reasons.
pub fn miss_words(text: &Text, check: &Check) -> String {
    let blocked = count(check, Ending::Blocked) + count(check, Ending::Lost);
    let mut reasons = [
        (count(check, Ending::Spent), "missed-spent", "reason-spent"),
        (blocked, "missed-blocked", "reason-blocked"),
        (count(check, Ending::Swallowed), "missed-swallowed", "reason-swallowed"),
        (count(check, Ending::OutOfCrossings), "missed-crossings", "reason-crossings"),
    ];
    reasons.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
    let short = |(count, _, key): (usize, &str, &str)| tr!(text, key, count = count);
    match reasons {
        [first, second @ (1.., ..), ..] => {
            tr!(text, "missed-both", first = short(first), second = short(second))
        }
        _ => tr!(text, reasons[0].1, count = reasons[0].0, balls = check.balls.len()),
    }
}

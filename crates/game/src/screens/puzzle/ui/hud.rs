//! The HUD round a puzzle's board: its name, and the panel with its actions.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use geo_levels::catalogue::stages;
use geo_levels::puzzle::Puzzle;

use super::status::{self, Status};
use super::tray::{self, TrayView};
use crate::board::View;
use crate::handles::{HandleInput, MirrorEditor, Reshape, pile, spoken};
use crate::input::{KeyPress, shortcuts};
use crate::layout::{GAP, Layout, TARGET};
use crate::navigation::Sheet;
use crate::play::{OPENING_STEPS, PuzzleSource};
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::{Flight, visible};
use crate::screens::puzzle::hint::NextMove;
use crate::screens::puzzle::marking::Marking;
use crate::screens::puzzle::session::Intent;
use crate::storage::Progress;
use crate::text::{byline, stage_name, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, columns};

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
        PuzzleSource::Shared => match &session.set {
            Some((set, index)) => {
                tr!(
                    text,
                    "puzzle-place",
                    stage = set.name(),
                    number = index + 1,
                    puzzles = set.puzzles().len()
                )
            }
            None => byline(text, &session.playable.level()),
        },
        PuzzleSource::Opening => {
            tr!(text, "opening-step", number = OPENING_STEPS, steps = OPENING_STEPS)
        }
        PuzzleSource::Draft => tr!(text, "testing"),
    };
    let name = text.name_of(entry);
    let back = (Icon::Back, tr!(text, "back"));
    let keys: &[_] = match session.puzzle().tray {
        // The tray has their place.
        Some(_) if gui.layout.is_turned => &[],
        Some(_) => &shortcuts::TRAY,
        None => &shortcuts::PUZZLE,
    };
    gui.board_title(&[name], &place, back, (Icon::Help, "help", Sheet::BuildHelp), keys)
}

pub(super) fn board_ui(
    mut gui: Gui,
    editor: Res<MirrorEditor>,
    (input, marking): (Res<HandleInput>, Res<Marking>),
    view: Res<View>,
) -> Result {
    let words = match marking.in_focus(&editor).as_deref() {
        Some(&[point]) => tr!(gui.text, "spoken-point", place = gui.text.place(point)),
        Some(&[from, to]) => {
            tr!(gui.text, "spoken-line", from = gui.text.place(from), to = gui.text.place(to))
        }
        _ => spoken(&gui.text, &editor, &input),
    };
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
    (mut marking, next, mut presses): (ResMut<Marking>, Res<NextMove>, MessageReader<KeyPress>),
    (mut intents, mut reshapes): (MessageWriter<Intent>, MessageWriter<Reshape>),
    mut was_marking: Local<bool>,
) -> Result {
    // The Enter that has just finished a mark must not press Check too.
    let has_marked = std::mem::replace(&mut *was_marking, marking.is_on());
    let slot = presses.read().filter_map(tray::slot_of).last();
    if super::solved::is_showing(flight.as_deref(), &input) {
        return Ok(());
    }
    let (area, mapping) = (gui.layout.panel, view.mapping(&gui.layout));
    let piled = input.selected.is_some_and(|handle| pile(&editor, handle, mapping.scale).len() > 1);
    gui.region("build panel", area, |ui| {
        let places = Places::of(ui, session.puzzle());
        let tip = if piled && input.held.is_none() { Some("pile-tip") } else { None };
        let status =
            Status { session: &session, editor: &editor, input: &input, progress: &progress };
        let flown = visible(&flight, &input);
        match session.puzzle().tray {
            Some(_) => status.with_tray(ui, places.status, flown, &marking, next.0, tip),
            None => status.plain(ui, places.status, flown, tip),
        }
        if let Some(area) = places.tray {
            let mut tray = TrayView {
                session: &session,
                editor: &editor,
                input: &mut input,
                marking: &mut marking,
                mapping,
            };
            let taken = tray.ui(ui, area, slot);
            // Making a mark starts from the bare light, as any move does.
            intents.write_batch((marking.is_on() && flight.is_some()).then_some(Intent::Resume));
            reshapes.write_batch(taken);
        }
        if marking.is_on() {
            let row =
                if ui.layout.landscape { places.check } else { places.tools.union(places.check) };
            if ui.button(row, Tone::Plain, &tr!(ui, "mark-cancel")) {
                *marking = Marking::Off;
                ui.navigator.guard();
            }
            return;
        }

        let (history, in_hand, removal) =
            (&editor.history, input.is_moving(), input.removal(&editor));
        let is_changed = *input.built(&editor) != session.puzzle().start().into()
            || history.now().drags != Some(0);
        let buttons = [
            (Icon::Undo, "undo", history.can_undo() || in_hand),
            (Icon::Redo, "redo", history.can_redo()),
            if removal.is_some() {
                (Icon::Delete, "remove", true)
            } else {
                (Icon::Reset, "reset", is_changed)
            },
        ];
        let mut tools = columns(places.tools, 3, 6.0);
        let [undo, redo, third] = buttons.map(|(icon, name, enabled)| {
            tools.next().is_some_and(|cell| ui.tool_button(cell, icon, &tr!(ui, name), enabled))
        });
        let step = undo.then_some(Reshape::Undo).or(redo.then_some(Reshape::Redo));
        let step = step.or(removal.filter(|_| third).map(Reshape::Make));
        let mut pressed = (third && removal.is_none()).then_some(Intent::Reset);
        if third {
            // Remove gives way to Reset, which a double tap must not press.
            ui.navigator.guard();
        }
        // An author needs no hints.
        let check = match session.source {
            PuzzleSource::Draft => places.check.union(places.hint),
            PuzzleSource::Opening => {
                if ui.button(places.hint, Tone::Plain, &tr!(ui, "skip")) {
                    ui.navigator.return_to_origin();
                }
                places.check
            }
            PuzzleSource::Stage(..) | PuzzleSource::Daily(_) | PuzzleSource::Shared => {
                if ui.button(places.hint, Tone::Plain, &tr!(ui, "hint")) {
                    ui.navigator.open(Sheet::Hints);
                }
                places.check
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
                None if has_marked => {}
                None => pressed = Some(Intent::Check),
            }
        }
        if step.is_some() || pressed.is_some() {
            reshapes.write_batch(input.put_down().into_iter().chain(step));
            intents.write_batch(pressed);
        }
    })
}

/// The parts of the panel.
struct Places {
    status: Rect,
    tray: Option<Rect>,
    /// Undo, Redo and Reset.
    tools: Rect,
    hint: Rect,
    check: Rect,
}

impl Places {
    fn of(ui: &mut Widgets, puzzle: &Puzzle) -> Self {
        match (ui.layout.landscape, &puzzle.tray) {
            (false, tray) => Self::below(ui.layout, tray.is_some()),
            (true, None) => {
                let status = if status::has_limits_apart(ui, puzzle) { 96.0 } else { 76.0 };
                let [status, tools, hint, check] = rows(ui, [status, 50.0, 50.0, 58.0], GAP - 2.0);
                ui.panel(status);
                Self { status: status.shrink(14.0), tray: None, tools, hint, check }
            }
            (true, Some(_)) => {
                let (heights, gap) = match ui.layout.is_low() {
                    true => ([96.0, 2.0 * TARGET + 4.0, TARGET, TARGET], 4.0),
                    false => ([150.0, 140.0, 50.0, 58.0], GAP - 2.0),
                };
                let [status, tray, tools, row] = rows(ui, heights, gap);
                let (hint, check) = hint_and_check(row);
                Self { status, tray: Some(tray), tools, hint, check }
            }
        }
    }

    fn below(layout: &Layout, has_tray: bool) -> Self {
        let area = layout.panel;
        let (height, gap) = match (layout.is_low(), has_tray) {
            (true, true) => (TARGET, 4.0),
            (true, false) => (48.0, 8.0),
            (false, true) => (54.0, 8.0),
            (false, false) => (58.0, 8.0),
        };
        let row = area.with_min_y(area.bottom() - height);
        let tools = row.with_max_x(row.left() + 3.0 * TARGET + 12.0);
        let (hint, check) = hint_and_check(row.with_min_x(tools.right() + 6.0));
        let [tools, hint, check] = [tools, hint, check].map(|part| layout.handed(area, part));
        let above = area.with_max_y(row.top() - gap);
        let status = if has_tray { above.with_max_y(area.top() + TARGET) } else { above };
        let tray = has_tray.then(|| above.with_min_y(status.bottom() + gap));
        Self { status: status.shrink2(vec2(4.0, 0.0)), tray, tools, hint, check }
    }
}

fn rows<const N: usize>(ui: &mut Widgets, heights: [f32; N], gap: f32) -> [Rect; N] {
    heights.map(|height| {
        let row = ui.row(height);
        ui.gap(gap);
        row
    })
}

fn hint_and_check(row: Rect) -> (Rect, Rect) {
    let (hint, check) = row.split_left_right_at_x(row.left() + (row.width() * 0.32).max(54.0));
    (hint, check.with_min_x(check.left() + 6.0))
}

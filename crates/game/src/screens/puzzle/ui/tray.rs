//! The tray, which pieces are dragged out of and back into, and its marks.

use bevy::input::keyboard::Key;
use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};
use geo_draw::puzzle as draw;
use geo_levels::construction::{MarkKind, Move, PieceKind, Tray};

use crate::board::Mapping;
use crate::handles::{HandleInput, MirrorEditor, Reshape};
use crate::input::KeyPress;
use crate::layout::TARGET;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::marking::Marking;
use crate::text::{mark_name, piece_name, tr};
use crate::widgets::{Icon, SlotDrag, Widgets, columns, theme};

/// With more slots than this, the marks share one.
const MOST_SLOTS: usize = 5;
/// A finger carries a piece this many points above itself, so that the piece can be seen.
const LIFT: f32 = 36.0;

#[derive(Clone, Copy)]
enum Slot {
    Piece(PieceKind),
    Mark(MarkKind),
    /// Opens the choice of marks.
    Marks,
}

/// The index of the slot that a number key stands for.
pub(super) fn slot_of(press: &KeyPress) -> Option<usize> {
    let Key::Character(typed) = &press.key else { return None };
    typed.parse::<usize>().ok().filter(|_| !press.repeat)?.checked_sub(1)
}

pub(super) struct TrayView<'a> {
    pub session: &'a PuzzleSession,
    pub editor: &'a MirrorEditor,
    pub input: &'a mut HandleInput,
    pub marking: &'a mut Marking,
    pub mapping: Mapping,
}

impl TrayView<'_> {
    /// Fills `area` with the slots. `keyed` is the index of one whose number has been typed.
    pub fn ui(&mut self, ui: &mut Widgets, area: Rect, keyed: Option<usize>) -> Vec<Reshape> {
        let Some(tray) = &self.session.puzzle().tray else { return Vec::new() };
        if self.input.is_returning {
            ui.egui.painter().rect(
                area,
                theme::RADIUS,
                theme::RAISED,
                (2.0, theme::ACTION),
                StrokeKind::Inside,
            );
            ui.icon(area.center() - vec2(0.0, 10.0), Icon::Delete, theme::ACTION);
            let words = area
                .shrink(4.0)
                .with_min_y(area.center().y + 2.0)
                .with_max_y(area.center().y + 20.0);
            ui.label(
                words,
                Align2::CENTER_CENTER,
                &tr!(ui, "tray-return"),
                theme::LABEL.sized(13.0),
            );
            return Vec::new();
        }
        let (slots, mut reshapes) = (self.slots(tray), Vec::new());
        for (index, (cell, slot)) in
            cells(area, slots.len(), ui.layout.landscape).into_iter().zip(slots).enumerate()
        {
            let is_keyed = keyed == Some(index);
            match slot {
                Slot::Piece(kind) => reshapes.extend(self.piece_ui(ui, cell, tray, kind, is_keyed)),
                Slot::Mark(_) | Slot::Marks => {
                    let kind = if let Slot::Mark(kind) = slot { Some(kind) } else { None };
                    let name =
                        kind.map_or_else(|| tr!(ui, "marks"), |kind| mark_name(ui.text, kind));
                    let is_chosen = matches!(*self.marking, Marking::Picking { kind: on, .. } if Some(on) == kind);
                    let sign = || draw::mark_sign(kind.unwrap_or(MarkKind::Midpoint));
                    if ui.slot(cell, &name, None, is_chosen, sign) == SlotDrag::Pressed || is_keyed
                    {
                        reshapes.extend(self.input.put_down());
                        (self.input.selected, self.input.mark) = (None, None);
                        *self.marking = match kind {
                            Some(_) if is_chosen => Marking::Off,
                            Some(kind) => Marking::of(kind),
                            None => Marking::Choosing,
                        };
                        ui.navigator.guard();
                    }
                }
            }
        }
        reshapes
    }

    fn slots(&self, tray: &Tray) -> Vec<Slot> {
        let (pieces, marks) =
            (tray.kinds().into_iter().map(Slot::Piece), tray.marks.iter().copied().map(Slot::Mark));
        match pieces.len() + marks.len() > MOST_SLOTS && marks.len() > 1 {
            true if self.marking.is_on() => marks.collect(),
            true => pieces.chain([Slot::Marks]).collect(),
            false => pieces.chain(marks).collect(),
        }
    }

    fn piece_ui(
        &mut self,
        ui: &mut Widgets,
        cell: Rect,
        tray: &Tray,
        kind: PieceKind,
        is_keyed: bool,
    ) -> Vec<Reshape> {
        let left = tray.left(kind, self.editor.arrangement()).max(0) as usize;
        let pull =
            ui.slot(cell, &piece_name(ui.text, kind), Some(left), false, || draw::piece_sign(kind));
        let lift = if ui.egui.input(|input| input.has_touch_screen()) { LIFT } else { 0.0 };
        let lift = vec2(0.0, lift);
        let mut reshapes = Vec::new();
        match if is_keyed { SlotDrag::Pressed } else { pull } {
            _ if left == 0 => return reshapes,
            SlotDrag::None => return reshapes,
            SlotDrag::Pressed => {
                reshapes.extend(self.input.put_down());
                let place = self.session.puzzle().place_in_the_light(self.editor.built());
                reshapes.push(Reshape::Make(Move::Place(kind, place)));
            }
            SlotDrag::Began => reshapes.extend(self.input.put_down()),
            // To put a piece at the foot of a small board, the finger under it is over the panel.
            SlotDrag::Over(at)
                if [at, at - lift].iter().all(|&it| ui.layout.panel.contains(it)) =>
            {
                self.input.let_go()
            }
            SlotDrag::Over(at) => {
                (self.input.selected, self.input.mark) = (None, None);
                self.input.show(
                    self.editor,
                    Move::Place(kind, self.mapping.board_from_screen(at - lift)),
                );
            }
            SlotDrag::Dropped => reshapes.extend(self.input.put_down()),
            SlotDrag::Cancelled => self.input.let_go(),
        }
        *self.marking = Marking::Off;
        ui.pacing.keep_moving();
        reshapes
    }
}

/// A cell for each of `count` slots: in one row, or beside the board in two.
fn cells(area: Rect, count: usize, is_beside: bool) -> Vec<Rect> {
    const GAP: f32 = 4.0;
    if !is_beside {
        return columns(area, count, GAP).collect();
    }
    let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
    let across = count.div_ceil(2).max(2).min((area.width() / TARGET) as usize).max(1);
    let rows =
        [top.with_max_y(top.bottom() - GAP / 2.0), bottom.with_min_y(bottom.top() + GAP / 2.0)];
    rows.into_iter().flat_map(|row| columns(row, across, GAP)).collect()
}

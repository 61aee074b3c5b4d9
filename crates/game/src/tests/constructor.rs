//! What a [`Player`] does with a tray.

use bevy::input::touch::TouchPhase::*;
use bevy_egui::egui::vec2;
use geo_core::Vec2;
use geo_levels::Level;
use geo_levels::construction::{Construction, Mark, Move, PieceKind};
use geo_levels::handle::Handle;
use geo_levels::puzzle::Puzzle;

use super::player::Player;
use crate::text::{mark_name, piece_name};

/// How far above a finger a piece from the tray is carried.
const LIFT: f32 = 36.0;

pub fn keyhole() -> Puzzle {
    Puzzle::from_ron(include_str!("../../../geo-levels/tests/samples/tray-puzzle-v2.ron")).unwrap()
}

impl Player {
    pub fn at_keyhole(mut self) -> Self {
        self.open(&Level::Puzzle(keyhole()));
        self.read_cards();
        self
    }

    pub fn built(&self) -> Construction {
        self.editor().built().clone()
    }

    pub fn place(&mut self, kind: PieceKind, at: Vec2) {
        let slot = self.button(&format!("{}, ", piece_name(self.app.world().resource(), kind)));
        let to = self.mapping().screen_from_board(at)
            + vec2(0.0, if self.uses_mouse { 0.0 } else { LIFT });
        self.drag(slot, to);
        self.frame();
    }

    /// Makes `mark` by tapping its points one by one.
    pub fn mark(&mut self, mark: Mark) {
        let built = self.built();
        let places = built.sources_of(mark, &built.mark_places(&self.editor().scene)).unwrap();
        self.wait(0.4);
        if self.has_button("Marks") {
            self.press("Marks");
        }
        self.press(&mark_name(self.app.world().resource(), mark.kind()));
        places.into_iter().for_each(|place| self.tap_board(place));
        self.wait(0.6);
    }

    /// Selects a piece by tapping along it, past any other that is in the way.
    pub fn select(&mut self, piece: usize) {
        let shape = self.arrangement()[piece];
        for share in [0.5, 0.3, 0.7, 0.1, 0.9] {
            if self.selected().is_some_and(|handle| handle.piece == piece) {
                return;
            }
            self.tap(self.layout().title.center());
            self.tap_board(
                shape.well().filter(|_| share == 0.5).map_or(shape.point(share), |it| it.centre),
            );
        }
        assert_eq!(self.selected().map(|handle: Handle| handle.piece), Some(piece));
    }

    /// Makes a move by touch.
    pub fn make(&mut self, made: Move) {
        match made {
            Move::Place(kind, at) => self.place(kind, at),
            Move::Mark(mark) => self.mark(mark),
            Move::Drag(handle, to) => {
                self.select(handle.piece);
                self.drag_handle(handle, to);
            }
            Move::Remove(piece) => {
                self.select(piece);
                let (from, tray) = (
                    self.spot_of(self.editor().shown_handles(self.selected())[0]),
                    self.layout().panel.center(),
                );
                [(Started, from), (Moved, tray), (Ended, tray)]
                    .into_iter()
                    .for_each(|(phase, at)| self.touch(0, phase, at));
            }
            Move::Unmark(mark) => {
                self.tap_board(self.built().mark_places(&self.editor().scene)[mark].unwrap());
                self.press("Remove");
            }
        }
        self.frame();
    }

    /// Builds `goal` by touch, a move at a time from wherever the last one has left the board.
    #[track_caller]
    pub fn construct(&mut self, puzzle: &Puzzle, goal: &Construction) {
        for _ in 0..60 {
            let moves = puzzle.moves_to(&self.built(), goal);
            match moves
                .unwrap_or_else(|| panic!("{}: no way from {:?}", puzzle.name, self.built()))
                .first()
            {
                Some(&next) => self.make(next),
                None => return self.wait(0.4),
            }
        }
        panic!("{} is never built: {:?}", puzzle.name, self.built());
    }
}

//! What a [`Player`] does at a puzzle.

use bevy_egui::egui::{Pos2, vec2};
use geo_core::Vec2;
use geo_levels::catalogue::Entry;
use geo_levels::handle::Handle;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::player::Player;
use crate::handles::{HandleInput, MirrorEditor};
use crate::screens::puzzle::Flight;

/// The first puzzle with an ellipse: one focus is free, and belongs on the cup.
pub fn first_ellipse() -> &'static Entry<Puzzle> {
    &geo_levels::catalogue::stages()[1].entries[0]
}

impl Player {
    pub fn at_first_ellipse(mut self) -> Self {
        self.press("Build");
        self.press("Puzzle 4 ");
        self.read_cards();
        self
    }

    /// Pages through any rule cards, and returns how many there were.
    pub fn read_cards(&mut self) -> usize {
        let mut cards = 0;
        while let Some(button) =
            self.words().into_iter().find(|words| words == "Next" || words == "Got it")
        {
            self.press(&button);
            cards += 1;
        }
        cards
    }

    pub fn editor(&self) -> &MirrorEditor {
        self.app.world().resource()
    }

    pub fn flight(&self) -> Option<&Flight> {
        self.app.world().get_resource()
    }

    pub fn arrangement(&self) -> Vec<Conic> {
        self.editor().arrangement().to_vec()
    }

    pub fn first_handle(&self) -> Handle {
        self.editor().scene.free_handles().next().unwrap()
    }

    pub fn spot_of(&self, handle: Handle) -> Pos2 {
        self.mapping().screen_from_board(self.editor().position(handle))
    }

    pub fn selected(&self) -> Option<Handle> {
        self.app.world().resource::<HandleInput>().selected
    }

    /// Drags `handle` to `place`, tapping first if another handle lies on top of it.
    pub fn drag_handle(&mut self, handle: Handle, place: Vec2) {
        use bevy::input::touch::TouchPhase::*;
        let (from, to) = (self.spot_of(handle), self.mapping().screen_from_board(place));
        for taps in 0.. {
            self.tap(from);
            if self.selected() == Some(handle) {
                break;
            }
            assert!(taps < 8, "{handle:?} cannot be picked up");
        }
        self.touch(0, Started, from);
        self.touch(0, Moved, from + vec2(9.0, 9.0));
        self.touch(0, Moved, to);
        self.touch(0, Ended, to);
    }

    /// Presses Check and watches every ball stop.
    #[track_caller]
    pub fn check(&mut self) {
        self.press("Check");
        self.wait_until(|player| player.flight().unwrap().has_landed());
        self.wait(1.6);
    }
}

//! What a [`Player`] does in the editor, and with links.

use geo_core::Vec2;
use geo_edit::{Draft, Item};
use geo_levels::Level;
use geo_levels::handle::{Handle, HandleKind};

use super::player::Player;
use crate::platform::{PlatformEvent, Request};
use crate::screens::editor::EditorState;
use crate::storage::SavedLevels;

impl Player {
    /// In the editor, with a new "Puzzle" or "Hole".
    pub fn drafting(mut self, kind: &str) -> Self {
        self.follow(&["Community", "New level", kind]);
        self
    }

    pub fn draft(&self) -> Draft {
        self.app.world().resource::<EditorState>().shown().clone()
    }

    pub fn levels(&self) -> &SavedLevels {
        self.app.world().resource()
    }

    pub fn numbers(&self, item: Item) -> Vec<f64> {
        self.draft().numbers(item).into_iter().map(|(_, value)| value).collect()
    }

    pub fn tap_board(&mut self, point: Vec2) {
        self.tap(self.mapping().screen_from_board(point));
        self.wait(0.1);
    }

    pub fn drag_board(&mut self, from: Vec2, to: Vec2) {
        let mapping = self.mapping();
        self.drag(mapping.screen_from_board(from), mapping.screen_from_board(to));
        self.wait(0.1);
    }

    /// Solves a puzzle whose first piece is an ellipse that belongs on the tee and the cup.
    pub fn solve_oval(&mut self) {
        self.read_cards();
        let (tee, cup) = (self.editor().scene.tee, self.editor().scene.cup);
        self.drag_handle(Handle { piece: 0, kind: HandleKind::Focus1 }, tee);
        self.drag_handle(Handle { piece: 0, kind: HandleKind::Focus2 }, cup);
        self.check();
    }

    /// Presses the share sheet's button, and returns the link that the platform is handed.
    #[track_caller]
    pub fn copy_link(&mut self) -> String {
        self.press("Copy link");
        let link = |request: &Request| {
            if let Request::Share { link, .. } = request { Some(link.clone()) } else { None }
        };
        self.asked.iter().rev().find_map(link).unwrap()
    }

    pub fn receive(&mut self, text: &str) {
        self.notify(PlatformEvent::Received(text.into()));
        self.wait(0.5);
    }

    pub fn open(&mut self, level: &Level) {
        self.receive(&geo_levels::link::write(level, None));
    }
}

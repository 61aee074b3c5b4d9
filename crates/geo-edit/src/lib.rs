//! The level editor's model. An [`Edit`] turns one [`Draft`] into the next, and an [`Editor`] keeps
//! them all for undo. The game's screens only drive it.
//!
//! A draft may be unfinished, as its [`Warning`] then says, but it is always safe to draw: an edit
//! that would break a shape or a limit is an error.
//!
//! ```
//! use geo_edit::{Draft, Edit, Editor, PaletteItem};
//! use geo_levels::element::ElementKind;
//!
//! let mut editor = Editor::new(Draft::hole("Paddle"));
//! editor.apply(&Edit::Add(PaletteItem::of_kind(ElementKind::Water)[0])).unwrap();
//! assert_eq!(editor.draft().scene().elements.len(), 1);
//! editor.undo();
//! assert_eq!(*editor.draft(), Draft::hole("Paddle"));
//! ```

mod draft;
mod edit;
pub mod field;
mod handle;
mod history;
mod motion;
mod outline;
mod palette;
mod pick;
mod stored;

use geo_core::putt::Pull;
use geo_levels::ValidationError;
use geo_levels::construction::Construction;
use geo_levels::puzzle::Verdict;

pub use draft::{Draft, DraftLevel, Item, Warning, Words};
pub use edit::{Edit, Grid, ShotKind};
pub use handle::EditHandle;
pub use history::History;
pub use palette::{PaletteItem, Role};

/// A draft, with every state that it has been in.
#[derive(Clone, Debug)]
pub struct Editor(History<Draft>);

impl Editor {
    /// Opens `draft`.
    pub fn new(draft: Draft) -> Self {
        Self(History::new(draft))
    }

    /// Resumes editing with a stored `history`.
    pub fn resume(history: History<Draft>) -> Self {
        Self(history)
    }

    /// Every state that Undo and Redo can reach.
    pub fn history(&self) -> &History<Draft> {
        &self.0
    }

    /// Drops a proof that is [outdated](Verdict::Outdated), and returns whether there was one.
    pub fn drop_outdated_proof(&mut self) -> bool {
        let is_outdated = matches!(self.draft().level(), DraftLevel::Hole(hole) if hole.prove() == Verdict::Outdated);
        if is_outdated {
            self.0.amend(Draft::unproved(self.draft().level.clone()));
        }
        is_outdated
    }

    /// The draft as it is now.
    pub fn draft(&self) -> &Draft {
        self.0.now()
    }

    /// Makes an edit. If it changes what decides a win, the draft must be proved anew.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), ValidationError> {
        self.0.push(self.draft().edited(edit)?);
        Ok(())
    }

    /// Takes the author's winning pieces, and for a hole their strokes, as the proof. Returns
    /// whether the proof is accepted. This adds no undo step.
    pub fn prove(&mut self, win: &Construction, pulls: &[Pull]) -> bool {
        self.draft().proved_by(win, pulls).map(|proved| self.0.amend(proved)).is_some()
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether there is an edit to make again.
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Undoes the last edit.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Redoes the last edit that was undone.
    pub fn redo(&mut self) {
        self.0.redo();
    }
}

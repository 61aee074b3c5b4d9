//! Making levels. An [`Edit`] turns one [`Draft`] into the next, and an [`Editor`] remembers them
//! all. The screens only drive it.
//!
//! A draft may be unfinished, which its [`Snag`] tells, but it is always safe to draw: an edit that
//! would break a shape or a limit is refused.
//!
//! ```
//! use geo_levels::editor::{Draft, Edit, Editor, Ground, Stock};
//!
//! let mut editor = Editor::new(Draft::hole("Paddle"));
//! editor.apply(&Edit::Add(Stock::Rect(Ground::Water))).unwrap();
//! assert_eq!(editor.draft().things().len(), 1);
//! editor.undo();
//! assert_eq!(*editor.draft(), Draft::hole("Paddle"));
//! ```

mod draft;
mod edit;
mod field;
mod knob;
mod level;
mod motion;
mod pick;
mod stock;
mod thing;

use geo_core::putt::Pull;

pub use draft::{Draft, Game, Item, Rules, Snag, Words};
pub use edit::{Edit, Grid, ShotKind};
pub use field::{Field, Point};
pub use knob::Knob;
pub use stock::{Curve, Stock};
pub use thing::{Ground, Role, Thing};

use crate::puzzle::Mirror;
use crate::{History, Problem};

/// A draft, with every state that it has been in.
#[derive(Clone, Debug)]
pub struct Editor(History<Draft>);

impl Editor {
    /// Opens `draft`.
    pub fn new(draft: Draft) -> Self {
        Self(History::new(draft))
    }

    /// The draft as it is now.
    pub fn draft(&self) -> &Draft {
        self.0.now()
    }

    /// Makes an edit. If it changes anything, the draft must be proved anew.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Problem> {
        self.0.push(self.draft().edited(edit)?);
        Ok(())
    }

    /// Takes the author's winning arrangement, and for a hole their strokes, as the proof. Returns
    /// whether it is one. Proving is no edit, so Undo does not see it.
    pub fn prove(&mut self, arrangement: &[Mirror], pulls: &[Pull]) -> bool {
        self.draft().proved_by(arrangement, pulls).map(|proved| self.0.amend(proved)).is_some()
    }

    /// Rewords the draft on its way out, which leaves its proof standing.
    pub fn sign(&mut self, words: Words, text: &str) -> Result<(), Problem> {
        let mut signed = self.draft().edited(&Edit::Write(words, text.to_owned()))?;
        signed.proof.clone_from(&self.draft().proof);
        self.0.push(signed);
        Ok(())
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether there is an edit to make again.
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Makes the last edit that was taken back again.
    pub fn redo(&mut self) {
        self.0.redo();
    }
}

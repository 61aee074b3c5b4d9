//! The design rules that a puzzle can break.

use std::fmt;

use geo_core::Vec2;
use geo_levels::handle::Handle;
use geo_levels::puzzle::{StolenFocus, Verdict};

use super::tolerance::WINDOW;

/// A broken rule. Indices count from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DesignWarning {
    /// The proof is not accepted.
    Unproven(Verdict),
    /// Dragging each handle straight to its place does not win, so hints cannot show the way.
    NoWalkthrough,
    /// Placing and dragging each piece straight to its place does not make this construction.
    NoMoves(usize),
    /// This construction wins without being exact.
    Inexact(usize),
    /// There is no walkthrough, because a focus snaps away from its place.
    StolenFocus(StolenFocus),
    /// The solution wins only because `swept` is off.
    UnsweptMisses {
        /// The share of the whole shot that drops.
        share: f64,
    },
    /// The tests of the solution's tolerance stopped at their budget.
    Partial,
    /// Too much of the shot drops before anything is done.
    StartHolesTooMuch {
        /// The share that drops.
        share: f64,
        /// The share that may.
        most: f64,
    },
    /// The solution still wins with a focus too far off to snap.
    ForgivingFocus {
        /// What moved the focus.
        handle: Handle,
        /// Where the focus then is.
        at: Vec2,
    },
    /// No ball of the solution meets this mirror. Pieces are numbered first, then fixed mirrors.
    UnusedMirror(usize),
    /// The solution fails when this piece's arc is a tenth shorter.
    TightArc(usize),
    /// A flat mirror or a well must be placed too exactly.
    NarrowWindow {
        /// What moves the mirror.
        handle: Handle,
        /// How far its end can go and still win, in units.
        window: f64,
    },
    /// This handle starts off the board or on its edge.
    HandleOffBoard(Handle),
    /// These handles start on top of each other.
    HandlesOverlap(Handle, Handle),
    /// The text field of this name is blank.
    MissingText(&'static str),
}

impl fmt::Display for DesignWarning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = |handle: Handle| format!("{:?} of piece {}", handle.kind, handle.piece + 1);
        formatter.write_str(&match *self {
            Self::Unproven(Verdict::SolutionDoesNotWin) => "the solution does not win".into(),
            Self::Unproven(Verdict::StartAlreadyWins) => "the start already wins".into(),
            Self::Unproven(Verdict::OverBudget) => {
                "the solution takes far more work to check than a level may".into()
            }
            Self::Unproven(_) => "the solution changes a locked value or is out of range".into(),
            Self::NoWalkthrough => "dragging each handle to its place does not win".into(),
            Self::NoMoves(index) => format!(
                "no moves make construction {}: a focus must be on a marked point, or on the grid and \
                 clear of them",
                index + 1
            ),
            Self::Inexact(index) => format!("construction {} wins, but is not exact", index + 1),
            Self::StolenFocus(stolen) => stolen.to_string(),
            Self::UnsweptMisses { share } => format!(
                "the solution holes {:.1}% of the shot, and wins only because `swept` is false",
                share * 100.0
            ),
            Self::Partial => {
                "the puzzle is too intricate, so the check of its leeway is partial".into()
            }
            Self::StartHolesTooMuch { share, most } => format!(
                "the start holes {:.1}% of the shot, and may hole {:.0}%",
                share * 100.0,
                most * 100.0
            ),
            Self::ForgivingFocus { handle, at: Vec2 { x, y } } => {
                format!("it still wins when {} takes a focus to ({x:.1}, {y:.1})", name(handle))
            }
            Self::UnusedMirror(index) => format!("the solution does not use mirror {}", index + 1),
            Self::TightArc(piece) => {
                format!("the arc of piece {} does not win with a tenth less length", piece + 1)
            }
            Self::NarrowWindow { handle, window } => {
                format!("{} wins over {window:.2} units, and needs {WINDOW}", name(handle))
            }
            Self::HandleOffBoard(handle) => format!("{} starts off the board", name(handle)),
            Self::HandlesOverlap(first, second) => {
                format!("{} starts on top of {}", name(first), name(second))
            }
            Self::MissingText(field) => format!("`{field}` is blank"),
        })
    }
}

//! Taking one handle over every point of a grid.

use geo_core::{Vec2, vec2};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

/// On the usual board the points are 1.2 units apart.
const COLUMNS: u32 = 61;
pub(super) const ROWS: u32 = 101;
/// A focus that is nudged so far off its mark still wins, in a cup of the usual size.
const NUDGE: Vec2 = vec2(0.15, 0.2);

/// What is done with each point of the grid.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scan {
    /// The handle is dragged there from the start.
    FromStart(Handle),
    /// The handle is dragged there from the solution.
    FromSolution(Handle),
    /// From the solution, `away` is dragged there and back. In between, `focus` of the same piece
    /// is dragged to its own place, or else `nudged`. Its snap may be blocked or out of reach just
    /// then, which leaves it slightly off its snap point.
    Detour { away: Handle, focus: Handle, nudged: bool },
}

impl Scan {
    pub fn all(free_handles: &[Handle]) -> Vec<Self> {
        let plain = free_handles
            .iter()
            .flat_map(|&handle| [Self::FromSolution(handle), Self::FromStart(handle)]);
        let foci = free_handles
            .iter()
            .filter(|handle| matches!(handle.kind, HandleKind::Focus1 | HandleKind::Focus2));
        let detours = foci.flat_map(|&focus| {
            let places = move |away: &&Handle| away.piece == focus.piece && away.kind != focus.kind;
            free_handles.iter().filter(places).flat_map(move |&away| {
                let kinds: &[bool] = match away.kind {
                    HandleKind::Focus1 | HandleKind::Focus2 | HandleKind::Vertex => &[false],
                    HandleKind::Move | HandleKind::Turn => &[false, true],
                    // These handles move no focus, and cannot block a snap.
                    HandleKind::Size
                    | HandleKind::Slide
                    | HandleKind::End1
                    | HandleKind::End2
                    | HandleKind::Strength => &[],
                };
                kinds.iter().map(move |&nudged| Self::Detour { away, focus, nudged })
            })
        });
        plain.chain(detours).collect()
    }

    /// The arrangement that each point of `row` leads to, from the column `first` on.
    pub fn row(self, puzzle: &Puzzle, row: u32, first: u32) -> impl Iterator<Item = Vec<Conic>> {
        let base =
            if matches!(self, Self::FromStart(_)) { puzzle.start() } else { puzzle.solution() };
        let (corner, size) = (puzzle.board.room().min, puzzle.board.room().size());
        let y = size.y * f64::from(row) / f64::from(ROWS - 1);
        let drag = |arrangement: &mut Vec<Conic>, handle: Handle, to| {
            arrangement[handle.piece] = puzzle.drag(arrangement, handle, to).mirror;
        };
        (first..COLUMNS).map(move |column| {
            let point = corner + vec2(size.x * f64::from(column) / f64::from(COLUMNS - 1), y);
            let mut moved = base.clone();
            match self {
                Self::FromStart(handle) | Self::FromSolution(handle) => {
                    drag(&mut moved, handle, point)
                }
                Self::Detour { away, focus, nudged } => {
                    // A locked size may let `away` go that far only if `focus` has gone first.
                    drag(&mut moved, focus, point);
                    drag(&mut moved, away, point);
                    let to = match nudged {
                        true => puzzle.handle_position(&moved, focus) + NUDGE,
                        false => puzzle.place_for(&moved, focus),
                    };
                    drag(&mut moved, focus, to);
                    let back = puzzle.place_for(&moved, away);
                    drag(&mut moved, away, back);
                }
            }
            moved
        })
    }
}

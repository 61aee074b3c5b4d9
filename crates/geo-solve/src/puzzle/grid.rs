//! Taking one handle over every point of a grid.

use geo_core::{Vec2, vec2};
use geo_levels::puzzle::{Grip, Handle, Mirror, Puzzle};

/// On the usual board the points are 1.2 units apart.
const COLUMNS: u32 = 61;
pub(super) const ROWS: u32 = 101;
/// A focus that is nudged so far off its mark still wins, in a cup of the usual size.
const NUDGE: Vec2 = vec2(0.15, 0.2);

/// What is done with each point of the grid.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scan {
    /// The handle is dragged there from the start.
    FromStart(Grip),
    /// The handle is dragged there from the solution.
    FromSolution(Grip),
    /// From the solution, `away` is dragged there and back. In between, `focus` of the same piece is
    /// dragged to its own place, or else `nudged`. Its snap may be refused or out of reach just
    /// then, which leaves it a hair off its mark.
    Detour { away: Grip, focus: Grip, nudged: bool },
}

impl Scan {
    pub fn all(grips: &[Grip]) -> Vec<Self> {
        let plain =
            grips.iter().flat_map(|&grip| [Self::FromSolution(grip), Self::FromStart(grip)]);
        let foci =
            grips.iter().filter(|grip| matches!(grip.handle, Handle::Focus1 | Handle::Focus2));
        let detours = foci.flat_map(|&focus| {
            let places =
                move |away: &&Grip| away.piece == focus.piece && away.handle != focus.handle;
            grips.iter().filter(places).flat_map(move |&away| {
                let kinds: &[bool] = match away.handle {
                    Handle::Focus1 | Handle::Focus2 | Handle::Vertex => &[false],
                    Handle::Move | Handle::Turn => &[false, true],
                    // These move no focus, and refuse no snap.
                    _ => &[],
                };
                kinds.iter().map(move |&nudged| Self::Detour { away, focus, nudged })
            })
        });
        plain.chain(detours).collect()
    }

    /// The arrangement that each point of `row` leads to.
    pub fn row(self, puzzle: &Puzzle, row: u32) -> impl Iterator<Item = Vec<Mirror>> {
        let base =
            if matches!(self, Self::FromStart(_)) { puzzle.start() } else { puzzle.solution() };
        let (corner, size) = (puzzle.bounds().min, puzzle.bounds().size());
        let y = size.y * f64::from(row) / f64::from(ROWS - 1);
        let drag = |arrangement: &mut Vec<Mirror>, grip: Grip, to| {
            arrangement[grip.piece] = puzzle.drag(arrangement, grip, to).mirror;
        };
        (0..COLUMNS).map(move |column| {
            let point = corner + vec2(size.x * f64::from(column) / f64::from(COLUMNS - 1), y);
            let mut moved = base.clone();
            match self {
                Self::FromStart(grip) | Self::FromSolution(grip) => drag(&mut moved, grip, point),
                Self::Detour { away, focus, nudged } => {
                    // A locked size may let `away` go that far only if `focus` has gone first.
                    drag(&mut moved, focus, point);
                    drag(&mut moved, away, point);
                    let to = match nudged {
                        true => puzzle.grip_position(&moved, focus) + NUDGE,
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

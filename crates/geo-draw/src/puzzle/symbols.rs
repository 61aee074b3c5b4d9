//! The marks on a board that need explaining, each in a small scene of its own.

use geo_core::vec2;
use geo_levels::element::Mirror;

use super::{
    Demo, Finish, cup, focus_mark, focus_marks, handle_sign, handleless_foci, lock, mirror, ring,
    tee, trails,
};
use crate::Picture;
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::shape::Conic;

/// Course units per interface point, at about the size of a rule card.
const UNIT: f64 = 0.22;

/// A mark whose meaning is not obvious from its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// The plus sign, on a focus of a fixed mirror.
    FixedFocus,
    /// The dashed ring, on a focus that has no handle.
    LockedFocus,
    /// The ring round the tee after a miss.
    Directions,
}

impl Symbol {
    /// Whether the board of `puzzle` shows it, at the start or after a miss.
    pub fn is_on(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::FixedFocus => !focus_marks(puzzle).shapes().is_empty(),
            Self::LockedFocus => {
                !handleless_foci(puzzle, &puzzle.start(), UNIT).shapes().is_empty()
            }
            Self::Directions => !puzzle.shot.wedges().is_empty(),
        }
    }

    /// The scene that shows it, on [`Demo::BOARD`].
    pub fn picture(self) -> Picture {
        let foci = [vec2(20.0, 24.0), vec2(50.0, 24.0)];
        let arc = Conic::Arc { foci, size: 24.0, middle: -115.0, length: 44.0 };
        let curve = |finish| mirror(arc, Demo::BOARD, finish);
        let parts = match self {
            Self::FixedFocus => {
                vec![curve(Finish::Fixed), focus_mark(foci[0]), focus_mark(foci[1])]
            }
            Self::LockedFocus => vec![
                curve(Finish::Free),
                lock(foci[0], UNIT, false),
                handle_sign(HandleKind::Focus2, foci[1], UNIT, false),
            ],
            Self::Directions => {
                let mut scene = Puzzle::new("", foci[0], foci[1], Shot::AllRound);
                scene.board.bounds = Demo::BOARD;
                scene.add(Mirror(arc));
                let check = scene.check(&[]);
                let ends = [tee(&scene), cup(scene.cup, scene.cup_radius)].into_iter().collect();
                vec![
                    curve(Finish::Free),
                    ends,
                    trails(&check, scene.board).faded(0.35),
                    ring(scene.tee, &check),
                ]
            }
        };
        [Demo::Foci.board()].into_iter().chain(parts).collect()
    }
}

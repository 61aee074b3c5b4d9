//! The marks on a board that need explaining, each in a small scene of its own.

use geo_core::{Vec2, vec2};
use geo_levels::construction::{
    self, Construction, Mark, MarkKind, PINHOLE, PieceKind, Point, Tray,
};
use geo_levels::element::{Mirror, Pair};

use super::{
    Demo, Finish, choices, focus_mark, focus_marks, handle_sign, handleless_foci, light, lock,
    marks, mirror, ring, tees_and_cups, tethers, trails,
};
use crate::Picture;
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Puzzle, Shot, Wedge};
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
    /// A piece from the tray, with its handles.
    Tray,
    /// A cup that is a pinhole, and the dotted ring that mirrors must keep out of.
    Clearance,
    /// A mark of this kind.
    Mark(MarkKind),
    /// Two tees, each with its own cup.
    Pairs,
}

impl Symbol {
    /// Whether the board of `puzzle` shows it, at the start or after a miss.
    pub fn is_on(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::FixedFocus => !focus_marks(puzzle).shapes().is_empty(),
            Self::LockedFocus => {
                !handleless_foci(puzzle, &puzzle.start(), UNIT).shapes().is_empty()
            }
            Self::Directions => !puzzle.shot.is_single(),
            Self::Tray | Self::Clearance => puzzle.tray.is_some(),
            Self::Mark(kind) => puzzle.tray.iter().any(|tray| tray.marks.contains(&kind)),
            Self::Pairs => puzzle.sources().count() > 1,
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
                vec![
                    curve(Finish::Free),
                    tees_and_cups(&scene),
                    trails(&check, scene.board).faded(0.35),
                    ring(&check),
                ]
            }
            Self::Tray | Self::Clearance => built_scene(self == Self::Tray),
            Self::Mark(kind) => marked_scene(kind),
            Self::Pairs => {
                let mut scene = scene(vec2(9.0, 14.0), vec2(60.0, 34.0), -8.0);
                let (tee, cup) = (vec2(9.0, 32.0), vec2(60.0, 12.0));
                scene.add(Pair { tee, cup, shot: Shot::Beam { toward: 0.0, width: 9.0 } });
                vec![tees_and_cups(&scene)]
            }
        };
        [Demo::Foci.board()].into_iter().chain(parts).collect()
    }
}

fn scene(tee: Vec2, cup: Vec2, toward: f64) -> Puzzle {
    let mut scene = Puzzle::new("", tee, cup, Shot::Fan(vec![Wedge::new(toward, 40.0)]));
    scene.board.bounds = Demo::BOARD;
    scene
}

/// An arc from a tray that holes a fan: with its handles, or else with the clearances that it keeps.
fn built_scene(has_handles: bool) -> Vec<Picture> {
    let mut scene = scene(vec2(16.0, 31.0), vec2(55.0, 31.0), -58.0);
    scene.cup_radius = PINHOLE;
    scene.tray = (!has_handles).then(Tray::default);
    let arc = PieceKind::Arc.with_foci([scene.tee, scene.cup], vec2(32.0, 8.0), 28.0);
    let handle = |&kind| handle_sign(kind, construction::handle_position(arc, kind), UNIT, false);
    let handles = construction::handles(arc).iter().map(handle).chain([tethers(arc, Demo::BOARD)]);
    let parts =
        [tees_and_cups(&scene), light(&scene, &[arc]), mirror(arc, Demo::BOARD, Finish::Free)];
    parts.into_iter().chain(handles.filter(|_| has_handles)).collect()
}

/// A mark, and the points that it is made from.
fn marked_scene(kind: MarkKind) -> Vec<Picture> {
    let points: &[(f64, f64)] = match kind {
        MarkKind::Midpoint => &[(13.0, 33.0), (57.0, 11.0)],
        MarkKind::Image => &[(17.0, 16.0), (41.0, 6.0), (29.0, 38.0)],
        MarkKind::Crossing => &[(10.0, 34.0), (60.0, 12.0), (20.0, 8.0), (44.0, 37.0)],
    };
    let from: Vec<_> = points.iter().map(|&(x, y)| Point::At(x, y)).collect();
    let built =
        Construction { pieces: Vec::new(), marks: Mark::new(kind, &from).into_iter().collect() };
    let places: Vec<_> = points.iter().map(|&point| point.into()).collect();
    vec![
        marks(&scene(Vec2::ZERO, Vec2::ZERO, 0.0), &built, Some(0)),
        choices(&places, &[], &[], None, UNIT),
    ]
}

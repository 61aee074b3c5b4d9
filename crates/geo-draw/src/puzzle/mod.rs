//! Draws Build, at night: a faint grid, glowing mirrors and coloured trails.

mod board;
mod construction;
mod demo;
mod fold;
mod guides;
mod handles;
mod lab;
mod mirror;
mod paths;
mod seams;
mod symbols;
mod tees;
mod wells;

use geo_core::{Board, Rect, Vec2};
use geo_levels::{Game, Scene};

pub use board::{board, obstacle};
pub use construction::{
    choices, construction_frame, from_tray, light, mark_sign, marks, piece_sign, tethers,
};
pub use demo::Demo;
pub use fold::Fold;
pub(super) use guides::focus_mark;
pub use guides::{focus_marks, guides, pointer};
pub use handles::{handle_sign, lock, piece_handle};
pub(crate) use lab::{axes, geometry, spectrum};
pub use lab::{lab, lab_svg};
pub(super) use mirror::figures;
pub use mirror::{Finish, mirror};
use paths::{angles, trail};
pub use paths::{ball_color, color_in, explained, flying, head, rays, ring, sample_orbit, wake};
pub(crate) use seams::seam;
pub use seams::{close_up, repeated};
pub use symbols::Symbol;
pub use tees::cup;
pub(crate) use tees::{pair_sample, tees_and_cups};
pub use wells::whole_orbit;

use super::{BADGE, Color, Figure, Layer, Picture, clip, element, palette};
use geo_levels::construction::{Construction, PieceKind};
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Check, Puzzle};
use geo_levels::shape::Conic;

/// The dotted line from a curve to its focus.
const TETHER: Color = palette::ACTION.faded(0.4);
/// The width of the wall round a board.
pub(crate) const RIM: f64 = 0.5;

/// The static background of a puzzle, without its elements: the board, the tee, the cup and the
/// marks.
pub fn ground(puzzle: &Puzzle) -> Picture {
    ground_seen(puzzle, -Vec2::Y)
}

/// The same on a screen whose top lies in the direction `up` of the board.
pub fn ground_seen(puzzle: &Puzzle, up: Vec2) -> Picture {
    [
        board(puzzle),
        tees::tees_and_cups_seen(puzzle, up),
        repeated(focus_marks(puzzle), puzzle.board),
    ]
    .into_iter()
    .collect()
}

/// A puzzle with its pieces as in `arrangement`.
pub fn arranged(puzzle: &Puzzle, arrangement: &[Conic]) -> Picture {
    let pieces = arrangement.iter().map(|&piece| mirror(piece, puzzle.board, Finish::Free));
    [ground(puzzle), element::fixed_at_rest(puzzle, Game::Build)]
        .into_iter()
        .chain(pieces)
        .collect()
}

/// The handles of `arrangement`. `unit` is course units per interface point.
pub fn free_handles(scene: &Scene, arrangement: &[Conic], unit: f64) -> Picture {
    let place = |handle| -> Vec2 { scene.handle_position(arrangement, handle) };
    let handles =
        scene.free_handles().map(|which| piece_handle(scene, which, place(which), unit, false));
    handles.chain([locks(scene, arrangement, unit)]).collect()
}

/// The same as [`locks`], in colours that show up on grass.
pub fn locks_by_day(scene: &Scene, arrangement: &[Conic], unit: f64) -> Picture {
    let by_night = locks(scene, arrangement, unit);
    by_night.recolored(palette::DIM, palette::WHITE).recolored(TETHER, palette::INK)
}

/// What shows of the player's pieces besides their curves and handles: foci that have no handle,
/// the copies of foci, the arms to vertices, and the dials of wells.
pub fn locks(scene: &Scene, arrangement: &[Conic], unit: f64) -> Picture {
    let (board, mut picture) = (scene.board, handleless_foci(scene, arrangement, unit));
    let is_marked = |point| scene.spots().any(|it| board.distance(it, point) < 1e-6);
    for (piece, shape) in scene.pieces().zip(arrangement) {
        for &focus in shape.foci().iter().filter(|&&focus| board.is_glued() && !is_marked(focus)) {
            for copy in board.copies(focus, board.room()).filter(|&copy| copy != focus) {
                picture.stroke(
                    Layer::Mark,
                    Figure::Circle(copy, 1.5),
                    0.3,
                    palette::ACTION.faded(0.7),
                );
            }
        }
        if piece.frees(HandleKind::Vertex) {
            picture.append(guides::arm(*shape, board.room()));
        }
        if let Some(well) = shape.well().filter(|_| piece.frees(HandleKind::Strength)) {
            picture.append(wells::dial(well));
        }
    }
    picture
}

/// Marks the foci of the player's pieces that have no handle, because they are locked or move only
/// with the whole piece. On a partial curve, a dotted line to each focus shows that it belongs to
/// that curve.
fn handleless_foci(scene: &Scene, arrangement: &[Conic], unit: f64) -> Picture {
    let mut picture = Picture::default();
    for (piece, mirror) in scene.pieces().zip(arrangement) {
        for (&focus, kind) in mirror.foci().iter().zip([HandleKind::Focus1, HandleKind::Focus2]) {
            let rides = piece.frees(HandleKind::Move)
                || (piece.frees(HandleKind::Turn) && kind == HandleKind::Focus2);
            if (rides || piece.frees(kind)) && !matches!(mirror, Conic::Ellipse { .. }) {
                let ends = clip::segment([focus, mirror.point(0.5)], scene.board.room());
                ends.into_iter()
                    .for_each(|ends| picture.dashes(Layer::Guide, ends, 0.5, 0.2, TETHER));
            }
            if !piece.frees(kind) && scene.board.room().contains(focus) {
                picture.append(lock(focus, unit, rides));
            }
        }
    }
    picture
}

/// The whole paths of the balls that `arrangement` fires.
pub fn paths(puzzle: &Puzzle, arrangement: &[Conic]) -> Picture {
    trails(&puzzle.check(arrangement), puzzle.board)
}

/// The whole paths of the balls of `check`.
pub fn trails(check: &Check, board: Board) -> Picture {
    let whole = |(index, path)| trail(path, f64::INFINITY, color_in(check, index));
    repeated(check.balls.iter().enumerate().map(whole).collect(), board)
}

/// The small picture that stands for a puzzle with a tray, within [`BADGE`].
pub fn tray_badge() -> Picture {
    let [tee, mark, cup] =
        [(-9.0, 9.0), (0.0, 0.0), (9.0, -9.0)].map(|it| BADGE.centre() + it.into());
    let mut picture = Picture::default();
    picture.fill(Layer::Ground, Figure::Rounded(BADGE, 4.0), palette::INK);
    picture.dashes(Layer::Guide, [tee, cup], 1.0, 0.5, palette::DIM);
    for (foci, through) in [([tee, mark], (4.0, 10.5)), ([mark, cup], (-4.0, -10.5))] {
        let arc = PieceKind::Arc.with_foci(foci, BADGE.centre() + through.into(), 13.0);
        picture.stroke(
            Layer::Trail,
            Figure::Line(vec![foci[0], arc.point(0.5), foci[1]]),
            0.6,
            palette::TRAILS[7],
        );
        picture.append(mirror(arc, BADGE, Finish::Free));
    }
    for (spot, color) in [(tee, palette::WHITE), (mark, palette::ACTION), (cup, palette::WHITE)] {
        picture.disc(Layer::Ball, spot, 1.4, color);
    }
    picture
}

/// The same for a lab.
pub fn lab_badge() -> Picture {
    let (focus, vertex) = (BADGE.centre() - Vec2::Y * 3.0, BADGE.centre() - Vec2::Y * 10.0);
    let dish = Conic::Parabola { focus, vertex, span: [-12.0, 12.0] };
    let mut picture = mirror(dish, BADGE, Finish::Free);
    picture.fill(Layer::Ground, Figure::Rounded(BADGE, 4.0), palette::INK);
    for (share, color) in
        [0.1, 0.3, 0.7, 0.9].into_iter().zip(palette::TRAILS.into_iter().step_by(2))
    {
        let hit = dish.point(share);
        let from = geo_core::vec2(hit.x, BADGE.max.y - 3.0);
        picture.stroke(Layer::Trail, Figure::Line(vec![from, hit, focus]), 0.7, color);
    }
    picture
}

/// A puzzle with `built` on it and the paths of its balls, and the part of the sheet that this fills.
pub fn solved(puzzle: &Puzzle, built: &Construction) -> (Picture, Rect) {
    let parts = [paths(puzzle, &built.pieces), arranged(puzzle, &built.pieces)];
    close_up(parts.into_iter().collect(), puzzle.board)
}

/// The small picture that stands for Build, within [`BADGE`].
pub fn badge() -> Picture {
    let foci = [-8.0, 8.0].map(|x| BADGE.centre() + Vec2::X * x);
    let ellipse = Conic::Ellipse { foci, size: 11.5 };
    let mut picture = mirror(ellipse, BADGE, Finish::Free);
    picture.fill(Layer::Ground, Figure::Rounded(BADGE, 4.0), palette::INK);
    for (share, color) in [(0.83, palette::ACTION), (0.33, palette::TRAILS[7])] {
        picture.stroke(
            Layer::Trail,
            Figure::Line(vec![foci[0], ellipse.point(share), foci[1]]),
            0.7,
            color,
        );
    }
    picture.disc(Layer::Ball, foci[0], 1.4, palette::WHITE);
    picture.disc(Layer::Ball, foci[1], 1.4, palette::ACTION);
    picture
}

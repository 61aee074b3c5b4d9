//! What a player builds from a tray: marks, the light that pieces are stood in, and the tray's signs.

use geo_core::trace::{Leg, Path, Surface};
use geo_core::{Rect, Vec2, vec2};
use geo_levels::construction::{self, Construction, MarkKind, PieceKind};
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use geo_levels::{Game, Scene};

use super::{Finish, TETHER, clip, mirror, repeated};
use crate::palette::{ACTION, BLACK_HOLE, BOWL, INK, MIRROR, PAIRS, WHITE};
use crate::{Figure, Layer, Picture};

/// How many rays of each shot are shown while the player builds.
const RAYS: usize = 7;
/// How much of a ray's brightness is left after it bounces off a wall.
const WALL_DIMMING: f64 = 0.45;

/// The part of the sheet that shows `scene` and all the marks and foci of `built`, which may lie
/// beyond its walls.
pub fn construction_frame(scene: &Scene, built: &Construction) -> Rect {
    let frame = crate::frame(scene, Game::Build);
    let outside = built.points(scene).into_iter().filter(|it| !frame.contains(it.1));
    let mut corners = vec![frame.min, frame.max];
    corners.extend(outside.flat_map(|(_, place)| Rect::around(place, 5.0).corners()));
    Rect::holding(&corners)
}

/// Where the shots go among `pieces`. Beyond a wall only the edges and the middle of a shot are
/// shown, and faintly, so that the light which is being worked on stands out.
pub fn light(puzzle: &Puzzle, pieces: &[Conic]) -> Picture {
    let (tables, mut picture) = (puzzle.tables(pieces), Picture::default());
    let rays =
        puzzle.sources().flat_map(|source| source.rays_edge_to_edge(RAYS).into_iter().enumerate());
    for (index, ray) in rays {
        let path = Path::trace(&tables[ray.source], ray.origin, ray.direction);
        let color = match (tables.len(), path.is_holed()) {
            (1, true) => ACTION,
            (1, false) => WHITE,
            _ => PAIRS[ray.source],
        };
        let (mut bounces, mut brightness) = (path.bounces.iter().peekable(), 1.0);
        for leg in path.legs.iter().filter(|leg| !matches!(leg, Leg::Jump(_))) {
            if let Some(bounce) = bounces.next_if(|bounce| bounce.at == leg.start()) {
                let is_lost = bounce.surface == Surface::Edge && !path.is_holed();
                brightness = if is_lost { brightness * WALL_DIMMING } else { 1.0 };
            }
            if brightness < 1.0 && index % (RAYS / 2) != 0 {
                continue;
            }
            let (width, opacity) = if path.is_holed() { (0.26, 0.85) } else { (0.2, 0.42) };
            let line = Figure::Line(leg.up_to(f64::INFINITY));
            picture.stroke(Layer::Ray, line, width, color.faded(opacity * brightness));
        }
    }
    repeated(picture, puzzle.board)
}

/// A `piece` from the tray, with a small ring on each of its foci, which other foci snap to.
pub fn from_tray(puzzle: &Puzzle, piece: Conic, finish: Finish) -> Picture {
    let finish = if puzzle.is_too_near(piece) { Finish::Barred } else { finish };
    let mut picture = mirror(piece, puzzle.board, finish);
    let foci = piece.foci().iter().filter(|&&focus| puzzle.spots().all(|spot| spot != focus));
    for copy in foci.flat_map(|&focus| puzzle.board.copies(focus, puzzle.board.room())) {
        picture.stroke(Layer::Mark, Figure::Circle(copy, 1.4), 0.3, MIRROR.faded(0.8));
    }
    picture
}

/// The marks of `built`, with the lines that make them. The `selected` one stands out.
pub fn marks(scene: &Scene, built: &Construction, selected: Option<usize>) -> Picture {
    let (places, mut picture) = (built.mark_places(scene), Picture::default());
    for (index, (&mark, &place)) in built.marks.iter().zip(&places).enumerate() {
        let Some((place, sources)) = place.zip(built.sources_of(mark, &places)) else { continue };
        let is_selected = selected == Some(index);
        let color = if is_selected { ACTION } else { WHITE.faded(0.34) };
        for ends in working(mark.kind(), &sources, place) {
            picture.dashes(Layer::Guide, ends, 0.8, 0.2, color);
        }
        for copy in scene.board.copies(place, scene.board.room()) {
            picture.disc(
                Layer::Mark,
                copy,
                if is_selected { 3.6 } else { 2.0 },
                ACTION.faded(0.25),
            );
            picture.disc(Layer::Mark, copy, 1.05, INK);
            picture.disc(Layer::Mark, copy, 0.8, ACTION);
        }
    }
    picture
}

/// The lines that show how a mark at `place` comes from `sources`.
fn working(kind: MarkKind, sources: &[Vec2], place: Vec2) -> Vec<[Vec2; 2]> {
    // A line reaches on to the point where it is used, if that lies beyond the two that make it.
    let through = |pair: &[Vec2], point: Vec2| {
        let share = (point - pair[0]).dot(pair[1] - pair[0]) / (pair[1] - pair[0]).length_squared();
        [share.min(0.0), share.max(1.0)].map(|share| pair[0].lerp(pair[1], share))
    };
    match kind {
        MarkKind::Midpoint => vec![[sources[0], sources[1]]],
        MarkKind::Image => {
            vec![[sources[0], place], through(&sources[1..], sources[0].lerp(place, 0.5))]
        }
        MarkKind::Crossing => sources.chunks(2).map(|pair| through(pair, place)).collect(),
    }
}

/// While a mark is being made: the `points` and `lines` on offer, the points that are `chosen`, and
/// the offer that the keys are `on`. `unit` is course units per interface point.
pub fn choices(
    points: &[Vec2],
    lines: &[[Vec2; 2]],
    chosen: &[Vec<Vec2>],
    on: Option<&[Vec2]>,
    unit: f64,
) -> Picture {
    let mut picture = Picture::default();
    for &ends in lines {
        picture.line(Layer::Guide, ends, 5.0 * unit, WHITE.faded(0.3));
    }
    for &point in points {
        picture.disc(Layer::Handle, point, 10.0 * unit, WHITE.faded(0.16));
        picture.stroke(Layer::Handle, Figure::Circle(point, 10.0 * unit), 1.5 * unit, WHITE);
        picture.disc(Layer::Handle, point, 2.0 * unit, WHITE);
    }
    let lit =
        chosen.iter().map(|it| (&it[..], ACTION, 10.0)).chain(on.map(|it| (it, MIRROR, 15.0)));
    for (points, color, radius) in lit {
        for &point in points {
            picture.stroke(Layer::Overlay, Figure::Circle(point, radius * unit), 3.0 * unit, color);
        }
        if let &[from, to] = points {
            picture.line(Layer::Overlay, [from, to], 2.0 * unit, color);
        }
    }
    picture
}

/// What joins the handles of the selected `piece` to it: a tether to each focus, and a parabola's axis.
pub fn tethers(piece: Conic, view: Rect) -> Picture {
    let mut picture = Picture::default();
    let middle = construction::handle_position(piece, HandleKind::Move);
    for ends in piece.foci().iter().filter_map(|&focus| clip::segment([focus, middle], view)) {
        picture.dashes(Layer::Guide, ends, 0.5, 0.2, TETHER);
    }
    if piece.foci().len() == 1 {
        let tip = construction::handle_position(piece, HandleKind::Turn);
        picture.line(Layer::Guide, [middle, tip], 0.35, MIRROR.faded(0.7));
    }
    picture
}

/// The square that a sign of the tray fills.
const SIGN: Rect = Rect::new(-12.0, -12.0, 24.0, 24.0);

/// The sign of a piece in the tray, and the part of the sheet that it fills.
pub fn piece_sign(kind: PieceKind) -> (Picture, Rect) {
    let mut picture = Picture::default();
    let mut curve = |point: fn(f64) -> Vec2| {
        let points = (-10..=10).map(|step| point(f64::from(step) / 10.0)).collect();
        picture.stroke(Layer::Mirror, Figure::Line(points), 1.7, MIRROR);
    };
    match kind {
        PieceKind::Flat => curve(|t| vec2(10.0 * t, -7.0 * t)),
        PieceKind::Arc => curve(|t| vec2(0.0, 7.0) - Vec2::from_angle(1.2 * t).perp() * 11.0),
        PieceKind::Parabola => curve(|t| vec2(9.0 * t, 8.0 - 16.0 * t * t)),
        PieceKind::Hyperbola => {
            curve(|t| vec2(vec2(3.0, 9.0 * t).length(), 9.0 * t));
            curve(|t| vec2(-vec2(3.0, 9.0 * t).length(), 9.0 * t));
        }
        PieceKind::BlackHole => {
            picture.stroke(Layer::Well, Figure::Circle(Vec2::ZERO, 9.5), 1.5, BLACK_HOLE[0]);
            picture.stroke(Layer::Well, Figure::Circle(Vec2::ZERO, 2.4), 1.5, BLACK_HOLE[1]);
        }
        PieceKind::Bowl => {
            for (radius, width) in [(9.5, 1.5), (6.8, 0.7), (3.6, 0.7)] {
                picture.stroke(Layer::Well, Figure::Circle(Vec2::ZERO, radius), width, BOWL);
            }
        }
    }
    (picture, SIGN)
}

/// The same for a mark.
pub fn mark_sign(kind: MarkKind) -> (Picture, Rect) {
    let (lines, dots, place): (&[_], &[_], _) = match kind {
        MarkKind::Midpoint => (&[[(-10.0, 6.0), (10.0, -6.0)]], &[(-10.0, 6.0), (10.0, -6.0)], 0.0),
        MarkKind::Image => (&[[(0.0, -10.0), (0.0, 10.0)]], &[(-8.0, 0.0)], 8.0),
        MarkKind::Crossing => {
            (&[[(-10.0, 7.0), (10.0, -7.0)], [(-8.0, -9.0), (8.0, 9.0)]], &[], 0.0)
        }
    };
    let mut picture = Picture::default();
    for ends in lines {
        picture.line(Layer::Guide, ends.map(Vec2::from), 1.1, WHITE.faded(0.7));
    }
    for &dot in dots {
        picture.disc(Layer::Mark, dot.into(), 1.8, WHITE);
    }
    picture.disc(Layer::Mark, vec2(place, 0.0), 3.0, ACTION);
    (picture, SIGN)
}

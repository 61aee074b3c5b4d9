//! Turning a GeoGolf level into a puzzle of this game's own.

use geo_core::{Vec2, vec2};

use super::Level;
use crate::element::{Mirror, Piece};
use crate::handle::HandleKind;
use crate::puzzle::{Puzzle, Shot};
use crate::shape::Conic;
use crate::shape::limits::{ELLIPSE_ECCENTRICITY, FOCAL_LENGTH, HYPERBOLA_ECCENTRICITY, SHORTEST};
use crate::shape::validate;

/// Numbers are rounded to multiples of this. Values stay this far inside their limits, so that
/// rounding cannot take them outside.
const GRAIN: f64 = 0.01;
/// The tee and the cup keep this far from the edges, and the tee from the cup's rim.
const CLEARANCE: f64 = 1.0;
/// In degrees.
const NARROWEST_FAN: f64 = 1.0;

impl Level {
    /// The nearest puzzle that passes [`Puzzle::validate`], for the editor. It is judged by this
    /// game's rules, under which the stored solution may no longer win.
    pub fn remix(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        let room = puzzle.bounds().grown(-CLEARANCE);
        puzzle.swept = true;
        puzzle.cup_radius = round(puzzle.cup_radius);
        [puzzle.tee, puzzle.cup] =
            [puzzle.tee, puzzle.cup].map(|spot| round_point(room.clamp(spot)));
        let gap = puzzle.cup_radius + CLEARANCE;
        if puzzle.tee.distance(puzzle.cup) < gap {
            let inward = (room.centre() - puzzle.cup).direction().unwrap_or(Vec2::X);
            puzzle.tee = round_point(puzzle.cup + inward * gap);
        }
        match &mut puzzle.shot {
            Shot::AllRound | Shot::Beam { .. } => {}
            Shot::Directions(angles) => angles.iter_mut().for_each(|angle| *angle = round(*angle)),
            Shot::Fan(wedges) => wedges.iter_mut().for_each(|wedge| {
                wedge.toward = round(wedge.toward);
                wedge.width = round(wedge.width).max(NARROWEST_FAN);
            }),
        }
        for piece in puzzle.all_mut::<Piece>() {
            [piece.start, piece.solution] = [piece.start, piece.solution].map(within_limits);
            if piece.free.is_empty() {
                piece.free.push(HandleKind::Move);
            }
        }
        // A fixed mirror may be far thinner than a piece.
        for Mirror(fixed) in puzzle.all_mut() {
            let is_valid = validate::fixed(rounded(*fixed)).is_ok();
            *fixed = if is_valid { rounded(*fixed) } else { within_limits(*fixed) };
        }
        puzzle
    }
}

/// Rounded, and within the limits of what a player shapes. The first focus stays where it is.
fn within_limits(mirror: Conic) -> Conic {
    let mut mirror = rounded(mirror);
    if let Conic::Arc { length, .. } = &mut mirror {
        *length = length.max(SHORTEST);
    }
    match &mut mirror {
        Conic::Flat { .. } | Conic::BlackHole { .. } | Conic::Bowl { .. } => {}
        Conic::Ellipse { foci, size } | Conic::Arc { foci, size, .. } => {
            let c = foci[0].distance(foci[1]) / 2.0;
            *size = size.max(c / ELLIPSE_ECCENTRICITY + GRAIN).max(SHORTEST);
        }
        Conic::Parabola { focus, vertex, .. } => *vertex = apart(*vertex, *focus, FOCAL_LENGTH),
        Conic::Hyperbola { foci, size, span } => {
            foci[1] = apart(foci[1], foci[0], SHORTEST);
            let [most, least] = HYPERBOLA_ECCENTRICITY.map(|e| foci[0].distance(foci[1]) / 2.0 / e);
            *size = size.max(least + GRAIN).min(most - GRAIN);
            *span = [span[0].min(-SHORTEST / 2.0), span[1].max(SHORTEST / 2.0)];
        }
    }
    rounded(mirror)
}

/// `point`, moved if need be to `gap` from `other`.
fn apart(point: Vec2, other: Vec2, gap: f64) -> Vec2 {
    let way = (point - other).direction().unwrap_or(Vec2::X);
    if point.distance(other) < gap { round_point(other + way * (gap + GRAIN)) } else { point }
}

fn rounded(mirror: Conic) -> Conic {
    match mirror {
        Conic::BlackHole { .. } | Conic::Bowl { .. } => mirror,
        Conic::Flat { ends } => Conic::Flat { ends: ends.map(round_point) },
        Conic::Ellipse { foci, size } => {
            Conic::Ellipse { foci: foci.map(round_point), size: round(size) }
        }
        Conic::Arc { foci, size, middle, length } => {
            let [size, middle, length] = [size, middle, length].map(round);
            Conic::Arc { foci: foci.map(round_point), size, middle, length }
        }
        Conic::Parabola { focus, vertex, span } => {
            let [focus, vertex] = [focus, vertex].map(round_point);
            Conic::Parabola { focus, vertex, span: span.map(round) }
        }
        Conic::Hyperbola { foci, size, span } => Conic::Hyperbola {
            foci: foci.map(round_point),
            size: round(size),
            span: span.map(round),
        },
    }
}

fn round_point(point: Vec2) -> Vec2 {
    vec2(round(point.x), round(point.y))
}

fn round(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    libm::round(number / GRAIN) / GRAIN.recip() + 0.0
}

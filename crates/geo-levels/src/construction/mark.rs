//! Points that the player constructs.

use geo_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Construction;
use crate::Scene;
use crate::element::Obstacle;
use crate::shape::{Area, Conic};

/// The most marks in a construction.
pub const MAX_MARKS: usize = 16;
/// How far beyond a wall a mark may lie. The view widens to show it.
const OFF_BOARD: f64 = 40.0;
/// Points this close are one point.
pub(super) const SAME: f64 = 1e-6;

/// A point that a mark can be made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Point {
    /// The one that the level [gives](Scene::given_points) at this x and y.
    At(f64, f64),
    /// Of the piece of the first index, the focus, end or centre of the second.
    Piece(usize, usize),
    /// The mark of this index.
    Mark(usize),
}

/// A point that follows those which it is made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// Halfway between two points.
    Midpoint(Point, Point),
    /// The image of the first point, in the line through the other two.
    Image(Point, Point, Point),
    /// Where the line through the first two points crosses the line through the others.
    Crossing(Point, Point, Point, Point),
}

/// Which variant a [`Mark`] is. Links number the kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the `Mark` of its name")]
pub enum MarkKind {
    Midpoint,
    Image,
    Crossing,
}

impl Point {
    /// The given point at `place`.
    pub fn at(place: Vec2) -> Self {
        Self::At(place.x, place.y)
    }
}

impl MarkKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Midpoint, Self::Image, Self::Crossing];

    /// How many points it is made from.
    pub fn point_count(self) -> usize {
        self as usize + 2
    }

    /// Whether the next two points make a line, once this many have been `chosen`.
    pub fn takes_line_after(self, chosen: usize) -> bool {
        matches!((self, chosen), (Self::Image, 1) | (Self::Crossing, 0 | 2))
    }

    /// The place of a mark of this kind that is made from `points`, unless they make none.
    pub fn place(self, points: &[Vec2]) -> Option<Vec2> {
        match (self, points) {
            (Self::Midpoint, &[a, b]) => Some(a.lerp(b, 0.5)),
            (Self::Image, &[point, a, b]) => {
                let normal = (b - a).direction()?.perp();
                Some(point - normal * (2.0 * (point - a).dot(normal)))
            }
            (Self::Crossing, &[a, b, c, d]) => {
                let turn = (b - a).cross(d - c);
                (turn.abs() > SAME).then(|| a.lerp(b, (c - a).cross(d - c) / turn))
            }
            _ => None,
        }
    }
}

impl Mark {
    /// The mark of this `kind` from `points`, if they are as many as it takes.
    pub fn new(kind: MarkKind, points: &[Point]) -> Option<Self> {
        match (kind, points) {
            (MarkKind::Midpoint, &[a, b]) => Some(Self::Midpoint(a, b)),
            (MarkKind::Image, &[a, b, c]) => Some(Self::Image(a, b, c)),
            (MarkKind::Crossing, &[a, b, c, d]) => Some(Self::Crossing(a, b, c, d)),
            _ => None,
        }
    }

    /// Its kind.
    pub fn kind(self) -> MarkKind {
        match self {
            Self::Midpoint(..) => MarkKind::Midpoint,
            Self::Image(..) => MarkKind::Image,
            Self::Crossing(..) => MarkKind::Crossing,
        }
    }

    /// The points that it is made from.
    pub fn points(self) -> Vec<Point> {
        match self {
            Self::Midpoint(a, b) => vec![a, b],
            Self::Image(a, b, c) => vec![a, b, c],
            Self::Crossing(a, b, c, d) => vec![a, b, c, d],
        }
    }

    /// With each of its points replaced. `None` if one has no replacement.
    pub(super) fn remade(self, replace: impl FnMut(Point) -> Option<Point>) -> Option<Self> {
        let points: Option<Vec<_>> = self.points().into_iter().map(replace).collect();
        Self::new(self.kind(), &points?)
    }
}

/// The points of `curve` that marks can be made from: its foci, its ends or its centre.
pub(super) fn points_of(curve: Conic) -> Vec<Vec2> {
    match (curve, curve.well()) {
        (_, Some(well)) => vec![well.centre],
        (Conic::Flat { ends }, _) => ends.into(),
        _ => curve.foci().to_vec(),
    }
}

impl Scene {
    /// The points that the level gives to make marks from: its tees and cups, the points of its
    /// fixed curves, the ends of its bars, the centres of its discs and the corners of its board.
    pub fn given_points(&self) -> Vec<Vec2> {
        let obstacles = self.all::<Obstacle>().flat_map(|obstacle| match obstacle.0 {
            Area::Bar { ends, .. } => ends.into(),
            Area::Circle { centre, .. } => vec![centre],
            Area::Rect { .. } | Area::Ellipse { .. } | Area::Outline(_) => Vec::new(),
        });
        let all = self.spots().chain(self.fixed_curves().flat_map(points_of)).chain(obstacles);
        let on_board = all.filter(|&point| self.board.room().contains(point));
        on_board.chain(self.bounds().corners()).collect()
    }

    /// Where a mark may be.
    pub fn room_for_marks(&self) -> Rect {
        if self.board.is_glued() { self.board.room() } else { self.bounds().grown(OFF_BOARD) }
    }
}

impl Construction {
    /// Where each mark is. One has no place while its lines are parallel, or it is too far off.
    pub fn mark_places(&self, scene: &Scene) -> Vec<Option<Vec2>> {
        let mut places = Vec::with_capacity(self.marks.len());
        for &mark in &self.marks {
            let place = self.sources_of(mark, &places).and_then(|it| mark.kind().place(&it));
            places.push(place.filter(|&place| scene.room_for_marks().contains(place)));
        }
        places
    }

    /// Where the points are that `mark` is made from, while the marks are at `places`.
    pub fn sources_of(&self, mark: Mark, places: &[Option<Vec2>]) -> Option<Vec<Vec2>> {
        let place = |point| match point {
            Point::At(x, y) => Some(vec2(x, y)),
            Point::Piece(piece, index) => points_of(*self.pieces.get(piece)?).get(index).copied(),
            Point::Mark(index) => *places.get(index)?,
        };
        mark.points().into_iter().map(place).collect()
    }

    /// Every point that a new mark can be made from, with its place. Of several in one place, only
    /// the steadiest is listed: a given point, or else a mark.
    pub fn points(&self, scene: &Scene) -> Vec<(Point, Vec2)> {
        let given = scene.given_points().into_iter().map(|place| (Point::at(place), place));
        let marks = self.mark_places(scene).into_iter().enumerate();
        let marks = marks.filter_map(|(index, place)| Some((Point::Mark(index), place?)));
        let own = self.pieces.iter().enumerate().flat_map(|(piece, &curve)| {
            let places = points_of(curve).into_iter().enumerate();
            places.map(move |(index, place)| (Point::Piece(piece, index), place))
        });
        let mut all: Vec<(Point, Vec2)> = Vec::new();
        for new in given.chain(marks).chain(own) {
            all.extend(Some(new).filter(|_| all.iter().all(|old| old.1.distance(new.1) > SAME)));
        }
        all
    }

    /// The lines that are there to be picked whole, each with the places of its ends: the sides of
    /// the board, and flat mirrors.
    pub fn lines(&self, scene: &Scene) -> Vec<([Point; 2], [Vec2; 2])> {
        let corners = scene.bounds().corners();
        let ends = |curve| if let Conic::Flat { ends } = curve { Some(ends) } else { None };
        let sides = (0..4).map(|side| [corners[side], corners[(side + 1) % 4]]);
        let fixed = scene.fixed_curves().filter_map(ends);
        let fixed = fixed.filter(|ends| ends.iter().all(|&end| scene.board.room().contains(end)));
        let own = self.pieces.iter().enumerate().filter_map(|(piece, &curve)| {
            Some(([0, 1].map(|end| Point::Piece(piece, end)), ends(curve)?))
        });
        sides.chain(fixed).map(|ends| (ends.map(Point::at), ends)).chain(own).collect()
    }

    /// The index of the first mark that is made from a point which is not there.
    pub(super) fn first_broken_mark(&self, scene: &Scene) -> Option<usize> {
        let given = scene.given_points();
        let is_there = |marks_before: usize, point| match point {
            Point::At(x, y) => given.iter().any(|it| it.distance(vec2(x, y)) <= SAME),
            Point::Piece(piece, index) => {
                self.pieces.get(piece).is_some_and(|&curve| index < points_of(curve).len())
            }
            Point::Mark(index) => index < marks_before,
        };
        (0..self.marks.len())
            .find(|&index| !self.marks[index].points().into_iter().all(|it| is_there(index, it)))
    }
}

//! Where a well may lie. It covers neither the tee, the cup nor another well, and crosses no wall,
//! though its rim may touch them. So an orbit never has to be intersected with anything.

use geo_core::well::Well;
use geo_core::{Board, Rect, Vec2};

use super::{Game, Scene};
use crate::element::{ElementType, Piece};
use crate::shape::Conic;
use crate::shape::limits::TOUCH;
use crate::{FieldPath, ValidationError, Violation};

/// A place that was computed to touch something may overlap it by this much.
const ROUNDING: f64 = 1e-9;

/// Which of its two shapes each piece has.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Start,
    Solution,
}

/// A disc that a well must keep out of. The tee and the cup are discs of no size.
#[derive(Clone, Copy)]
struct Disc {
    centre: Vec2,
    radius: f64,
}

/// The space that one well has among everything else.
pub(crate) struct Clearing {
    board: Board,
    /// With their copies.
    taken: Vec<Disc>,
}

impl Scene {
    /// The space that is left by the tee, the cup and the wells among `others`.
    pub(crate) fn clearing(&self, others: impl Iterator<Item = Conic>) -> Clearing {
        let spots = self.kept_clear().map(|(_, centre)| Disc { centre, radius: 0.0 });
        let wells =
            others.filter_map(Conic::well).map(|it| Disc { centre: it.centre, radius: it.radius });
        let (board, size) = (self.board, self.bounds().size());
        // No well is wider than the board, so nothing further off can touch one that is in the room.
        let near = board.room().grown(size.x.min(size.y));
        let with_copies = |Disc { centre, radius }| {
            board.copies(centre, near).map(move |centre| Disc { centre, radius })
        };
        Clearing { board, taken: spots.chain(wells).flat_map(with_copies).collect() }
    }

    /// `well` at the nearest place that it may have among `others`, if there is room for it.
    pub fn settle_well(&self, well: Conic, others: impl Iterator<Item = Conic>) -> Option<Conic> {
        let Well { centre, radius, .. } = well.well()?;
        Some(well.with_anchors([self.clearing(others).nearest(centre, radius)?; 2]))
    }

    /// Whether each well of `arrangement` is where it may be.
    pub(crate) fn has_room_for(&self, arrangement: &[Conic]) -> bool {
        let fits = |(index, well): (usize, Well)| {
            self.clearing(self.other_curves(arrangement, index)).allows(
                well.centre,
                well.radius,
                TOUCH,
            )
        };
        arrangement.iter().enumerate().filter_map(|(index, it)| Some((index, it.well()?))).all(fits)
    }

    /// Each well at one `moment`, with where a file has it, and whether it is the player's.
    pub(super) fn wells_at(&self, moment: Moment) -> impl Iterator<Item = (FieldPath, Well, bool)> {
        self.with_paths(Game::Build).filter_map(move |(path, element)| {
            let (path, shape) = match (Piece::of(element), moment) {
                (Some(piece), Moment::Start) => (path.field("start"), piece.start),
                (Some(piece), Moment::Solution) => (path.field("solution"), piece.solution),
                (None, _) => (path, element.shape().conic()?),
            };
            Some((path, shape.well()?, Piece::of(element).is_some()))
        })
    }

    /// Accepts wells that cross no wall and overlap neither each other nor their own copies.
    pub(super) fn check_wells(&self, moment: Moment) -> Result<(), ValidationError> {
        let (mut wells, room, size) =
            (self.wells_at(moment).collect::<Vec<_>>(), self.board.room(), self.bounds().size());
        // Of two that overlap, the later is blamed, and that should be the player's.
        wells.sort_by_key(|&(.., is_piece)| is_piece);
        let ([across, down], most) = (self.board.edges.seams(), size.x.min(size.y) / 2.0);
        for (index, (path, well, is_piece)) in wells.iter().enumerate() {
            let inner = centres(self.board, well.radius - TOUCH);
            let Vec2 { x, y } = well.centre;
            let is_within = [
                (inner.min.x..=inner.max.x).contains(&x),
                (inner.min.y..=inner.max.y).contains(&y),
            ];
            if well.radius > most + TOUCH {
                let violation = Violation::TooMuch { measure: "a value", found: well.radius, most };
                return Err(violation.at(path.field("radius")));
            } else if !room.contains(well.centre) {
                return Err(Violation::OffBoard(room).at(path.field("centre")));
            } else if !(across || is_within[0]) || !(down || is_within[1]) {
                return Err(Violation::CrossesWall.at(path.clone()));
            } else if *is_piece && is_within != [true; 2] {
                return Err(Violation::StrayHandle(room).at(path.clone()));
            }
            let overlaps = |(_, other, _): &&(FieldPath, Well, bool)| {
                self.board.distance(well.centre, other.centre) < well.radius + other.radius - TOUCH
            };
            if let Some((other, ..)) = wells[..index].iter().find(overlaps) {
                return Err(Violation::Overlaps(other.clone()).at(path.clone()));
            }
        }
        Ok(())
    }

    /// The path of a well that covers `spot`, at the start or in the solution.
    pub(super) fn well_over(&self, spot: Vec2) -> Option<FieldPath> {
        let mut wells = self.wells_at(Moment::Start).chain(self.wells_at(Moment::Solution));
        let covers = |well: &Well| self.board.distance(spot, well.centre) < well.radius - TOUCH;
        wells.find(|(_, well, _)| covers(well)).map(|(path, ..)| path)
    }
}

/// Where the centre of a well of this `radius` may be dragged to, on an empty board. Its handles are
/// on its rim, so all of that stays in sight.
fn centres(board: Board, radius: f64) -> Rect {
    board.room().grown(-radius)
}

impl Clearing {
    /// Whether a well may be here, overlapping nothing by more than `slack`.
    pub fn allows(&self, centre: Vec2, radius: f64, slack: f64) -> bool {
        radius <= self.largest(centre) + slack
    }

    /// Whether a well that was put just here is clear of everything.
    pub fn holds(&self, centre: Vec2, radius: f64) -> bool {
        self.allows(centre, radius, ROUNDING)
    }

    /// The greatest radius that a well round `centre` may have.
    pub fn largest(&self, centre: Vec2) -> f64 {
        let (Rect { min, max }, size) = (self.board.room(), self.board.bounds.size());
        let walls =
            [(centre.x - min.x).min(max.x - centre.x), (centre.y - min.y).min(max.y - centre.y)];
        let discs = self.taken.iter().map(|disc| disc.centre.distance(centre) - disc.radius);
        walls.into_iter().chain(discs).fold(size.x.min(size.y) / 2.0, f64::min)
    }

    /// The place nearest to `wanted` for a well of this `radius`. It is `wanted` itself, or else it
    /// touches one thing or two.
    pub fn nearest(&self, wanted: Vec2, radius: f64) -> Option<Vec2> {
        let room = centres(self.board, radius);
        if self.holds(room.clamp(wanted), radius) {
            return Some(room.clamp(wanted));
        }
        let mut circles: Vec<_> =
            self.taken.iter().map(|it| Disc { radius: it.radius + radius, ..*it }).collect();
        let gap = |circle: &Disc| (circle.centre.distance(wanted) - circle.radius).abs();
        circles.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        let (mut best, mut least) = (None, f64::INFINITY);
        for (index, circle) in circles.iter().enumerate() {
            if gap(circle) >= least {
                break;
            }
            let way = (wanted - circle.centre).direction().unwrap_or(-Vec2::Y);
            let on_others = circles[..index].iter().flat_map(|other| circle.meets(*other));
            let places =
                [circle.centre + way * circle.radius].into_iter().chain(circle.meets_sides(room));
            for place in places.chain(on_others.flatten()).chain(room.corners()) {
                if place.distance(wanted) < least && self.holds(place, radius) {
                    (best, least) = (Some(place), place.distance(wanted));
                }
            }
        }
        best
    }
}

impl Disc {
    /// The two points where its circle crosses that of `other`.
    fn meets(self, other: Self) -> Option<[Vec2; 2]> {
        let (way, apart) =
            ((other.centre - self.centre).direction()?, self.centre.distance(other.centre));
        let along =
            (apart + (self.radius * self.radius - other.radius * other.radius) / apart) / 2.0;
        self.meets_line(way, along)
    }

    /// The points where its circle crosses the lines of `rect`'s sides.
    fn meets_sides(self, Rect { min, max }: Rect) -> impl Iterator<Item = Vec2> {
        let sides = [(Vec2::X, min), (Vec2::X, max), (Vec2::Y, min), (Vec2::Y, max)].into_iter();
        sides
            .filter_map(move |(way, corner)| self.meets_line(way, (corner - self.centre).dot(way)))
            .flatten()
    }

    /// The same for the line that is `along` the unit vector `way` from its centre, and square to it.
    fn meets_line(self, way: Vec2, along: f64) -> Option<[Vec2; 2]> {
        let squared = self.radius * self.radius - along * along;
        let across = (squared >= 0.0).then(|| way.perp() * squared.sqrt())?;
        Some([across, -across].map(|across| self.centre + way * along + across))
    }
}

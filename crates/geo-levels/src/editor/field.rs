//! The numbers of each item, by name.

use geo_core::Vec2;

use super::{Draft, Game, Item, Thing};
use crate::hole;
use crate::puzzle::{Conic, Obstacle, Shot};

/// One number of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// How far across a point is.
    X(Point),
    /// How far down.
    Y(Point),
    /// A conic's semi-major axis.
    Size,
    /// Where on its ellipse an arc's middle is, in degrees.
    Middle,
    /// An arc's length.
    Length,
    /// The most that the player can make of that. Zero is no limit.
    Longest,
    /// How far across its axis an open curve begins.
    From,
    /// And ends.
    To,
    /// Of a rectangle.
    Width,
    /// Of a rectangle.
    Height,
    /// Of a block.
    Thickness,
    /// Of a disc, an oval's first axis, or a puzzle's cup.
    Radius,
    /// Of an oval's second axis.
    CrossRadius,
    /// Of an oval's first axis, in degrees.
    Angle,
    /// The direction of this ball or wedge of the shot, in degrees.
    Toward(usize),
    /// The width of this wedge, in degrees.
    Spread(usize),
}

/// A point of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Point {
    Centre,
    Corner,
    End1,
    End2,
    Focus1,
    Focus2,
    Vertex,
}

type Fields<'a> = Vec<(Field, &'a mut f64)>;

fn point(name: Point, Vec2 { x, y }: &mut Vec2) -> Fields<'_> {
    vec![(Field::X(name), x), (Field::Y(name), y)]
}

fn pair(names: [Point; 2], points: &mut [Vec2; 2]) -> Fields<'_> {
    names.into_iter().zip(points).flat_map(|(name, at)| point(name, at)).collect()
}

fn and<'a, const N: usize>(mut fields: Fields<'a>, more: [(Field, &'a mut f64); N]) -> Fields<'a> {
    fields.extend(more);
    fields
}

impl Thing {
    pub(super) fn fields(&mut self) -> Fields<'_> {
        use Field::*;
        match self {
            Self::Mirror(curve) | Self::Piece { start: curve, .. } | Self::Bank(curve) => {
                curve_fields(curve)
            }
            Self::Obstacle(Obstacle::Rect { x, y, w, h })
            | Self::Patch(_, hole::Piece::Rect { x, y, w, h }) => {
                vec![(X(Point::Corner), x), (Y(Point::Corner), y), (Width, w), (Height, h)]
            }
            Self::Obstacle(Obstacle::Circle { centre, radius }) => {
                and(point(Point::Centre, centre), [(Radius, radius)])
            }
            Self::Obstacle(Obstacle::Bar { ends, width }) => {
                and(pair([Point::End1, Point::End2], ends), [(Thickness, width)])
            }
            Self::Patch(_, hole::Piece::Ellipse { centre, radii: Vec2 { x, y }, turn }) => {
                and(point(Point::Centre, centre), [(Radius, x), (CrossRadius, y), (Angle, turn)])
            }
        }
    }
}

fn curve_fields(curve: &mut Conic) -> Fields<'_> {
    use Field::*;
    const FOCI: [Point; 2] = [Point::Focus1, Point::Focus2];
    match curve {
        Conic::Flat { ends } => pair([Point::End1, Point::End2], ends),
        Conic::Ellipse { foci, size } => and(pair(FOCI, foci), [(Size, size)]),
        Conic::Arc { foci, size, middle, length } => {
            and(pair(FOCI, foci), [(Size, size), (Middle, middle), (Length, length)])
        }
        Conic::Parabola { focus, vertex, span: [from, to] } => {
            let mut fields = point(Point::Focus1, focus);
            fields.extend(point(Point::Vertex, vertex));
            and(fields, [(From, from), (To, to)])
        }
        Conic::Hyperbola { foci, size, span: [from, to] } => {
            and(pair(FOCI, foci), [(From, from), (To, to), (Size, size)])
        }
    }
}

fn shot_fields(shot: &mut Shot) -> Fields<'_> {
    match shot {
        Shot::Directions(angles) => (0..).map(Field::Toward).zip(angles).collect(),
        Shot::Fan(wedges) => (0..)
            .zip(wedges)
            .flat_map(|(index, wedge)| {
                [
                    (Field::Toward(index), &mut wedge.toward),
                    (Field::Spread(index), &mut wedge.width),
                ]
            })
            .collect(),
        Shot::AllRound => Vec::new(),
    }
}

impl Draft {
    /// Every number of `item` that can be typed.
    pub fn numbers(&self, item: Item) -> Vec<(Field, f64)> {
        let mut copy = self.clone();
        let mut numbers: Vec<_> =
            copy.fields(item).into_iter().map(|(field, value)| (field, *value)).collect();
        if let Some(Thing::Piece { start, longest, .. }) = self.thing(item)
            && start.length().is_some()
        {
            numbers.push((Field::Longest, longest.unwrap_or(0.0)));
        }
        numbers
    }

    pub(super) fn set(&mut self, item: Item, field: Field, value: f64) {
        if let (Field::Longest, Some(Thing::Piece { longest, .. })) = (field, self.thing_mut(item))
        {
            *longest = (value != 0.0).then_some(value);
        }
        if let Some((_, number)) = self.fields(item).into_iter().find(|(name, _)| *name == field) {
            *number = value;
        }
    }

    pub(super) fn thing_mut(&mut self, item: Item) -> Option<&mut Thing> {
        let Item::Thing(index) = item else { return None };
        self.things.get_mut(index)
    }

    pub(super) fn fields(&mut self, item: Item) -> Fields<'_> {
        let (spot, more) = match (item, &mut self.game) {
            (Item::Thing(index), _) => {
                return self.things.get_mut(index).map(Thing::fields).unwrap_or_default();
            }
            (Item::Tee, Game::Puzzle(rules)) => (&mut self.tee, shot_fields(&mut rules.shot)),
            (Item::Cup, Game::Puzzle(rules)) => {
                (&mut self.cup, vec![(Field::Radius, &mut rules.cup_radius)])
            }
            (Item::Tee, _) => (&mut self.tee, Vec::new()),
            (Item::Cup, _) => (&mut self.cup, Vec::new()),
        };
        point(Point::Centre, spot).into_iter().chain(more).collect()
    }
}

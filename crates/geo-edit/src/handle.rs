//! The handles by which the author reshapes the selected item. They follow from its shape.

use geo_core::putt::rules::MIN_THICKNESS;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::Game;
use geo_levels::element::{Element, Field, Piece, Unit};
use geo_levels::handle::{Dragged, HandleKind};
use geo_levels::shape::{Area, Shape};

use crate::motion::to_step;
use crate::{Draft, Grid, Item, field, outline};

/// How far from the tee the handles of a shot's direction and of a wedge's edge are.
const AIM_REACH: f64 = 21.0;
const SPREAD_REACH: f64 = 12.0;
/// How far the handle of an element's direction is from what it points from.
const POINTER_REACH: f64 = 9.0;
/// The narrowest wedge that dragging makes, in degrees, and the narrowest beam, in units.
const NARROWEST: f64 = 4.0;
/// The least length, thickness or radius that dragging gives an area in a puzzle.
const SMALLEST: f64 = 1.0;

/// One way of reshaping an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditHandle {
    /// One of those that a player's mirror has, or a bar's end.
    Shape(HandleKind),
    /// This corner of an outline, or of a rectangle clockwise from the top left.
    Corner(usize),
    /// The middle of the side that follows this corner of an outline. Dragging it makes a corner.
    Side(usize),
    /// The one that sets this number, or the point that this is the x of.
    Number(Field),
}

impl EditHandle {
    /// The kind of player's handle whose symbol it is drawn with.
    pub fn sign(self) -> HandleKind {
        match self {
            Self::Shape(kind) => kind,
            Self::Number(Field { unit: Unit::Direction, .. }) => HandleKind::Turn,
            Self::Number(Field { unit: Unit::Degrees, .. }) | Self::Corner(_) | Self::Side(_) => {
                HandleKind::End1
            }
            Self::Number(Field { unit: Unit::X, .. }) => HandleKind::Slide,
            Self::Number(_) => HandleKind::Size,
        }
    }

    /// What it has become once it has been dragged.
    pub fn dragged(self) -> Self {
        if let Self::Side(index) = self { Self::Corner(index + 1) } else { self }
    }
}

impl Draft {
    /// The handles of `item`, and where they are on the board.
    pub fn handles(&self, item: Item) -> Vec<(EditHandle, Vec2)> {
        let bounds = self.scene().board.room();
        let handles = match self.element(item).map(Element::shape) {
            None => self.shot_handles(item),
            Some(Shape::Area(area)) => {
                // A gate's bar has a thickness, but not one that can be set.
                let numbers = self.numbers(item);
                let is_settable = |&(handle, _): &(EditHandle, Vec2)| !matches!(handle, EditHandle::Number(it) if numbers.iter().all(|own| own.0 != it));
                area_handles(area)
                    .into_iter()
                    .filter(is_settable)
                    .chain(self.own_handles(item))
                    .collect()
            }
            Some(Shape::Conic(curve)) => {
                let piece = Piece::unlocked(curve);
                let kinds = piece.shown_handles().filter(|&kind| kind != HandleKind::Move);
                let at = |kind| piece.handle_position(curve, kind, bounds);
                kinds.map(|kind| (EditHandle::Shape(kind), at(kind))).collect()
            }
        };
        handles.into_iter().map(|(handle, at)| (handle, bounds.clamp(at))).collect()
    }

    /// Handles for the points and directions that an element has besides those of its shape.
    fn own_handles(&self, item: Item) -> Vec<(EditHandle, Vec2)> {
        let Some(mut shape) = self.element(item).map(Element::shape) else { return Vec::new() };
        let shared: Vec<_> = shape.parameters().iter().map(|it| it.field).collect();
        let numbers = self.numbers(item);
        let handle = |(index, &(field, value)): (usize, &(Field, f64))| {
            let at = if field.unit == Unit::X {
                vec2(value, numbers[index + 1].1)
            } else {
                (field.unit == Unit::Direction)
                    .then(|| self.pivot(item, field) + along(value) * POINTER_REACH)?
            };
            Some((EditHandle::Number(field), at))
        };
        numbers
            .iter()
            .enumerate()
            .filter(|(_, it)| !shared.contains(&it.0))
            .filter_map(handle)
            .collect()
    }

    /// What a direction of `item` points from: the end of a bar that has its number, or else the
    /// item's middle.
    fn pivot(&self, item: Item, direction: Field) -> Vec2 {
        match (self.element(item).map(Element::shape), direction.number) {
            (Some(Shape::Area(Area::Bar { ends, .. })), number @ (1 | 2)) => ends[number - 1],
            _ => self.place_of(item),
        }
    }

    /// Drags one of an element's [own handles](Self::own_handles).
    fn drag_own(&mut self, item: Item, field: Field, [pointer, to]: [Vec2; 2], grid: Grid) {
        if field.unit == Unit::X {
            self.set(item, field, to.x);
            self.set(item, Field { unit: Unit::Y, ..field }, to.y);
        } else {
            let degrees = (pointer - self.pivot(item, field)).angle().to_degrees();
            self.set(item, field, to_step(degrees, if grid == Grid::On { 5.0 } else { 1.0 }));
        }
    }

    fn shot_handles(&self, item: Item) -> Vec<(EditHandle, Vec2)> {
        let mut toward = 0.0;
        let handle = |(field, degrees): (Field, f64)| {
            let (angle, reach) = if field.unit == Unit::Direction {
                toward = degrees;
                (degrees, AIM_REACH)
            } else if field.unit == Unit::Degrees {
                (toward + degrees / 2.0, SPREAD_REACH)
            } else if field.label == "beam" {
                (toward + 90.0, degrees / 2.0)
            } else {
                return None;
            };
            Some((EditHandle::Number(field), self.scene().tee + along(angle) * reach))
        };
        self.numbers(item).into_iter().filter_map(handle).collect()
    }

    pub(crate) fn drag(&mut self, item: Item, handle: EditHandle, pointer: Vec2, grid: Grid) {
        if !pointer.is_finite() || self.handles(item).iter().all(|&(other, _)| other != handle) {
            return;
        }
        let to = self.scene().board.room().clamp(self.on_grid(pointer, grid));
        if let EditHandle::Number(field) = handle
            && self.own_handles(item).iter().any(|&(own, _)| own == handle)
        {
            return self.drag_own(item, field, [pointer, to], grid);
        }
        let shape = match self.element(item).map(Element::shape) {
            Some(Shape::Area(area)) => {
                let thinnest = if self.game() == Game::Putt { MIN_THICKNESS } else { SMALLEST };
                Some(Shape::Area(drag_area(area, handle, [pointer, to], self.step(grid), thinnest)))
            }
            Some(Shape::Conic(_)) => {
                self.drag_curve(item, handle.sign(), to).map(|it| Shape::Conic(it.mirror))
            }
            None => return self.aim(handle, pointer),
        };
        if let Some((element, shape)) = self.element_mut(item).zip(shape) {
            element.reshape(shape);
        }
    }

    /// Drags a curve as a player would if all its handles were free, so that it snaps the same way.
    pub(crate) fn drag_curve(&self, item: Item, kind: HandleKind, to: Vec2) -> Option<Dragged> {
        let element = self.element(item)?;
        let curve = element.shape().conic()?;
        let longest = if let Element::Piece(piece) = element { piece.longest } else { None };
        let (piece, scene) = (Piece { longest, ..Piece::unlocked(curve) }, self.scene());
        let targets = || scene.snap_targets(self.curves_but(item));
        Some(piece.drag(curve, kind, to, scene.board, targets))
    }

    /// Points a direction of the shot, or the edge of a wedge or a beam, at `pointer`.
    fn aim(&mut self, handle: EditHandle, pointer: Vec2) {
        let EditHandle::Number(field) = handle else { return };
        let mut degrees = to_step((pointer - self.scene().tee).angle().to_degrees(), 1.0);
        let mut numbers = self.numbers(Item::Tee).into_iter();
        if field.unit == Unit::Degrees
            && let Some((_, middle)) = numbers.find(|it| it.0 == field::toward(field.number - 1))
        {
            degrees = (2.0 * libm::remainder(degrees - middle, 360.0).abs()).max(NARROWEST);
        }
        let width = to_step(2.0 * pointer.distance(self.scene().tee), 1.0).max(NARROWEST);
        self.set(Item::Tee, field, if field.unit == Unit::Length { width } else { degrees });
    }
}

fn along(degrees: f64) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

fn area_handles(area: Area) -> Vec<(EditHandle, Vec2)> {
    use EditHandle::{Corner, Number};
    match area {
        Area::Rect { .. } => (0..4).map(Corner).zip(area.outline()).collect(),
        Area::Ellipse { centre, radii, turn } => vec![
            (Number(Field::RADIUS), centre + along(turn) * radii.x),
            (Number(Field::CROSS_RADIUS), centre + along(turn).perp() * radii.y),
        ],
        Area::Outline(corners) => outline::handles(&corners),
        Area::Circle { centre, radius } => vec![(Number(Field::RADIUS), centre + Vec2::X * radius)],
        Area::Bar { ends: [from, to], width } => {
            let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
            vec![
                (EditHandle::Shape(HandleKind::End1), from),
                (EditHandle::Shape(HandleKind::End2), to),
                (Number(Field::THICKNESS), from.lerp(to, 0.75) + side),
            ]
        }
    }
}

/// `area` with one handle dragged to `pointer`. `to` is that point on the grid, and lengths are
/// rounded to `step`.
fn drag_area(
    mut area: Area,
    handle: EditHandle,
    [pointer, to]: [Vec2; 2],
    step: f64,
    thinnest: f64,
) -> Area {
    let length = |length: f64| to_step(length, step).max(thinnest);
    match (&mut area, handle) {
        (Area::Rect { x, y, w, h }, EditHandle::Corner(corner)) => {
            let rect = stretched(Rect::new(*x, *y, *w, *h), corner, to, thinnest);
            (*x, *y, *w, *h) = (rect.min.x, rect.min.y, rect.size().x, rect.size().y);
        }
        (Area::Rect { .. }, _) => {}
        (Area::Outline(corners), _) => outline::drag(corners, handle, to),
        (Area::Ellipse { centre, radii, turn }, EditHandle::Number(Field::RADIUS)) => {
            radii.x = length(centre.distance(pointer));
            *turn = to_step((to - *centre).angle().to_degrees(), 1.0);
        }
        (Area::Ellipse { centre, radii, .. }, _) => radii.y = length(centre.distance(pointer)),
        (Area::Circle { centre, radius }, _) => *radius = length(centre.distance(pointer)),
        (Area::Bar { ends, .. }, EditHandle::Shape(end)) => {
            ends[usize::from(end == HandleKind::End2)] = to;
        }
        (Area::Bar { ends: [from, end], width }, _) => {
            let along = (*end - *from).direction().unwrap_or(Vec2::X);
            *width = length(2.0 * along.cross(pointer - *from).abs());
        }
    }
    area
}

/// `rect` with one corner at `to`, or as near as leaves it `thinnest` thick.
fn stretched(mut rect: Rect, corner: usize, to: Vec2, thinnest: f64) -> Rect {
    match corner {
        0 | 3 => rect.min.x = to.x.min(rect.max.x - thinnest),
        _ => rect.max.x = to.x.max(rect.min.x + thinnest),
    }
    match corner {
        0 | 1 => rect.min.y = to.y.min(rect.max.y - thinnest),
        _ => rect.max.y = to.y.max(rect.min.y + thinnest),
    }
    rect
}

//! Moving and turning whole items, with snapping to the grid and rounding.

use geo_core::putt::rules::SHEET;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::Game;
use geo_levels::element::{Element, Piece, Unit};
use geo_levels::handle::{HandleKind, Snap};
use geo_levels::shape::limits::TOUCH;
use geo_levels::shape::{Area, Conic, Shape};

use crate::{Draft, Edit, EditHandle, Grid, Item};

/// One press of Turn, in degrees. A rectangle turns by a right angle.
const TURN_STEP: f64 = 15.0;
/// The tee and the cup jump to a focus within this many units.
const SPOT_SNAP: f64 = 3.0;
/// How near the edge the tee and the cup can be put.
const EDGE_MARGIN: f64 = 2.0;

pub(crate) fn shifted(mut element: Element, shift: Vec2) -> Element {
    for parameter in element.parameters() {
        match parameter.field.unit {
            Unit::X => *parameter.value += shift.x,
            Unit::Y => *parameter.value += shift.y,
            Unit::Length
            | Unit::Offset
            | Unit::Direction
            | Unit::Degrees
            | Unit::Ratio
            | Unit::Count => {}
        }
    }
    element
}

pub(crate) fn middle(shape: Shape) -> Vec2 {
    Rect::holding(&shape.outline()).centre()
}

/// A shape's first point, which is the one that lands on the grid.
fn origin(mut shape: Shape) -> Vec2 {
    let parameters = shape.parameters();
    vec2(*parameters[0].value, *parameters[1].value)
}

impl Draft {
    /// The distance between the grid's lines.
    pub fn step(&self, grid: Grid) -> f64 {
        match (grid, self.game()) {
            (Grid::Off, _) => 0.1,
            (Grid::On, Game::Build) => 1.0,
            (Grid::On, Game::Putt) => 2.0,
        }
    }

    pub(crate) fn on_grid(&self, point: Vec2, grid: Grid) -> Vec2 {
        let step = self.step(grid);
        vec2(to_step(point.x, step), to_step(point.y, step))
    }

    pub(crate) fn curves_but(&self, item: Item) -> impl Iterator<Item = Conic> {
        let others = self.items().filter(move |&other| other != item);
        others.filter_map(|other| self.element(other)?.shape().conic())
    }

    fn touches_by_its_rim(&self, item: Item) -> bool {
        let Some(well) = self.element(item).and_then(|it| it.shape().conic()?.well()) else {
            return false;
        };
        let (scene, marks) = (self.scene(), self.foci_but(item));
        let mut marks = marks.into_iter().chain(scene.spots());
        marks.any(|mark| (scene.board.distance(mark, well.centre) - well.radius).abs() <= TOUCH)
    }

    fn foci_but(&self, item: Item) -> Vec<Vec2> {
        self.curves_but(item).flat_map(|curve| curve.foci().to_vec()).collect()
    }

    pub(crate) fn carry(&mut self, item: Item, shift: Vec2, grid: Grid) {
        let carried = |spot| self.spot_near(self.scene().board.wrap(spot + shift), grid);
        match item {
            Item::Tee => self.scene_mut().tee = carried(self.scene().tee),
            Item::Cup if self.scene().is_lab() => {}
            Item::Cup => self.scene_mut().cup = carried(self.scene().cup),
            Item::Element(index) => {
                if let Some(carried) = self.carried(item, shift, grid) {
                    self.scene_mut().elements[index] = carried;
                }
            }
        }
    }

    fn carried(&self, item: Item, shift: Vec2, grid: Grid) -> Option<Element> {
        let (mut element, bounds) = (self.element(item)?.clone(), self.scene().board.room());
        let shape = element.shape();
        let origin = origin(shape.clone());
        let shift = self.on_grid(origin + shift, grid) - origin;
        // On a green, a rectangle must stay on the board, and an outline on the sheet. For any other
        // area, only its centre must stay on the board.
        let (held, bounds) = match shape {
            Shape::Conic(curve) => {
                let from = Piece::unlocked(curve).handle_position(curve, HandleKind::Move, bounds);
                let dragged = self.drag_curve(item, HandleKind::Move, from + shift)?;
                element.reshape(Shape::Conic(dragged.mirror));
                return Some(element);
            }
            Shape::Area(area @ Area::Rect { .. }) if self.game() == Game::Putt => {
                (area.bounds(), bounds)
            }
            Shape::Area(area @ Area::Outline(_)) => (area.bounds(), SHEET),
            Shape::Area(_) => (Rect::around(middle(shape), 0.0), bounds),
        };
        let room = Rect::spanning(bounds.min - held.min, bounds.max - held.max);
        Some(shifted(element, room.clamp(shift)))
    }

    fn spot_near(&self, point: Vec2, grid: Grid) -> Vec2 {
        let room = self.scene().bounds().grown(-EDGE_MARGIN);
        let mut foci = self.foci_but(Item::Tee).into_iter().map(|it| self.scene().board.wrap(it));
        let focus = foci.find(|&focus| focus.distance(point) <= SPOT_SNAP && room.contains(focus));
        focus.unwrap_or_else(|| room.clamp(self.on_grid(point, grid)))
    }

    pub(crate) fn turn(&mut self, item: Item) {
        for direction in self.parameters(item) {
            if direction.field.unit == Unit::Direction {
                *direction.value = libm::remainder(*direction.value + TURN_STEP, 360.0);
            }
        }
        let bounds = self.scene().bounds();
        if let Some(element) = self.element_mut(item) {
            if let Element::Gate(gate) = element {
                let middle = gate.ends[0].lerp(gate.ends[1], 0.5);
                gate.to =
                    middle + (gate.to - middle).rotated(Vec2::from_angle(TURN_STEP.to_radians()));
            }
            element.reshape(turned(element.shape(), bounds));
        }
    }

    /// Rounds the numbers that `edit` has changed since `before` to hundredths, which keeps links
    /// short. A number stays exact where a snap or a limit needs that.
    pub(crate) fn tidied(self, before: &Self, edit: &Edit) -> Self {
        let count = before.scene().elements.len();
        let item = match *edit {
            _ if self.scene().elements.len() > count => Item::Element(count),
            Edit::Drag(item, EditHandle::Shape(kind), to, grid)
                if before
                    .drag_curve(item, kind, before.on_grid(to, grid))
                    .is_some_and(|dragged| matches!(dragged.snap, Some(Snap::Axis(_)))) =>
            {
                return self;
            }
            // Rounding would take a well's rim off the marked point that it touches.
            Edit::Move(item, ..) | Edit::Drag(item, ..) if self.touches_by_its_rim(item) => {
                return self;
            }
            Edit::Turn(item) | Edit::Move(item, ..) | Edit::Drag(item, ..) => item,
            Edit::Add(_)
            | Edit::Duplicate(_)
            | Edit::Delete(_)
            | Edit::RoundCorner(..)
            | Edit::RemoveCorner(..)
            | Edit::Theme(_)
            | Edit::Set(..)
            | Edit::SetRole(..)
            | Edit::ToggleLock(..)
            | Edit::Write(..)
            | Edit::Shot(_)
            | Edit::Bounces(_)
            | Edit::Crossings(_)
            | Edit::Edges(_)
            | Edit::Tray(_)
            | Edit::Par(_) => return self,
        };
        let marks = self.foci_but(item).into_iter().chain(before.scene().spots());
        let old = before.numbers(item).into_iter().map(|(_, value)| value);
        let exact: Vec<f64> = marks.flat_map(|mark| [mark.x, mark.y]).chain(old).collect();
        let mut tidy = self.clone();
        for parameter in tidy.parameters(item) {
            if !exact.contains(parameter.value) {
                *parameter.value = to_step(*parameter.value, 0.01);
            }
        }
        tidy.drop_proof();
        if tidy.validate().is_ok() { tidy } else { self }
    }
}

/// `shape` with its points one step further clockwise. A rectangle stays within `bounds`.
fn turned(shape: Shape, bounds: Rect) -> Shape {
    let step = Vec2::from_angle(TURN_STEP.to_radians());
    let about = |pivot: Vec2| move |point: Vec2| pivot + (point - pivot).rotated(step);
    match shape {
        Shape::Conic(it) => Shape::Conic(it.with_anchors(it.anchors().map(about(it.pivot())))),
        Shape::Area(Area::Bar { ends, width }) => {
            Shape::Area(Area::Bar { ends: ends.map(about(ends[0].lerp(ends[1], 0.5))), width })
        }
        Shape::Area(Area::Rect { x, y, w, h }) => {
            let room = Rect { min: bounds.min, max: bounds.max - vec2(h, w) };
            let Vec2 { x, y } = room.clamp(vec2(x + (w - h) / 2.0, y + (h - w) / 2.0));
            Shape::Area(Area::Rect { x, y, w: h, h: w })
        }
        Shape::Area(Area::Outline(mut corners)) => {
            // The mean of its corners stays put as they turn, so that it does not wander.
            let sum = corners.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.at);
            let turn = about(sum / corners.len() as f64);
            corners.iter_mut().for_each(|corner| corner.at = turn(corner.at));
            Shape::Area(Area::Outline(corners))
        }
        Shape::Area(Area::Ellipse { .. } | Area::Circle { .. }) => shape,
    }
}

/// The nearest multiple of `step`, as the double nearest to its decimals.
pub(crate) fn to_step(value: f64, step: f64) -> f64 {
    // Adding zero turns -0 into 0.
    libm::round(libm::round(value / step) * step * 100.0) / 100.0 + 0.0
}

//! Moving and turning whole items, onto the grid and with short numbers.

use geo_core::{Rect, Vec2, vec2};

use super::draft::EDGE_MARGIN;
use super::{Draft, Edit, EditHandle, Field, Game, Grid, Item, Thing};
use crate::hole;
use crate::puzzle::{Conic, Handle, HandleKind, Obstacle, Piece, Puzzle, Shot};

/// One press of Turn, in degrees. A rectangle turns by a right angle.
const TURN_STEP: f64 = 15.0;
/// The tee and the cup jump to a focus within this many units.
const SPOT_SNAP: f64 = 3.0;
/// The only piece of a [scaffold](Draft::scaffold), by the handle that carries it.
const WHOLE: Handle = Handle { piece: 0, kind: HandleKind::Move };

impl Thing {
    pub(super) fn shifted(mut self, shift: Vec2) -> Self {
        for (field, value) in self.fields() {
            match field {
                Field::X(_) => *value += shift.x,
                Field::Y(_) => *value += shift.y,
                _ => {}
            }
        }
        self
    }

    pub(super) fn middle(&self) -> Vec2 {
        Rect::holding(&self.outline()).centre()
    }

    /// Its first point, which is the one that lands on the grid.
    fn origin(&self) -> Vec2 {
        let mut copy = self.clone();
        let fields = copy.fields();
        vec2(*fields[0].1, *fields[1].1)
    }
}

impl Draft {
    /// The distance between the grid's lines.
    pub(crate) fn step(&self, grid: Grid) -> f64 {
        match (grid, &self.game) {
            (Grid::Off, _) => 0.1,
            (Grid::On, Game::Puzzle(_)) => 1.0,
            (Grid::On, Game::Hole { .. }) => 2.0,
        }
    }

    pub(super) fn on_grid(&self, point: Vec2, grid: Grid) -> Vec2 {
        let step = self.step(grid);
        vec2(to_step(point.x, step), to_step(point.y, step))
    }

    /// A puzzle whose one piece is `curve` with every handle free, among the draft's curves other
    /// than `item`. So the author drags and snaps as a player does.
    pub(super) fn scaffold(&self, item: Item, curve: Conic) -> Puzzle {
        let mut puzzle = Puzzle::new("", self.tee, self.cup, Shot::AllRound);
        puzzle.board = [self.bounds().min, self.bounds().max];
        puzzle.pieces.push(Piece::new(curve, curve, curve.handles()));
        puzzle.mirrors.extend(self.curves_but(item));
        puzzle
    }

    fn curves_but(&self, item: Item) -> impl Iterator<Item = Conic> {
        let others = self.items().filter(move |&other| other != item);
        others.filter_map(|other| Some(self.thing(other)?.curve()?.0))
    }

    fn foci_but(&self, item: Item) -> Vec<Vec2> {
        self.curves_but(item).flat_map(|curve| curve.foci().to_vec()).collect()
    }

    pub(super) fn carry(&mut self, item: Item, shift: Vec2, grid: Grid) {
        match item {
            Item::Tee => self.tee = self.spot_near(self.tee + shift, grid),
            Item::Cup => self.cup = self.spot_near(self.cup + shift, grid),
            Item::Thing(index) => {
                let Some(thing) = self.things.get(index) else { return };
                let shift = self.on_grid(thing.origin() + shift, grid) - thing.origin();
                self.things[index] = self.carried(item, thing.clone(), shift);
            }
        }
    }

    fn carried(&self, item: Item, mut thing: Thing, shift: Vec2) -> Thing {
        if let Some(curve) = thing.curve_mut() {
            let scaffold = self.scaffold(item, *curve);
            let to = scaffold.true_position(*curve, WHOLE) + shift;
            *curve = scaffold.drag(&[*curve], WHOLE, to).mirror;
            return thing;
        }
        // A rectangle stops at the edge, and anything else when its middle does.
        let held = match thing {
            Thing::Patch(_, patch @ hole::Piece::Rect { .. }) => patch.bounds(),
            _ => Rect::around(thing.middle(), 0.0),
        };
        let play = Rect::spanning(self.bounds().min - held.min, self.bounds().max - held.max);
        thing.shifted(play.clamp(shift))
    }

    fn spot_near(&self, point: Vec2, grid: Grid) -> Vec2 {
        let room = self.bounds().grown(-EDGE_MARGIN);
        let mut foci = self.foci_but(Item::Tee).into_iter();
        let focus = foci.find(|&focus| focus.distance(point) <= SPOT_SNAP && room.contains(focus));
        focus.unwrap_or_else(|| room.clamp(self.on_grid(point, grid)))
    }

    pub(super) fn turn(&mut self, item: Item) {
        for (field, degrees) in self.fields(item) {
            if matches!(field, Field::Toward(_) | Field::Angle) {
                *degrees = libm::remainder(*degrees + TURN_STEP, 360.0);
            }
        }
        let (bounds, step) = (self.bounds(), Vec2::from_angle(TURN_STEP.to_radians()));
        let about = |pivot: Vec2| move |point: Vec2| pivot + (point - pivot).rotated(step);
        match self.thing_mut(item) {
            Some(Thing::Obstacle(Obstacle::Bar { ends, .. })) => {
                *ends = ends.map(about(ends[0].lerp(ends[1], 0.5)));
            }
            Some(
                Thing::Obstacle(Obstacle::Rect { x, y, w, h })
                | Thing::Patch(_, hole::Piece::Rect { x, y, w, h }),
            ) => {
                let corner = vec2(*x + (*w - *h) / 2.0, *y + (*h - *w) / 2.0);
                (*w, *h) = (*h, *w);
                let room = Rect { min: bounds.min, max: bounds.max - vec2(*w, *h) };
                Vec2 { x: *x, y: *y } = room.clamp(corner);
            }
            thing => {
                if let Some(curve) = thing.and_then(Thing::curve_mut) {
                    *curve = curve.with_anchors(curve.anchors().map(about(curve.pivot())));
                }
            }
        }
    }

    /// With the numbers that `edit` has computed since `before` rounded to hundredths, which keeps
    /// links short. A number stays exact where a snap or a limit needs it so.
    pub(super) fn tidied(self, before: &Self, edit: &Edit) -> Self {
        let item = match *edit {
            Edit::Add(_) | Edit::Duplicate(_) if self.things.len() > before.things.len() => {
                Item::Thing(before.things.len())
            }
            Edit::Drag(item, EditHandle::Handle(handle), to, grid)
                if before.snaps_to_axis(item, handle, before.on_grid(to, grid)) =>
            {
                return self;
            }
            Edit::Turn(item) | Edit::Carry(item, ..) | Edit::Drag(item, ..) => item,
            _ => return self,
        };
        let marks = self.foci_but(item).into_iter().chain([before.tee, before.cup]);
        let old = before.numbers(item).into_iter().map(|(_, value)| value);
        let exact: Vec<f64> = marks.flat_map(|mark| [mark.x, mark.y]).chain(old).collect();
        let mut tidy = self.clone();
        for (_, value) in tidy.fields(item) {
            if !exact.contains(value) {
                *value = to_step(*value, 0.01);
            }
        }
        if tidy.check().is_ok() { tidy } else { self }
    }
}

/// The nearest multiple of `step`, as the double nearest to its decimals.
pub(super) fn to_step(value: f64, step: f64) -> f64 {
    // Adding zero turns -0 into 0.
    libm::round(libm::round(value / step) * step * 100.0) / 100.0 + 0.0
}

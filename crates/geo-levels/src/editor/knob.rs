//! Knobs: what the author takes hold of to reshape the selected item.

use geo_core::putt::rules::MIN_THICKNESS;
use geo_core::{Rect, Vec2};

use super::motion::to_step;
use super::{Draft, Field, Game, Grid, Item, Thing};
use crate::hole;
use crate::puzzle::{Dragged, Grip, Handle, Obstacle, Snap};

/// How far from the tee the knobs of a shot's direction and of a wedge's edge are.
const AIM_REACH: f64 = 21.0;
const SPREAD_REACH: f64 = 12.0;
/// The narrowest wedge that dragging makes, in degrees.
const NARROWEST: f64 = 4.0;
/// The least length, thickness or radius that dragging gives an obstacle.
const SMALLEST: f64 = 1.0;

/// One way of reshaping an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Knob {
    /// A curve's handle, or a block's end.
    Handle(Handle),
    /// This corner of a rectangle, clockwise from the top left.
    Corner(usize),
    /// The knob that sets this number.
    Number(Field),
}

impl Knob {
    /// The handle that it looks like.
    pub fn sign(self) -> Handle {
        match self {
            Self::Handle(handle) => handle,
            Self::Number(Field::Toward(_)) => Handle::Turn,
            Self::Number(Field::Spread(_)) | Self::Corner(_) => Handle::End1,
            Self::Number(_) => Handle::Size,
        }
    }
}

impl Draft {
    /// The knobs of `item`, and where they are on the board.
    pub fn knobs(&self, item: Item) -> Vec<(Knob, Vec2)> {
        let (number, along) = (Knob::Number, |degrees: f64| Vec2::from_angle(degrees.to_radians()));
        let knobs = match self.thing(item) {
            None => return self.shot_knobs(item),
            Some(&Thing::Obstacle(Obstacle::Circle { centre, radius })) => {
                vec![(number(Field::Radius), centre + Vec2::X * radius)]
            }
            Some(&Thing::Obstacle(Obstacle::Bar { ends: [from, to], width })) => {
                let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
                vec![
                    (Knob::Handle(Handle::End1), from),
                    (Knob::Handle(Handle::End2), to),
                    (number(Field::Thickness), from.lerp(to, 0.75) + side),
                ]
            }
            Some(&Thing::Patch(_, hole::Piece::Ellipse { centre, radii, turn })) => vec![
                (number(Field::Radius), centre + along(turn) * radii.x),
                (number(Field::CrossRadius), centre + along(turn).perp() * radii.y),
            ],
            Some(thing) => match thing.curve() {
                Some((curve, _)) => {
                    let scaffold = self.scaffold(item, curve);
                    let grips = scaffold.grips().filter(|grip| grip.handle != Handle::Move);
                    let at = |grip| scaffold.grip_position(&[curve], grip);
                    grips.map(|grip| (Knob::Handle(grip.handle), at(grip))).collect()
                }
                None => (0..4).map(Knob::Corner).zip(thing.outline()).collect(),
            },
        };
        knobs.into_iter().map(|(knob, at)| (knob, self.bounds().clamp(at))).collect()
    }

    fn shot_knobs(&self, item: Item) -> Vec<(Knob, Vec2)> {
        let mut toward = 0.0;
        let knob = |(field, degrees): (Field, f64)| {
            let (angle, reach) = match field {
                Field::Toward(_) => {
                    toward = degrees;
                    (degrees, AIM_REACH)
                }
                Field::Spread(_) => (toward + degrees / 2.0, SPREAD_REACH),
                _ => return None,
            };
            let at = self.tee + Vec2::from_angle(angle.to_radians()) * reach;
            Some((Knob::Number(field), self.bounds().clamp(at)))
        };
        self.numbers(item).into_iter().filter_map(knob).collect()
    }

    pub(super) fn drag(&mut self, item: Item, knob: Knob, pointer: Vec2, grid: Grid) {
        if !pointer.is_finite() || self.knobs(item).iter().all(|&(other, _)| other != knob) {
            return;
        }
        let (to, step) = (self.bounds().clamp(self.on_grid(pointer, grid)), self.step(grid));
        let thinnest =
            if matches!(self.game, Game::Hole { .. }) { MIN_THICKNESS } else { SMALLEST };
        let dragged = self.drag_curve(item, knob.sign(), to);
        let length = |length: f64, least: f64| to_step(length, step).max(least);
        match (self.thing_mut(item), knob) {
            (None, Knob::Number(field)) => self.aim(field, pointer),
            (Some(Thing::Obstacle(Obstacle::Circle { centre, radius })), _) => {
                *radius = length(centre.distance(pointer), SMALLEST);
            }
            (Some(Thing::Obstacle(Obstacle::Bar { ends, .. })), Knob::Handle(end)) => {
                ends[usize::from(end == Handle::End2)] = to;
            }
            (Some(Thing::Obstacle(Obstacle::Bar { ends: [from, end], width })), _) => {
                let along = (*end - *from).direction().unwrap_or(Vec2::X);
                *width = length(2.0 * along.cross(pointer - *from).abs(), SMALLEST);
            }
            (Some(Thing::Patch(_, hole::Piece::Ellipse { centre, radii, turn })), _) => {
                let radius = length(centre.distance(pointer), thinnest);
                if knob == Knob::Number(Field::Radius) {
                    (radii.x, *turn) = (radius, to_step((to - *centre).angle().to_degrees(), 1.0));
                } else {
                    radii.y = radius;
                }
            }
            (
                Some(
                    Thing::Obstacle(Obstacle::Rect { x, y, w, h })
                    | Thing::Patch(_, hole::Piece::Rect { x, y, w, h }),
                ),
                Knob::Corner(corner),
            ) => {
                let rect = stretched(Rect::new(*x, *y, *w, *h), corner, to, thinnest);
                (*x, *y, *w, *h) = (rect.min.x, rect.min.y, rect.size().x, rect.size().y);
            }
            (thing, _) => {
                if let Some((curve, dragged)) = thing.and_then(Thing::curve_mut).zip(dragged) {
                    *curve = dragged.mirror;
                }
            }
        }
    }

    pub(super) fn snaps_to_axis(&self, item: Item, handle: Handle, to: Vec2) -> bool {
        matches!(self.drag_curve(item, handle, to), Some(Dragged { snap: Some(Snap::Axis(_)), .. }))
    }

    fn drag_curve(&self, item: Item, handle: Handle, to: Vec2) -> Option<Dragged> {
        let thing = self.thing(item)?;
        let (curve, _) = thing.curve()?;
        let mut scaffold = self.scaffold(item, curve);
        if let Thing::Piece { longest, .. } = *thing {
            scaffold.pieces[0].longest = longest;
        }
        Some(scaffold.drag(&[curve], Grip { piece: 0, handle }, to))
    }

    /// Points a direction of the shot, or the edge of a wedge, at `pointer`.
    fn aim(&mut self, field: Field, pointer: Vec2) {
        let mut degrees = to_step((pointer - self.tee).angle().to_degrees(), 1.0);
        if let (Field::Spread(wedge), Game::Puzzle(rules)) = (field, &self.game) {
            let off_middle = libm::remainder(degrees - rules.shot.wedges()[wedge].toward, 360.0);
            degrees = (2.0 * off_middle.abs()).max(NARROWEST);
        }
        self.set(Item::Tee, field, degrees);
    }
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

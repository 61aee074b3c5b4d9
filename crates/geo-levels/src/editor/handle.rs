//! Knobs: what the author takes hold of to reshape the selected item.

use geo_core::putt::rules::MIN_THICKNESS;
use geo_core::{Rect, Vec2};

use super::motion::to_step;
use super::{Draft, Field, Game, Grid, Item, Thing};
use crate::hole;
use crate::puzzle::{Dragged, Handle, HandleKind, Obstacle, Snap};

/// How far from the tee the knobs of a shot's direction and of a wedge's edge are.
const AIM_REACH: f64 = 21.0;
const SPREAD_REACH: f64 = 12.0;
/// The narrowest wedge that dragging makes, in degrees.
const NARROWEST: f64 = 4.0;
/// The least length, thickness or radius that dragging gives an obstacle.
const SMALLEST: f64 = 1.0;

/// One way of reshaping an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditHandle {
    /// A curve's handle, or a block's end.
    Handle(HandleKind),
    /// This corner of a rectangle, clockwise from the top left.
    Corner(usize),
    /// The knob that sets this number.
    Number(Field),
}

impl EditHandle {
    /// The handle that it looks like.
    pub fn sign(self) -> HandleKind {
        match self {
            Self::Handle(kind) => kind,
            Self::Number(Field::Toward(_)) => HandleKind::Turn,
            Self::Number(Field::Spread(_)) | Self::Corner(_) => HandleKind::End1,
            Self::Number(_) => HandleKind::Size,
        }
    }
}

impl Draft {
    /// The knobs of `item`, and where they are on the board.
    pub fn handles(&self, item: Item) -> Vec<(EditHandle, Vec2)> {
        let (number, along) =
            (EditHandle::Number, |degrees: f64| Vec2::from_angle(degrees.to_radians()));
        let handles = match self.thing(item) {
            None => return self.shot_handles(item),
            Some(&Thing::Obstacle(Obstacle::Circle { centre, radius })) => {
                vec![(number(Field::Radius), centre + Vec2::X * radius)]
            }
            Some(&Thing::Obstacle(Obstacle::Bar { ends: [from, to], width })) => {
                let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
                vec![
                    (EditHandle::Handle(HandleKind::End1), from),
                    (EditHandle::Handle(HandleKind::End2), to),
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
                    let free_handles =
                        scaffold.free_handles().filter(|handle| handle.kind != HandleKind::Move);
                    let at = |handle| scaffold.handle_position(&[curve], handle);
                    free_handles
                        .map(|handle| (EditHandle::Handle(handle.kind), at(handle)))
                        .collect()
                }
                None => (0..4).map(EditHandle::Corner).zip(thing.outline()).collect(),
            },
        };
        handles.into_iter().map(|(handle, at)| (handle, self.bounds().clamp(at))).collect()
    }

    fn shot_handles(&self, item: Item) -> Vec<(EditHandle, Vec2)> {
        let mut toward = 0.0;
        let handle = |(field, degrees): (Field, f64)| {
            let (angle, reach) = match field {
                Field::Toward(_) => {
                    toward = degrees;
                    (degrees, AIM_REACH)
                }
                Field::Spread(_) => (toward + degrees / 2.0, SPREAD_REACH),
                _ => return None,
            };
            let at = self.tee + Vec2::from_angle(angle.to_radians()) * reach;
            Some((EditHandle::Number(field), self.bounds().clamp(at)))
        };
        self.numbers(item).into_iter().filter_map(handle).collect()
    }

    pub(super) fn drag(&mut self, item: Item, handle: EditHandle, pointer: Vec2, grid: Grid) {
        if !pointer.is_finite() || self.handles(item).iter().all(|&(other, _)| other != handle) {
            return;
        }
        let (to, step) = (self.bounds().clamp(self.on_grid(pointer, grid)), self.step(grid));
        let thinnest =
            if matches!(self.game, Game::Hole { .. }) { MIN_THICKNESS } else { SMALLEST };
        let dragged = self.drag_curve(item, handle.sign(), to);
        let length = |length: f64, least: f64| to_step(length, step).max(least);
        match (self.thing_mut(item), handle) {
            (None, EditHandle::Number(field)) => self.aim(field, pointer),
            (Some(Thing::Obstacle(Obstacle::Circle { centre, radius })), _) => {
                *radius = length(centre.distance(pointer), SMALLEST);
            }
            (Some(Thing::Obstacle(Obstacle::Bar { ends, .. })), EditHandle::Handle(end)) => {
                ends[usize::from(end == HandleKind::End2)] = to;
            }
            (Some(Thing::Obstacle(Obstacle::Bar { ends: [from, end], width })), _) => {
                let along = (*end - *from).direction().unwrap_or(Vec2::X);
                *width = length(2.0 * along.cross(pointer - *from).abs(), SMALLEST);
            }
            (Some(Thing::Patch(_, hole::Piece::Ellipse { centre, radii, turn })), _) => {
                let radius = length(centre.distance(pointer), thinnest);
                if handle == EditHandle::Number(Field::Radius) {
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
                EditHandle::Corner(corner),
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

    pub(super) fn snaps_to_axis(&self, item: Item, kind: HandleKind, to: Vec2) -> bool {
        matches!(self.drag_curve(item, kind, to), Some(Dragged { snap: Some(Snap::Axis(_)), .. }))
    }

    fn drag_curve(&self, item: Item, kind: HandleKind, to: Vec2) -> Option<Dragged> {
        let thing = self.thing(item)?;
        let (curve, _) = thing.curve()?;
        let mut scaffold = self.scaffold(item, curve);
        if let Thing::Piece { longest, .. } = *thing {
            scaffold.pieces[0].longest = longest;
        }
        Some(scaffold.drag(&[curve], Handle { piece: 0, kind }, to))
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

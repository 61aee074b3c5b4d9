//! Reshaping an outline corner by corner.

use geo_core::{Corner, Rect, Vec2};
use geo_levels::element::{Element, FULLY_ROUND};
use geo_levels::shape::{Area, Shape};

use crate::motion::to_step;
use crate::{Draft, EditHandle, Item};

/// The roundings that a corner goes through, from sharp.
const ROUNDINGS: [f64; 4] = [0.0, 6.0, 14.0, FULLY_ROUND];
/// A shorter side has no room for a handle between those of its corners.
const ROOMY_SIDE: f64 = 18.0;
/// A fairway that is added to another is no larger than this, so that it hides little.
const ROOM: f64 = 28.0;

/// A handle on each corner, and one in the middle of each long side.
pub(crate) fn handles(corners: &[Corner]) -> Vec<(EditHandle, Vec2)> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1)).enumerate();
    let handles = sides.flat_map(|(index, (corner, next))| {
        let side = (EditHandle::Side(index), corner.at.lerp(next.at, 0.5));
        [
            Some((EditHandle::Corner(index), corner.at)),
            (corner.at.distance(next.at) >= ROOMY_SIDE).then_some(side),
        ]
    });
    handles.flatten().collect()
}

/// Takes one of the [`handles`] to the point `to`. A new corner is as round as its neighbours.
pub(crate) fn drag(corners: &mut Vec<Corner>, handle: EditHandle, to: Vec2) {
    if let EditHandle::Corner(index) = handle {
        corners[index].at = to;
    } else if let EditHandle::Side(index) = handle {
        let round = corners[index].round.max(corners[(index + 1) % corners.len()].round);
        corners.insert(index + 1, Corner { at: to, round });
    }
}

/// `element` with its outline scaled down about its middle, if it is larger than a small room.
pub(crate) fn shrunk(mut element: Element) -> Element {
    if let Shape::Area(Area::Outline(mut corners)) = element.shape() {
        let bounds = Rect::holding(&corners.iter().map(|corner| corner.at).collect::<Vec<_>>());
        let (middle, size) = (bounds.centre(), bounds.size());
        let scaled = |at: f64, middle: f64, size: f64| {
            to_step(middle + (at - middle) * (ROOM / size).min(1.0), 0.1)
        };
        for Corner { at, .. } in &mut corners {
            (at.x, at.y) = (scaled(at.x, middle.x, size.x), scaled(at.y, middle.y, size.y));
        }
        element.reshape(Shape::Area(Area::Outline(corners)));
    }
    element
}

impl Draft {
    /// The corner that `handle` is on, if `item` is an outline.
    pub fn corner_of(&self, item: Item, handle: EditHandle) -> Option<usize> {
        match (self.element(item)?.shape(), handle) {
            (Shape::Area(Area::Outline(corners)), EditHandle::Corner(it)) if it < corners.len() => {
                Some(it)
            }
            _ => None,
        }
    }

    pub(crate) fn round_corner(&mut self, item: Item, index: usize) {
        self.change_corners(item, index, |corners| {
            let rounder = ROUNDINGS.into_iter().find(|&round| round > corners[index].round);
            corners[index].round = rounder.unwrap_or_default();
        });
    }

    pub(crate) fn remove_corner(&mut self, item: Item, index: usize) {
        self.change_corners(item, index, |corners| _ = corners.remove(index));
    }

    /// Changes the corners of `item`, if it is an outline that has one of this `index`.
    fn change_corners(&mut self, item: Item, index: usize, change: impl FnOnce(&mut Vec<Corner>)) {
        if let Some(element) = self.element_mut(item)
            && let Shape::Area(Area::Outline(mut corners)) = element.shape()
            && index < corners.len()
        {
            change(&mut corners);
            element.reshape(Shape::Area(Area::Outline(corners)));
        }
    }
}

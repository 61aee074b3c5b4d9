//! Finding what is under a finger.

use geo_core::Vec2;
use geo_core::conic::Segment;
use geo_levels::element::Element;
use geo_levels::shape::Shape;
use geo_levels::shape::limits::TOUCH;

use crate::motion::middle;
use crate::{Draft, Item};

pub(crate) fn covers(shape: &Shape, point: Vec2) -> bool {
    match shape {
        Shape::Area(area) => area.contains(point),
        Shape::Conic(curve) => match curve.well() {
            Some(well) => well.centre.distance(point) < well.radius - TOUCH,
            None => distance_to_outline(shape, point) < 1.0,
        },
    }
}

fn distance_to_outline(shape: &Shape, point: Vec2) -> f64 {
    let outline = shape.outline();
    let sides = outline.windows(2).map(|side| Segment(side[0], side[1]));
    sides.map(|side| side.nearest(point).distance(point)).fold(f64::INFINITY, f64::min)
}

impl Draft {
    /// How far `point` is from `item`: zero inside it.
    fn distance(&self, item: Item, point: Vec2) -> f64 {
        let (board, shape) = (self.scene().board, self.element(item).map(Element::shape));
        let is_fairway = matches!(self.element(item), Some(Element::Fairway(_)));
        let distances = board.copies(point, board.reach()).map(|point| match &shape {
            // A fairway lies under everything, so it is picked by its edge.
            Some(shape) if covers(shape, point) && !is_fairway => 0.0,
            Some(shape) => distance_to_outline(shape, point),
            None => self.place_of(item).distance(point),
        });
        distances.fold(f64::INFINITY, f64::min)
    }

    /// The items within `reach` of `point`, the likeliest first: the tee and the cup, then the
    /// nearest, then the latest.
    pub fn items_at(&self, point: Vec2, reach: f64) -> Vec<Item> {
        let mut items: Vec<_> =
            self.items().map(|item| (item, self.distance(item, point))).collect();
        items.retain(|&(_, distance)| distance <= reach);
        items.reverse();
        let rank = |&(item, distance): &(Item, f64)| match self.element(item).map(Element::shape) {
            None => distance - reach,
            // Areas rank lower, because a line is harder to hit than the area that it crosses.
            Some(Shape::Area(_)) => distance + reach / 2.0,
            Some(Shape::Conic(curve)) if curve.well().is_some() => distance + reach / 2.0,
            Some(Shape::Conic(_)) => distance,
        };
        items.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        items.into_iter().map(|(item, _)| item).collect()
    }

    /// A point that stands for `item`.
    pub fn place_of(&self, item: Item) -> Vec2 {
        let scene = self.scene();
        let spot = if item == Item::Tee { scene.tee } else { scene.cup };
        scene.board.room().clamp(self.element(item).map_or(spot, |element| middle(element.shape())))
    }
}

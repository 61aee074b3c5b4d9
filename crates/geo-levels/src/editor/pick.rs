//! Finding what is under a finger.

use geo_core::Vec2;
use geo_core::conic::Segment;

use super::{Draft, Item, Thing};

impl Thing {
    pub(super) fn covers(&self, point: Vec2) -> bool {
        match self {
            Self::Obstacle(obstacle) => obstacle.contains(point),
            Self::Patch(_, patch) => patch.contains(point),
            _ => self.distance_to_outline(point) < 1.0,
        }
    }

    fn distance_to_outline(&self, point: Vec2) -> f64 {
        let outline = self.outline();
        let sides = outline.windows(2).map(|side| Segment(side[0], side[1]));
        sides.map(|side| side.nearest(point).distance(point)).fold(f64::INFINITY, f64::min)
    }
}

impl Draft {
    /// How far `point` is from `item`: zero inside it.
    fn distance(&self, item: Item, point: Vec2) -> f64 {
        match (item, self.thing(item)) {
            (Item::Tee, _) => self.tee.distance(point),
            (Item::Cup, _) => self.cup.distance(point),
            (_, Some(thing)) if thing.covers(point) => 0.0,
            (_, Some(thing)) => thing.distance_to_outline(point),
            (_, None) => f64::INFINITY,
        }
    }

    /// The items within `reach` of `point`, the likeliest first: the tee and the cup, then the
    /// nearest, then the latest.
    pub fn items_at(&self, point: Vec2, reach: f64) -> Vec<Item> {
        let mut items: Vec<_> =
            self.items().map(|item| (item, self.distance(item, point))).collect();
        items.retain(|&(_, distance)| distance <= reach);
        items.reverse();
        let rank = |&(item, distance): &(Item, f64)| match self.thing(item) {
            None => distance - reach,
            // A line is harder to hit than the area that it crosses.
            Some(thing) if thing.curve().is_none() => distance + reach / 2.0,
            Some(_) => distance,
        };
        items.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        items.into_iter().map(|(item, _)| item).collect()
    }

    /// A point that stands for `item`.
    pub fn place_of(&self, item: Item) -> Vec2 {
        let spot = if item == Item::Tee { self.tee } else { self.cup };
        self.bounds().clamp(self.thing(item).map_or(spot, Thing::middle))
    }
}

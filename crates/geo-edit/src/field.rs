//! The numbers of each item, which the author can type.

use geo_levels::element::{Element, Field, Parameter, Piece, Unit};
use geo_levels::puzzle::Puzzle;

use crate::{Draft, DraftLevel, Item};

/// How long the player can make a piece. Zero is no limit.
pub const LONGEST: Field = Field::length("longest");

/// The direction of the shot's ball or wedge of this index.
pub fn toward(index: usize) -> Field {
    Field { label: "toward", number: index + 1, unit: Unit::Direction }
}

impl Draft {
    /// Every number of `item`. Those that go in pairs come first, so that each pair fills a row.
    pub fn numbers(&self, item: Item) -> Vec<(Field, f64)> {
        let mut copy = self.clone();
        let mut numbers: Vec<_> =
            copy.parameters(item).into_iter().map(|it| (it.field, *it.value)).collect();
        // An outline's corners are many, and come after all else.
        numbers.sort_by_key(|(field, _)| {
            let is_corner = field.is_of_corner();
            (is_corner, !(is_corner || field.unit.is_position() || field.unit == Unit::Offset))
        });
        if let Some(Element::Piece(Piece { start, longest, .. })) = self.element(item)
            && start.length().is_some()
        {
            numbers.push((LONGEST, longest.unwrap_or(0.0)));
        }
        numbers
    }

    pub(crate) fn set(&mut self, item: Item, field: Field, value: f64) {
        if let (LONGEST, Some(Element::Piece(piece))) = (field, self.element_mut(item)) {
            piece.longest = (value != 0.0).then_some(value);
        }
        if let Some(parameter) = self.parameters(item).into_iter().find(|it| it.field == field) {
            *parameter.value = value;
        }
    }

    pub(crate) fn parameters(&mut self, item: Item) -> Vec<Parameter<'_>> {
        if let Item::Element(_) = item {
            return self.element_mut(item).map(Element::parameters).unwrap_or_default();
        }
        let is_tee = item == Item::Tee;
        let (scene, radius) = match &mut self.level {
            DraftLevel::Hole(hole) => (&mut hole.scene, None),
            DraftLevel::Puzzle(Puzzle { scene, cup_radius, .. }) => (scene, Some(cup_radius)),
        };
        let (key, spot, more) = if is_tee {
            ("tee", &mut scene.tee, scene.shot.parameters())
        } else {
            let radius = radius.map(|radius| Parameter::new("cup_radius", Field::RADIUS, radius));
            ("cup", &mut scene.cup, radius.into_iter().collect())
        };
        Parameter::point(key, "centre", 0, spot).into_iter().chain(more).collect()
    }
}

//! The numbers of an element, each with its name, unit and range.

use geo_core::Vec2;

use crate::Violation;
use crate::file::{check_between, check_computed};
use crate::shape::limits::LARGEST;
use crate::shape::validate::FieldError;

/// What a number measures, which says how it changes as its element is moved or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// How far across the board a point is.
    X,
    /// How far down the board a point is.
    Y,
    /// A distance.
    Length,
    /// A signed distance from a curve's axis.
    Offset,
    /// A direction on the board, in degrees. It turns with its element.
    Direction,
    /// Any other angle.
    Degrees,
    /// A pure number.
    Ratio,
    /// A whole number, such as one of frames.
    Count,
}

impl Unit {
    /// Whether it is a coordinate, which moves with its element.
    pub fn is_position(self) -> bool {
        matches!(self, Self::X | Self::Y)
    }
}

/// The label of the coordinates of an outline's corner.
pub(crate) const CORNER: &str = "point";

/// Names one number of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The game's message `field-<label>` is its name.
    pub label: &'static str,
    /// Which of several with one label it is, from 1. Zero if it is the only one.
    pub number: usize,
    /// What it measures.
    pub unit: Unit,
}

impl Field {
    /// The radius of a disc, or along an ellipse's first axis.
    pub const RADIUS: Self = Self::length("radius");
    /// The radius along an ellipse's second axis.
    pub const CROSS_RADIUS: Self = Self::length("cross-radius");
    /// The thickness of a bar.
    pub const THICKNESS: Self = Self::length("thickness");

    /// How far back the corner of an outline is rounded.
    pub const ROUND: Self = Self::length("round");
    /// A multiple of the usual push or pull.
    pub const STRENGTH: Self = Self::new("strength", Unit::Ratio);

    /// The only field with this `label`.
    pub const fn new(label: &'static str, unit: Unit) -> Self {
        Self { label, number: 0, unit }
    }

    /// Whether it is one of the three numbers of an outline's corner.
    pub fn is_of_corner(self) -> bool {
        [Self::ROUND.label, CORNER].contains(&self.label)
    }

    /// The same for a distance.
    pub const fn length(label: &'static str) -> Self {
        Self::new(label, Unit::Length)
    }
}

/// One number of an element. Validation, links, fingerprints and the editor all work from these.
#[derive(Debug)]
pub struct Parameter<'a> {
    /// What the editor calls it.
    pub field: Field,
    /// The number itself.
    pub value: &'a mut f64,
    /// The least and the most that it may be.
    pub range: [f64; 2],
    /// The field of a level file that holds it.
    key: &'static str,
    /// Whether a link stores it and the next parameter as one point, which takes few bits if the
    /// point is repeated.
    pub(crate) is_paired: bool,
}

impl<'a> Parameter<'a> {
    /// A number with the default range, which a file holds under `key`.
    pub fn new(key: &'static str, field: Field, value: &'a mut f64) -> Self {
        Self { field, value, range: [f64::NEG_INFINITY, f64::INFINITY], key, is_paired: false }
    }

    /// The two coordinates of a point.
    pub fn point(
        key: &'static str,
        label: &'static str,
        number: usize,
        Vec2 { x, y }: &'a mut Vec2,
    ) -> Vec<Self> {
        let coordinate = |unit, value| Self::new(key, Field { label, number, unit }, value);
        vec![coordinate(Unit::X, x).paired(), coordinate(Unit::Y, y)]
    }

    /// The coordinates of two points with one name, such as an ellipse's foci.
    pub(crate) fn points(
        key: &'static str,
        label: &'static str,
        points: &'a mut [Vec2; 2],
    ) -> Vec<Self> {
        (1..).zip(points).flat_map(|(number, at)| Self::point(key, label, number, at)).collect()
    }

    pub(crate) fn within(self, range: [f64; 2]) -> Self {
        Self { range, ..self }
    }

    pub(crate) fn at_least(self, least: f64) -> Self {
        self.within([least, f64::INFINITY])
    }

    pub(crate) fn paired(self) -> Self {
        Self { is_paired: true, ..self }
    }

    /// Accepts a finite value that is neither huge nor tiny.
    pub(crate) fn check_magnitude(&self) -> Result<(), FieldError> {
        check_computed(*self.value, LARGEST).map_err(|violation| (self.key, violation))
    }

    pub(crate) fn check_range(&self) -> Result<(), FieldError> {
        if self.field.unit == Unit::Count && libm::round(*self.value) != *self.value {
            return Err((self.key, Violation::NotWhole(*self.value)));
        }
        check_between("a value", *self.value, self.range).map_err(|violation| (self.key, violation))
    }
}

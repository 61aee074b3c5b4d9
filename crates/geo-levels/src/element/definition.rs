//! The trait that each kind of element implements, and the methods derived from it.

use geo_core::putt::{Green, Machine};
use geo_core::trace::Table;
use geo_core::{Outline, Vec2};

use super::{Element, Parameter, ground};
use crate::hole::Wall;
use crate::link::{self, Reader, Writer};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// The facts about one kind of element.
#[derive(Clone, Copy, Debug)]
pub struct KindInfo {
    /// The list of a level file that holds this kind.
    pub list: &'static str,
    /// Its number in links and fingerprints. No two kinds share one, and it never changes.
    pub tag: u32,
    /// Each game that has it, and how many of it one level may have there.
    pub limits: &'static [(Game, usize)],
}

/// A kind of element. Its module implements this, and `elements!` registers it.
pub(crate) trait Definition {
    fn info() -> KindInfo
    where
        Self: Sized;

    /// One of each variant, with its default values, placed around the origin. Links number the
    /// variants in this order, so a new one goes last.
    fn variants() -> Vec<Self>
    where
        Self: Sized;

    /// The variants that the editor offers.
    fn palette() -> Vec<Self>
    where
        Self: Sized,
    {
        Self::variants()
    }

    /// The game's message `shape-<label>` is its name.
    fn label(&self) -> &'static str;

    /// Its geometry, which the editor uses for picking and to choose its handles.
    fn shape(&self) -> Shape;

    /// Every number in it. Those of its shape must have the shape's own [`Field`](super::Field)s.
    fn parameters(&mut self) -> Vec<Parameter<'_>>;

    /// Its area, if that may be an outline, whose corners an author can add and remove.
    fn area_mut(&mut self) -> Option<&mut Area> {
        None
    }

    /// Checks any rule that no single parameter's range states. The element is at `path`.
    fn validate(&self, _path: &FieldPath) -> Result<(), ValidationError> {
        Ok(())
    }

    /// Where a file holds its parameters, if the element is at `path`.
    fn shape_path(&self, path: &FieldPath) -> FieldPath {
        path.clone()
    }

    /// Where a file holds its [area](Self::area_mut), likewise.
    fn area_path(&self, path: &FieldPath) -> FieldPath {
        path.clone()
    }

    /// If it covers `spot` so that no ball can lie there, a function that makes the violation from
    /// this element's path.
    fn blocks(&self, _spot: Vec2, _game: Game) -> Option<fn(FieldPath) -> Violation> {
        None
    }

    /// The curve that a putted ball bounces off, if it has one.
    fn wall(&self) -> Option<Wall> {
        None
    }

    /// The outlines of its wood, so that gaps between them and any wall can be closed.
    fn wood(&self) -> Vec<Outline> {
        Vec::new()
    }

    /// Its moving part, if it has one.
    fn machine(&self) -> Option<Machine> {
        None
    }

    /// Adds its other effects on a putted ball to the green, besides its wall and its machine.
    fn add_to_green(&self, _green: &mut Green) {}

    /// Adds whatever a puzzle's ball can hit to the table.
    fn add_to_table(&self, _table: &mut Table) {}

    /// Writes what a link must hold of it besides its parameters.
    fn put_extra(&self, _to: &mut Writer) {}

    /// Reads back what `put_extra` wrote.
    fn take_extra(&mut self, _from: &mut Reader) -> Result<(), link::Error> {
        Ok(())
    }

    /// The numbers that version 1 hashed into fingerprints, which must never change. A newer kind
    /// keeps the default, and its tag and parameters are hashed instead.
    fn version_1_numbers(&self, _game: Game) -> Option<Vec<f64>> {
        None
    }
}

impl Element {
    /// The game's message `shape-<label>` is its name.
    pub fn label(&self) -> &'static str {
        self.definition().label()
    }

    /// Its geometry. For a [`Piece`](super::Piece), that is its starting shape.
    pub fn shape(&self) -> Shape {
        self.definition().shape()
    }

    /// Every number in it.
    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.definition_mut().parameters()
    }

    /// Takes the numbers of `shape`, which is its own [shape](Self::shape) with some of them changed.
    /// An outline may have gained or lost corners too.
    pub fn reshape(&mut self, mut shape: Shape) {
        if let (Some(own), Shape::Area(area)) = (self.definition_mut().area_mut(), &shape) {
            return own.clone_from(area);
        }
        let changed = shape.parameters();
        for own in self.parameters() {
            if let Some(new) = changed.iter().find(|new| new.field == own.field) {
                *own.value = *new.value;
            }
        }
    }

    /// Its moving part, if it is a windmill or a gate.
    pub fn machine(&self) -> Option<Machine> {
        self.definition().machine()
    }

    /// How many corners it has, if it is an outline.
    pub fn corner_count(&self) -> Option<usize> {
        if let Shape::Area(Area::Outline(corners)) = self.shape() {
            Some(corners.len())
        } else {
            None
        }
    }

    /// Its index among the variants of its kind, or `None` if the kind does not allow its shape.
    pub(crate) fn variant(&self) -> Option<usize> {
        let identity = |element: &Self| (element.label(), element.shape().name());
        self.kind().variants().iter().position(|variant| identity(variant) == identity(self))
    }

    /// Checks it by itself, whatever else the scene holds. It is at `path`.
    pub(crate) fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        if self.variant().is_none() {
            let variants = self.kind().variants();
            let names: Vec<_> = variants.iter().map(|variant| variant.shape().name()).collect();
            return Err(Violation::WrongShape(names.join(", ")).at(path.clone()));
        }
        let mut copy = self.clone();
        let shape = self.definition().shape_path(path);
        if let Some(Area::Outline(corners)) = copy.definition_mut().area_mut() {
            ground::check_outline(corners, &self.definition().area_path(path))?;
        }
        let parameters = copy.parameters();
        parameters.iter().try_for_each(Parameter::check_magnitude).map_err(shape.in_field())?;
        self.definition().validate(path)?;
        parameters.iter().try_for_each(Parameter::check_range).map_err(shape.in_field())
    }

    /// The numbers that a fingerprint hashes of it.
    pub(crate) fn fingerprint_numbers(&self, game: Game) -> Vec<f64> {
        self.definition().version_1_numbers(game).unwrap_or_else(|| {
            let mut numbers =
                vec![self.kind().info().tag.into(), self.variant().unwrap_or_default() as f64];
            numbers.extend(self.clone().parameters().iter().map(|parameter| *parameter.value));
            numbers
        })
    }
}

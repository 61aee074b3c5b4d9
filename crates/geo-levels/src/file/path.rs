//! Names for the values in a level.

use std::fmt;

use super::{ValidationError, Violation};

/// The path from the top of a level to one of its values, such as "`w` of item 2 of `rails`".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldPath(Vec<PathSegment>);

/// One step of a [`FieldPath`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSegment {
    /// Into a struct's field.
    Field(&'static str),
    /// Into an item of a list or tuple. Counted from 0 here, and from 1 in messages.
    Item(usize),
}

impl FieldPath {
    /// A field of the level itself.
    pub fn of(field: &'static str) -> Self {
        Self(vec![PathSegment::Field(field)])
    }

    /// A field of the struct at this path.
    pub fn field(&self, name: &'static str) -> Self {
        self.then(PathSegment::Field(name))
    }

    /// An item of the list at this path.
    pub fn item(&self, index: usize) -> Self {
        self.then(PathSegment::Item(index))
    }

    /// The steps, outermost first.
    pub fn steps(&self) -> &[PathSegment] {
        &self.0
    }

    /// For `map_err`: attaches to a violation the path of the named field of this struct.
    pub(crate) fn in_field(&self) -> impl Fn((&'static str, Violation)) -> ValidationError {
        move |(name, violation)| violation.at(self.field(name))
    }

    /// This path with `outer` in front, for a level nested in another.
    pub(super) fn within(&self, outer: Self) -> Self {
        Self([outer.steps(), self.steps()].concat())
    }

    fn then(&self, step: PathSegment) -> Self {
        Self([self.steps(), &[step]].concat())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.iter().rev().map(|step| match step {
            PathSegment::Field(name) => format!("`{name}`"),
            PathSegment::Item(index) => format!("item {}", index + 1),
        });
        f.write_str(&names.collect::<Vec<_>>().join(" of "))
    }
}

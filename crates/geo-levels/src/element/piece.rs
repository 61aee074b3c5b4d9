//! The mirrors and wells that the player shapes.

use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::file::{check_between, check_computed};
use crate::handle::HandleKind;
use crate::link::{self, Reader, Writer};
use crate::puzzle::MAX_PIECES;
use crate::shape::limits::{LARGEST, SHORTEST};
use crate::shape::{Conic, Shape, validate};
use crate::{FieldPath, Game, ValidationError, Violation};

/// A mirror or a well that the player shapes. Its current shape is in the player's *arrangement*, so unlike
/// other elements it does not add itself to the green or the table: the scene does that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Its shape before the player changes it.
    pub start: Conic,
    /// As it is in the author's winning arrangement.
    pub solution: Conic,
    /// The handles that can be dragged. All others are locked.
    pub free: Vec<HandleKind>,
    /// How long dragging its ends can make an arc or a flat mirror.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longest: Option<f64>,
}

impl Piece {
    /// A piece whose handles are locked, but for those in `free`.
    pub fn new(start: Conic, solution: Conic, free: impl Into<Vec<HandleKind>>) -> Self {
        Self { start, solution, free: free.into(), longest: None }
    }

    /// A piece that is `shape`, with every handle free.
    pub fn unlocked(shape: Conic) -> Self {
        Self::new(shape, shape, shape.handles())
    }

    /// Whether the handle of this `kind` can be dragged.
    pub fn frees(&self, kind: HandleKind) -> bool {
        self.free.contains(&kind)
    }

    fn check_free(&self, path: FieldPath) -> Result<(), ValidationError> {
        if self.free.is_empty() {
            return Err(Violation::EmptyList.at(path));
        }
        let known = self.start.handles();
        for (index, kind) in self.free.iter().enumerate() {
            if !known.contains(kind) {
                let names: Vec<_> = known.iter().map(|kind| format!("{kind:?}")).collect();
                return Err(Violation::NoSuchHandle(names.join(", ")).at(path.item(index)));
            } else if self.free[..index].contains(kind) {
                return Err(Violation::Repeated.at(path.item(index)));
            }
        }
        Ok(())
    }

    fn check_longest(&self) -> Result<(), validate::FieldError> {
        let Some(longest) = self.longest else { return Ok(()) };
        let length = self.start.length().ok_or(("longest", Violation::NoLength))?;
        check_computed(longest, LARGEST)
            .and_then(|()| check_between("a value", longest, [SHORTEST, LARGEST]))
            .map_err(|violation| ("longest", violation))?;
        check_between("a length", length, [SHORTEST, longest])
            .map_err(|violation| ("start", violation))
    }
}

impl Definition for Piece {
    fn info() -> KindInfo {
        let limits = &[(Game::Putt, MAX_PIECES), (Game::Build, MAX_PIECES)];
        KindInfo { list: "pieces", tag: 6, limits }
    }

    fn variants() -> Vec<Self> {
        Conic::VARIANTS.into_iter().chain(Conic::WELLS).map(Self::unlocked).collect()
    }

    fn label(&self) -> &'static str {
        self.start.label()
    }

    fn shape(&self) -> Shape {
        Shape::Conic(self.start)
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.start.parameters()
    }

    fn shape_path(&self, path: &FieldPath) -> FieldPath {
        path.field("start")
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        validate::shapeable(self.start).map_err(path.field("start").in_field())?;
        if !self.solution.is_same_kind(self.start) {
            return Err(Violation::OtherKind.at(path.field("solution")));
        }
        validate::shapeable(self.solution).map_err(path.field("solution").in_field())?;
        self.check_free(path.field("free"))?;
        self.check_longest().map_err(path.in_field())
    }

    fn put_extra(&self, to: &mut Writer) {
        to.changed(self.start, self.solution);
        let known = self.start.handles();
        to.golomb(self.free.len() as u64, 2);
        for free in &self.free {
            to.choice(known.iter().position(|kind| kind == free).unwrap_or_default(), known.len());
        }
        to.flag(self.longest.is_some());
        self.longest.iter().for_each(|longest| to.put(longest));
    }

    fn take_extra(&mut self, from: &mut Reader) -> Result<(), link::Error> {
        self.solution = from.changed(self.start)?;
        let known = self.start.handles();
        self.free = (0..from.count(2, known.len())?)
            .map(|_| Ok(known[from.choice(known.len())?]))
            .collect::<Result<_, link::Error>>()?;
        self.longest = if from.flag()? { Some(from.take()?) } else { None };
        Ok(())
    }

    /// The stored solution is left out, since it decides no result.
    fn version_1_numbers(&self, game: Game) -> Option<Vec<f64>> {
        let tag = (game == Game::Putt).then_some(Self::info().tag.into());
        let free = self.free.iter().fold(0, |bits, &kind| bits | 1 << kind as u32);
        let locks = [f64::from(free), self.longest.unwrap_or(0.0)];
        Some(tag.into_iter().chain(locks).chain(self.start.numbers()).collect())
    }
}

//! A tray, and what is built from it.

use super::Error;
use super::bits::{Packed, Reader, Writer};
use crate::construction::{Construction, MAX_MARKS, Mark, MarkKind, PieceKind, Point, Tray};
use crate::puzzle::MAX_PIECES;
use crate::shape::Conic;

/// One of `all`, by its place among them.
fn one_of<T: Copy>(all: &[T], from: &mut Reader) -> Result<T, Error> {
    all.get(from.take::<u32>()? as usize).copied().ok_or(Error::Newer)
}

impl Packed for PieceKind {
    fn put(&self, to: &mut Writer) {
        to.put(&(*self as u32));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        one_of(&Self::ALL, from)
    }
}

impl Packed for MarkKind {
    fn put(&self, to: &mut Writer) {
        to.put(&(*self as u32));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        one_of(&Self::ALL, from)
    }
}

impl Packed for Tray {
    fn put(&self, to: &mut Writer) {
        to.list(&self.pieces);
        to.list(&self.marks);
        to.put(&[self.glass, self.clearance]);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let (pieces, marks) = (from.list(MAX_PIECES)?, from.list(MarkKind::ALL.len())?);
        Ok(Self { pieces, marks, glass: from.take()?, clearance: from.take()? })
    }
}

fn every_shape() -> Vec<Conic> {
    Conic::VARIANTS.into_iter().chain(Conic::WELLS).collect()
}

impl Packed for Conic {
    fn put(&self, to: &mut Writer) {
        let variant = every_shape().iter().position(|it| it.is_same_kind(*self));
        to.put(&(variant.unwrap_or_default() as u32));
        to.put(&self.anchors());
        self.measures().iter().for_each(|measure| to.put(measure));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let mut conic = one_of(&every_shape(), from)?.with_anchors(from.take()?);
        for measure in conic.measures_mut() {
            *measure = from.take()?;
        }
        Ok(conic)
    }
}

impl Packed for Point {
    fn put(&self, to: &mut Writer) {
        match *self {
            Self::At(x, y) => {
                to.choice(0, 3);
                to.put(&geo_core::vec2(x, y));
            }
            Self::Piece(piece, anchor) => {
                to.choice(1, 3);
                to.put(&[piece as u32, anchor as u32]);
            }
            Self::Mark(mark) => {
                to.choice(2, 3);
                to.put(&(mark as u32));
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let index = |from: &mut Reader| from.take::<u32>().map(|index| index as usize);
        Ok(match from.choice(3)? {
            0 => Self::at(from.take()?),
            1 => Self::Piece(index(from)?, index(from)?),
            _ => Self::Mark(index(from)?),
        })
    }
}

impl Packed for Mark {
    fn put(&self, to: &mut Writer) {
        to.put(&self.kind());
        self.points().iter().for_each(|point| to.put(point));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let kind: MarkKind = from.take()?;
        let points = (0..kind.point_count()).map(|_| from.take()).collect::<Result<Vec<_>, _>>()?;
        Self::new(kind, &points).ok_or(Error::Damaged)
    }
}

impl Packed for Construction {
    fn put(&self, to: &mut Writer) {
        to.list(&self.pieces);
        to.list(&self.marks);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(Self { pieces: from.list(MAX_PIECES)?, marks: from.list(MAX_MARKS)? })
    }
}

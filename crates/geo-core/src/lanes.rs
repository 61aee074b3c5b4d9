//! Several numbers, or points, that go through the same arithmetic at once.
//!
//! Each lane gets the bits that it would get alone. A comparison gives a mask, which has the same
//! type: all ones in the lanes where it holds.

use std::ops::{Add, Mul, Sub};

use crate::Vec2;

/// A number for each ball of a packet.
pub(crate) type Lanes = wide::f64x8;

/// How many balls a packet has.
pub(crate) const LANES: usize = size_of::<Lanes>() / size_of::<f64>();

/// A point or a vector for each ball of a packet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

/// The balls of a packet do not all do the same thing.
pub(crate) struct Parted;

/// Whether what `mask` tests holds, if that is the same for every ball.
#[inline(always)]
pub(crate) fn holds(mask: Lanes) -> Result<bool, Parted> {
    let is_any = mask.any();
    if is_any == mask.all() { Ok(is_any) } else { Err(Parted) }
}

/// The index that every ball has chosen.
#[inline(always)]
pub(crate) fn chosen(indices: Lanes) -> Result<usize, Parted> {
    let first = indices.as_array()[0];
    if indices.simd_eq(first).all() { Ok(first as i32 as usize) } else { Err(Parted) }
}

impl Points {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec2 {
        crate::vec2(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    #[inline(always)]
    pub fn new(points: [Vec2; LANES]) -> Self {
        Self {
            x: Lanes::from_array(points.map(|it| it.x)),
            y: Lanes::from_array(points.map(|it| it.y)),
        }
    }

    #[inline(always)]
    pub fn dot(self, other: impl Into<Self>) -> Lanes {
        let other = other.into();
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Lanes {
        self.x * other.y - self.y * other.x
    }
}

impl From<Vec2> for Points {
    #[inline(always)]
    fn from(point: Vec2) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl Add for Points {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Points {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Lanes> for Points {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Lanes) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

//! Lossless encoding of numbers and points. The fewer decimals a number has, the fewer bits it
//! takes.

use geo_core::{Vec2, vec2};

use super::Error;
use super::bits::{Packed, Reader, Writer};

/// Whole numbers of this many bits, which are most coordinates, have the shortest form.
const SMALL_BITS: u32 = 7;
/// With more decimals than this, the raw bits of the float are shorter.
const MAX_PLACES: u32 = 12;
/// Up to here, whole numbers are exact as floats.
const MAX_DIGITS: f64 = (1_u64 << 53) as f64;
/// How many numbers, and how many points, can be referred back to.
const REMEMBERED: usize = 64;

impl Packed for f64 {
    fn put(&self, to: &mut Writer) {
        let is_self = |other: f64| other.to_bits() == self.to_bits();
        let small = *self as u64;
        if !to.flag(small >> SMALL_BITS != 0 || !is_self(small as f64)) {
            return to.bits(small, SMALL_BITS);
        }
        if let Some(index) = to.recent.numbers.iter().position(|&other| is_self(other)) {
            to.bits(0b10, 2);
            return to.choice(index, to.recent.numbers.len());
        }
        if let Some((digits, places)) = as_decimal(self.abs()) {
            to.flag(false);
            to.golomb((places - 1).into(), 0);
            to.flag(self.is_sign_negative());
            to.golomb(digits, order(places));
        } else {
            to.bits(0b11, 2);
            to.bits(self.to_bits(), 64);
        }
        remember(&mut to.recent.numbers, *self);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let number = if !from.flag()? {
            return Ok(from.bits(SMALL_BITS)? as f64);
        } else if !from.flag()? {
            let places = 1 + from.count(0, MAX_PLACES as usize - 1)? as u32;
            let sign = if from.flag()? { -1.0 } else { 1.0 };
            sign * decimal(from.golomb(order(places))?, places)
        } else if !from.flag()? {
            let index = from.choice(from.recent.numbers.len())?;
            return Ok(from.recent.numbers[index]);
        } else {
            f64::from_bits(from.bits(64)?)
        };
        remember(&mut from.recent.numbers, number);
        Ok(number)
    }
}

impl Packed for Vec2 {
    fn put(&self, to: &mut Writer) {
        let bits = |point: &Self| [point.x, point.y].map(f64::to_bits);
        let known = to.recent.points.iter().position(|other| bits(other) == bits(self));
        to.flag(known.is_some());
        if let Some(index) = known {
            to.choice(index, to.recent.points.len());
        } else {
            to.put(&[self.x, self.y]);
            remember(&mut to.recent.points, *self);
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        if from.flag()? {
            let index = from.choice(from.recent.points.len())?;
            return Ok(from.recent.points[index]);
        }
        let point = vec2(from.take()?, from.take()?);
        remember(&mut from.recent.points, point);
        Ok(point)
    }
}

fn remember<T>(recent: &mut Vec<T>, value: T) {
    recent.truncate(REMEMBERED - 1);
    recent.insert(0, value);
}

/// The digits and decimal places that give exactly `number`, if a few do.
fn as_decimal(number: f64) -> Option<(u64, u32)> {
    (1..=MAX_PLACES).find_map(|places| {
        let digits = libm::round(number * 10_u64.pow(places) as f64);
        (digits < MAX_DIGITS && decimal(digits as u64, places) == number)
            .then_some((digits as u64, places))
    })
}

/// Dividing two exact numbers rounds once, so this gives the same float as parsing the decimal.
fn decimal(digits: u64, places: u32) -> f64 {
    digits as f64 / 10_u64.pow(places) as f64
}

/// The Exp-Golomb order for digits with this many decimal places: about the bits that a coordinate
/// needs.
fn order(places: u32) -> u32 {
    SMALL_BITS + places * 10 / 3
}

//! A stream of bits, highest first, and the codes for whole numbers in it.

use std::io::Cursor;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use geo_core::Vec2;

use super::Error;

/// A value that can be written to a bit stream. `take` reads back exactly what `put` wrote.
pub(crate) trait Packed: Sized {
    fn put(&self, to: &mut Writer);
    fn take(from: &mut Reader) -> Result<Self, Error>;
}

/// Values that a stream has recently written in full, so that a repeat can refer back to them.
#[derive(Default)]
pub(super) struct Recent {
    pub numbers: Vec<f64>,
    pub points: Vec<Vec2>,
}

pub(crate) struct Writer {
    /// The version of the link being written.
    pub(super) version: u8,
    stream: BitWriter<Vec<u8>, BigEndian>,
    pub(super) recent: Recent,
}

pub(crate) struct Reader<'a> {
    /// The version of the link being read.
    pub(super) version: u8,
    stream: BitReader<Cursor<&'a [u8]>, BigEndian>,
    length_in_bits: u64,
    pub(super) recent: Recent,
}

const IN_MEMORY: &str = "a vector takes any value that fits its width";

/// For a choice among `count`: how many bits the first few take, and how many those few are. The
/// rest take one bit more.
fn short_choices(count: usize) -> (u32, usize) {
    let width = count.ilog2();
    (width, (2 << width) - count)
}

fn folded(value: i64) -> u64 {
    ((value << 1) ^ (value >> 63)) as u64
}

fn unfolded(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}

impl Writer {
    pub(super) fn new(version: u8) -> Self {
        Self { version, stream: BitWriter::new(Vec::new()), recent: Recent::default() }
    }

    /// Writes `bit`, and returns it for the `if` that usually follows.
    pub fn flag(&mut self, bit: bool) -> bool {
        self.stream.write_bit(bit).expect(IN_MEMORY);
        bit
    }

    pub fn bits(&mut self, value: u64, width: u32) {
        self.stream.write_var(width, value).expect(IN_MEMORY);
    }

    /// One of `count` choices, in truncated binary.
    pub fn choice(&mut self, index: usize, count: usize) {
        let (width, short) = short_choices(count);
        if index < short {
            self.bits(index as u64, width);
        } else {
            self.bits((index + short) as u64, width + 1);
        }
    }

    /// An Exp-Golomb code, which takes `order + 1` bits for the values below 2 to that power.
    pub fn golomb(&mut self, value: u64, order: u32) {
        let shifted = value + (1 << order);
        self.bits(0, shifted.ilog2() - order);
        self.bits(shifted, shifted.ilog2() + 1);
    }

    /// The same for 0, -1, 1, -2, 2 and so on.
    pub fn signed(&mut self, value: i64, order: u32) {
        self.golomb(folded(value), order);
    }

    /// A choice among the numbers from `-reach` to `reach`, in that same order.
    pub fn within(&mut self, value: i32, reach: i32) {
        self.choice(folded(value.into()) as usize, 2 * reach as usize + 1);
    }

    pub fn put(&mut self, value: &impl Packed) {
        value.put(self);
    }

    /// Writes one bit if `value` is the `usual` one, and otherwise a bit and the value.
    pub fn unless<T: Packed + PartialEq>(&mut self, usual: &T, value: &T) {
        if self.flag(value != usual) {
            self.put(value);
        }
    }

    pub fn list(&mut self, items: &[impl Packed]) {
        self.golomb(items.len() as u64, 0);
        items.iter().for_each(|item| item.put(self));
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.stream.byte_align().expect(IN_MEMORY);
        self.stream.into_writer()
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(version: u8, bytes: &'a [u8]) -> Self {
        let (stream, length_in_bits) = (BitReader::new(Cursor::new(bytes)), 8 * bytes.len() as u64);
        Self { version, stream, length_in_bits, recent: Recent::default() }
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        self.stream.read_bit().map_err(|_| Error::Damaged)
    }

    pub fn bits(&mut self, width: u32) -> Result<u64, Error> {
        self.stream.read_var(width).map_err(|_| Error::Damaged)
    }

    pub fn choice(&mut self, count: usize) -> Result<usize, Error> {
        if count == 0 {
            return Err(Error::Damaged);
        }
        let (width, short) = short_choices(count);
        let high = self.bits(width)? as usize;
        Ok(if high < short { high } else { (high << 1 | usize::from(self.flag()?)) - short })
    }

    pub fn golomb(&mut self, order: u32) -> Result<u64, Error> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width > 60 {
                return Err(Error::Damaged);
            }
        }
        Ok((1 << width | self.bits(width)?) - (1 << order))
    }

    pub fn signed(&mut self, order: u32) -> Result<i64, Error> {
        self.golomb(order).map(unfolded)
    }

    pub fn within(&mut self, reach: i32) -> Result<i32, Error> {
        Ok(unfolded(self.choice(2 * reach as usize + 1)? as u64) as i32)
    }

    /// Reads a count, and checks it against `most` before anything is allocated for it.
    pub fn count(&mut self, order: u32, most: usize) -> Result<usize, Error> {
        usize::try_from(self.golomb(order)?).ok().filter(|&n| n <= most).ok_or(Error::TooLarge)
    }

    pub fn take<T: Packed>(&mut self) -> Result<T, Error> {
        T::take(self)
    }

    pub fn unless<T: Packed>(&mut self, usual: T) -> Result<T, Error> {
        if self.flag()? { self.take() } else { Ok(usual) }
    }

    pub fn list<T: Packed>(&mut self, most: usize) -> Result<Vec<T>, Error> {
        (0..self.count(0, most)?).map(|_| self.take()).collect()
    }

    /// Accepts the end of the stream: nothing is left but padding.
    pub fn finish(mut self) -> Result<(), Error> {
        let position = self.stream.position_in_bits().map_err(|_| Error::Damaged)?;
        let left = self.length_in_bits - position;
        if left < 24 && self.bits(left as u32)? == 0 { Ok(()) } else { Err(Error::Damaged) }
    }
}

impl Packed for u32 {
    fn put(&self, to: &mut Writer) {
        to.golomb((*self).into(), 2);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        from.golomb(2)?.try_into().map_err(|_| Error::Damaged)
    }
}

impl<T: Packed> Packed for [T; 2] {
    fn put(&self, to: &mut Writer) {
        self.iter().for_each(|item| item.put(to));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok([from.take()?, from.take()?])
    }
}

//! Text, at about five bits a letter for English. Other characters are written as code points.

use super::Error;
use super::bits::{Packed, Reader, Writer};

/// Characters, the most common first. The NUL's index is the escape that comes before a code point.
const RANKED: &[u8] =
    b" etaoinrslhcdumpfgwyb.k\0v,TSACMBPDRLEGHFWINOJKxzjq'-UVYZQX0123456789!?:;()&/\"";
const SPELT_OUT: usize = 23;
/// Each escaped code point is stored as its difference from the previous one, and the first as its
/// difference from `à`.
const FIRST_ORIGIN: i64 = 0xE0;
/// No text in a level is longer.
const MAX_CHARS: usize = 1000;

impl Packed for String {
    fn put(&self, to: &mut Writer) {
        if !to.flag(!self.is_empty()) {
            return;
        }
        to.golomb(self.chars().count() as u64 - 1, 4);
        let mut origin = FIRST_ORIGIN;
        for c in self.chars() {
            let rank = RANKED.iter().position(|&ranked| char::from(ranked) == c);
            let rank = rank.unwrap_or(SPELT_OUT);
            to.golomb(rank as u64, 3);
            if rank == SPELT_OUT {
                let code = i64::from(u32::from(c));
                to.signed(code - origin, 5);
                origin = code;
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let length = if from.flag()? { 1 + from.count(4, MAX_CHARS - 1)? } else { 0 };
        let mut origin = FIRST_ORIGIN;
        let mut next = || match usize::try_from(from.golomb(3)?) {
            Ok(SPELT_OUT) => {
                origin += from.signed(5)?;
                u32::try_from(origin).ok().and_then(char::from_u32).ok_or(Error::Damaged)
            }
            Ok(rank) if rank < RANKED.len() => Ok(char::from(RANKED[rank])),
            _ => Err(Error::Damaged),
        };
        (0..length).map(|_| next()).collect()
    }
}

const _: () = assert!(RANKED[SPELT_OUT] == 0);

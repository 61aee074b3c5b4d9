//! A puzzle's shot, and a putt's pull.

use geo_core::putt::Pull;

use super::Error;
use super::bits::{Packed, Reader, Writer};
use crate::puzzle::{BALLS, Shot, Wedge};

impl Packed for Shot {
    fn put(&self, to: &mut Writer) {
        match self {
            Self::AllRound => to.variant(0, 3),
            Self::Directions(degrees) => {
                to.variant(1, 3);
                to.list(degrees);
            }
            Self::Fan(wedges) => {
                to.variant(2, 3);
                to.list(wedges);
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(match from.variant(3)? {
            0 => Self::AllRound,
            1 => Self::Directions(from.list(BALLS)?),
            2 => Self::Fan(from.list(BALLS)?),
            _ => return Err(Error::Newer),
        })
    }
}

impl Packed for Wedge {
    fn put(&self, to: &mut Writer) {
        to.put(&[self.toward, self.width]);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(Self { toward: from.take()?, width: from.take()? })
    }
}

/// Full power in a pull's steps. Rounding may add less than one to its length.
const REACH: i32 = 448;

/// How far a pull can go along one axis, if it goes `across` along the other.
fn reach(across: i32) -> i32 {
    ((REACH + 1).pow(2) - 1 - across * across).max(0).isqrt()
}

impl Packed for Pull {
    fn put(&self, to: &mut Writer) {
        let (x, y) = self.steps();
        to.within(x.into(), REACH);
        to.within(y.into(), reach(x.into()));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let x = from.within(REACH)?;
        let y = from.within(reach(x))?;
        Self::from_steps(x as i16, y as i16).ok_or(Error::Damaged)
    }
}

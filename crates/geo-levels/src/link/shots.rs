//! A puzzle's shot, and a putt's pull.

use geo_core::putt::Pull;

use super::Error;
use super::bits::{Packed, Reader, Writer};
use crate::Scene;
use crate::hole::MAX_CYCLE;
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
            &Self::Beam { toward, width } => {
                to.variant(3, 3);
                to.put(&[toward, width]);
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(match from.variant(3)? {
            0 => Self::AllRound,
            1 => Self::Directions(from.list(BALLS)?),
            2 => Self::Fan(from.list(BALLS)?),
            3 => Self::Beam { toward: from.take()?, width: from.take()? },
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

/// The order of the Exp-Golomb code of a pull's frame.
const FRAME_ORDER: u32 = 7;

impl Writer {
    /// A pull on `scene`. Its frame follows only if there are machines.
    pub(super) fn pull(&mut self, pull: Pull, scene: &Scene) {
        let (x, y) = pull.steps();
        self.within(x.into(), REACH);
        self.within(y.into(), reach(x.into()));
        if scene.machines().next().is_some() {
            self.golomb(pull.frame().into(), FRAME_ORDER);
        }
    }
}

impl Reader<'_> {
    pub(super) fn pull(&mut self, scene: &Scene) -> Result<Pull, Error> {
        let x = self.within(REACH)?;
        let y = self.within(reach(x))?;
        let is_timed = scene.machines().next().is_some();
        let frame = if is_timed { self.count(FRAME_ORDER, MAX_CYCLE as usize)? } else { 0 };
        Ok(Pull::from_steps(x as i16, y as i16).ok_or(Error::Damaged)?.on_frame(frame as u32))
    }
}

//! Mirrors, pieces, obstacles, shots and pulls.

use geo_core::putt::Pull;

use super::Error;
use super::bits::{Packed, Reader, Writer};
use crate::hole;
use crate::puzzle::{BALLS, Conic, Obstacle, Piece, Shot, Wedge};

impl Packed for Conic {
    fn put(&self, to: &mut Writer) {
        to.choice(self.kind(), Conic::BLANKS.len());
        to.put(&self.anchors());
        self.measures().iter().for_each(|measure| to.put(measure));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let mut mirror =
            Conic::BLANKS[from.choice(Conic::BLANKS.len())?].with_anchors(from.take()?);
        for measure in mirror.measures_mut() {
            *measure = from.take()?;
        }
        Ok(mirror)
    }
}

/// Writes a `mirror` of the same kind as `start`, spending one bit on each value that they share.
pub(super) fn put_changed(to: &mut Writer, start: Conic, mirror: Conic) {
    for (was, is) in start.anchors().iter().zip(&mirror.anchors()) {
        to.unless(was, is);
    }
    for (was, is) in start.measures().iter().zip(&mirror.measures()) {
        to.unless(was, is);
    }
}

pub(super) fn take_changed(from: &mut Reader, start: Conic) -> Result<Conic, Error> {
    let [first, second] = start.anchors();
    let mut mirror = start.with_anchors([from.unless(first)?, from.unless(second)?]);
    for measure in mirror.measures_mut() {
        *measure = from.unless(*measure)?;
    }
    Ok(mirror)
}

impl Packed for Piece {
    fn put(&self, to: &mut Writer) {
        to.put(&self.start);
        put_changed(to, self.start, self.solution);
        let handles = self.start.handles();
        to.golomb(self.free.len() as u64, 2);
        for free in &self.free {
            let index = handles.iter().position(|handle| handle == free);
            to.choice(index.unwrap_or_default(), handles.len());
        }
        to.flag(self.longest.is_some());
        self.longest.iter().for_each(|longest| to.put(longest));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let start: Conic = from.take()?;
        let (solution, handles) = (take_changed(from, start)?, start.handles());
        let free = (0..from.count(2, handles.len())?)
            .map(|_| Ok(handles[from.choice(handles.len())?]))
            .collect::<Result<_, Error>>()?;
        let longest = if from.flag()? { Some(from.take()?) } else { None };
        Ok(Self { start, solution, free, longest })
    }
}

impl Packed for Obstacle {
    fn put(&self, to: &mut Writer) {
        match *self {
            Self::Rect { x, y, w, h } => {
                to.choice(0, 3);
                to.put(&[[x, y], [w, h]]);
            }
            Self::Circle { centre, radius } => {
                to.choice(1, 3);
                to.put(&centre);
                to.put(&radius);
            }
            Self::Bar { ends, width } => {
                to.choice(2, 3);
                to.put(&ends);
                to.put(&width);
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(match from.choice(3)? {
            0 => Self::Rect { x: from.take()?, y: from.take()?, w: from.take()?, h: from.take()? },
            1 => Self::Circle { centre: from.take()?, radius: from.take()? },
            _ => Self::Bar { ends: from.take()?, width: from.take()? },
        })
    }
}

impl Packed for hole::Piece {
    fn put(&self, to: &mut Writer) {
        match *self {
            Self::Rect { x, y, w, h } => {
                to.flag(false);
                to.put(&[[x, y], [w, h]]);
            }
            Self::Ellipse { centre, radii, turn } => {
                to.flag(true);
                to.put(&[centre, radii]);
                to.put(&turn);
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(if from.flag()? {
            Self::Ellipse { centre: from.take()?, radii: from.take()?, turn: from.take()? }
        } else {
            Self::Rect { x: from.take()?, y: from.take()?, w: from.take()?, h: from.take()? }
        })
    }
}

impl Packed for Shot {
    fn put(&self, to: &mut Writer) {
        match self {
            Self::AllRound => to.choice(0, 3),
            Self::Directions(degrees) => {
                to.choice(1, 3);
                to.list(degrees);
            }
            Self::Fan(wedges) => {
                to.choice(2, 3);
                to.list(wedges);
            }
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(match from.choice(3)? {
            0 => Self::AllRound,
            1 => Self::Directions(from.list(BALLS)?),
            _ => Self::Fan(from.list(BALLS)?),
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

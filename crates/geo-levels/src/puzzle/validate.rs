//! Validation of puzzles. Whether one can be won is left to its proof.

use std::ops::RangeInclusive;

use geo_core::{Rect, Vec2};

use super::{BALLS, Puzzle, Shot};
use crate::construction::PINHOLE;
use crate::file::{
    check_author, check_between, check_computed, check_count, check_sentence, check_title, in_field,
};
use crate::shape::limits::{FINEST, LARGEST};
use crate::{FieldPath, Game, ValidationError, Violation};

/// The most pieces that a puzzle has.
pub const MAX_PIECES: usize = 16;
/// The most fixed mirrors.
pub const MAX_MIRRORS: usize = 64;
/// The most obstacles.
pub const MAX_OBSTACLES: usize = 64;
/// The most fixed wells.
pub const MAX_WELLS: usize = 16;
/// The highest limit on crossings.
pub const MAX_CROSSINGS: u32 = 32;
/// The highest bounce limit.
pub const MAX_BOUNCES: u32 = 32;

/// The shortest and longest side of a board.
const BOARD_SIDES: [f64; 2] = [20.0, 500.0];
const CUP_RADII: [f64; 2] = [10.0 * FINEST, 20.0];
/// In degrees. A narrower wedge could fall between two directions of the sweep.
const WEDGE_WIDTHS: [f64; 2] = [1.0, 360.0];
const BEAM_WIDTHS: [f64; 2] = [1.0, BOARD_SIDES[1]];

impl Puzzle {
    /// The bounce limits that it may have. Only a well or a seam can do a mirror's work without one.
    pub fn bounce_limits(&self) -> RangeInclusive<u32> {
        u32::from(!self.has_crossings())..=MAX_BOUNCES
    }

    /// Checks a puzzle made in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.validate_draft()?;
        if !self.has_pieces() && self.tray.is_none() && !self.is_lab() {
            return Err(Violation::EmptyList.at(FieldPath::of("pieces")));
        }
        self.check_clear(Game::Build, self.cup_radius)
    }

    /// The rules that even an unfinished puzzle keeps, so that it can be drawn and edited. It may
    /// still lack a piece, and something may cover its tee or its cup.
    pub fn validate_draft(&self) -> Result<(), ValidationError> {
        check_title(&self.name).map_err(in_field("name"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        check_sentence(&self.hint).map_err(in_field("hint"))?;
        check_sentence(&self.why).map_err(in_field("why"))?;
        check_board(self.bounds()).map_err(in_field("board"))?;
        let least = if self.tray.is_some() { PINHOLE } else { CUP_RADII[0] };
        check_size(self.cup_radius, [least, CUP_RADII[1]]).map_err(in_field("cup_radius"))?;
        check_shot(&self.shot)?;
        check_count(self.bounces, self.bounce_limits()).map_err(in_field("bounces"))?;
        check_count(self.crossings, 0..=MAX_CROSSINGS).map_err(in_field("crossings"))?;
        self.check_elements(Game::Build)?;
        self.check_tray()?;
        self.check_tee_and_cup(|spot| {
            check_point(spot)?;
            if self.bounds().surrounds(spot) {
                Ok(())
            } else {
                Err(Violation::OffBoard(self.bounds()))
            }
        })
    }
}

fn check_board(Rect { min, max }: Rect) -> Result<(), Violation> {
    check_point(min)?;
    check_point(max)?;
    if min.x > max.x || min.y > max.y {
        return Err(Violation::Reversed);
    }
    check_between("a width", max.x - min.x, BOARD_SIDES)?;
    check_between("a height", max.y - min.y, BOARD_SIDES)
}

pub(crate) fn check_shot(shot: &Shot) -> Result<(), ValidationError> {
    let list = FieldPath::of("shot");
    let at = |path| |violation: Violation| violation.at(path);
    let check_length = |length| match length {
        0 => Err(Violation::EmptyList.at(list.clone())),
        1..=BALLS => Ok(()),
        _ => Err(Violation::TooManyItems(BALLS).at(list.item(BALLS))),
    };
    match shot {
        Shot::AllRound => Ok(()),
        &Shot::Beam { toward, width } => {
            check_computed(toward, LARGEST).map_err(at(list.field("toward")))?;
            check_size(width, BEAM_WIDTHS).map_err(at(list.field("width")))
        }
        Shot::Directions(angles) => {
            check_length(angles.len())?;
            angles.iter().enumerate().try_for_each(|(index, &angle)| {
                check_computed(angle, LARGEST).map_err(at(list.item(index)))
            })
        }
        Shot::Fan(wedges) => {
            check_length(wedges.len())?;
            for (index, wedge) in wedges.iter().enumerate() {
                let path = list.item(index);
                check_computed(wedge.toward, LARGEST).map_err(at(path.field("toward")))?;
                check_size(wedge.width, WEDGE_WIDTHS).map_err(at(path.field("width")))?;
            }
            let total = wedges.iter().map(|wedge| wedge.width).sum();
            check_between("a total width", total, WEDGE_WIDTHS).map_err(at(list.clone()))
        }
    }
}

fn check_point(point: Vec2) -> Result<(), Violation> {
    check_computed(point.x, LARGEST)?;
    check_computed(point.y, LARGEST)
}

fn check_size(size: f64, allowed: [f64; 2]) -> Result<(), Violation> {
    check_computed(size, LARGEST)?;
    check_between("a value", size, allowed)
}

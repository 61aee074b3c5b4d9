//! The frames on terrain in which a ball meets nothing, which are most of them.
//!
//! A ball keeps a *clearing* round itself: a disc of one kind of ground with nothing on it. While it
//! stays in the disc, nothing needs looking at.

use super::roll::{Frame, Roll, is_slow};
use super::rules::{CUP_RADIUS, HOPS, MAX_FRAMES, STAY_FRAMES};
use super::survey::{MARGIN, SIGHT};
use super::terrain::Ground;
use super::terrain_frame::{Site, Stay, THIRD, capped};
use crate::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clearing {
    centre: Vec2,
    /// Zero if there is no room.
    radius_squared: f64,
    ground: Ground,
    in_well: bool,
}

impl Clearing {
    /// A frame within it.
    pub fn frame(&self) -> Frame {
        Frame { ground: self.ground, in_well: self.in_well, ..Frame::default() }
    }

    #[inline]
    fn holds(&self, point: Vec2) -> bool {
        (point - self.centre).length_squared() < self.radius_squared
    }
}

impl Roll {
    /// Runs up to `most` frames, for as long as none of them meets anything or could end the shot.
    /// Returns whether it has run them all.
    #[inline(always)]
    pub(super) fn glide(&mut self, site: Site, most: u32) -> bool {
        let end = self.frames.saturating_add(most);
        self.cross_clearing(site, end.min(MAX_FRAMES - 1));
        while self.frames < end {
            let before = self.frames;
            self.find_clearing(site);
            self.cross_clearing(site, end.min(MAX_FRAMES - 1));
            if self.frames == before {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn find_clearing(&mut self, site: Site) {
        let (Site { green, terrain, survey }, centre) = (site, self.position);
        let cell = survey.cell(centre);
        self.searched += u64::from(cell.work);
        let mut radius = cell.sight;
        for border in survey.listed(&cell.borders) {
            radius = radius.min(survey.borders[border].clearance(centre, SIGHT));
        }
        for machine in survey.listed(&cell.machines) {
            radius = radius.min(terrain.machines[machine].least_clearance(centre));
        }
        let is_special = (green.cup() - centre).length_squared() <= CUP_RADIUS * CUP_RADIUS
            || cell.is_near_water && green.in_water(centre);
        let radius = if is_special { 0.0 } else { (radius - MARGIN).max(0.0) };
        let in_well = survey.listed(&cell.wells).any(|well| terrain.wells[well].contains(centre));
        self.clearing = Clearing {
            centre,
            radius_squared: radius * radius,
            ground: survey.ground(cell, centre),
            in_well,
        };
    }

    /// Runs the frames up to the `last` that stay in the clearing and cannot end the shot.
    #[inline(always)]
    fn cross_clearing(&mut self, site: Site, last: u32) {
        let Self { clearing, mut position, mut velocity, mut frames, mut stay, bounces, .. } =
            *self;
        if !clearing.holds(position) {
            return;
        }
        let (friction, push) = (clearing.ground.friction(), clearing.ground.push);
        if push == Vec2::ZERO && !clearing.in_well {
            while frames < last
                && clearing.holds(position + velocity)
                && !is_slow(velocity * friction)
            {
                (position, velocity, frames) =
                    (position + velocity, velocity * friction, frames + 1);
                stay = Stay { at: position, frames, bounces };
            }
        } else {
            let cell = site.survey.cell(clearing.centre);
            while frames < last && frames + 1 - stay.frames < STAY_FRAMES {
                let (mut to, mut next, mut stays) = (position, velocity, true);
                for _ in 0..HOPS {
                    let gravity =
                        if clearing.in_well { site.gravity(cell, to) } else { Vec2::ZERO };
                    next = capped(next + (push + gravity) * THIRD);
                    to += next * THIRD;
                    stays &= clearing.holds(to);
                }
                if !stays || is_slow(next * friction) {
                    break;
                }
                (position, velocity, frames) = (to, next * friction, frames + 1);
                stay.follow(position, frames, bounces);
            }
        }
        (self.position, self.velocity, self.frames, self.stay) = (position, velocity, frames, stay);
    }
}

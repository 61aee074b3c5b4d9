//! The whole rule of a frame on a green with terrain.

use super::curves::Material;
use super::green::Green;
use super::roll::{FRAME_WORK, Frame, Knock, Outcome, Roll};
use super::rules::{
    BALL_RADIUS, BAR_RADIUS, CUP_RADIUS, HOPS, MAX_FRAMES, REST_ACCELERATION, REST_SPEED,
    RESTITUTION, STAY_FRAMES, STAY_RADIUS, TOP_SPEED,
};
use super::survey::{Cell, Survey};
use super::terrain::Terrain;
use crate::Vec2;

pub(super) const THIRD: f64 = 1.0 / HOPS as f64;
/// A machine that closes on a ball more slowly than this is pushing it along, and makes no knock.
const QUIET: f64 = 0.08;
/// The search for a place clear of the machines looks this far, in steps of one unit.
const CLEARING_STEPS: u32 = 48;
/// It tries this many directions to each side of the shortest way out.
const CLEARING_TURNS: i32 = 8;

/// Where a ball was, and when, the last time that it had gone [`STAY_RADIUS`] further.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stay {
    pub at: Vec2,
    pub frames: u32,
    pub bounces: u32,
}

impl Stay {
    #[inline]
    pub fn follow(&mut self, at: Vec2, frames: u32, bounces: u32) {
        if (at - self.at).length_squared() > STAY_RADIUS * STAY_RADIUS {
            *self = Self { at, frames, bounces };
        }
    }
}

/// A green with terrain, and its survey.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub green: &'a Green,
    pub terrain: &'a Terrain,
    pub survey: &'a Survey,
}

impl Site<'_> {
    /// What the wells near `cell` add each frame to the velocity of a ball at `point`.
    #[inline]
    pub fn gravity(self, cell: &Cell, point: Vec2) -> Vec2 {
        let wells = self.survey.listed(&cell.wells).map(|index| &self.terrain.wells[index]);
        wells.fold(Vec2::ZERO, |sum, well| sum + well.acceleration(point))
    }
}

#[inline]
pub(super) fn capped(velocity: Vec2) -> Vec2 {
    let squared = velocity.length_squared();
    if squared > TOP_SPEED * TOP_SPEED { velocity * (TOP_SPEED / squared.sqrt()) } else { velocity }
}

impl Roll {
    #[inline(never)]
    pub(super) fn step_on_terrain(&mut self, site: Site) -> Frame {
        let Site { green, survey, .. } = site;
        let mut cell = survey.cell(self.position);
        let mut frame = Frame { ground: survey.ground(cell, self.position), ..Frame::default() };
        self.frames += 1;
        for hop in 1..=HOPS {
            self.budget.spend(2 * FRAME_WORK + u64::from(cell.work));
            let gravity = site.gravity(cell, self.position);
            frame.in_well |= gravity != Vec2::ZERO;
            self.velocity = capped(self.velocity + (frame.ground.push + gravity) * THIRD);
            self.hop_among_curves(green, &mut frame);
            if frame.outcome.is_some() {
                self.velocity = self.velocity * frame.ground.friction();
                return frame;
            }
            for machine in survey.listed(&survey.cell(self.position).machines) {
                self.meet_machine(
                    site,
                    machine,
                    (self.clock + self.frames - 1) * HOPS + hop,
                    &mut frame,
                );
            }
            cell = survey.cell(self.position);
        }
        self.velocity = self.velocity * frame.ground.friction();
        if cell.is_near_water
            || (green.cup() - self.position).length_squared() <= 2.0 * CUP_RADIUS * CUP_RADIUS
        {
            self.meet_water_or_cup(green, &mut frame);
        }
        if frame.outcome.is_none() && self.has_settled(site) {
            frame.outcome = Some(Outcome::Rest);
            frame.is_moved_clear = self.move_clear(green);
        }
        frame
    }

    /// Bounces off the machine of this index as it stands after so many `hops`.
    fn meet_machine(&mut self, site: Site, index: usize, hops: u32, frame: &mut Frame) {
        let timetable = &site.terrain.machines[index];
        if timetable.least_clearance(self.position) >= 0.0 {
            return;
        }
        self.is_timed = true;
        let touch = timetable.nearest(self.position, hops);
        let offset = self.position - touch.core;
        if offset.length_squared() >= BAR_RADIUS * BAR_RADIUS {
            return;
        }
        let Some(normal) = offset.direction() else { return };
        // A ball that is pinched against wood stays where it is, and the bar passes over it.
        let outside = touch.core + normal * BAR_RADIUS;
        self.budget.spend(site.green.work_near(self.position));
        if !site.green.is_way_open(self.position, outside) {
            return;
        }
        self.position = outside;
        let speed = (touch.velocity - self.velocity).dot(normal);
        if speed > 0.0 {
            self.velocity = capped(self.velocity + normal * ((1.0 + RESTITUTION) * speed));
            self.bounces += 1;
            let knock = Knock { at: outside, normal, speed, material: Material::Machine };
            frame.knock = frame.knock.or((speed > QUIET).then_some(knock));
        }
    }

    #[inline]
    fn has_settled(&mut self, site: Site) -> bool {
        let Self { position, frames, bounces, .. } = *self;
        self.stay.follow(position, frames, bounces);
        // A ball that turns round on the gentlest slope stays as long, but meets no wall.
        let patience = if bounces > self.stay.bounces { STAY_FRAMES } else { 2 * STAY_FRAMES };
        let is_level = || {
            let cell = site.survey.cell(position);
            let acceleration =
                site.survey.ground(cell, position).push + site.gravity(cell, position);
            acceleration.length() <= REST_ACCELERATION
        };
        self.velocity.length_squared() <= REST_SPEED * REST_SPEED && is_level()
            || frames - self.stay.frames >= patience
            || frames >= MAX_FRAMES
            || self.is_cut_short()
    }

    /// Takes a ball that has stopped in a machine's sweep to the nearest place outside that it could
    /// roll straight to, or else back to where it lay. Returns whether it was in one.
    #[inline(never)]
    fn move_clear(&mut self, green: &Green) -> bool {
        let from = self.position;
        let mut sweeps = green.machines().map(|machine| machine.clearance(from));
        let Some((clearance, outward)) = sweeps.find(|&(it, _)| it < BALL_RADIUS) else {
            return false;
        };
        let ways = (0..CLEARING_STEPS).flat_map(|step| {
            let distance = BALL_RADIUS - clearance + 0.01 + f64::from(step);
            (0..2 * CLEARING_TURNS).map(move |index| {
                let turns = if index % 2 == 0 { index / 2 } else { -1 - index / 2 };
                let angle = std::f64::consts::PI * f64::from(turns) / f64::from(CLEARING_TURNS);
                outward.rotated(Vec2::from_angle(angle)) * distance
            })
        });
        let mut work = 0;
        let clear = ways.map(|way| from + way).find(|&to| {
            work += green.work();
            let is_lie = || !green.in_water(to) && to.distance(green.cup()) > CUP_RADIUS;
            !green.in_sweep(to) && green.is_way_open(from, to) && is_lie()
        });
        self.budget.spend(work);
        self.position = clear.unwrap_or(self.lie);
        true
    }
}

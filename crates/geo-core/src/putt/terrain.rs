//! What makes a green more than a flat rectangle: fairways, slopes, ice, wells, tunnels, seams and
//! machines. A green that has none of it is played by the simpler rule of `roll.rs`.

use std::sync::OnceLock;

use super::curves::{Material, Surface};
use super::green::Green;
use super::machine::{Machine, Timetable};
use super::patch::{Oval, Patch};
use super::portal::{Mouth, Portal};
use super::rules::{BALL_RADIUS, GRASS_FRICTION, HORIZON, ICE_FRICTION, SAND_FRICTION};
use super::survey::Survey;
use super::well::{Well, WellLaw};
use crate::conic::Ellipse;
use crate::{Edges, Outline, Vec2, vec2};

/// What the ground does to a ball at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    /// It slows a ball quickly, whatever lies beneath.
    pub is_sand: bool,
    /// It hardly slows a ball.
    pub is_ice: bool,
    /// It tilts.
    pub is_slope: bool,
    /// It is a boost pad.
    pub is_boost: bool,
    /// What slopes and boost pads add to the velocity each frame.
    pub push: Vec2,
}

impl Ground {
    /// The share of its speed that a ball keeps each frame.
    #[inline]
    pub(super) fn friction(&self) -> f64 {
        match self {
            Self { is_sand: true, .. } => SAND_FRICTION,
            Self { is_ice: true, .. } => ICE_FRICTION,
            _ => GRASS_FRICTION,
        }
    }

    /// With `other` laid over it.
    #[inline]
    pub(super) fn with(self, other: &Self) -> Self {
        Self {
            is_sand: self.is_sand | other.is_sand,
            is_ice: self.is_ice | other.is_ice,
            is_slope: self.is_slope | other.is_slope,
            is_boost: self.is_boost | other.is_boost,
            push: self.push + other.push,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Terrain {
    pub fairways: Vec<Outline>,
    /// Islands and the hoods of tunnels.
    pub solids: Vec<Outline>,
    /// Ice, slopes and boost pads.
    pub zones: Vec<(Patch, Ground)>,
    pub wells: Vec<Well>,
    pub portals: Vec<Portal>,
    pub machines: Vec<Timetable>,
    /// It is made when it is first needed, by when the green is complete.
    pub survey: OnceLock<Survey>,
}

impl Terrain {
    /// Whether `point` is off the fairway, or in something solid.
    pub fn is_solid_at(&self, point: Vec2) -> bool {
        let fairways = self.fairways.iter().filter(|it| it.contains(point)).count();
        !self.fairways.is_empty() && fairways.is_multiple_of(2)
            || self.solids.iter().any(|solid| solid.contains(point))
    }
}

impl Green {
    /// Adds a fairway. Once there is one, a ball can be only where an odd number of them overlap.
    pub fn add_fairway(&mut self, outline: Outline) {
        outline.curves().for_each(|curve| self.add_curve(curve, Material::Wood));
        self.terrain_mut().fairways.push(outline);
    }

    /// Adds solid wood.
    pub fn add_island(&mut self, outline: Outline) {
        outline.curves().for_each(|curve| self.add_curve(curve, Material::Wood));
        self.terrain_mut().solids.push(outline);
    }

    /// Adds ice.
    pub fn add_ice(&mut self, patch: impl Into<Patch>) {
        self.add_zone(patch.into(), Ground { is_ice: true, ..Ground::default() });
    }

    /// Adds a slope, which adds `push` to a ball's velocity each frame.
    pub fn add_slope(&mut self, patch: impl Into<Patch>, push: Vec2) {
        self.add_zone(patch.into(), Ground { is_slope: true, push, ..Ground::default() });
    }

    /// Adds a boost pad, which does the same.
    pub fn add_boost(&mut self, patch: impl Into<Patch>, push: Vec2) {
        self.add_zone(patch.into(), Ground { is_boost: true, push, ..Ground::default() });
    }

    /// Adds a bowl, a hill or a black hole.
    pub fn add_well(&mut self, centre: Vec2, radius: f64, law: WellLaw) {
        if let WellLaw::InverseSquare(_) = law {
            self.add_water(Oval::new(centre, vec2(HORIZON, HORIZON), 0.0));
            self.curves.add(Ellipse::new([centre; 2], HORIZON).curve(), Surface::Shore);
        }
        self.terrain_mut().wells.push(Well { centre, radius, law });
    }

    /// Adds a tunnel between two mouths of one width.
    pub fn add_tunnel(&mut self, mouths: [Mouth; 2]) {
        for portal in Portal::tunnel(mouths, false) {
            let hood = portal.entrance.hood();
            self.add_portal(portal);
            hood.curves().skip(1).for_each(|curve| self.add_curve(curve, Material::Wood));
            self.terrain_mut().solids.push(hood);
        }
    }

    /// Glues its sides. A seam is open wherever a ball can lie on both sides of it.
    pub fn glue(&mut self, edges: Edges) {
        Portal::seams(self.bounds(), edges).for_each(|portal| self.add_portal(portal));
    }

    /// Adds a windmill or a gate.
    pub fn add_machine(&mut self, machine: Machine) {
        self.terrain_mut().machines.push(Timetable::of(machine));
    }

    /// Its windmills and gates.
    pub fn machines(&self) -> impl Iterator<Item = Machine> {
        self.terrain.iter().flat_map(|terrain| &terrain.machines).map(|it| it.machine)
    }

    /// After how many frames its machines repeat: 1 if it has none.
    pub fn cycle(&self) -> u32 {
        Machine::cycle(self.machines())
    }

    /// Whether a machine could touch a ball that is drawn at `point`.
    pub fn in_sweep(&self, point: Vec2) -> bool {
        self.machines().any(|machine| machine.clearance(point).0 < BALL_RADIUS)
    }

    /// Whether every ball rolls straight from bounce to bounce, over nothing but grass and sand,
    /// whenever it is struck.
    pub fn is_flat(&self) -> bool {
        self.terrain.as_ref().is_none_or(|it| {
            it.zones.len() + it.wells.len() + it.portals.len() + it.machines.len() == 0
        })
    }

    /// Does now what its first shot would have to, and returns the work that this takes.
    pub fn prepare(&self) -> u64 {
        self.terrain.as_ref().map_or(0, |terrain| {
            self.survey(terrain).work + terrain.machines.iter().map(Timetable::work).sum::<u64>()
        })
    }

    #[inline]
    pub(super) fn survey<'a>(&self, terrain: &'a Terrain) -> &'a Survey {
        terrain.survey.get_or_init(|| Survey::of(self, terrain))
    }

    /// The terrain, to add to.
    pub(super) fn terrain_mut(&mut self) -> &mut Terrain {
        self.forget_survey();
        self.terrain.get_or_insert_default()
    }

    pub(super) fn forget_survey(&mut self) {
        self.terrain.iter_mut().for_each(|terrain| terrain.survey = OnceLock::new());
    }

    fn add_zone(&mut self, patch: Patch, ground: Ground) {
        self.terrain_mut().zones.push((patch, ground));
    }

    fn add_portal(&mut self, portal: Portal) {
        let portals = &mut self.terrain_mut().portals;
        let surface = Surface::Portal(portals.len() as u16);
        portals.push(portal);
        self.curves.add(portal.entrance.opening().curve(), surface);
    }
}

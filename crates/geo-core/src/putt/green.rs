//! A hole as the ball meets it.

use super::curves::{Contact, Curves, Material, Surface};
use super::patch::Patch;
use super::pull::Stroke;
use super::rails::Rails;
use super::roll::{Outcome, Roll, ShotResult};
use super::rules::{CUP_RADIUS, SHEET};
use super::survey::REACH;
use super::terrain::Terrain;
use crate::conic::Curve;
use crate::{Budget, Rect, Vec2};

/// A box is this much wider than what it holds, so that rounding cannot matter.
const MARGIN: f64 = 0.01;

/// The cup, rails, curves, sand, water and terrain of one hole, inside the four outer rails.
#[derive(Clone, Debug)]
pub struct Green {
    bounds: Rect,
    cup: Vec2,
    pub(super) rails: Rails,
    pub(super) curves: Curves,
    pub(super) sand: Vec<Patch>,
    pub(super) water: Vec<Patch>,
    pub(super) terrain: Option<Box<Terrain>>,
    /// A box round each patch of sand.
    pub(super) sand_boxes: Vec<Rect>,
    /// A box round the cup and round each patch of water.
    pub(super) hazard_boxes: Vec<Rect>,
    cup_acts_through_walls: bool,
}

impl Green {
    /// Open grass within `bounds`.
    pub fn new(bounds: Rect, cup: Vec2) -> Self {
        Self {
            bounds,
            cup,
            rails: Rails::outer(bounds),
            curves: Curves::default(),
            sand: Vec::new(),
            water: Vec::new(),
            terrain: None,
            sand_boxes: Vec::new(),
            hazard_boxes: vec![Rect::around(cup, CUP_RADIUS + MARGIN)],
            cup_acts_through_walls: false,
        }
    }

    /// Adds a wooden rail. Rails that touch act as one solid.
    pub fn add_rail(&mut self, rail: Rect) {
        self.forget_survey();
        self.rails.add(rail);
    }

    /// Adds a curve of no thickness, which turns a ball on both sides.
    pub fn add_curve(&mut self, curve: Curve, material: Material) {
        self.forget_survey();
        self.curves.add(curve, Surface::Wall(material));
    }

    /// Adds sand.
    pub fn add_sand(&mut self, sand: impl Into<Patch>) {
        let sand = sand.into();
        let around = self.mark(&sand);
        self.sand_boxes.push(around);
        self.sand.push(sand);
    }

    /// Adds water.
    pub fn add_water(&mut self, water: impl Into<Patch>) {
        let water = water.into();
        let around = self.mark(&water);
        self.hazard_boxes.push(around);
        // An outline may be as thin as a crack, so a ball sinks where it meets the edge.
        if let Patch::Outline(outline) = &water {
            outline.curves().for_each(|curve| self.curves.add(curve, Surface::Shore));
        }
        self.water.push(water);
    }

    /// Takes note of a new patch, and returns a box round it.
    fn mark(&mut self, patch: &Patch) -> Rect {
        self.forget_survey();
        if let Patch::Outline(_) = patch {
            self.terrain.get_or_insert_default();
        }
        patch.bounds().grown(MARGIN)
    }

    /// The same green with no sand, and with its cup where no ball can reach it.
    pub fn without_sand_or_cup(&self) -> Self {
        let mut bare = Self {
            rails: self.rails.clone(),
            curves: self.curves.clone(),
            water: self.water.clone(),
            terrain: self.terrain.clone(),
            ..Self::new(self.bounds, SHEET.min)
        };
        bare.hazard_boxes.extend(&self.hazard_boxes[1..]);
        bare.forget_survey();
        bare
    }

    /// Lets the cup take a ball on the far side of a wall, as version 1 did. This is for telling
    /// whether strokes that were stored then relied on it.
    pub fn let_cup_act_through_walls(&mut self) {
        self.cup_acts_through_walls = true;
    }

    /// Whether no wood and no mirror stands between `point` and the cup's centre.
    pub fn is_open_to_cup(&self, point: Vec2) -> bool {
        self.cup_acts_through_walls || self.is_way_open(point, self.cup)
    }

    /// Whether no rail and no curve lies across the straight way between the points.
    pub(super) fn is_way_open(&self, from: Vec2, to: Vec2) -> bool {
        self.rails.first_face(from, to).is_none() && !self.curve_between(from, to)
    }

    /// The work of testing a ball against everything on it, as a [`Budget`] counts it.
    #[inline]
    pub fn work(&self) -> u64 {
        let boxes = self.sand_boxes.len() + self.hazard_boxes.len();
        self.rails.work() + self.curves.work() + boxes as u64
    }

    /// The same for what a ball at `point` is tested against.
    #[inline]
    pub(super) fn work_near(&self, point: Vec2) -> u64 {
        match &self.terrain {
            Some(terrain) => self.rails.work() + u64::from(self.survey(terrain).cell(point).work),
            None => self.work(),
        }
    }

    /// The inner faces of the four outer rails.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The centre of the cup.
    pub fn cup(&self) -> Vec2 {
        self.cup
    }

    /// Whether `point` is in a rail or an island, or off the green or its fairway.
    pub fn in_wood(&self, point: Vec2) -> bool {
        !self.bounds.surrounds(point)
            || self.rails.touch(Rect::around(point, 0.0))
            || self.terrain.as_ref().is_some_and(|terrain| terrain.is_solid_at(point))
    }

    /// Whether a curve lies across the straight way between the points.
    pub fn curve_between(&self, from: Vec2, to: Vec2) -> bool {
        let meets = |heading| self.first_curve(from, heading, from.distance(to)).is_some();
        !self.curves.is_empty() && (to - from).direction().is_some_and(meets)
    }

    /// The first curve within `reach` along the unit vector `heading`.
    #[inline]
    pub(super) fn first_curve(&self, from: Vec2, heading: Vec2, reach: f64) -> Option<Contact<'_>> {
        match &self.terrain {
            None => self.curves.first(from, heading, reach),
            Some(terrain) if reach <= REACH && self.bounds.contains(from) => {
                let survey = self.survey(terrain);
                self.curves.first_among(
                    survey.listed(&survey.cell(from).curves),
                    from,
                    heading,
                    reach,
                )
            }
            Some(_) => self.curves.first_among(0..self.curves.all().len(), from, heading, reach),
        }
    }

    /// Whether `point` is in sand.
    #[inline]
    pub fn in_sand(&self, point: Vec2) -> bool {
        self.sand.iter().any(|sand| sand.contains(point))
    }

    /// Whether `point` is in water.
    #[inline]
    pub fn in_water(&self, point: Vec2) -> bool {
        self.water.iter().any(|water| water.contains(point))
    }

    /// Plays a whole shot from `lie`, without allocating once the green is [prepared](Self::prepare).
    pub fn shoot(&self, lie: Vec2, stroke: impl Into<Stroke>) -> ShotResult {
        self.shoot_within(lie, stroke, &mut Budget::new(u64::MAX))
    }

    /// The same, with the shot's work counted in `budget`.
    pub fn shoot_within(
        &self,
        lie: Vec2,
        stroke: impl Into<Stroke>,
        budget: &mut Budget,
    ) -> ShotResult {
        let Some(mut roll) = Roll::strike(lie, stroke) else {
            let outcome = Outcome::Ignored;
            return ShotResult {
                outcome,
                frames: 0,
                bounces: 0,
                end: lie,
                is_timed: false,
                is_cut_short: false,
            };
        };
        let shot = roll.finish(self);
        budget.spend(roll.work());
        shot
    }
}

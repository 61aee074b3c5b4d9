//! Choosing at random what to try next.

use std::f64::consts::{FRAC_PI_4, TAU};
use std::ops::Range;

use geo_core::trace::{Ending, Leg, Surface};
use geo_core::{Vec2, vec2};
use geo_levels::construction::{GRID, MarkKind, PieceKind, on_grid};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::bundle::{Centre, centre_of};
use super::chain::{Action, Chain, Step};
use super::points::Points;

/// The radii that a well is tried with.
const RADII: Range<f64> = 7.0..30.0;
/// From how many places one step looks for the cup.
const SIGHTINGS: usize = 24;

pub(super) struct Proposer<'a> {
    pub puzzle: &'a Puzzle,
    pub points: &'a Points,
    pub random: &'a mut Xoshiro256PlusPlus,
}

impl Proposer<'_> {
    /// A 32-bit draw gives the same number on every platform.
    pub fn below(&mut self, count: usize) -> usize {
        self.random.random_range(0..count.max(1) as u32) as usize
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.below(all.len())).copied()
    }

    pub fn anywhere(&mut self) -> Vec2 {
        let room = self.puzzle.board.room();
        room.min
            + vec2(
                room.size().x * self.random.random::<f64>(),
                room.size().y * self.random.random::<f64>(),
            )
    }

    /// A step of any length up to `most`, and more often short than long.
    pub fn nudge(&mut self, most: f64) -> Vec2 {
        let share: f64 = self.random.random();
        self.any_way() * (most * share * share * share)
    }

    fn any_way(&mut self) -> Vec2 {
        Vec2::from_angle(TAU * self.random.random::<f64>())
    }

    /// A step that carries on the light of a source which is not holed yet.
    pub fn step(&mut self, chain: &Chain) -> Option<Step> {
        let open: Vec<_> =
            (0..chain.bundles.len()).filter(|&it| !chain.bundles[it].is_holed()).collect();
        let begun = chain.steps.last().map(|it| it.source).filter(|it| open.contains(it));
        let source =
            begun.filter(|_| self.random.random_bool(0.9)).or_else(|| self.one_of(&open))?;
        let (bundle, pieces) = (&chain.bundles[source], &chain.built.pieces);
        let path = bundle.middle();
        // Work on a leg after the last of the player's pieces, since an earlier one would bypass that.
        let starts_at_piece = |leg: &Leg| match *leg {
            Leg::Orbit(well, _) => well < pieces.len(),
            Leg::Line([from, _]) => path.bounces.iter().any(|bounce| {
                bounce.at == from
                    && matches!(bounce.surface, Surface::Mirror(it) if it < pieces.len())
            }),
            Leg::Jump(_) => false,
        };
        let first = path.legs.iter().rposition(starts_at_piece).unwrap_or_default();
        if self.random.random_bool(0.3) {
            return self.step_home(chain, source, first..path.legs.len());
        }
        let leg = first + self.below(path.legs.len() - first);
        let stretches = bundle.stretches(leg)?;
        let (ray, centre) = (stretches[stretches.len() / 2], centre_of(&stretches)?);
        let along = ray.length * self.random.random::<f64>();

        let tray = self.puzzle.tray.as_ref()?;
        let mut kinds = tray.kinds();
        kinds.retain(|&kind| tray.left(kind, pieces) > 0);
        let action = if chain.bundles.len() > 1
            && !pieces.is_empty()
            && self.random.random_bool(0.25)
        {
            Action::Share(self.below(pieces.len()))
        } else {
            let (kind, aim, at) = (self.one_of(&kinds)?, self.aim(chain, source)?, ray.at(along));
            match (kind, centre) {
                (PieceKind::Flat, _) => {
                    let onward = self.any_way();
                    Action::Put(Conic::Flat { ends: self.flat(at, ray.direction, onward)? })
                }
                (PieceKind::BlackHole | PieceKind::Bowl, _) => {
                    Action::Put(self.well(chain, kind, centre, at, aim)?)
                }
                (PieceKind::Parabola, Centre::Point(_)) => Action::Beam(self.axis(at, aim)?),
                (PieceKind::Parabola, Centre::Parallel(_)) if self.random.random_bool(0.2) => {
                    Action::Spread(aim)
                }
                (PieceKind::Arc | PieceKind::Hyperbola, Centre::Parallel(_)) => return None,
                _ if kinds.contains(&PieceKind::Flat) && self.random.random_bool(0.4) => {
                    let corner = self.anywhere();
                    let ends =
                        self.flat(corner, (corner - at).direction()?, (aim - corner).direction()?)?;
                    Action::Fold(kind, aim, ends)
                }
                _ => Action::Focus(kind, aim),
            }
        };
        Some(Step { source, leg, along, action })
    }

    /// A step on one of these `legs` that focuses the light on its cup, from a place where that is in
    /// sight. Among obstacles few places are, and one ray tells far sooner than a whole step does.
    fn step_home(&mut self, chain: &Chain, source: usize, legs: Range<usize>) -> Option<Step> {
        let (puzzle, pieces) = (self.puzzle, &chain.built.pieces);
        let (tray, table) = (puzzle.tray.as_ref()?, puzzle.tables(pieces).swap_remove(source));
        let lights = legs.filter_map(|leg| {
            let stretches = chain.bundles[source].stretches(leg)?;
            Some((leg, stretches[stretches.len() / 2], centre_of(&stretches)?))
        });
        let lights: Vec<_> = lights.collect();
        let cup = puzzle.sources().nth(source)?.cup;
        let cups: Vec<_> = puzzle.board.copies(cup, puzzle.board.room()).collect();
        (0..SIGHTINGS).find_map(|_| {
            let (leg, ray, centre) = self.one_of(&lights)?;
            let along = ray.length * self.random.random::<f64>();
            let at = ray.at(along);
            let kind = match centre {
                Centre::Parallel(_) => PieceKind::Parabola,
                Centre::Point(it) if (it - at).dot(ray.direction) > 0.0 => PieceKind::Hyperbola,
                Centre::Point(_) => PieceKind::Arc,
            };
            let cup = self.one_of(&cups).filter(|_| tray.left(kind, pieces) > 0)?;
            let aim = self.look_of(chain, cup)?;
            (table.trace(at, (aim - at).direction()?, |_| {}).ending == Ending::Holed)
                .then_some(Step { source, leg, along, action: Action::Focus(kind, aim) })
        })
    }

    /// A point to send the light of `source` to. Half are its cup, or look like it in a mirror.
    fn aim(&mut self, chain: &Chain, source: usize) -> Option<Vec2> {
        let (puzzle, points) = (self.puzzle, self.points);
        let cup = puzzle.sources().nth(source)?.cup;
        let foci =
            |pieces: &[Conic]| pieces.iter().flat_map(|it| it.foci().to_vec()).collect::<Vec<_>>();
        let aim = match self.below(16) {
            0..6 => {
                self.one_of(&puzzle.board.copies(cup, puzzle.board.room()).collect::<Vec<_>>())?
            }
            6 => self.one_of(&points.marked)?,
            7 => self.one_of(&foci(&chain.built.pieces))?,
            8 | 9 => {
                let stored = puzzle.constructions.get(self.below(puzzle.constructions.len()))?;
                self.one_of(&foci(&stored.pieces))?
            }
            10 | 11 => self.one_of(&points.promising)?,
            12 => self.one_of(&points.constructed)?,
            _ => on_grid(self.anywhere()),
        };
        self.look_of(chain, aim)
    }

    /// `aim`, or now and then where it seems to be in flat mirrors, walls and black holes.
    fn look_of(&mut self, chain: &Chain, mut aim: Vec2) -> Option<Vec2> {
        let puzzle = self.puzzle;
        while self.random.random_bool(0.3) {
            let wells: Vec<_> = puzzle
                .fixed_curves()
                .chain(chain.built.pieces.iter().copied())
                .filter_map(Conic::well)
                .collect();
            aim = match self.one_of(&wells).filter(|_| self.random.random()) {
                Some(well) => aim.lerp(well.centre, 2.0),
                None => {
                    let (_, [a, b]) = self.one_of(&chain.built.lines(puzzle))?;
                    MarkKind::Image.place(&[aim, a, b])?
                }
            };
        }
        Some(aim)
    }

    /// A direction for a beam that starts at `at`, such as an axis snaps to.
    fn axis(&mut self, at: Vec2, aim: Vec2) -> Option<Vec2> {
        let beams = self.puzzle.sources().filter_map(|it| it.shot.beam_axis());
        let known: Vec<_> =
            beams.chain(self.puzzle.fixed_curves().filter_map(Conic::axis)).collect();
        let degrees = match self.below(4) {
            0 if !known.is_empty() => {
                // Off a wall, a beam runs along the image of its axis.
                let (axis, signs) = (self.one_of(&known)?, [1.0, -1.0]);
                return Some(vec2(axis.x * self.one_of(&signs)?, axis.y * self.one_of(&signs)?));
            }
            0 | 1 => 90.0 * self.below(4) as f64,
            2 => 5.0 * libm::round((aim - at).angle().to_degrees() / 5.0),
            _ => 5.0 * self.below(72) as f64,
        };
        Some(Vec2::from_angle(degrees.to_radians()))
    }

    /// The ends of a flat mirror near `at` that turns a ray from `incoming` to about `outgoing`.
    fn flat(&mut self, at: Vec2, incoming: Vec2, outgoing: Vec2) -> Option<[Vec2; 2]> {
        let mut angle = (outgoing - incoming).direction()?.perp().angle();
        if self.random.random_bool(0.3) {
            angle = libm::round(angle / FRAC_PI_4) * FRAC_PI_4;
        }
        let arm = Vec2::from_angle(angle) * self.random.random_range(5.0..22.0);
        Some([on_grid(at) - on_grid(arm), on_grid(at) + on_grid(arm)])
    }

    /// A well that the light enters near `at`, placed by one of the laws that it is exact by.
    fn well(
        &mut self,
        chain: &Chain,
        kind: PieceKind,
        light: Centre,
        at: Vec2,
        aim: Vec2,
    ) -> Option<Conic> {
        let mut radius = self.random.random_range(RADII);
        let stored = self.puzzle.constructions.iter().flat_map(|it| &it.pieces);
        let stored: Vec<_> =
            stored.filter(|&&it| PieceKind::of(it) == Some(kind)).copied().collect();
        if self.random.random_bool(0.1) && !stored.is_empty() {
            return self.one_of(&stored);
        }
        let centre = match (kind, light) {
            (PieceKind::Bowl, Centre::Parallel(way)) => {
                // It can gather two beams at once, if both cups are on its rim.
                let other = self.one_of(&self.points.marked)? - aim;
                if self.random.random_bool(0.3) && other.dot(way) < 0.0 {
                    radius = -other.length_squared() / (2.0 * other.dot(way));
                }
                self.points.reach(self.puzzle, &mut chain.built.clone(), aim)? - way * radius
            }
            (PieceKind::Bowl, Centre::Point(from)) => {
                let from = self.points.reach(self.puzzle, &mut chain.built.clone(), from)?;
                let way = if self.random.random() {
                    (aim - from).direction()?
                } else {
                    self.axis(from, aim)?
                };
                from + way * radius
            }
            (_, Centre::Point(from)) if self.random.random() => from.lerp(aim, 0.5),
            _ => on_grid(at + self.any_way() * radius),
        };
        Some(kind.sample().with_anchors([centre; 2])).map(|well| with_radius(well, radius))
    }

    /// `step`, a little changed.
    pub fn varied(&mut self, mut step: Step) -> Step {
        let shift = on_grid(self.nudge(8.0) + self.any_way() * GRID);
        let end = self.below(2);
        match &mut step.action {
            Action::Put(Conic::Flat { ends }) => ends[end] += shift,
            Action::Put(well) => {
                let radius = well.size().unwrap_or_default() + self.nudge(4.0).x;
                *well = with_radius(
                    well.with_anchors([well.anchors()[0] + shift * end as f64; 2]),
                    radius,
                );
            }
            Action::Fold(_, _, ends) if self.random.random_bool(0.6) => ends[end] += shift,
            Action::Focus(_, aim) | Action::Fold(_, aim, _)
                if *aim == on_grid(*aim) && self.random.random_bool(0.4) =>
            {
                *aim += shift;
            }
            Action::Beam(axis) if self.random.random_bool(0.2) => {
                *axis = axis.rotated(Vec2::from_angle([-5.0_f64, 5.0][end].to_radians()));
            }
            Action::Focus(..)
            | Action::Fold(..)
            | Action::Spread(_)
            | Action::Beam(_)
            | Action::Share(_) => {
                step.along += self.nudge(14.0).x;
            }
        }
        step
    }
}

fn with_radius(well: Conic, radius: f64) -> Conic {
    well.well().map_or(well, |it| geo_core::well::Well { radius, ..it }.into())
}

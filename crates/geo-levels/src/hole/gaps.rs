//! Closing the gaps beside curves that look closed.
//!
//! To the ball a curve has no width, but it is drawn with one. So two banks can look joined and
//! still let a ball between them, and two that touch leave a cusp that a ball cannot get out of.
//! Each such place gets a *plug*: a short straight bank, hidden under the wood that is drawn there.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_1_SQRT_2, PI};

use geo_core::conic::{Curve, Segment};
use geo_core::putt::Material;
use geo_core::putt::rules::RAIL_CLEARANCE;
use geo_core::{Budget, CURVE_WORK, Outline, Rect, Vec2, vec2};

use crate::shape::Conic;

/// A gap that shows less grass than this looks closed. It is two pixels on a phone.
pub(super) const DAYLIGHT: f64 = RAIL_CLEARANCE;
/// The widest gap that is closed beside a wall which has no drawn width.
const HAIRLINE: f64 = 0.05;
/// The cosine of 5 degrees. Walls that are nearer to parallel make a cusp and not a corner.
const PARALLEL: f64 = 0.996_194_698_091_746;
/// The cosine of 20 degrees. A cusp is plugged where its walls have opened to this angle, or else
/// where grass shows.
const MOUTH: f64 = 0.939_692_620_785_908;
/// A curve is followed in steps no longer than this, over which it turns by less than 4 degrees.
const STEP: f64 = 0.25;
const STRAIGHT: f64 = 0.997_564_050_259_824;
const FIRST_STEPS: u32 = 16;
const MOST_HALVINGS: u32 = 24;
/// The work of finding one point of a curve and checking for walls near it.
const POINT_WORK: u64 = 16 * CURVE_WORK;
/// Two walls nearer than this are joined already.
const JOINED: f64 = 1e-9;

/// A curve that a putted ball bounces off.
#[derive(Clone, Copy)]
pub(crate) struct Wall {
    pub shape: Conic,
    pub material: Material,
    /// How wide it is drawn, or `None` to close no more than hairline gaps and cusps.
    pub width: Option<f64>,
}

/// A wall or one face of a rail or an outline, and half the width that it is drawn with.
#[derive(Clone, Copy)]
struct Side {
    curve: Curve,
    reach: Option<f64>,
}

/// The end of a curve, or the corner of a rail.
struct Tip {
    at: Vec2,
    /// It points this way, and is the nearest part of its wall to whatever lies ahead.
    outward: Vec2,
    /// The cosine of the widest angle from `outward` that counts as ahead.
    cone: f64,
    reach: Option<f64>,
    is_rail: bool,
}

impl Tip {
    fn faces(&self, point: Vec2) -> bool {
        (point - self.at).direction().is_some_and(|way| way.dot(self.outward) >= self.cone)
    }
}

/// The plugs for `walls` among `rails` and other `wood`, or as many as are found within `budget`.
pub(super) fn plugs(
    walls: &[Wall],
    rails: &[Rect],
    wood: &[Outline],
    board: Rect,
    budget: &mut Budget,
) -> Vec<Segment> {
    if walls.is_empty() {
        return Vec::new();
    }
    let curved = walls.iter().map(|wall| Side { curve: wall.shape.curve(), reach: wall.reach() });
    let straight = rails.iter().flat_map(|rail| {
        let corners = rail.corners();
        (0..4).map(move |side| Segment(corners[side], corners[(side + 1) % 4]))
    });
    let faces = straight.map(Segment::curve).chain(wood.iter().flat_map(Outline::curves));
    let faces = faces.map(|curve| Side { curve, reach: Some(0.0) });
    let sides: Vec<Side> = curved.chain(faces).collect();

    let mut plugs = Vec::new();
    let tips: Vec<Tip> = walls.iter().flat_map(Wall::tips).chain(corners(rails)).collect();
    for (index, tip) in tips.iter().enumerate().take_while(|(_, tip)| !tip.is_rail) {
        let facing = tips[index + 1..].iter().filter(|other| {
            tip.at.distance(other.at) < widest(tip.reach, other.reach)
                && tip.faces(other.at)
                && other.faces(tip.at)
        });
        plugs.extend(facing.map(|other| Segment(tip.at, other.at)));
    }
    for tip in &tips {
        // Slits between rails are filled, and need no plug.
        let others = if tip.is_rail { &sides[..walls.len()] } else { &sides };
        budget.spend(others.len() as u64 * CURVE_WORK);
        plugs.extend(others.iter().filter_map(|side| bridge(tip, side)));
    }
    for (index, wall) in walls.iter().enumerate() {
        let others = sides.iter().enumerate().filter(|&(other, _)| other != index);
        let mut scan = Scan {
            path: &wall.shape.path(),
            own: sides[index],
            board,
            open: BTreeMap::new(),
            plugs: &mut plugs,
            budget,
        };
        scan.follow_whole(&others.map(|(index, &side)| (index, side)).collect::<Vec<_>>());
    }
    let is_buried = |&Segment(from, to): &Segment| {
        rails.iter().any(|rail| rail.contains(from) && rail.contains(to))
    };
    plugs.retain(|plug| plug.0.distance(plug.1) > JOINED && !is_buried(plug));
    plugs
}

impl Wall {
    /// Whether it is too near `spot` for a ball to lie there: it crosses a small star of lines
    /// through that point.
    pub fn passes_by(&self, spot: Vec2) -> bool {
        const LINES: u32 = 8;
        let curve = self.shape.curve();
        (0..LINES).any(|line| {
            let along = Vec2::from_angle(PI * f64::from(line) / f64::from(LINES));
            let hit = curve.hit(spot - along * RAIL_CLEARANCE, along);
            hit.is_some_and(|distance| distance < 2.0 * RAIL_CLEARANCE)
        })
    }

    fn reach(&self) -> Option<f64> {
        self.width.map(|width| width / 2.0)
    }

    fn tips(&self) -> impl Iterator<Item = Tip> {
        let (path, reach) = (self.shape.path(), self.reach());
        let has_ends = path(0.0).distance(path(1.0)) > JOINED;
        [(0.0, 1e-6), (1.0, 1.0 - 1e-6)].into_iter().filter(move |_| has_ends).filter_map(
            move |(end, beside)| {
                let outward = (path(end) - path(beside)).direction()?;
                Some(Tip { at: path(end), outward, cone: 0.0, reach, is_rail: false })
            },
        )
    }
}

fn corners(rails: &[Rect]) -> impl Iterator<Item = Tip> {
    let outwards = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    rails.iter().flat_map(move |rail| rail.corners().into_iter().zip(outwards)).map(|(at, way)| {
        Tip {
            at,
            outward: way * FRAC_1_SQRT_2,
            cone: FRAC_1_SQRT_2,
            reach: Some(0.0),
            is_rail: true,
        }
    })
}

/// The widest gap that looks closed between two walls.
fn widest(first: Option<f64>, second: Option<f64>) -> f64 {
    first.zip(second).map_or(HAIRLINE, |(first, second)| first + second + DAYLIGHT)
}

/// The plug from `tip` straight across to `side`, if that lies just ahead.
fn bridge(tip: &Tip, side: &Side) -> Option<Segment> {
    let widest = widest(tip.reach, side.reach);
    if !side.curve.may_be_near(tip.at, widest) {
        return None;
    }
    let across = side.curve.normal(tip.at).direction()?;
    let hits =
        [across, -across].into_iter().filter_map(|way| Some((side.curve.hit(tip.at, way)?, way)));
    let (distance, way) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let foot = tip.at + way * distance;
    (distance < widest && tip.faces(foot)).then_some(Segment(tip.at, foot))
}

/// A stretch over which two walls run close together.
struct Stretch {
    /// From one wall to the other, where it begins and where it has got to.
    ends: [Segment; 2],
    is_cusp: bool,
}

/// A walk along one curve, which plugs both ends of each stretch where it runs close beside a wall.
struct Scan<'a> {
    path: &'a dyn Fn(f64) -> Vec2,
    own: Side,
    board: Rect,
    /// The stretches that the last step was in, by the other wall's index and the side that it is on.
    open: BTreeMap<(usize, bool), Stretch>,
    plugs: &'a mut Vec<Segment>,
    budget: &'a mut Budget,
}

impl Scan<'_> {
    fn follow_whole(&mut self, others: &[(usize, Side)]) {
        for step in 0..FIRST_STEPS {
            let shares = [step, step + 1].map(|step| f64::from(step) / f64::from(FIRST_STEPS));
            self.follow(shares, others, 0);
        }
        self.step_to(Vec2::ZERO, &[]);
    }

    /// Bisects a stretch of the curve for as long as any of `others` may be near it.
    fn follow(&mut self, [low, high]: [f64; 2], others: &[(usize, Side)], halvings: u32) {
        let half = low.midpoint(high);
        let [first, middle, last] = [low, half, high].map(self.path);
        let size = first.distance(middle) + middle.distance(last);
        self.budget.spend(POINT_WORK + others.len() as u64 * CURVE_WORK);
        let is_near = |(_, side): &&(usize, Side)| {
            side.curve.may_be_near(middle, size + widest(self.own.reach, side.reach))
        };
        let is_wanted = self.board.grown(size).contains(middle) && !self.budget.is_spent();
        let near: Vec<_> = others.iter().filter(|_| is_wanted).filter(is_near).copied().collect();
        let [before, after] = [first, last].map(|end| self.normal(end));
        let is_step = size <= STEP && before.dot(after) >= STRAIGHT;
        if near.is_empty() || is_step || halvings == MOST_HALVINGS {
            self.step_to(middle, &near);
        } else {
            self.follow([low, half], &near, halvings + 1);
            self.follow([half, high], &near, halvings + 1);
        }
    }

    fn normal(&self, point: Vec2) -> Vec2 {
        self.own.curve.normal(point).direction().unwrap_or_default()
    }

    fn step_to(&mut self, point: Vec2, near: &[(usize, Side)]) {
        let (normal, mut before) = (self.normal(point), std::mem::take(&mut self.open));
        self.budget.spend(near.len() as u64 * 4 * CURVE_WORK);
        for &(index, side) in near {
            for (is_forward, way) in [(true, normal), (false, -normal)] {
                let Some(distance) = side.curve.hit(point, way) else { continue };
                let foot = point + way * distance;
                let facing = side.curve.normal(foot).direction().unwrap_or_default().dot(way).abs();
                let widths = JOINED..widest(self.own.reach, side.reach);
                if widths.contains(&distance) && facing >= MOUTH {
                    let across = Segment(point, foot);
                    let mut stretch = before
                        .remove(&(index, is_forward))
                        .unwrap_or(Stretch { ends: [across; 2], is_cusp: false });
                    stretch.ends[1] = across;
                    stretch.is_cusp |= facing >= PARALLEL;
                    self.open.insert((index, is_forward), stretch);
                }
            }
        }
        let ended = before.into_values().filter(|stretch| stretch.is_cusp);
        self.plugs.extend(ended.flat_map(|stretch| stretch.ends));
    }
}

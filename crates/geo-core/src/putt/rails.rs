//! Wooden rails, and how a hop bounces off them.
//!
//! Rails that touch are one solid: a hop that ends in it goes to the nearest point of that solid's
//! surface, which is on an exposed face or in an inside corner. The ball only ever moves to a place
//! that it could walk to without touching wood, so no joint leaks, not even two corners that meet
//! at a point.

use super::curves::STEP_BACK;
use super::rules::{MAX_PULL, RAIL_CLEARANCE, SPEED_PER_PULL};
use crate::{Budget, Rect, Vec2, vec2};

/// No hop ends deeper in wood than its own length.
const DEEPEST: f64 = MAX_PULL * SPEED_PER_PULL / 3.0 + 0.01;
/// A face is exposed if there is no wood this far in front of it.
const SKIN: f64 = 1e-9;
const OUTER_RAILS: usize = 4;
/// The work of weighing one face of a joint, or one pair of faces.
const FACE_WORK: u64 = 8;

/// Where a hop into wood ends, and which faces turned it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RailBounce {
    pub position: Vec2,
    /// The sum of the outward normals of the faces, so each coordinate is -1, 0 or 1.
    pub normal: Vec2,
}

/// A side of one rail, as seen from a point behind it.
#[derive(Clone, Copy)]
struct Face {
    rail: Rect,
    normal: Vec2,
    depth: f64,
}

/// Every rail of a green, the outer four first.
#[derive(Clone, Debug)]
pub(super) struct Rails(Vec<Rect>);

impl Rails {
    pub fn outer(bounds: Rect) -> Self {
        let far = bounds.grown(100.0);
        Self(vec![
            Rect { min: far.min, max: vec2(bounds.min.x, far.max.y) },
            Rect { min: far.min, max: vec2(far.max.x, bounds.min.y) },
            Rect { min: vec2(bounds.max.x, far.min.y), max: far.max },
            Rect { min: vec2(far.min.x, bounds.max.y), max: far.max },
        ])
    }

    pub fn add(&mut self, rail: Rect) {
        self.0.push(rail);
    }

    pub fn inner(&self) -> &[Rect] {
        &self.0[OUTER_RAILS..]
    }

    /// The work of testing a ball against all of them.
    #[inline]
    pub fn work(&self) -> u64 {
        self.0.len() as u64
    }

    /// Whether any wood lies in `area`.
    #[inline]
    pub fn touch(&self, area: Rect) -> bool {
        self.0.iter().any(|rail| rail.touches(area))
    }

    /// What wood does to a hop: `None` if the ball simply arrives.
    #[inline]
    pub fn bounce(&self, from: Vec2, to: Vec2, budget: &mut Budget) -> Option<RailBounce> {
        if !self.touch(Rect::spanning(from, to)) {
            return None;
        }
        let surroundings = Rect::around(to, DEEPEST + RAIL_CLEARANCE);
        let mut near = self.0.iter().filter(|rail| rail.touches(surroundings));
        match (near.next(), near.next()) {
            (Some(&rail), None) => rail.contains(to).then(|| off_lone_rail(rail, to)),
            _ => (!self.can_walk(from, to)).then(|| self.off_joint(from, to, budget)),
        }
    }

    /// A bounce just short of where the straight way between the points first meets wood.
    pub fn first_face(&self, from: Vec2, to: Vec2) -> Option<RailBounce> {
        let near = self.0.iter().filter(|rail| rail.touches(Rect::spanning(from, to)));
        let entries = near.filter_map(|&rail| entry(rail, from, to - from));
        let (share, normal) = entries.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let short = from.lerp(to, (share - STEP_BACK / from.distance(to)).max(0.0));
        let position = if self.touch(Rect::around(short, 0.0)) { from } else { short };
        Some(RailBounce { position, normal })
    }

    fn off_joint(&self, from: Vec2, to: Vec2, budget: &mut Budget) -> RailBounce {
        // A face with room for the whole clearance comes first, or a slit would draw in balls that
        // only land near it. Less will do for a ball that is already in one.
        let clearances = [1.0, 0.5, 0.25, 0.125].map(|share| RAIL_CLEARANCE * share);
        let bounce = clearances
            .into_iter()
            .find_map(|room| self.off_nearest_surface(from, to, room, budget));
        // With no surface in reach the hop is wedged, and goes back the way it came.
        let back = |from: f64, to: f64| if from == to { 0.0 } else { (from - to).signum() };
        bounce.unwrap_or_else(|| RailBounce {
            position: from,
            normal: vec2(back(from.x, to.x), back(from.y, to.y)),
        })
    }

    /// The bounce off the nearest face or inside corner that has `clearance` in front of it.
    fn off_nearest_surface(
        &self,
        from: Vec2,
        to: Vec2,
        clearance: f64,
        budget: &mut Budget,
    ) -> Option<RailBounce> {
        let (mut best, mut least) = (None, f64::INFINITY);
        let mut consider = |out: Vec2, normal: Vec2, rails: [Rect; 2], budget: &mut Budget| {
            let surface = to + out;
            let (beside, position) = (surface + normal * SKIN, surface + normal * clearance);
            let is_nearer = out.length_squared() < least
                && rails.iter().all(|rail| rail.grown(SKIN).contains(surface));
            budget.spend(FACE_WORK + if is_nearer { 2 * self.work() } else { 0 });
            if is_nearer && self.can_walk(from, beside) && self.can_walk(beside, position) {
                (best, least) = (Some(RailBounce { position, normal }), out.length_squared());
            }
        };
        let faces = || {
            let near = self.0.iter().filter(move |rail| rail.touches(Rect::around(to, DEEPEST)));
            near.flat_map(move |&rail| faces_of(rail, to))
                .filter(|face| (0.0..=DEEPEST).contains(&face.depth))
        };
        for face in faces() {
            consider(face.normal * face.depth, face.normal, [face.rail; 2], budget);
        }
        for upright in faces().filter(|face| face.normal.x != 0.0) {
            // Where hundreds of rails overlap, the pairs of faces run to many thousands.
            budget.spend(self.work());
            if budget.is_spent() {
                break;
            }
            for level in faces().filter(|face| face.normal.y != 0.0) {
                let out = upright.normal * upright.depth + level.normal * level.depth;
                consider(out, upright.normal + level.normal, [upright.rail, level.rail], budget);
            }
        }
        best
    }

    /// Whether one of the two L-shaped paths between the points is clear of wood.
    fn can_walk(&self, from: Vec2, to: Vec2) -> bool {
        [vec2(from.x, to.y), vec2(to.x, from.y)].into_iter().any(|elbow| {
            !self.touch(Rect::spanning(from, elbow)) && !self.touch(Rect::spanning(elbow, to))
        })
    }
}

/// The share of `step` at which it enters `rail`, whose box it touches, and that face's normal.
fn entry(rail: Rect, from: Vec2, step: Vec2) -> Option<(f64, Vec2)> {
    let (mut enters, mut leaves, mut normal) = (f64::NEG_INFINITY, 1.0_f64, None);
    for axis in [Vec2::X, Vec2::Y].into_iter().filter(|&axis| step.dot(axis) != 0.0) {
        let pace = step.dot(axis);
        let [low, high] = [rail.min, rail.max].map(|side| (side - from).dot(axis) / pace);
        if low.min(high) > enters {
            (enters, normal) = (low.min(high), Some(axis * -pace.signum()));
        }
        leaves = leaves.min(low.max(high));
    }
    normal.filter(|_| enters <= leaves).map(|normal| (enters, normal))
}

fn faces_of(rail: Rect, point: Vec2) -> [Face; 4] {
    [
        (-Vec2::X, point.x - rail.min.x),
        (Vec2::X, rail.max.x - point.x),
        (-Vec2::Y, point.y - rail.min.y),
        (Vec2::Y, rail.max.y - point.y),
    ]
    .map(|(normal, depth)| Face { rail, normal, depth })
}

fn off_lone_rail(rail: Rect, to: Vec2) -> RailBounce {
    let [first, others @ ..] = faces_of(rail, to);
    let Face { normal, depth, .. } = others
        .into_iter()
        .fold(first, |best, face| if face.depth < best.depth { face } else { best });
    RailBounce { position: to + normal * depth + normal * RAIL_CLEARANCE, normal }
}

//! The regions that a hole's picture is cut to.

use geo_core::putt::Patch;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::{Fairway, Island, Rail};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;

use crate::Figure;
use crate::region::Region;

/// The width of the wood round a green.
pub const RIM: f64 = 4.0;
/// The ground that reaches this near a glued side reaches the seam.
const AT_SEAM: f64 = 0.01;

/// A hole's ground and its wood.
pub(crate) struct Land {
    /// The fairway without its islands. Rails stand on it.
    pub floor: Region,
    /// The rim round the floor, and the rails.
    pub wood: Region,
    pub doorways: Vec<Doorway>,
}

/// A stretch of a glued side that is open.
#[derive(Clone, Copy)]
pub(crate) struct Doorway {
    /// Its ends, in the order that matches those of the doorway that it is glued to.
    pub ends: [Vec2; 2],
    pub outward: Vec2,
    /// 0 for left and right, and 1 for top and bottom.
    pub pair: usize,
}

impl Doorway {
    /// What lies beyond it, as far as `depth`.
    pub fn beyond(self, depth: f64) -> Rect {
        Rect::spanning(self.ends[0] - self.outward * AT_SEAM, self.ends[1] + self.outward * depth)
    }
}

impl Land {
    pub fn of(hole: &Hole) -> Self {
        let floor = Self::floor(hole);
        let (outer, rails) =
            (floor.grown(RIM), Region::any(hole.all::<Rail>().map(|it| (&it.0).into())));
        let doorways = doorways(hole, &floor.without(&rails));
        let openings = Region::any(doorways.iter().map(|it| it.beyond(2.0 * RIM).into()));
        // Where two doorways meet at a corner of the board, no wall is left between them.
        let is_open = |corner: &Vec2| {
            let ends = doorways.iter().flat_map(|it| it.ends);
            ends.filter(|end| end.distance(*corner) < 4.0 * AT_SEAM).count() > 1
        };
        let corners = hole.bounds().corners().into_iter().filter(is_open);
        let beyond = |corner: Vec2| {
            Rect::spanning(corner, corner + (corner - hole.bounds().centre())).grown(AT_SEAM).into()
        };
        let openings = openings.or(&Region::any(corners.map(beyond)));
        let rim = outer.without(&floor);
        let wood =
            if rails.is_empty() { rim } else { rails.and(&outer).or(&rim).rounded(0.8).or(&rim) };
        Self { floor, wood: wood.without(&openings), doorways }
    }

    pub fn floor(scene: &Scene) -> Region {
        let mut floor = Region::from(scene.bounds());
        if scene.all::<Fairway>().next().is_some() {
            floor = floor.and(&Region::odd(scene.all::<Fairway>().map(|it| it.0.outline())));
        }
        floor = floor.without(&Region::any(scene.all::<Island>().map(|it| (&it.0).into())));
        let islands = scene.all::<Island>().map(|it| &it.0);
        let (areas, is_floor) =
            (scene.all::<Fairway>().map(|it| &it.0).chain(islands), Self::floor_test(scene));
        let walls = Region::any(areas.flat_map(|area| hairlines(area, &is_floor)));
        if walls.is_empty() { floor } else { floor.without(&walls) }
    }

    /// A test of whether a point is on the [floor](Self::floor), which is much quicker to make.
    pub fn floor_test(scene: &Scene) -> impl Fn(Vec2) -> bool + use<> {
        let fairways: Vec<Patch> = scene.all::<Fairway>().map(|it| it.0.patch()).collect();
        let islands: Vec<Patch> = scene.all::<Island>().map(|it| it.0.patch()).collect();
        let bounds = scene.bounds();
        move |point| {
            let count = |all: &[Patch]| all.iter().filter(|it| it.contains(point)).count();
            bounds.contains(point)
                && (fairways.is_empty() || count(&fairways) % 2 == 1)
                && count(&islands) == 0
        }
    }
}

/// Strips along those edges of `area` that have open ground on both sides, as where two fairways
/// share a side. They stop the ball, but bound nothing that could be drawn.
pub(super) fn hairlines(area: &Area, is_open: impl Fn(Vec2) -> bool) -> Vec<Region> {
    const HALF_WIDTH: f64 = 0.7;
    let (points, mut strips) = (area.outline(), Vec::new());
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        let Some(across) = (to - from).direction().map(Vec2::perp) else { continue };
        let count = libm::ceil(from.distance(to)) as u32;
        let at = |step: f64| from.lerp(to, step / f64::from(count));
        for step in (0..count).map(f64::from) {
            if [0.05, -0.05].into_iter().all(|side| is_open(at(step + 0.5) + across * side)) {
                let ([start, end], side) =
                    ([at(step - 0.05), at(step + 1.05)], across * HALF_WIDTH);
                strips.push(
                    Figure::Polygon(vec![start + side, end + side, end - side, start - side])
                        .into(),
                );
            }
        }
    }
    strips
}

/// Where `open` ground reaches both sides of a seam.
fn doorways(hole: &Hole, open: &Region) -> Vec<Doorway> {
    let (Rect { min, max }, mut doorways) = (hole.bounds(), Vec::new());
    for pair in (0..2).filter(|&pair| hole.edges.seams()[pair]) {
        let (across, along) = if pair == 0 { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let (near, far) = (min.dot(across), max.dot(across));
        let spans = |side: f64| {
            let strip = open.and(&Region::band(across * (side - AT_SEAM), across, 2.0 * AT_SEAM));
            let spans = strip
                .figures()
                .map(|it| it.bounds())
                .map(|it| [it.min, it.max].map(|at| at.dot(along)));
            spans.collect::<Vec<_>>()
        };
        let opposite =
            |at: f64| if pair == 0 && hole.edges.flips() { min.y + max.y - at } else { at };
        let far_spans = spans(far);
        for ([low, high], other) in
            spans(near).into_iter().flat_map(|it| far_spans.iter().map(move |other| (it, other)))
        {
            let [first, second] = other.map(opposite);
            let shared = [high.min(first.max(second)), low.max(first.min(second))];
            if shared[0] > shared[1] {
                let ends = |side: f64, span: [f64; 2]| span.map(|at| across * side + along * at);
                doorways.push(Doorway { ends: ends(near, shared), outward: -across, pair });
                doorways.push(Doorway {
                    ends: ends(far, shared.map(opposite)),
                    outward: across,
                    pair,
                });
            }
        }
    }
    doorways
}

/// Points that are `spacing` apart in staggered rows over `area`. The rows follow one another along
/// the unit vector `way`, and each point comes with its row's number.
pub(super) fn lattice(area: Rect, way: Vec2, spacing: Vec2) -> impl Iterator<Item = (Vec2, i32)> {
    let reach = area.size().length() / 2.0;
    let [columns, rows] = [spacing.x, spacing.y].map(|step| (reach / step) as i32 + 1);
    let point = move |column: i32, row: i32| {
        let place = vec2(f64::from(column) + f64::from(row.rem_euclid(2)) / 2.0, row.into());
        area.centre() + way.perp() * (place.x * spacing.x) + way * (place.y * spacing.y)
    };
    let all = (-rows..=rows)
        .flat_map(move |row| (-columns..=columns).map(move |column| (point(column, row), row)));
    all.filter(move |&(at, _)| area.contains(at))
}

//! Families in which water guards the cup.

use geo_core::vec2;
use geo_levels::element::{Bank, Mirror, Rail, Sand, Water};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;
use geo_levels::shape::Conic;

use super::layout::{LEFT, RIGHT, beside, bow, disc, finish, green, hazard, oval, rail_across};
use crate::daily::flip::CENTRE;
use crate::rng::Rng;

/// One large pond, or two. A mirror follows the open shore, and a wall hides the cup from that
/// side.
pub(super) fn lagoon(rng: &mut Rng) -> Option<Hole> {
    let middle = vec2(rng.grid(42, 46, 2), rng.grid(70, 78, 4));
    let (wide, high) = (rng.grid(23, 25, 1), rng.grid(26, 32, 2));
    let cup = vec2(rng.grid(22, 34, 4), middle.y - high - rng.grid(12, 16, 2));
    let mut hole = green(vec2(rng.grid(26, 50, 8), 122.0), cup);
    let turn = rng.grid(-30, 30, 15);
    hole.add(Sand(oval(vec2(LEFT, middle.y), 20.0, high - 2.0, 0.0)));
    if rng.coin() {
        hole.add(Water(oval(middle, wide, high, turn)));
    } else {
        let lobe =
            |side: f64| oval(middle + vec2(0.0, side * high / 2.0), wide, high / 2.0 - 2.0, turn);
        hole.add_all([-1.0, 1.0].map(lobe).map(Water));
    }
    hole.add(Sand(disc(cup + vec2(25.0, 0.0), rng.grid(6, 8, 1))));
    hole.add(Bank(bow(cup, 9.0, rng.grid(0, 30, 15), rng.grid(140, 180, 20))));
    hole.add(Mirror(bow(vec2(34.0, middle.y), 50.0, 0.0, rng.grid(70, 110, 10))));
    finish(hole, rng)
}

/// Round ponds in staggered rows, with one row of sand instead.
pub(super) fn lily_pads(rng: &mut Rng) -> Option<Hole> {
    let tee = vec2(rng.grid(26, 74, 12), 122.0);
    let mut hole = green(tee, vec2(rng.grid(26, 74, 12), 20.0));
    let (wide_first, silted, spacing) = (rng.coin(), rng.below(3), rng.grid(22, 28, 2));
    // The radius that makes the hole a par 4, for each choice of the sand row.
    let radius = [7.5, 6.6, 7.0][silted];
    for row in 0..3 {
        let y = CENTRE.y + (row as f64 - 1.0) * spacing;
        let is_wide = (row % 2 == 0) == wide_first;
        let columns: &[f64] =
            if is_wide { &[26.0, 50.0, 74.0] } else { &[LEFT, 38.0, 62.0, RIGHT] };
        hole.add_all(columns.iter().map(|&x| hazard(row != silted, disc(vec2(x, y), radius))));
    }
    finish(hole, rng)
}

/// A slanting strip of land between two bays.
pub(super) fn causeway(rng: &mut Rng) -> Option<Hole> {
    let tee = vec2(rng.grid(24, 40, 8), 122.0);
    let mut hole = green(tee, vec2(rng.grid(60, 76, 8), rng.grid(18, 22, 4)));
    let (reach, high) = (rng.grid(36, 42, 2), rng.grid(12, 16, 2));
    let (apart, turn) = (high + rng.grid(6, 10, 2), rng.grid(-20, 0, 10));
    let beach = rng.grid(3, 4, 1);
    for centre in [vec2(LEFT, CENTRE.y + apart), vec2(RIGHT, CENTRE.y - apart)] {
        hole.add(Sand(oval(centre, reach + beach, high + beach, turn)));
        hole.add(Water(oval(centre, reach, high, turn)));
    }
    finish(hole, rng)
}

/// Two walls with gates out of line, and water in the chamber between them.
pub(super) fn canal_locks(rng: &mut Rng) -> Option<Hole> {
    let tee = vec2(rng.grid(26, 50, 8), 122.0);
    let mut hole = green(tee, vec2(rng.grid(50, 74, 8), rng.grid(20, 28, 4)));
    let (half, gate) = (rng.grid(16, 22, 2), rng.grid(11, 12, 1));
    let (offset, basin) = (rng.grid(10, 12, 1), rng.grid(8, 14, 2));
    for side in [-1.0, 1.0] {
        let (x, y) = (CENTRE.x - side * offset, CENTRE.y + side * half);
        hole.add_all([rail_across(y, LEFT, x - gate), rail_across(y, x + gate, RIGHT)].map(Rail));
        let x = if side < 0.0 { LEFT } else { RIGHT - basin };
        hole.add(Water(Area::Rect { x, y: CENTRE.y - half + 2.0, w: basin, h: 2.0 * half - 4.0 }));
    }
    match rng.below(3) {
        0 => hole.add(Sand(disc(CENTRE, rng.grid(6, 8, 1)))),
        1 => hole.add(Water(disc(CENTRE, 5.0))),
        _ => hole.add(Rail(Area::Rect { x: 46.0, y: 66.0, w: 8.0, h: 8.0 })),
    }
    finish(hole, rng)
}

/// The cup is at the focus of a parabolic mirror, behind a pond. The way from the tee is barred.
pub(super) fn amphitheatre(rng: &mut Rng) -> Option<Hole> {
    let vertex = vec2(rng.grid(46, 54, 4), 14.0);
    let cup = vertex + vec2(0.0, rng.grid(10, 14, 2));
    let mut hole = green(vec2(rng.grid(22, 30, 4), 122.0), cup);
    let half = rng.grid(20, 24, 2);
    hole.add(Mirror(Conic::Parabola { focus: cup, vertex, span: [-half, half] }));
    let pond = cup + vec2(0.0, rng.grid(18, 22, 2));
    hole.add(Water(oval(pond, rng.grid(10, 14, 2), 7.0, 0.0)));
    let distance = rng.grid(42, 48, 2);
    let (turns, wide): (&[f64], _) = rng.pick(&[
        (&[-19.0, 19.0][..], 12.0),
        (&[-26.0, 0.0, 26.0], 8.0),
        (&[-33.0, -11.0, 11.0, 33.0], 5.0),
    ]);
    for &turn in turns {
        hole.add(Sand(oval(beside(cup, distance, 90.0 + turn), wide, 5.0, turn)));
    }
    let (y, end) = (rng.grid(100, 108, 4), rng.grid(64, 70, 2));
    match rng.below(3) {
        0 => hole.add(Rail(rail_across(y, LEFT, end))),
        1 => hole.add(Bank(Conic::Flat { ends: [vec2(LEFT, y - 14.0), vec2(end, y + 4.0)] })),
        _ => hole.add(Water(oval(vec2(LEFT, y - 2.0), end - 24.0, 7.0, 0.0))),
    }
    finish(hole, rng)
}

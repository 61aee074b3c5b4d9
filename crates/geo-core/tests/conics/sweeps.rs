//! A sweep takes short cuts, and none may change a bit.

use geo_core::conic::{Arc, Segment};
use geo_core::trace::Ending;
use geo_core::well::{Well, WellKind};
use geo_core::{Board, Edges};

use crate::*;

const BOARD: Rect = Rect::new(0.0, 0.0, 100.0, 140.0);

/// A piece of any kind of curve, and a focus or an end of it.
fn piece(random: &mut Random) -> (Curve, Vec2) {
    let half = random.between(2.0, 30.0);
    let (foci, low) = (random.foci(half), random.between(-40.0, 30.0));
    let span = [low, low + random.scale(0.5, 60.0)];
    let ellipse = Ellipse::new(foci, half + random.scale(0.5, 30.0));
    let curve = match random.between(0.0, 5.0) as u32 {
        0 => Segment(foci[0], foci[1]).curve(),
        1 => ellipse.curve(),
        2 => Arc::new(ellipse, random.between(0.0, TAU), random.scale(0.5, 300.0)).curve(),
        3 => Parabola::new(foci[0], foci[1]).curve(span),
        _ => Hyperbola::new(foci, half * random.between(0.2, 0.9)).curve(span),
    };
    (curve, foci[0])
}

/// A board with some of everything, by a maker that takes the cup and its radius, and where to start.
fn course(case: usize, random: &mut Random) -> (impl Fn(Vec2, f64) -> Table + use<>, Vec2) {
    let edges = [Edges::Walls, Edges::Mobius, Edges::Torus, Edges::Klein, Edges::Walls][case % 5];
    let pieces: Vec<_> = (0..=case % 4).map(|_| piece(random)).collect();
    let (disc, block) = (random.point(), Rect::around(random.point(), 3.0));
    let kind = [Some(WellKind::BlackHole), Some(WellKind::Bowl), None][case % 3];
    // On a glued board, the well lies over a seam.
    let centre = vec2(if edges == Edges::Walls { 50.0 } else { 95.0 }, 70.0);
    let strength = random.between(0.3, 1.5);
    // From a focus, rays leave a parabola along its axis, where the quadratic is linear.
    let origin = if case % 7 < 3 { pieces[0].1 } else { random.point() };
    let make = move |cup, cup_radius| {
        let mut table = Table::new(Board { bounds: BOARD, edges }, cup, cup_radius, 6);
        pieces.iter().for_each(|&(curve, _)| table.add_mirror(curve));
        table.add_disc(disc, 3.0);
        table.add_block(block.corners());
        kind.inspect(|&kind| table.add_well(Well { kind, centre, radius: 15.0, strength }));
        table
    };
    (make, origin)
}

#[test]
fn a_sweep_gives_the_endings_of_its_rays_one_by_one() {
    let (mut random, mut seen) = (Random::new(1), Vec::new());
    for case in 0..600 {
        let (make, origin) = course(case, &mut random);
        let table = make(random.point(), 2.0);
        // Close neighbours keep together, and others part.
        let (first, step) = (random.between(0.0, 360.0), random.scale(0.01, 5.0));
        let fan = (0..=case % 300).map(|index| degrees(first + step * index as f64));
        let rays: Vec<_> = fan.map(|direction| (origin, direction)).collect();
        let endings: Vec<_> =
            rays.iter().map(|&(from, way)| table.trace(from, way, |_| {}).ending).collect();
        assert_eq!(table.sweep(&rays), endings, "case {case}");
        seen.extend(endings);
    }
    use Ending::*;
    for ending in [Holed, Blocked, Swallowed, Spent, OutOfCrossings, Lost] {
        assert!(seen.contains(&ending), "no ball was {ending:?}");
    }
}

/// The least cup that takes a ball depends on the last bits of its whole flight.
#[test]
fn a_sweep_agrees_at_the_very_edge_of_the_cup() {
    let (mut random, mut edges) = (Random::new(3), 0);
    for case in 0..600 {
        let ((make, origin), direction) = (course(case, &mut random), random.direction());
        let traced = |table: &Table| table.trace(origin, direction, |_| {});
        let cup = traced(&make(vec2(50.0, 1.0), 1e-9)).end + random.direction() * 0.01;
        let table = |bits| make(cup, f64::from_bits(bits));
        let drops = |bits| traced(&table(bits)).ending == Ending::Holed;
        let [mut small, mut large] = [1e-9, 0.02].map(f64::to_bits);
        if drops(small) || !drops(large) {
            continue;
        }
        while large - small > 1 {
            let middle = small.midpoint(large);
            if drops(middle) { large = middle } else { small = middle }
        }
        for table in [small, large].map(table) {
            assert_eq!(table.sweep(&[(origin, direction)]), [traced(&table).ending], "case {case}");
        }
        edges += 1;
    }
    assert!(edges > 300, "{edges}");
}

#[test]
fn no_leg_skips_a_curve_that_it_meets() {
    let (mut random, mut met) = (Random::new(2), 0);
    for _ in 0..CASES {
        let ((curve, _), origin) = (piece(&mut random), random.point());
        let mut table = Table::new(FIELD, NO_CUP, 1.0, 0);
        table.add_obstacle(curve);
        for direction in [(); 20].map(|()| random.direction()) {
            let flight = table.trace(origin, direction, |_| {});
            let blocked_after = (flight.ending == Ending::Blocked).then_some(flight.duration);
            assert_eq!(blocked_after, curve.hit(origin, direction).filter(|&it| it < 1500.0));
            met += usize::from(blocked_after.is_some());
        }
    }
    assert!(met > CASES, "{met}");
}

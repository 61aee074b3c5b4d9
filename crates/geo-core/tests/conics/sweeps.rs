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

#[test]
fn a_sweep_gives_the_flights_of_its_rays_one_by_one() {
    let (mut random, mut endings) = (Random::new(1), Vec::new());
    for case in 0..600 {
        let edges = [Edges::Walls, Edges::Walls, Edges::Torus, Edges::Klein][case % 4];
        let mut table = Table::new(Board { bounds: BOARD, edges }, random.point(), 2.0, 6);
        let pieces: Vec<_> = (0..=case % 5).map(|_| piece(&mut random)).collect();
        pieces.iter().for_each(|&(curve, _)| table.add_mirror(curve));
        table.add_disc(random.point(), 3.0);
        table.add_block(Rect::around(random.point(), 3.0).corners());
        if case % 3 == 0 {
            let centre = vec2(50.0, 70.0);
            table.add_well(Well { kind: WellKind::BlackHole, centre, radius: 9.0, strength: 1.0 });
        }
        // From a focus, rays leave a parabola along its axis, where the quadratic is linear.
        let origin = if case % 2 == 0 { pieces[0].1 } else { random.point() };
        let count = 1 + case % 150;
        let fan = (0..count).map(|step| degrees(360.0 * step as f64 / count as f64));
        let rays: Vec<_> = fan.map(|direction| (origin, direction)).collect();
        let flights: Vec<_> =
            rays.iter().map(|&(from, way)| table.trace(from, way, |_| {})).collect();
        assert_eq!(table.sweep(&rays), flights, "case {case}");
        endings.extend(flights.iter().map(|flight| flight.ending));
    }
    use Ending::*;
    for ending in [Holed, Blocked, Swallowed, Spent, OutOfCrossings, Lost] {
        assert!(endings.contains(&ending), "no ball was {ending:?}");
    }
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

//! Boards whose edges are glued.

use geo_core::conic::{Curve, Ellipse, Hyperbola, Parabola, Segment};
use geo_core::putt::rules::GREEN;
use geo_core::trace::{Ending, Leg, Path, Table};
use geo_core::well::{Well, WellKind};
use geo_core::{Board, Edges, Rect, Vec2, vec2};

use crate::{CASES, NO_CUP, Random, degrees, toward};

const GLUED: [Edges; 4] = [Edges::Cylinder, Edges::Mobius, Edges::Torus, Edges::Klein];

fn board(edges: Edges) -> Board {
    Board { bounds: GREEN, edges }
}

#[test]
fn a_ball_ends_where_the_manual_says() {
    let ends =
        [(14.0, 53.4118), (86.0, 53.4118), (86.0, 86.5882), (86.0, 53.4118), (86.0, 86.5882)];
    for (edges, end) in Edges::ALL.into_iter().zip(ends) {
        let table = Table::new(board(edges), NO_CUP, 1.0, 1).with_crossing_limit(1);
        let flight = table.trace(vec2(30.0, 100.0), degrees(-20.0), |_| {});
        let ending = if edges == Edges::Walls { Ending::Spent } else { Ending::OutOfCrossings };
        assert_eq!(flight.ending, ending);
        assert!(flight.end.distance(end.into()) < 1e-4, "{edges:?}: {flight:?}");
    }
}

/// Where the copy `column` to the right and `row` down has `point`, worked out apart from `Board`.
fn unfold(edges: Edges, [column, row]: [i32; 2], point: Vec2) -> Vec2 {
    let y = if edges.flips() && column % 2 != 0 { 140.0 - point.y } else { point.y };
    vec2(point.x + 72.0 * f64::from(column), y + 120.0 * f64::from(row))
}

/// A random scene, any part of which may run over a seam.
struct Scene {
    kind: usize,
    anchors: [Vec2; 2],
    block: Rect,
    well: Well,
    cup: Vec2,
}

impl Scene {
    fn new(random: &mut Random) -> Self {
        let (anchor, kind) = (random.point(), random.between(0.0, 4.0) as usize);
        let well = random.well(if kind % 2 == 0 { WellKind::Bowl } else { WellKind::BlackHole });
        let centre = vec2(random.between(14.0, 86.0), random.between(26.0, 114.0));
        Self {
            kind,
            anchors: [anchor, anchor + random.axis() * random.between(10.0, 20.0)],
            block: Rect::around(random.point(), 3.0),
            well: Well { centre, radius: random.between(6.0, 15.0), ..well },
            cup: random.spot(),
        }
    }

    fn mirror(&self, map: impl Fn(Vec2) -> Vec2, is_flipped: bool) -> Curve {
        let ([first, second], span) =
            (self.anchors.map(map), if is_flipped { [-14.0, 6.0] } else { [-6.0, 14.0] });
        match self.kind {
            0 => Segment(first, second).curve(),
            1 => Ellipse::new([first, second], 14.0).curve(),
            2 => Parabola::new(first, second).curve(span),
            _ => Hyperbola::new([first, second], 3.0).curve(span),
        }
    }

    fn glued(&self, edges: Edges, cup: Vec2) -> Table {
        let mut table = Table::new(board(edges), cup, 3.0, 3).with_crossing_limit(3);
        table.add_mirror(self.mirror(|point| point, false));
        table.add_block(self.block.corners());
        table.add_well(self.well);
        table
    }

    /// The same as one large board within walls, with no cup.
    fn unfolded(&self, edges: Edges) -> Table {
        let rows = if edges.seams()[1] { 5 } else { 0 };
        let reach = vec2(5.0 * 72.0, f64::from(rows) * 120.0);
        let bounds = Rect { min: GREEN.min - reach, max: GREEN.max + reach };
        let mut table = Table::new(bounds, NO_CUP, 3.0, 3).with_crossing_limit(3);
        for cell in (-5..=5).flat_map(|column| (-rows..=rows).map(move |row| [column, row])) {
            let map = |point| unfold(edges, cell, point);
            table.add_mirror(self.mirror(map, edges.flips() && cell[0] % 2 != 0));
            table.add_block(self.block.corners().map(map));
            table.add_well(Well { centre: map(self.well.centre), ..self.well });
        }
        table
    }

    fn is_clear(&self, edges: Edges, spot: Vec2) -> bool {
        let from = |centre| board(edges).distance(spot, centre);
        from(self.well.centre) > self.well.radius && from(self.block.centre()) > 5.0
    }
}

impl Random {
    fn spot(&mut self) -> Vec2 {
        vec2(self.between(14.0, 86.0), self.between(10.0, 130.0))
    }
}

#[test]
fn a_glued_board_plays_as_its_unfolded_copies_do() {
    let (mut random, mut tried, mut endings) = (Random::new(31), 0, Vec::new());
    while tried < 4 * CASES {
        let (scene, edges) = (Scene::new(&mut random), GLUED[tried / CASES]);
        let (glued, unfolded) = (scene.glued(edges, scene.cup), scene.unfolded(edges));
        for _ in 0..20 {
            let (tee, direction) = (random.spot(), random.direction());
            if !scene.is_clear(edges, tee) {
                continue;
            }
            tried += 1;
            let [path, plain] = [&glued, &unfolded].map(|table| Path::trace(table, tee, direction));
            let Path { flight, .. } = path;
            assert!(flight.duration <= plain.flight.duration + 1e-5, "{edges:?}: {path:?}");
            for time in [0.3, 0.7, 1.0].map(|share| share * flight.duration) {
                let apart = board(edges).distance(path.position(time), plain.position(time));
                assert!(apart < 1e-4, "{edges:?}: {apart} apart at {time} of {path:?}");
            }
            // The cup and the limit on crossings are all that can end it sooner.
            let from_cup = |point| board(edges).distance(point, scene.cup);
            match flight.ending {
                Ending::Holed => assert!(from_cup(flight.end) <= 3.0),
                Ending::OutOfCrossings => assert!(flight.crossings >= 2),
                Ending::Blocked | Ending::Spent | Ending::Swallowed | Ending::Lost => {
                    assert_eq!(flight.ending, plain.flight.ending);
                    assert!((flight.duration - plain.flight.duration).abs() < 1e-4);
                }
            }
            for leg in &path.legs[..path.legs.len() - 1] {
                let &Leg::Line([from, to]) = leg else { continue };
                assert!(from.distance(to) < 1e-6 || from_cup(from.lerp(to, 0.5)) > 3.0, "{path:?}");
            }
            endings.push(flight.ending);
        }
    }
    for ending in
        [Ending::Holed, Ending::Blocked, Ending::Spent, Ending::Swallowed, Ending::OutOfCrossings]
    {
        assert!(endings.iter().filter(|&&other| other == ending).count() > 200, "{ending:?}");
    }
}

#[test]
fn paths_reverse_over_seams() {
    let (mut random, mut tried) = (Random::new(32), 0);
    while tried < CASES {
        let (scene, edges) = (Scene::new(&mut random), GLUED[tried % 4]);
        let (table, tee) = (scene.glued(edges, NO_CUP), random.spot());
        let there = Path::trace(&table, tee, random.direction());
        let Some(&Leg::Line([from, to])) = there.legs.last() else { continue };
        if from.distance(to) < 1.0 || !scene.is_clear(edges, tee) {
            continue;
        }
        tried += 1;
        let back = Path::trace(&table, from.lerp(to, 0.5), toward(to, from));
        let home = back.position(there.flight.duration - from.distance(to) / 2.0);
        // A bounce steps back by 1e-9, and each tight curve or well after it magnifies that.
        let within = 1e-8 * libm::pow(100.0, (there.bounces.len() + there.orbits().count()) as f64);
        assert!(board(edges).distance(home, tee) < within, "{edges:?}: {there:?} and {back:?}");
    }
}

#[test]
fn a_ball_that_meets_a_corner_goes_on_from_the_right_one() {
    let tee = vec2(56.0, 100.0);
    // Each goes 30 right and 30 down into the corner, and then 10 and 10 more.
    let after = [(76.0, 120.0), (24.0, 120.0), (24.0, 20.0), (24.0, 20.0), (24.0, 120.0)];
    for ((edges, after), seams) in Edges::ALL.into_iter().zip(after).zip([0, 1, 1, 2, 2]) {
        let table = Table::new(board(edges), NO_CUP, 0.5, 2).with_crossing_limit(2);
        for x in [tee.x.next_down(), tee.x, tee.x.next_up(), tee.x - 1e-9, tee.x + 1e-9] {
            let path = Path::trace(&table, vec2(x, tee.y), toward(tee, GREEN.max));
            let time = 40.0 * std::f64::consts::SQRT_2;
            assert!(path.position(time).distance(after.into()) < 1e-6, "{edges:?}: {path:?}");
            let at_corner = path.timeline().take_while(|&(start, _)| start < time);
            let jumps = at_corner.filter(|(_, leg)| matches!(leg, Leg::Jump(_))).count();
            assert_eq!(jumps, seams, "{edges:?}");
        }
    }
}

#[test]
fn what_lies_along_a_seam_is_met_from_both_sides() {
    for edges in GLUED {
        let empty = Table::new(board(edges), NO_CUP, 1.0, 1);
        let (mut mirrored, mut blocked) = (empty.clone(), empty);
        mirrored.add_mirror(Segment(vec2(86.0, 20.0), vec2(86.0, 120.0)).curve());
        blocked.add_block(Rect::new(80.0, 20.0, 6.0, 100.0).corners());
        for angle in (-20..=20).flat_map(|step| [step, 180 + step]) {
            let fly = |table| Path::trace(table, vec2(50.0, 70.0), degrees(f64::from(angle)));
            assert_eq!((fly(&mirrored).bounces.len(), fly(&mirrored).flight.crossings), (1, 0));
            let end = fly(&blocked).flight;
            assert_eq!((end.ending, end.crossings), (Ending::Blocked, 0), "{edges:?} at {angle}");
        }
    }
}

#[test]
fn a_cup_over_a_seam_takes_a_ball_from_either_side_at_its_middle() {
    let table = Table::new(board(Edges::Mobius), vec2(14.5, 40.0), 1.5, 0).with_crossing_limit(0);
    for copy in [vec2(14.5, 40.0), vec2(86.5, 100.0)] {
        let flight = table.trace(vec2(50.0, 70.0), toward(vec2(50.0, 70.0), copy), |_| {});
        assert!(flight.ending == Ending::Holed && flight.end.distance(copy) < 1e-9, "{flight:?}");
    }
}

#[test]
fn a_seam_that_is_crossed_inside_a_well_counts() {
    let bowl = Well { kind: WellKind::Bowl, centre: vec2(84.0, 70.0), radius: 10.0, strength: 1.0 };
    for (limit, end) in [(1, 22.0), (2, 74.0)] {
        let mut table =
            Table::new(board(Edges::Cylinder), NO_CUP, 1.0, 0).with_crossing_limit(limit);
        table.add_well(bowl);
        let flight = table.trace(vec2(50.0, 70.0), Vec2::X, |_| {});
        assert_eq!((flight.ending, flight.crossings), (Ending::OutOfCrossings, limit));
        assert!(flight.end.distance(vec2(end, 70.0)) < 1e-9, "{flight:?}");
    }
}

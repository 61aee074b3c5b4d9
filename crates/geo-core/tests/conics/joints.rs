//! Where curves meet, nothing gets through.

use geo_core::conic::{Arc, Ellipse, Segment};
use geo_core::trace::{Ending, Surface, Table};
use geo_core::{Rect, Vec2, vec2};

use super::{CASES, NO_CUP, Random, degrees, fly, table_of, toward};

/// `direction`, and its neighbours one float step to each side.
fn and_neighbours(Vec2 { x, y }: Vec2) -> [Vec2; 5] {
    [(x, y), (x.next_up(), y), (x.next_down(), y), (x, y.next_up()), (x, y.next_down())]
        .map(Vec2::from)
}

/// Whether a ball stays among the mirrors until it has no bounce left.
fn stays_in(table: &Table, origin: Vec2, direction: Vec2) -> bool {
    let (bounces, flight) = fly(table, origin, direction);
    flight.ending == Ending::Spent && bounces.iter().all(|bounce| bounce.surface != Surface::Edge)
}

#[test]
fn nothing_escapes_through_a_joint_of_two_flat_mirrors() {
    let mut random = Random::new(14);
    for angle in [1.0, 30.0, 90.0, 170.0] {
        for _ in 0..CASES / 4 {
            let (joint, axis) = (random.point(), random.axis());
            let [a, b] = [axis, axis.rotated(degrees(angle))].map(|side| joint + side * 60.0);
            let sides = [Segment(a, joint), Segment(joint, b), Segment(a, b)];
            let table = table_of(sides.map(Segment::curve), 24);
            for share in [0.5, random.between(0.01, 0.99)] {
                let origin = joint.lerp(a.lerp(b, share), 0.7);
                for direction in and_neighbours(toward(origin, joint)) {
                    assert!(stays_in(&table, origin, direction), "{angle}° at {joint:?}");
                }
            }
        }
    }
}

#[test]
fn nothing_gets_in_through_a_joint_from_outside() {
    let mut random = Random::new(15);
    for angle in [30.0, 90.0, 170.0] {
        for _ in 0..CASES / 3 {
            let (joint, axis) = (random.point(), random.axis());
            let [a, b] = [axis, axis.rotated(degrees(angle))].map(|side| joint + side * 60.0);
            let mut table = table_of([Segment(a, joint), Segment(joint, b)].map(Segment::curve), 8);
            table.add_obstacle(Segment(a.lerp(joint, 0.5), b.lerp(joint, 0.5)).curve());
            let origin = joint.lerp(a.lerp(b, random.between(0.01, 0.99)), -0.7);
            for direction in and_neighbours(toward(origin, joint)) {
                let flight = table.trace(origin, direction, |_| {});
                assert!(flight.ending != Ending::Blocked || flight.duration > 2000.0, "{angle}°");
            }
        }
    }
}

#[test]
fn nothing_escapes_where_an_arc_meets_its_chord() {
    let mut random = Random::new(16);
    for _ in 0..CASES {
        let (ellipse, middle) = (random.ellipse().0, random.between(-3.0, 3.0));
        let arc = Arc::new(ellipse, middle, ellipse.radii().x * random.between(0.5, 3.5));
        let [a, b] = arc.ends().map(|t| ellipse.point(t));
        let table = table_of([arc.curve(), Segment(a, b).curve()], 12);
        let origin = a.lerp(b, 0.5).lerp(ellipse.point(middle), 0.5);
        for direction in and_neighbours(toward(origin, a)) {
            assert!(stays_in(&table, origin, direction), "{arc:?}");
        }
    }
}

#[test]
fn a_corner_of_the_board_sends_a_ball_straight_back() {
    let board = Rect::new(14.0, 10.0, 72.0, 120.0);
    let table = Table::new(board, NO_CUP, 1.0, 2);
    let mut random = Random::new(17);
    for _ in 0..CASES / 4 {
        let origin = board.grown(-0.1).clamp(random.point());
        for aim in board.corners().map(|corner| toward(origin, corner)) {
            for direction in and_neighbours(aim) {
                let (bounces, flight) = fly(&table, origin, direction);
                assert_eq!(flight.ending, Ending::Spent, "from {origin:?}");
                assert!(bounces[1].outgoing.distance(-direction) < 1e-12, "from {origin:?}");
            }
        }
    }
}

#[test]
fn a_mirror_laid_on_another_or_on_an_edge_reflects_once() {
    let mut random = Random::new(18);
    for _ in 0..CASES {
        let (ellipse, [first, second]) = random.ellipse();
        let twin = Ellipse::new([second, first], ellipse.radii().x);
        let table = table_of([ellipse.curve(), twin.curve()], 6);
        assert!(stays_in(&table, ellipse.centre(), random.direction()), "{ellipse:?}");

        let mut table = Table::new(Rect::new(-1.0, -1.0, 102.0, 142.0), NO_CUP, 1.0, 6);
        let (origin, direction) = (random.point(), random.direction());
        let bare = table.trace(origin, direction, |_| {});
        table.add_mirror(Segment(vec2(-1.0, -9.0), vec2(-1.0, 99.0)).curve());
        assert!(table.trace(origin, direction, |_| {}).end.distance(bare.end) < 1e-9);
    }
}

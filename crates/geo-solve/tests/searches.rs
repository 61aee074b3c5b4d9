//! The putting searches, on holes made for the purpose.

use approx::assert_abs_diff_eq;
use geo_core::putt::{Attempt, Pull};
use geo_core::vec2;
use geo_levels::element::Rail;
use geo_levels::element::{Bank, Mirror, Sand, Water};
use geo_levels::handle::HandleKind;
use geo_levels::hole::Hole;
use geo_levels::shape::Area;
use geo_levels::shape::Conic;
use geo_solve::Search;
use geo_solve::putt::{Banks, Planning, Rounds, RouteSearch, Solving, shortest_route};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn rect(x: f64, y: f64, w: f64, h: f64) -> Area {
    Area::Rect { x, y, w, h }
}

fn open() -> Hole {
    Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0))
}

fn with_rails(rails: &[Area]) -> Hole {
    let mut hole = open();
    hole.add_all(rails.iter().cloned().map(Rail));
    hole
}

fn u_turn() -> Hole {
    let mut hole = with_rails(&[rect(48.0, 46.0, 4.0, 84.0)]);
    (hole.tee, hole.cup) = (vec2(30.0, 120.0), vec2(70.0, 120.0));
    hole
}

/// Plays a route that must hole out with its last pull, and counts its bounces.
fn replay(hole: &Hole, route: &[Pull]) -> u32 {
    let (green, mut attempt) = (hole.green(), Attempt::new(hole.tee));
    let bounces = route.iter().map(|pull| attempt.play(&green, pull.vector()).bounces).sum();
    assert_eq!(attempt.score(), Some(route.len() as u32), "{hole:?}");
    bounces
}

#[test]
fn plain_holes_average_what_they_are_known_to() {
    let average = |hole, banks| Rounds::new(&hole, banks).finish().average();
    assert_abs_diff_eq!(average(open(), Banks::Allowed), 1.7, epsilon = 0.1);
    assert_abs_diff_eq!(average(u_turn(), Banks::Allowed), 2.7, epsilon = 0.15);
    assert_abs_diff_eq!(average(u_turn(), Banks::Forbidden), 3.4, epsilon = 0.2);
}

/// A hole whose tee and cup are the foci of a whole ellipse, with a wall between them.
fn oval_room() -> (Hole, Conic) {
    let foci = [vec2(45.0, 95.0), vec2(55.0, 45.0)];
    let mut hole = with_rails(&[rect(36.0, 68.0, 28.0, 4.0)]);
    (hole.tee, hole.cup) = foci.into();
    (hole, Conic::Ellipse { foci, size: 38.0 })
}

#[test]
fn a_mirror_gathers_putts_better_than_a_bank_and_the_table_knows_it() {
    let (open, ellipse) = oval_room();
    let (mut glass, mut wood) = (open.clone(), open);
    glass.add(Mirror(ellipse));
    wood.add(Bank(ellipse));
    let [glass, wood] = [glass, wood].map(|hole| {
        let average = Rounds::new(&hole, Banks::Allowed).finish().average();
        let table = Planning::new(&hole, Banks::Allowed).finish();
        assert_abs_diff_eq!(table.expected_strokes(hole.tee), average, epsilon = 0.15);
        for turn in 0..100 {
            let edge = ellipse.point(f64::from(turn) / 100.0);
            let [inside, outside] = [0.001, -0.001].map(|share| edge.lerp(hole.cup, share));
            assert!(table.expected_strokes(inside) < 3.0, "{inside:?}");
            assert!(table.expected_strokes(outside) > 19.0, "{outside:?}");
        }
        average
    });
    assert!(glass < 1.15 && wood > glass + 0.2, "{glass}, {wood}");
}

#[test]
fn a_curve_can_wall_off_the_cup() {
    // The slant runs through the middles of cells and of squares.
    let slant = Conic::Flat { ends: [vec2(10.0, 30.0), vec2(90.0, 110.0)] };
    let mut hole = open();
    hole.add(Bank(slant));
    assert_eq!(shortest_route(&hole), None);
    assert!(Planning::new(&hole, Banks::Allowed).finish().expected_strokes(hole.tee) > 19.0);
}

#[test]
fn a_ball_shut_in_a_speck_of_a_mirror_does_not_hang_the_search() {
    let mut hole = open();
    let cage = Conic::circle(hole.tee, 0.6);
    hole.add(Mirror(cage));
    assert_eq!(shortest_route(&hole), None);
}

#[test]
fn a_hole_with_pieces_is_also_played_without_them() {
    let (mut hole, ellipse) = oval_room();
    let bare = Rounds::new(&hole, Banks::Allowed).finish().average();
    hole.add(geo_levels::element::Piece::new(ellipse, ellipse, [HandleKind::Size]));
    let solution = Solving::new(&hole).finish().unwrap();
    assert_eq!(solution.average_unbuilt, Some(bare));
    assert!(solution.with_banks.average() < bare - 0.2);
    replay(&hole, &solution.route);
}

#[test]
fn the_table_predicts_the_rounds() {
    let mut hole = u_turn();
    hole.add(Water(rect(14.0, 10.0, 72.0, 14.0)));
    hole.add(Sand(rect(52.0, 70.0, 16.0, 20.0)));
    let expected = Planning::new(&hole, Banks::Allowed).finish().expected_strokes(hole.tee);
    let played = Rounds::new(&hole, Banks::Allowed).finish().average();
    assert_abs_diff_eq!(expected, played, epsilon = 0.15);
}

#[test]
fn an_open_hole_is_one_straight_putt() {
    let route = shortest_route(&open()).unwrap();
    assert_eq!((route.len(), replay(&open(), &route)), (1, 0));
}

#[test]
fn a_route_without_banks_touches_no_rail() {
    let hole = with_rails(&[rect(40.0, 66.0, 20.0, 4.0)]);
    let route = |banks| RouteSearch::new(&hole, banks).finish().unwrap();
    let (banked, plain) = (route(Banks::Allowed), route(Banks::Forbidden));
    assert_eq!((banked.len(), replay(&hole, &banked)), (1, 1));
    assert_eq!((plain.len(), replay(&hole, &plain)), (2, 0));
}

#[test]
fn a_route_threads_a_gap_narrower_than_the_grid() {
    let hole = with_rails(&[rect(14.0, 66.0, 10.0, 4.0), rect(24.5, 66.0, 61.5, 4.0)]);
    replay(&hole, &shortest_route(&hole).unwrap());
}

#[test]
fn a_cup_behind_wood_or_water_is_unreachable() {
    let across = rect(14.0, 66.0, 72.0, 4.0);
    let mut moated = open();
    moated.add(Water(across.clone()));
    for hole in [with_rails(&[across]), moated] {
        let nearest = Solving::new(&hole).finish().unwrap_err().nearest;
        assert!((70.0..75.0).contains(&nearest.y), "{nearest:?}");
    }
}

#[test]
fn a_hopeless_round_scores_ten() {
    let walled_off = with_rails(&[rect(14.0, 10.0, 72.0, 4.0), rect(14.0, 30.0, 72.0, 90.0)]);
    assert_eq!(Rounds::new(&walled_off, Banks::Allowed).finish().average(), 10.0);
}

#[test]
fn stepping_gives_the_same_result_with_progress_that_never_falls() {
    let mut search = Solving::new(&open());
    let mut progress = vec![search.progress()];
    let result = loop {
        let result = search.step();
        progress.push(search.progress());
        if let Some(result) = result {
            break result;
        }
    };
    assert!(progress.is_sorted() && progress.len() > 1_000);
    assert_eq!((progress[0], search.progress()), (0.0, 1.0));
    assert_eq!(search.step(), Some(result.clone()));
    assert_eq!(Solving::new(&open()).finish(), result);
}

#[test]
fn routes_on_random_holes_replay() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pieces = |count, lowest: f64| -> Vec<Area> {
        let mut within = |from: f64, to: f64| random.random_range(from..to);
        let piece = |_| {
            rect(within(14.0, 70.0), within(lowest, 100.0), within(4.0, 16.0), within(4.0, 16.0))
        };
        (0..count).map(piece).collect()
    };
    for _ in 0..30 {
        let mut hole = with_rails(&pieces(6, 30.0));
        hole.add_all(pieces(2, 30.0).into_iter().map(Water));
        // Sand that ends at the cup's rim, where a ray changes ground and stops at once.
        hole.add_all(pieces(3, 10.0).into_iter().chain([rect(40.0, 10.0, 20.0, 12.0)]).map(Sand));
        replay(&hole, &shortest_route(&hole).unwrap());
    }
}

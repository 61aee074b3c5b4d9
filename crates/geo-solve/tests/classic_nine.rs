//! Checks the Classic nine against the rules in `docs/contributors/levels.md`.

mod common;

use geo_levels::element::{ElementKind, Sand, Water};
use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;

use common::{course, replay, solve};
use geo_core::putt::rules::{GREEN, MIN_THICKNESS};
use geo_core::putt::{Green, Outcome, Pull};
use geo_core::{Vec2, vec2};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;
use geo_solve::putt::{ROUNDS, Solution, shortest_route, with_shot_error};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn holes() -> Vec<&'static Hole> {
    course("classic")
}

/// Each hole with its figures, worked out once for all the tests.
fn solved() -> &'static [(&'static Hole, Solution)] {
    static SOLVED: LazyLock<Vec<(&Hole, Solution)>> = LazyLock::new(|| solve(holes()));
    &SOLVED
}

fn averages() -> Vec<f64> {
    solved().iter().map(|(_, solution)| solution.with_banks.average()).collect()
}

/// How often the fallible player sinks the ball when it means this stroke.
fn risk(green: &Green, lie: Vec2, pull: Pull) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let shots =
        (0..1_000).map(|_| green.shoot(lie, with_shot_error(pull.into(), 1.0, 1, &mut random)));
    shots.filter(|shot| shot.outcome == Outcome::Water).count() as f64 / 1_000.0
}

/// Unit steps from tee to cup, round rails and water.
fn walk(hole: &Hole) -> u32 {
    let green = hole.green();
    let (mut queue, mut seen) = (VecDeque::from([(hole.tee, 0)]), HashSet::new());
    while let Some((point, steps)) = queue.pop_front() {
        if point.distance(hole.cup) < 1.0 {
            return steps;
        }
        let open = !green.in_wood(point) && !green.in_water(point);
        if open && seen.insert((point.x as u32, point.y as u32)) {
            queue.extend([Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|to| (point + to, steps + 1)));
        }
    }
    panic!("{} has no way to its cup", hole.name);
}

#[test]
fn nine_named_holes_make_par_31() {
    let holes = holes();
    let names: HashSet<_> = holes.iter().map(|hole| &hole.name).collect();
    assert_eq!((holes.len(), names.len()), (9, 9));
    assert!(names.iter().all(|name| name.chars().count() <= 14), "{names:?}");
    assert_eq!(holes.iter().map(|hole| hole.par).sum::<u32>(), 31);
}

#[test]
fn pieces_are_rectangles_on_the_green() {
    for hole in holes() {
        for piece in hole.elements.iter().map(|element| element.shape().area().unwrap().clone()) {
            let bounds = piece.bounds();
            assert!(matches!(piece, Area::Rect { .. }), "{}: {piece:?}", hole.name);
            assert_eq!(bounds.clipped_to(GREEN), bounds, "{}", hole.name);
            assert!(bounds.size().x.min(bounds.size().y) >= MIN_THICKNESS, "{}", hole.name);
        }
    }
}

#[test]
fn the_first_hole_is_an_open_par_two() {
    let first = holes()[0];
    assert_eq!(*first, Hole::new(&first.name, 2, vec2(50.0, 125.0), vec2(50.0, 22.0)));
}

#[test]
fn the_last_hole_is_the_only_par_five_and_the_longest_and_hardest() {
    let (holes, averages) = (holes(), averages());
    let (last, others) = holes.split_last().unwrap();
    assert_eq!(last.par, 5);
    assert!(
        last.of_kind(ElementKind::Rail).count() > 0 && last.of_kind(ElementKind::Sand).count() > 0
    );
    assert!(f64::from(walk(last)) > 2.0 * last.tee.distance(last.cup), "it winds");
    for (hole, average) in others.iter().zip(&averages) {
        assert!(hole.par < 5 && walk(hole) < walk(last) && *average < averages[8], "{}", hole.name);
    }
}

#[test]
fn every_par_is_fair() {
    for (hole, solution) in solved() {
        assert_eq!(solution.with_banks.rounds, ROUNDS);
        assert!(solution.is_fair(hole.par), "{}: {}", hole.name, solution.with_banks.average());
    }
}

#[test]
fn each_three_holes_are_harder_than_the_three_before() {
    let thirds: Vec<f64> = averages().chunks(3).map(|three| three.iter().sum()).collect();
    assert!(thirds.is_sorted_by(|before, after| before < after), "{thirds:?}");
}

#[test]
fn par_needs_a_bank_on_four_holes() {
    let banked = solved().iter().filter(|(hole, solution)| solution.needs_a_bank(hole.par));
    assert!(banked.count() >= 4);
}

#[test]
fn water_is_in_play_on_two_holes() {
    let wet = solved().iter().filter(|(_, solution)| solution.with_banks.splashes > ROUNDS / 20);
    assert!(wet.count() >= 2);
}

#[test]
fn sand_is_in_play_on_three_holes_and_costs_about_a_stroke() {
    let sandy: Vec<_> =
        solved().iter().filter(|(hole, _)| hole.of_kind(ElementKind::Sand).count() > 0).collect();
    assert!(sandy.len() >= 3);
    for (hole, Solution { with_banks: tally, .. }) in sandy {
        let cost = tally.sand_cost().unwrap();
        assert!(tally.bunkered > ROUNDS / 20, "{}: {tally:?}", hole.name);
        assert!((0.75..=1.25).contains(&cost), "{}: {cost}", hole.name);
    }
}

#[test]
fn the_shortest_routes_replay_under_par() {
    for (hole, solution) in solved() {
        assert!(replay(hole, &solution.route).len() < hole.par as usize, "{}", hole.name);
    }
}

#[test]
fn a_clean_line_makes_par_on_every_hole() {
    for hole in holes() {
        // A route that survives the sand being flooded never touches it.
        let mut flooded = hole.clone();
        flooded.remove_all(ElementKind::Sand);
        flooded.add_all(hole.all::<Sand>().map(|sand| Water(sand.0.clone())));
        let route = shortest_route(&flooded).unwrap();
        assert_eq!(replay(hole, &route), replay(&flooded, &route), "{}", hole.name);
        assert!(route.len() <= hole.par as usize, "{}", hole.name);
    }
}

#[test]
fn gambit_has_a_risky_double_bank_beside_a_safe_route_a_stroke_dearer() {
    let (hole, solution) = solved().iter().find(|(hole, _)| hole.name == "Gambit").unwrap();
    let green = hole.green();
    let (lie, pull, shot) = replay(hole, &solution.route)[0];
    assert_eq!(shot.bounces, 2);
    assert!(risk(&green, lie, pull) > 0.25, "{}", risk(&green, lie, pull));

    // With the ponds' lane flooded from side to side, the search has to go round.
    let mut cautious = (*hole).clone();
    cautious.add(Water(Area::Rect { x: 54.0, y: 44.0, w: 32.0, h: 64.0 }));
    let safe = replay(hole, &shortest_route(&cautious).unwrap());
    assert_eq!(safe.len(), solution.route.len() + 1);
    for (lie, pull, _) in safe {
        assert!(risk(&green, lie, pull) < 0.05, "{pull:?}: {}", risk(&green, lie, pull));
    }
}

//! Checks the Workshop course against the rules in `docs/contributors/levels.md`.

use std::collections::HashSet;
use std::sync::LazyLock;

use geo_core::Vec2;
use geo_core::putt::rules::GREEN;
use geo_levels::catalogue::{self, Entry};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::hole::Hole;
use geo_levels::round::Round;
use geo_levels::shape::Conic;
use geo_solve::Search;
use geo_solve::putt::{Banks, FAIR_MARGIN, Rounds, shortest_route};

/// How far a finger lands from where it was meant to.
const FINGER: f64 = 2.0;

fn entries() -> &'static [Entry<Hole>] {
    &catalogue::courses().iter().find(|course| course.id == "workshop").unwrap().entries
}

fn holes() -> impl Iterator<Item = &'static Hole> {
    entries().iter().map(|entry| &entry.level)
}

fn average(hole: &Hole, arrangement: &[Conic]) -> f64 {
    Rounds::new(&hole.built(arrangement), Banks::Allowed).finish().average()
}

/// Each hole's average with the stored mirror, worked out once for all the tests.
static BUILT: LazyLock<Vec<f64>> =
    LazyLock::new(|| holes().map(|hole| average(hole, &hole.solution())).collect());
/// The same with no mirror.
static UNBUILT: LazyLock<Vec<f64>> =
    LazyLock::new(|| holes().map(|hole| average(hole, &[])).collect());

/// The mirror that a round is played with, once each handle in turn is dragged to its place and
/// missed by the vector beside it.
fn dragged(entry: &Entry<Hole>, drags: impl IntoIterator<Item = (Handle, Vec2)>) -> Conic {
    let workshop = entry.level.scene.clone();
    let (mut arrangement, goal) = (workshop.start(), workshop.solution());
    for (handle, miss) in drags {
        // The pivot is what must arrive, since the other handle then swings this one round it.
        let place = if handle.kind == HandleKind::Move {
            workshop.handle_position(&arrangement, handle) + goal[0].pivot()
                - arrangement[0].pivot()
        } else {
            workshop.handle_position(&goal, handle)
        };
        arrangement[0] = workshop.drag(&arrangement, handle, place + miss).mirror;
    }
    let mut round = Round::new([entry.clone()]);
    assert!(round.arrange(&arrangement), "{}", entry.level.name);
    round.plays()[0].arrangement()[0]
}

fn free_handles(hole: &Hole) -> Vec<Handle> {
    hole.scene.clone().free_handles().collect()
}

/// Whether `mirror` is the stored one, but for the rounding of a placed mirror.
fn is_stored(hole: &Hole, mirror: Conic) -> bool {
    let mut pairs = hole.solution()[0].outline(8).into_iter().zip(mirror.outline(8));
    pairs.all(|(stored, placed)| stored.distance(placed) < 0.25)
}

#[test]
fn nine_named_holes_each_have_one_mirror_with_at_most_two_handles() {
    let names: HashSet<_> = holes().map(|hole| &hole.name).collect();
    assert_eq!((entries().len(), names.len()), (9, 9));
    for hole in holes() {
        assert!(hole.name.chars().count() <= 14, "{}", hole.name);
        assert!(hole.pieces().count() == 1 && free_handles(hole).len() <= 2, "{}", hole.name);
    }
}

#[test]
fn handles_start_clear_of_the_tee_the_rails_and_each_other() {
    for hole in holes() {
        let workshop = hole.scene.clone();
        let place = |handle| workshop.handle_position(&workshop.start(), handle);
        let places: Vec<_> = workshop.free_handles().map(place).collect();
        for &place in &places {
            assert!(place.distance(hole.tee) >= 14.0, "{}: {place:?}", hole.name);
            assert!(GREEN.grown(-4.0).contains(place), "{}: {place:?}", hole.name);
        }
        assert!(places.windows(2).all(|two| two[0].distance(two[1]) >= 12.0), "{}", hole.name);
    }
}

#[test]
fn one_drag_of_each_handle_builds_the_stored_mirror() {
    for entry @ Entry { level: hole, .. } in entries() {
        let mut drags: Vec<_> =
            free_handles(hole).into_iter().map(|handle| (handle, Vec2::ZERO)).collect();
        assert!(is_stored(hole, dragged(entry, drags.clone())), "{}", hole.name);
        if drags[0].0.kind == HandleKind::Focus1 {
            drags.reverse();
            assert!(is_stored(hole, dragged(entry, drags)), "{}, second focus first", hole.name);
        }
    }
}

#[test]
fn every_par_is_fair_and_the_putt_needs_touch() {
    for (hole, &average) in holes().zip(&*BUILT) {
        assert!((average - f64::from(hole.par)).abs() <= FAIR_MARGIN, "{}: {average}", hole.name);
        assert!(hole.par >= 2 && average >= 1.25, "{}: {average}", hole.name);
    }
}

#[test]
fn each_three_holes_are_harder_than_the_three_before() {
    let thirds: Vec<f64> = BUILT.chunks(3).map(|three| three.iter().sum()).collect();
    assert!(thirds.is_sorted_by(|before, after| before < after), "{thirds:?}");
}

#[test]
fn building_is_worth_a_stroke() {
    for ((hole, built), unbuilt) in holes().zip(&*BUILT).zip(&*UNBUILT) {
        let untouched = average(hole, &[hole.piece(0).start]);
        assert!(unbuilt - built >= 1.0, "{}: {built} against {unbuilt}", hole.name);
        assert!(untouched - built >= 1.0, "{}: {built} against {untouched}", hole.name);
    }
}

#[test]
fn a_clumsy_finger_keeps_most_of_the_gain() {
    for ((entry, built), unbuilt) in entries().iter().zip(&*BUILT).zip(&*UNBUILT) {
        let hole = &entry.level;
        for miss in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| way * FINGER) {
            // Two misses the same way would only shift the mirror, and never turn it.
            let mirror = dragged(entry, free_handles(hole).into_iter().zip([miss, miss.perp()]));
            if !is_stored(hole, mirror) {
                let kept = (unbuilt - average(hole, &[mirror])) / (unbuilt - built);
                assert!(kept > 0.5, "{}, missed by {miss:?}: {kept}", hole.name);
            }
        }
    }
}

#[test]
fn every_cup_can_be_reached_with_no_mirror() {
    for hole in holes() {
        assert!(shortest_route(&hole.built(&[])).is_some(), "{}", hole.name);
    }
}

//! The rules that the four courses with terrain keep.

#[expect(dead_code, reason = "a whole solution of each of these holes would take too long")]
mod common;
#[path = "common/medals.rs"]
mod medals;

use std::collections::BTreeSet;

use geo_core::Edges;
use geo_core::putt::Outcome;
use geo_levels::Theme;
use geo_levels::element::{Element, ElementKind, Fairway};
use geo_levels::hole::Hole;
use geo_levels::medal::Medal;
use geo_solve::Search;
use geo_solve::putt::{AceSearch, Banks, Rounds, Tally, shortest_route};

use common::{course, replay};

/// Half the error must save at least this many strokes, which is several times the sampling error.
const SKILL: f64 = 0.1;

fn played(rounds: &mut Rounds) -> Tally {
    loop {
        if let Some(tally) = rounds.step() {
            assert!(!tally.is_partial);
            return tally;
        }
    }
}

/// Holds `hole` to the rules of every hole. Returns the average of each medal's player, and whether it
/// has an ace to learn.
fn rate(hole: &Hole) -> ([f64; 3], bool) {
    let (name, par, mut rounds) =
        (&hole.name, hole.par as usize, Rounds::new(hole, Banks::Allowed));
    let tally = played(&mut rounds);
    let [shakier, steadier] =
        [Medal::Bronze, Medal::Gold].map(|it| played(&mut rounds.with_error(it.error())));
    assert!(tally.is_fair(hole.par), "{name} averages {}", tally.average());
    assert!(
        steadier.average() <= tally.average() - SKILL,
        "{name} is a lottery: {steadier:?}, {tally:?}"
    );

    let safe = replay(hole, &rounds.plan());
    assert!(
        safe.len() <= par && safe.iter().all(|(.., shot)| shot.outcome != Outcome::Water),
        "{name}"
    );
    let ace = AceSearch::new(hole).finish();
    let bold = ace.map(|ace| vec![ace.pull]).or_else(|| shortest_route(hole)).unwrap();
    assert!(replay(hole, &bold).len() < par, "{name} has no way that saves a stroke");
    ([shakier, tally, steadier].map(|it| it.average()), ace.is_some_and(|ace| ace.is_learnable()))
}

/// `brings` is the labels of the elements that the course is about.
fn keeps_the_rules(id: &str, theme: Theme, brings: &[&str]) {
    let holes = course(id);
    assert!(
        holes.len() == 9 && holes.iter().all(|hole| hole.theme == theme && !hole.tip.is_empty())
    );
    let brought = |hole: &Hole| -> BTreeSet<&str> {
        let seam = (hole.edges != Edges::Walls).then_some("seam");
        let label =
            |it: &Element| if it.kind() == ElementKind::Mirror { "mirror" } else { it.label() };
        hole.elements.iter().map(label).chain(seam).filter(|it| brings.contains(it)).collect()
    };
    let mut known = BTreeSet::new();
    for hole in &holes {
        assert!((&brought(hole) - &known).len() <= 1, "{} brings two things at once", hole.name);
        known.extend(brought(hole));
    }
    assert_eq!(known.len(), brings.len(), "only {known:?} are there");
    assert!(brought(holes[8]).len() >= 3, "the last hole combines too little");

    let (averages, aces): (Vec<_>, Vec<_>) = holes.into_iter().map(rate).unzip();
    medals::check(id, &averages);
    let usual = |hole: &[f64; 3]| hole[Medal::Silver as usize];
    let thirds: Vec<f64> = averages.chunks(3).map(|third| third.iter().map(usual).sum()).collect();
    assert!(thirds.is_sorted(), "{averages:?}");
    assert!(aces.iter().filter(|&&ace| ace).count() >= 3, "{aces:?}");
}

#[test]
fn garden() {
    keeps_the_rules("garden", Theme::Garden, &["slope", "hill", "tunnel"]);
}

#[test]
fn funfair() {
    keeps_the_rules("funfair", Theme::Funfair, &["bumper", "boost", "windmill", "gate"]);
}

#[test]
fn glacier() {
    keeps_the_rules("glacier", Theme::Glacier, &["ice", "lake", "seam"]);
}

#[test]
fn deep_space() {
    keeps_the_rules("deep-space", Theme::DeepSpace, &["bowl", "black-hole", "mirror"]);
}

#[test]
fn every_hole_has_a_silhouette_of_its_own() {
    let holes: Vec<_> =
        ["garden", "funfair", "glacier", "deep-space"].into_iter().flat_map(course).collect();
    let silhouette = |hole: &&Hole| -> Vec<bool> {
        assert!(hole.all::<Fairway>().next().is_some(), "{}", hole.name);
        let green = hole.green();
        let points = (0..36 * 60).map(|it| {
            geo_core::vec2(15.0 + f64::from(it % 36) * 2.0, 11.0 + f64::from(it / 36) * 2.0)
        });
        points.map(|point| green.in_wood(point)).collect()
    };
    let silhouettes: Vec<_> = holes.iter().map(silhouette).collect();
    for (index, first) in silhouettes.iter().enumerate() {
        for (other, second) in silhouettes[..index].iter().enumerate() {
            let differing = first.iter().zip(second).filter(|(a, b)| a != b).count();
            assert!(
                differing > first.len() / 12,
                "{} is like {}",
                holes[index].name,
                holes[other].name
            );
        }
    }
}

#[test]
fn the_fallible_player_does_not_repeat_a_stroke_that_sinks() {
    let hole = Hole::from_ron(include_str!("samples/sinking-habit.ron")).unwrap();
    let tally = played(&mut Rounds::new(&hole, Banks::Allowed));
    assert!(tally.splashes < tally.rounds, "{tally:?}");
}

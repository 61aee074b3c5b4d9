//! The holes of Endless.

use std::collections::BTreeSet;

use geo_levels::hole::Hole;
use geo_levels::{Level, Theme, link};
use geo_solve::Search;
use geo_solve::endless::EndlessHole;
use geo_solve::putt::{Banks, Rounds, shortest_route};

fn hole(seed: u32, earlier: u32) -> Hole {
    EndlessHole::new(seed, earlier).finish()
}

#[test]
fn a_run_visits_every_theme_and_repeats_no_hole() {
    let holes: Vec<_> = (0..14).map(|earlier| hole(1, earlier)).collect();
    assert!(Theme::ALL.iter().all(|&theme| holes.iter().any(|hole| hole.theme == theme)));
    assert_eq!(holes.iter().map(Hole::fingerprint).collect::<BTreeSet<_>>().len(), holes.len());
    assert!(hole(1, 5) == holes[5] && hole(2, 5) != holes[5]);
}

#[test]
fn any_hole_can_be_holed_within_par_and_sent_as_a_link() {
    for (seed, earlier) in (0..12).map(|it| (it * 7919, it * 3)).chain([(u32::MAX, u32::MAX)]) {
        let mut hole = hole(seed, earlier);
        hole.proof = shortest_route(&hole).unwrap();
        assert!(hole.proof.len() as u32 <= hole.par, "{seed}, {earlier}");
        let level = Level::Hole(hole);
        assert_eq!(link::open(&link::write(&level, None)), Ok(level));
    }
}

#[test]
fn early_holes_give_strokes_and_late_ones_are_harder_and_take_them() {
    let means = |earlier| {
        let holes = [3, 4, 5].map(|seed| hole(seed, earlier));
        let strokes = holes.iter().map(|hole| Rounds::new(hole, Banks::Allowed).finish().average());
        (
            strokes.sum::<f64>() / 3.0,
            holes.iter().map(|hole| f64::from(hole.par)).sum::<f64>() / 3.0,
        )
    };
    let (early, late) = (means(0), means(30));
    assert!(
        early.0 < early.1 && late.0 > late.1 + 0.4 && late.0 > early.0 + 1.0,
        "{early:?}, {late:?}"
    );
}

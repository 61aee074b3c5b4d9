//! Verdicts and paths.

use geo_core::conic::Segment;
use geo_core::trace::{Ending, Surface};
use geo_levels::puzzle::Verdict;

use super::{assert_near, at, demo_with, level_of, samples};

/// A piece that is out of the way.
const ASIDE: &str = r#""p":[[["o",-0.9,0.9,-0.6,0.9],["o",-0.9,0.9,-0.6,0.9],[]]]"#;

#[test]
fn verdicts_and_counts_are_geogolfs() {
    for (level, row) in samples() {
        let proof = level.proof();
        let verdict = match proof.verdict {
            Verdict::Accepted => "accepted",
            Verdict::SolutionDoesNotWin => "solution-does-not-win",
            Verdict::StartAlreadyWins => "start-already-wins",
            other @ (Verdict::SolutionUnreachable | Verdict::Outdated | Verdict::OverBudget) => {
                panic!("GeoGolf never says {other:?}")
            }
        };
        let counts = [proof.holed_start, proof.holed_solution, proof.balls];
        assert_eq!(verdict, row[2], "{}", row[0]);
        assert_eq!(counts.map(|count| count.to_string()), row[3..], "{}", row[0]);

        let [start, solution] = [level.puzzle().start(), level.puzzle().solution()];
        assert!(level.allows(&start) && level.allows(&solution), "{}", row[0]);
        assert_eq!([level.check(&start).holed(), level.check(&solution).holed()], counts[..2]);
    }
}

#[test]
fn balls_bounce_on_the_mirrors_as_they_are_drawn() {
    let mut bounces = 0;
    for (level, row) in samples() {
        let puzzle = level.puzzle();
        let mirrors = [puzzle.start(), puzzle.fixed_curves().collect()].concat();
        for bounce in level.check(&puzzle.start()).balls.iter().flat_map(|ball| &ball.bounces) {
            let Surface::Mirror(index) = bounce.surface else { continue };
            let outline = mirrors[index].outline(400);
            let mut nearest =
                outline.windows(2).map(|side| Segment(side[0], side[1]).nearest(bounce.at));
            assert!(nearest.any(|point| point.distance(bounce.at) < 0.05), "{}", row[0]);
            bounces += 1;
        }
    }
    assert!(bounces > 200, "{bounces}");
}

#[test]
fn parabolas_and_hyperbolas_are_drawn_to_their_ends() {
    let end = |shape| level_of(shape, "").puzzle().start()[0].point(0.0);
    assert_near(end(r#"["p",0.25,0,0,0]"#), at(0.36, 0.6), 1e-9);
    let expected = at(0.3 * libm::cosh(0.8), 0.4 * libm::sinh(0.8));
    assert_near(end(r#"["h",-0.5,0,0.5,0,0.3]"#), expected, 1e-9);
}

#[test]
fn an_all_round_shot_turns_with_the_first_piece() {
    let level = demo_with(r#""s":0,"p":[[["o",0,0,1,0],["o",0,0,0,1],[]]]"#).unwrap();
    let [start, solution] = [level.puzzle().start(), level.puzzle().solution()]
        .map(|pieces| level.check(&pieces).sweep);
    for (before, after) in start.iter().zip(&solution) {
        assert_near(after.0.direction, -before.0.direction.perp(), 1e-9);
    }
    // The ring round the tee is drawn clockwise.
    assert!(start.windows(2).all(|pair| pair[0].0.direction.cross(pair[1].0.direction) > 0.0));
}

#[test]
fn single_balls_end_as_in_geogolf() {
    for (entries, ending, bounces) in [
        (r#""b":[0,0],"h":[0,0.5],"o":[]"#, Ending::Spent, 3),
        // A ball on an edge does not meet it.
        (r#""b":[1,0],"h":[0,0.5],"o":[]"#, Ending::Lost, 0),
        // Along a segment, and not off it.
        (r#""b":[0,0],"h":[0.9,0],"o":[["o",0.2,0,0.6,0]]"#, Ending::Holed, 0),
        // A mirror does not shield the cup.
        (r#""b":[0,0],"h":[0.58,0],"o":[["o",0.5,-0.5,0.5,0.5]]"#, Ending::Holed, 0),
        (r#""b":[0,0],"h":[0.59,0],"o":[["o",0.5,-0.5,0.5,0.5]]"#, Ending::Spent, 3),
        // Only one of two mirrors reflects at their joint, so the ball goes up and not back.
        (r#""b":[0,0],"h":[0.5,0.7],"o":[["o",0,-0.5,0.5,0],["o",0,0.5,0.5,0]]"#, Ending::Holed, 1),
    ] {
        let level = demo_with(&format!(r#"{ASIDE},"s":[0],{entries}"#)).unwrap();
        let ball = &level.check(&level.puzzle().start()).balls[0];
        assert_eq!((ball.flight.ending, ball.bounces.len()), (ending, bounces), "{entries}");
    }
}

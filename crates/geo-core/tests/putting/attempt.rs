//! Counting strokes.

use geo_core::putt::rules::GREEN;
use geo_core::putt::{Attempt, Green, Outcome};
use geo_core::{Rect, Vec2, vec2};

const TEE: Vec2 = vec2(50.0, 125.0);
const ACE: Vec2 = vec2(0.0, 28.0);
const INTO_THE_POND: Vec2 = vec2(10.0, 0.0);

fn green() -> Green {
    let mut green = Green::new(GREEN, vec2(50.0, 22.0));
    green.add_water(Rect::new(14.0, 90.0, 16.0, 40.0));
    green
}

#[test]
fn water_costs_a_penalty_and_returns_the_ball_to_its_last_rest() {
    let mut attempt = Attempt::new(TEE);
    let rest = attempt.play(&green(), vec2(0.0, 3.0)).end;
    assert_ne!(rest, TEE);
    let splash = attempt.play(&green(), INTO_THE_POND);
    assert_eq!((splash.outcome, splash.end), (Outcome::Water, rest));
    assert_eq!((attempt.lie(), attempt.strokes(), attempt.score()), (rest, 3, None));
}

#[test]
fn a_short_pull_costs_nothing() {
    let mut attempt = Attempt::new(TEE);
    let shot = attempt.play(&green(), vec2(1.0, 1.0));
    assert_eq!((shot.outcome, shot.frames, shot.end), (Outcome::Ignored, 0, TEE));
    assert_eq!(attempt, Attempt::new(TEE));
}

#[test]
fn a_holed_ball_takes_no_more_strokes() {
    let mut attempt = Attempt::new(TEE);
    attempt.play(&green(), ACE);
    assert_eq!(attempt.play(&green(), ACE).outcome, Outcome::Ignored);
    assert!(attempt.is_holed() && !attempt.give_up());
    assert_eq!(attempt.score(), Some(1));
}

#[test]
fn giving_up_scores_ten_or_the_strokes_taken() {
    for (splashes, score) in [(4, None), (5, Some(10)), (6, Some(12))] {
        let mut attempt = Attempt::new(TEE);
        for _ in 0..splashes {
            attempt.play(&green(), INTO_THE_POND);
        }
        assert_eq!(attempt.score(), None, "no number of strokes ends a hole by itself");
        assert_eq!(attempt.give_up(), score.is_some());
        assert_eq!((attempt.score(), attempt.is_holed()), (score, false));
        assert_eq!(attempt.play(&green(), ACE).outcome == Outcome::Ignored, score.is_some());
    }
}

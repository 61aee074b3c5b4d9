//! Medals, records, first attempts and runs of Endless.

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_levels::Date;
use geo_levels::catalogue::{Course, Entry, courses};
use geo_levels::hole::Hole;
use geo_levels::round::Round;
use geo_save::{Document, FIRST_BUDGET, FULL_BUDGET, Feat, Grade, Run, Save};

const DAY: Date = Date::new(2027, 3, 9).unwrap();

fn open(par: u32) -> Hole {
    Hole::new("Open", par, vec2(50.0, 125.0), vec2(50.0, 22.0))
}

/// Plays `dribbles` that go nowhere, and then holes out.
fn played(mut round: Round, dribbles: usize) -> Round {
    for index in 0..dribbles {
        round.strike(Pull::rounded(vec2([1.5, -1.5][index % 2], 0.0)).unwrap());
    }
    let lie = round.plays()[0].attempt().lie();
    round.strike(Pull::rounded((lie - vec2(50.0, 22.0)).direction().unwrap() * 28.0).unwrap());
    round
}

#[test]
fn only_the_first_attempt_and_the_first_solve_count_for_the_day() {
    let (mut save, entry) = (Save::default(), Entry::hole(&DAY.daily_id(), open(3)));
    for (dribbles, grade) in [(3, Grade::Helped), (0, Grade::Unaided)] {
        let round = played(Round::new([entry.clone()]), dribbles);
        save.record_daily_hole(DAY, DAY, &round);
        save.record_round(&Course::of("daily", vec![entry.clone()]), &round);
        save.record_daily_puzzle(DAY, DAY, grade);
    }
    let day = Save::from_ron(&save.to_ron()).unwrap().day(DAY);
    assert_eq!((day.score, day.star, save.best_hole(&entry.key)), (Some(4), Some(false), Some(1)));
}

#[test]
fn a_save_of_version_1_has_the_scores_stars_aces_and_streak_that_it_earned() {
    let done = |day| format!("\"2027-01-{day:02}\": (hole: true, puzzle: true, on_time: true)");
    let days: Vec<_> = (1..=15).map(done).collect();
    let opener = courses()[0].entries[0].key.fingerprint().bits();
    let save = Save::from_ron(&format!(
        r#"(version: 1, settings: (volume: 0), best_holes: {{("daily-2027-01-02", 7): 3, ("opener", {opener}): 1}},
        marks: {{("daily-2027-01-02", 9): Unaided, ("daily-2027-01-03", 9): Helped}}, days: {{{}}})"#,
        days.join(",")
    ))
    .unwrap();
    let [second, third] = [2, 3].map(|day| save.day(Date::new(2027, 1, day).unwrap()));
    assert_eq!((second.score, second.star, third.star), (Some(3), Some(true), Some(false)));
    assert_eq!(
        (save.streak(DAY), save.longest_streak(), save.feat(Feat::Streak)),
        (0, 15, [14, 14])
    );
    assert_eq!((save.feat(Feat::Aces), save.feat(Feat::Birdies)), ([1, 18], [1, 9]));
    assert_eq!(save.settings.music_volume(), 0);
}

#[test]
fn a_finished_round_counts_once_however_often_it_is_stored_or_imported() {
    let (mut save, course) = (Save::default(), &courses()[0]);
    let mut round = Round::new(course.entries.clone());
    while round.current().is_some() {
        if !round.give_up() {
            round.strike(Pull::rounded(vec2(1.5, 0.0)).unwrap());
        }
    }
    for expected in [1, 2] {
        (0..2).for_each(|_| save.record_round(course, &round));
        save.absorb(&save.clone());
        assert_eq!((save.rounds_finished(course), save.medal(course)), (expected, None));
        save.close_round(course);
    }
}

#[test]
fn par_refills_a_run_up_to_its_cap_and_the_last_stroke_may_save_it() {
    let mut run = Run::new(1, open(3));
    for (dribbles, left) in [(2, FIRST_BUDGET), (0, 8), (0, FULL_BUDGET), (8, 3)] {
        run.round = played(run.round.clone(), dribbles);
        assert_eq!((run.strokes_left(&run.round), run.is_over()), (left, false));
        run = run.on_to(open(3));
    }
    for _ in 0..3 {
        run.round.strike(Pull::rounded(vec2(1.5, 0.0)).unwrap());
    }
    assert!(run.is_over() && run.holed() == 4);

    let (mut ended, mut begun) = (Save::default(), Save::default());
    ended.record_run(&run);
    begun.record_run(&Run::new(2, open(2)));
    ended = Save::from_ron(&ended.to_ron()).unwrap();
    ended.absorb(&begun);
    assert_eq!((ended.best_run(), ended.run()), (4, begun.run()));
}

#[test]
fn importing_an_older_copy_of_a_lost_run_does_not_bring_it_back() {
    let (mut run, mut exported) = (Run::new(1, open(3)), Save::default());
    exported.record_run(&run);
    while !run.is_over() {
        run.round.strike(Pull::rounded(vec2(1.5, 0.0)).unwrap());
    }
    let mut save = exported.clone();
    save.record_run(&run);
    save.absorb(&exported);
    assert_eq!(save.run(), Some(&run));
}

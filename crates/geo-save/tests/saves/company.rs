//! Pass-and-play, and the streak of dailies.

use geo_core::putt::Pull;
use geo_core::{Vec2, vec2};
use geo_levels::Date;
use geo_levels::catalogue::{Entry, courses};
use geo_levels::hole::Hole;
use geo_levels::party::Party;
use geo_levels::round::Round;
use geo_save::{Document, Grade, Save};

fn party(names: &[&str]) -> Option<Party> {
    let open = Entry::hole("open", Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0)));
    Party::new(names.iter().map(|&name| name.into()), &Round::new(vec![open; 3])).ok()
}

/// Whoever is up holes out in this many strokes. Returns their name.
fn play(party: &mut Party, strokes: usize) -> String {
    let up = party.up().unwrap();
    let mut round = party.players()[up].round.clone();
    for pull in std::iter::repeat_n(1.5, strokes - 1).chain([19.0]) {
        assert_eq!(party.up(), Some(up), "a hole is played to its end");
        round.strike(Pull::rounded(vec2(0.0, pull)).unwrap());
        party.record(up, &round);
    }
    party.players()[up].name.clone()
}

#[test]
fn the_lowest_score_has_the_honour_and_a_tie_keeps_its_order() {
    let mut party = party(&["Ann", "Bo", "Cy"]).unwrap();
    let order = [3, 1, 2, 2, 2, 1, 1, 2, 3].map(|strokes| play(&mut party, strokes));
    assert_eq!(order, ["Ann", "Bo", "Cy", "Bo", "Cy", "Ann", "Ann", "Bo", "Cy"]);
    assert_eq!(party.up(), None);
    let leaders: Vec<_> = party.leaders().iter().map(|player| &player.name).collect();
    assert_eq!(leaders, ["Ann", "Bo"]);
}

#[test]
fn a_party_is_two_to_four() {
    let sizes = (0..6).map(|size| party(&["Ann"; 5][..size]).is_some());
    assert_eq!(sizes.collect::<Vec<_>>(), [false, false, true, true, true, false]);
}

#[test]
fn the_wildest_rounds_of_four_friends_on_every_course_are_read_back() {
    let mut save = Save::default();
    for course in courses() {
        let (mut round, mut turns) = (Round::new(course.entries.clone()), (1..).map(f64::from));
        let mut party = Party::new(["Ann", "Bo", "Cy", "Di"].map(String::from), &round).unwrap();
        while round.current().is_some_and(|hole| hole < 8) {
            let pull = Pull::rounded(Vec2::from_angle(turns.next().unwrap()) * 27.0).unwrap();
            let _ = round.give_up() || round.strike(pull).is_some();
        }
        (0..4).for_each(|player| party.record(player, &round));
        save.record_party(course, &party);
        save.record_round(course, &round);
    }
    let (read, report) = Save::read(&save.to_ron()).unwrap();
    assert!(report.set_aside.is_empty() && read == save, "{report:?}");
}

#[test]
fn a_streak_counts_days_that_were_done_on_the_day() {
    let day = |day| Date::new(2026, 12, 31).unwrap().plus_days(day);
    let (mut save, mut party) = (Save::default(), party(&["Ann", "Bo"]).unwrap());
    save.record_daily_hole(day(0), day(0), &party.players()[0].round);
    assert_eq!(save.streak(day(0)), 0, "nothing has been holed");
    play(&mut party, 1);
    let holed = party.players()[0].round.clone();
    save.record_daily_hole(day(0), day(0), &holed);
    save.record_daily_puzzle(day(1), day(1), Grade::Unaided);
    assert_eq!([1, 2, 3, 4].map(|today| save.streak(day(today))), [2, 2, 2, 0]);
    save.record_daily_hole(day(2), day(4), &holed);
    save.record_daily_hole(day(4), day(4), &holed);
    assert_eq!(save.streak(day(4)), 1, "a day made up later mends nothing");
    assert!(save.day(day(2)).hole && !save.day(day(2)).puzzle);
}

fn day(number: i32) -> Date {
    Date::new(2027, 1, 1).unwrap().plus_days(number)
}

/// The streak on the last of some days, each of which was played (`x`) or missed (`.`).
fn streak_of(days: &str) -> usize {
    let mut save = Save::default();
    for (number, _) in (0..).zip(days.chars()).filter(|&(_, mark)| mark == 'x') {
        save.record_daily_puzzle(day(number), day(number), Grade::Unaided);
    }
    save.streak(day(days.len() as i32 - 1))
}

#[test]
fn one_missed_day_a_week_is_forgiven() {
    let cases = [("xx.x", 3), ("xx..x", 1), ("x.xxxxx.x", 1), ("x.xxxxxx.x", 8), ("xxx..", 3)];
    assert_eq!(cases.map(|(days, _)| (days, streak_of(days))), cases);
}

#[test]
fn a_daily_counts_for_the_day_that_it_was_opened() {
    let mut save = Save::default();
    for number in 0..4 {
        save.open_daily(day(number), day(number));
        save.record_daily_puzzle(day(number), day(number + 1), Grade::Unaided);
    }
    assert_eq!(save.streak(day(4)), 4);
    save.open_daily(day(4), day(5));
    save.record_daily_puzzle(day(4), day(5), Grade::Unaided);
    assert!(!save.day(day(4)).on_time, "it was opened a day late");
}

#[test]
fn a_flight_to_the_west_keeps_the_day_that_was_done_before_it() {
    let mut save = Save::default();
    (0..3).for_each(|number| save.record_daily_puzzle(day(number), day(number), Grade::Unaided));
    assert_eq!(save.streak(day(1)), 3);
}

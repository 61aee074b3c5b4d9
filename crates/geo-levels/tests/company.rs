//! Pass-and-play, and the streak of dailies.

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_levels::Date;
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;
use geo_levels::party::Party;
use geo_levels::round::Round;
use geo_levels::save::Save;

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
fn a_streak_counts_days_that_were_done_on_the_day() {
    let day = |day| Date::new(2026, 12, 31).unwrap().plus_days(day);
    let (mut save, mut party) = (Save::default(), party(&["Ann", "Bo"]).unwrap());
    save.record_daily_hole(day(0), day(0), &party.players()[0].round);
    assert_eq!(save.streak(day(0)), 0, "nothing has been holed");
    play(&mut party, 1);
    let holed = party.players()[0].round.clone();
    save.record_daily_hole(day(0), day(0), &holed);
    save.record_daily_puzzle(day(1), day(1));
    assert_eq!([1, 2, 3].map(|today| save.streak(day(today))), [2, 2, 0]);
    save.record_daily_hole(day(2), day(3), &holed);
    save.record_daily_hole(day(3), day(3), &holed);
    assert_eq!(save.streak(day(3)), 1, "a day made up later mends nothing");
    assert!(save.day(day(2)).hole && !save.day(day(2)).puzzle);
}

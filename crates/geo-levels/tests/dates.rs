//! The calendar.

use geo_levels::{Date, DateError};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn stepping_a_day_at_a_time_follows_the_calendar() {
    let mut today = Date::MIN;
    while today.year() < 2402 {
        let (year, month, day) = (today.year(), today.month(), today.day());
        let next = Date::new(year, month, day + 1).or(Date::new(year, month + 1, 1));
        let next = next.or(Date::new(year + 1, 1, 1)).unwrap();
        assert_eq!((today.plus_days(1), next.plus_days(-1)), (next, today));
        assert_eq!(next.weekday(), (today.weekday() + 1) % 7);
        assert!(today < next);
        today = next;
    }
}

#[test]
fn known_days_are_right() {
    assert_eq!(date("2000-01-01").number(), 10_957);
    assert_eq!(date("2024-01-01").weekday(), 0);
    assert_eq!(date("2026-12-25").first_of_month(), date("2026-12-01"));
    let februaries = ["2000-02-01", "2027-02-01", "2028-02-01", "2100-02-01"];
    assert_eq!(februaries.map(|text| date(text).days_in_month()), [29, 28, 29, 28]);
}

#[test]
fn stepping_stops_at_the_ends() {
    assert_eq!(date("2027-01-01").plus_days(i32::MIN).to_string(), "1970-01-01");
    assert_eq!(date("2027-01-01").plus_days(i32::MAX).to_string(), "9999-12-31");
    assert_eq!(Date::new(10_000, 1, 1), None);
}

#[test]
fn a_bad_text_is_refused_with_its_cause() {
    for text in ["", "2027-1-01", "2027-+1-01", "2027-01-01-", "2027/01/01", "２027-01-01"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::Malformed), "{text}");
    }
    assert_eq!("1969-12-31".parse::<Date>(), Err(DateError::TooEarly));
    assert_eq!("2027-13-01".parse::<Date>(), Err(DateError::NoSuchMonth(13)));
    assert_eq!("2027-02-29".parse::<Date>(), Err(DateError::NoSuchDay(28)));
}

#[test]
fn it_is_stored_as_its_text() {
    assert_eq!(ron::to_string(&date("2027-03-09")).unwrap(), r#""2027-03-09""#);
    assert_eq!(ron::from_str(r#""2027-03-09""#), Ok(date("2027-03-09")));
    assert!(ron::from_str::<Date>(r#""2027-03-32""#).is_err());
}

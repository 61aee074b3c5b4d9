//! Days of the Gregorian calendar, which name the daily levels.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// A day from 1970-01-01 to 9999-12-31, in no time zone. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(NaiveDate);

/// Why a text is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    /// It is not four digits, two and two, with hyphens between.
    #[error("a date is written YYYY-MM-DD, as in 2027-03-09")]
    Malformed,
    /// The year is too early.
    #[error("dates begin in 1970")]
    TooEarly,
    /// The month is not from 1 to 12.
    #[error("there is no month {0}")]
    NoSuchMonth(u32),
    /// The month has only this many days.
    #[error("that month's days run from 1 to {0}")]
    NoSuchDay(u32),
}

impl Date {
    /// The first date.
    pub const MIN: Self = Self::new(1970, 1, 1).unwrap();
    /// The last date.
    pub const MAX: Self = Self::new(9999, 12, 31).unwrap();

    /// That date, if there is one. Months and days count from 1.
    pub const fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        match NaiveDate::from_ymd_opt(year, month, day) {
            Some(date) if matches!(year, 1970..=9999) => Some(Self(date)),
            _ => None,
        }
    }

    /// The id that saves give this day's hole and puzzle.
    pub fn daily_id(self) -> String {
        format!("daily-{self}")
    }

    /// The year.
    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// How many days it is after 1970-01-01.
    pub fn number(self) -> u32 {
        self.0.to_epoch_days() as u32
    }

    /// The date so many days later, or earlier if negative. It stops at the first and last dates.
    pub fn plus_days(self, days: i32) -> Self {
        let number = self.number().saturating_add_signed(days).min(Self::MAX.number());
        NaiveDate::from_epoch_days(number as i32).map_or(self, Self)
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        self.0.with_day(1).map_or(self, Self)
    }

    /// How many days its month has.
    pub fn days_in_month(self) -> u32 {
        self.0.num_days_in_month().into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

/// chrono's own parser also takes `2027-3-9`, and its errors do not say what is wrong.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.splitn(3, '-');
        let mut digits = |count: usize| {
            let part = parts.next().filter(|part| part.len() == count);
            let part = part.filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
            part.and_then(|part| part.parse::<u32>().ok()).ok_or(DateError::Malformed)
        };
        let (year, month, day) = (digits(4)? as i32, digits(2)?, digits(2)?);
        Self::new(year, 1, 1).ok_or(DateError::TooEarly)?;
        let first = Self::new(year, month, 1).ok_or(DateError::NoSuchMonth(month))?;
        Self::new(year, month, day).ok_or(DateError::NoSuchDay(first.days_in_month()))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

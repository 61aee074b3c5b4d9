//! Days of the Gregorian calendar, which name the daily levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A day from 1970-01-01 to 9999-12-31, in no time zone. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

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
    pub const MIN: Self = Self { year: 1970, month: 1, day: 1 };
    /// The last date.
    pub const MAX: Self = Self { year: 9999, month: 12, day: 31 };

    /// That date, if there is one. Months and days count from 1.
    pub const fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        if !matches!((year, month), (1970..=9999, 1..=12)) {
            return None;
        }
        let first = Self { year: year as u16, month: month as u8, day: 1 };
        if day == 0 || day > first.days_in_month() {
            return None;
        }
        Some(Self { day: day as u8, ..first })
    }

    /// The year.
    pub fn year(self) -> i32 {
        self.year.into()
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u32 {
        self.month.into()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.day.into()
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        // The first date was a Thursday.
        (self.number() + 3) % 7
    }

    /// How many days it is after 1970-01-01.
    pub fn number(self) -> u32 {
        let months = (1..self.month).map(|month| Self { month, ..self }.days_in_month());
        days_before(self.year.into()) + months.sum::<u32>() + self.day() - 1
    }

    /// The date so many days later, or earlier if negative. It stops at the first and last dates.
    pub fn plus_days(self, days: i32) -> Self {
        let number = self.number().saturating_add_signed(days).min(Self::MAX.number());
        // No year is longer, so this guess is never late.
        let mut year = 1970 + number / 366;
        while days_before(year + 1) <= number {
            year += 1;
        }
        let mut date = Self { year: year as u16, month: 1, day: 1 };
        let mut left = number - days_before(year);
        while left >= date.days_in_month() {
            left -= date.days_in_month();
            date.month += 1;
        }
        Self { day: left as u8 + 1, ..date }
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    /// How many days its month has.
    pub const fn days_in_month(self) -> u32 {
        let year = self.year as u32;
        match self.month {
            2 => 28 + leap_years_to(year) - leap_years_to(year - 1),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

const fn leap_years_to(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

/// The days from 1970-01-01 to the start of `year`.
fn days_before(year: u32) -> u32 {
    365 * (year - 1970) + leap_years_to(year - 1) - leap_years_to(1969)
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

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

//! Which dailies have been done.

use serde::{Deserialize, Serialize};

use super::Save;
use geo_levels::Date;
use geo_levels::round::Round;

/// One missed day is forgiven in any run of this many.
const WEEK: u32 = 7;

/// What has been done of one day's two levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    /// Its hole has been holed.
    pub hole: bool,
    /// Its puzzle has been solved.
    pub puzzle: bool,
    /// One of them was done on the day itself.
    pub on_time: bool,
    /// One of them was opened on the day itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opened_on_time: bool,
}

impl Day {
    pub(super) fn join(&mut self, other: Self) {
        self.hole |= other.hole;
        self.puzzle |= other.puzzle;
        self.on_time |= other.on_time;
        self.opened_on_time |= other.opened_on_time;
    }
}

impl Save {
    /// What has been done of `date`'s levels.
    pub fn day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// Notes that one of `date`'s levels has been opened `today`.
    pub fn open_daily(&mut self, date: Date, today: Date) {
        if date == today && !self.day(date).on_time {
            self.days.entry(date).or_default().opened_on_time = true;
        }
    }

    /// Notes that `date`'s hole has been played `today`, which counts if `round` has holed out.
    pub fn record_daily_hole(&mut self, date: Date, today: Date, round: &Round) {
        if round.plays().iter().any(|play| play.attempt().is_holed()) {
            self.finish_daily(date, today).hole = true;
        }
    }

    /// Notes that `date`'s puzzle has been solved `today`.
    pub fn record_daily_puzzle(&mut self, date: Date, today: Date) {
        self.finish_daily(date, today).puzzle = true;
    }

    /// A daily that was opened on its day may be finished after midnight.
    fn finish_daily(&mut self, date: Date, today: Date) -> &mut Day {
        let day = self.days.entry(date).or_default();
        day.on_time |= today <= date.plus_days(day.opened_on_time.into());
        day
    }

    /// The number of days on which a daily was done on time, since the streak last broke. One
    /// missed day a week is forgiven, which also covers a date skipped by travel. Today cannot
    /// break a streak before it is over.
    pub fn streak(&self, today: Date) -> usize {
        // After a move to an earlier time zone, tomorrow's daily may be done already.
        let done = self.days.range(..=today.plus_days(1)).filter(|(_, day)| day.on_time);
        let mut streak = Streak::default();
        for (date, _) in done {
            streak.reach(date.number());
            (streak.length, streak.last) = (streak.length + 1, date.number());
        }
        streak.reach(today.number());
        streak.length
    }
}

/// A streak, followed from its first day on. Days are given by their numbers.
#[derive(Default)]
struct Streak {
    length: usize,
    last: u32,
    forgiven: Option<u32>,
}

impl Streak {
    /// Advances to `day`, counting the days between as missed.
    fn reach(&mut self, day: u32) {
        let missed = self.last + 1;
        if day == missed + 1 && self.forgiven.is_none_or(|earlier| missed >= earlier + WEEK) {
            self.forgiven = Some(missed);
        } else if day > missed {
            *self = Self::default();
        }
    }
}

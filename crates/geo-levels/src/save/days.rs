//! Which dailies have been done.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::Date;
use crate::round::Round;

/// What has been done of one day's two levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Day {
    /// Its hole has been holed.
    pub hole: bool,
    /// Its puzzle has been solved.
    pub puzzle: bool,
    /// One of them was done on the day itself.
    pub on_time: bool,
}

impl Day {
    pub(super) fn join(&mut self, other: Self) {
        self.hole |= other.hole;
        self.puzzle |= other.puzzle;
        self.on_time |= other.on_time;
    }
}

impl Save {
    /// What has been done of `date`'s levels.
    pub fn day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// Notes that `date`'s hole has been played `today`, which counts if `round` has holed out.
    pub fn record_daily_hole(&mut self, date: Date, today: Date, round: &Round) {
        if round.legs().iter().any(|leg| leg.attempt().is_holed()) {
            let done = Day { hole: true, puzzle: false, on_time: date == today };
            self.days.entry(date).or_default().join(done);
        }
    }

    /// Notes that `date`'s puzzle has been solved `today`.
    pub fn record_daily_puzzle(&mut self, date: Date, today: Date) {
        let done = Day { hole: false, puzzle: true, on_time: date == today };
        self.days.entry(date).or_default().join(done);
    }

    /// For how many days running a daily has been done on its day. Today cannot break a streak
    /// before it is over.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.day(today).on_time { today } else { today.plus_days(-1) };
        let back = (0..).map(|days| last.plus_days(-days)).take(self.days.len());
        back.take_while(|&date| self.day(date).on_time).count()
    }
}

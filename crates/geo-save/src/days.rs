//! Which dailies have been done.

use serde::{Deserialize, Serialize};

use super::{Grade, Save};
use geo_levels::Date;
use geo_levels::catalogue::LevelKey;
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
    /// The score of the first attempt at its hole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// Whether the first solve of its puzzle was without hints.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub star: Option<bool>,
}

impl Day {
    pub(super) fn join(&mut self, other: Self) {
        self.hole |= other.hole;
        self.puzzle |= other.puzzle;
        self.on_time |= other.on_time;
        self.opened_on_time |= other.opened_on_time;
        self.score = self.score.into_iter().chain(other.score).min();
        self.star = self.star.max(other.star);
    }
}

impl Save {
    /// What has been done of `date`'s levels.
    pub fn day(&self, date: Date) -> Day {
        let (day, keys) = (self.days.get(&date).copied().unwrap_or_default(), || {
            LevelKey::all_of(&date.daily_id())
        });
        // Version 1 kept no first attempts, so its bests stand in for them.
        let best = || self.best_holes.range(keys()).map(|(_, &best)| best).min();
        let star = || self.grades.range(keys()).any(|(_, &grade)| grade == Grade::Unaided);
        Day {
            score: day.score.or_else(|| day.hole.then(best).flatten()),
            star: day.star.or_else(|| day.puzzle.then(star)),
            ..day
        }
    }

    /// Notes that one of `date`'s levels has been opened `today`.
    pub fn open_daily(&mut self, date: Date, today: Date) {
        if date == today && !self.day(date).on_time {
            self.days.entry(date).or_default().opened_on_time = true;
        }
    }

    /// Notes that `date`'s hole has been played `today`. The first `round` to end is the day's score, and
    /// any that holes out counts for the streak. Call it before the round's bests are recorded.
    pub fn record_daily_hole(&mut self, date: Date, today: Date, round: &Round) {
        if round.current().is_none() {
            let score = self.day(date).score.unwrap_or(round.scorecard().strokes());
            self.days.entry(date).or_default().score = Some(score);
        }
        if round.plays().iter().any(|play| play.attempt().is_holed()) {
            self.finish_daily(date, today).hole = true;
        }
    }

    /// Notes that `date`'s puzzle has been solved `today`. The first `grade` decides the day's star.
    pub fn record_daily_puzzle(&mut self, date: Date, today: Date, grade: Grade) {
        let star = self.day(date).star.unwrap_or(grade == Grade::Unaided);
        let day = self.finish_daily(date, today);
        (day.puzzle, day.star) = (true, Some(star));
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
        let mut streak = self.streaks(today.plus_days(1)).last().unwrap_or_default();
        streak.reach(today.number());
        streak.length
    }

    /// The longest that the streak has ever been.
    pub fn longest_streak(&self) -> usize {
        self.streaks(Date::MAX).map(|streak| streak.length).max().unwrap_or_default()
    }

    /// The streak as it stood on each day up to `last` that added to it.
    fn streaks(&self, last: Date) -> impl Iterator<Item = Streak> {
        let done = self.days.range(..=last).filter(|(_, day)| day.on_time);
        done.scan(Streak::default(), |streak, (date, _)| {
            streak.reach(date.number());
            (streak.length, streak.last) = (streak.length + 1, date.number());
            Some(*streak)
        })
    }
}

/// A streak, followed from its first day on. Days are given by their numbers.
#[derive(Clone, Copy, Default)]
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

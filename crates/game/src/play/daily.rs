//! Playing a day's levels, and telling others how they went.

use bevy::prelude::*;
use geo_levels::catalogue::{Course, Entry};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::{Date, Game, link};
use geo_solve::daily::Row;

use super::{MatchConfig, Mode, PlayHoles, PlayPuzzle, PuzzleSource};
use crate::navigation::Screen;
use crate::platform::{self, Request};
use crate::storage::Progress;
use crate::text::{Text, tr};

/// Opens the Daily screen at this date.
#[derive(Event)]
pub struct ShowDay(pub Date);

pub fn hole(date: Date) -> Entry<Hole> {
    Entry::hole(&date.daily_id(), Row::of(date).hole())
}

pub fn puzzle(date: Date) -> Entry<Puzzle> {
    Entry::puzzle(&date.daily_id(), Row::of(date).puzzle())
}

/// Opens the level that `date` has for `game`.
pub fn play(game: Game, date: Date, today: Date, progress: &mut Progress, commands: &mut Commands) {
    progress.open_daily(date, today);
    match game {
        Game::Putt => {
            let course = Course::of("daily", vec![hole(date)]);
            commands.trigger(PlayHoles(MatchConfig::new(course, Mode::Daily(date), Screen::Daily)));
        }
        Game::Build => {
            commands.trigger(PlayPuzzle::new(puzzle(date).into(), PuzzleSource::Daily(date)))
        }
    }
}

/// The request that shares the player's results of `date`. Neither its line nor its link shows how.
pub fn share(text: &Text, progress: &Progress, date: Date, today: Date) -> Request {
    let (day, days) = (progress.day(date), progress.streak(today));
    let title = tr!(text, "daily-line", date = text.date(date));
    let parts = [
        Some(title.clone()),
        day.score
            .map(|score| tr!(text, "daily-line-hole", strokes = score, par = Row::of(date).par)),
        day.star.map(|is_earned| {
            tr!(text, "daily-line-puzzle", star = if is_earned { "★" } else { "☆" })
        }),
        (days > 0).then(|| tr!(text, "streak", days = days)),
    ];
    let words = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    Request::Share { title, words, link: link::write_day(date, platform::address().as_deref()) }
}

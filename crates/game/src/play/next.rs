//! The best thing to do next, which Home offers.

use bevy::prelude::*;
use geo_levels::catalogue::{Course, courses, every_puzzle, stages};
use geo_levels::medal::Medal;
use geo_levels::party::Party;
use geo_levels::{Date, Game};
use geo_save::{Played, Run};

use super::{
    MatchConfig, Mode, PlayEndless, PlayHoles, PlayPuzzle, daily, first_unsolved_from, opening,
};
use crate::storage::Progress;
use crate::text::{Text, course_name, medal_name, party_label, play_label, tr};

pub enum NextStep {
    Opening,
    Party(&'static Course, Party),
    /// A round that is under way, or the first on a course.
    Round(&'static Course),
    /// Another round, for the next medal.
    Medal(&'static Course, Medal),
    /// The puzzle of this stage and index.
    Puzzle((usize, usize)),
    Daily,
    Endless,
}

impl NextStep {
    /// Whatever was left in the middle comes first, then a streak that today has yet to add to, then what
    /// follows the last thing played, then anything new, and then the nearest medal.
    pub fn of(progress: &Progress, today: Date) -> Self {
        let course = |id: &str| courses().iter().find(|course| course.id == id);
        let puzzle =
            |id: &str| first_unsolved_from(id, progress).map(|(place, _)| Self::Puzzle(place));
        let (begun, following) = match progress.last_played() {
            _ if opening::is_due(progress) => return Self::Opening,
            Some(Played::Party(id)) => {
                (course(id).and_then(|it| Some(Self::Party(it, progress.party(it)?.clone()))), None)
            }
            Some(Played::Course(id)) => {
                let begun = course(id).filter(|it| progress.round(it).is_some()).map(Self::Round);
                (begun, course(id).and_then(|it| course_after(it, progress)).map(Self::Round))
            }
            Some(Played::Puzzle(id)) => (None, puzzle(id)),
            Some(Played::Endless) => {
                (progress.run().filter(|run| !run.is_over()).map(|_| Self::Endless), None)
            }
            None => (None, None),
        };
        let day = progress.day(today);
        let is_streak_open = progress.streak(today) > 0 && !day.on_time && day.score.is_none();
        let medals = courses().iter().filter_map(|course| {
            let (medals, best) = (course.manifest.medals?, progress.best_score(course)?);
            medals.next(Some(best)).map(|medal| (best - medals.score(medal), course, medal))
        });
        (begun.or(is_streak_open.then_some(Self::Daily)).or(following))
            .or_else(|| {
                courses().iter().find(|it| progress.best_round(it).is_none()).map(Self::Round)
            })
            .or_else(|| puzzle(every_puzzle().next()?.key.id()))
            .or_else(|| {
                medals.min_by_key(|it| it.0).map(|(_, course, medal)| Self::Medal(course, medal))
            })
            .unwrap_or(if day.score.is_none() { Self::Daily } else { Self::Endless })
    }

    /// The words of its button.
    pub fn label(&self, text: &Text, progress: &Progress) -> String {
        match *self {
            Self::Opening => tr!(text, "play"),
            Self::Party(_, ref party) => party_label(text, party),
            Self::Round(course)
                if progress.round(course).is_none() && course.id != courses()[0].id =>
            {
                tr!(text, "next-named", name = course_name(text, course))
            }
            Self::Round(course) => play_label(text, course, progress),
            Self::Medal(course, medal) => {
                tr!(
                    text,
                    "next-medal",
                    medal = medal_name(text, medal),
                    name = course_name(text, course)
                )
            }
            Self::Puzzle((stage, index)) => {
                tr!(text, "continue-puzzle", name = text.name_of(&stages()[stage].entries[index]))
            }
            Self::Daily => tr!(text, "next-daily"),
            Self::Endless => endless_label(text, progress.run()),
        }
    }

    pub fn take(self, today: Date, progress: &mut Progress, commands: &mut Commands) {
        match self {
            Self::Opening => commands.trigger(PlayHoles(opening::putts())),
            Self::Party(course, party) => {
                let up = party.up().unwrap_or_default();
                commands.trigger(PlayHoles(MatchConfig::on(course, Mode::Party(party, up))));
            }
            Self::Round(course) | Self::Medal(course, _) => {
                commands.trigger(PlayHoles(MatchConfig::on(course, Mode::Round)));
            }
            Self::Puzzle(place) => commands.trigger(PlayPuzzle::built_in(place)),
            Self::Daily => daily::play(Game::Putt, today, today, progress, commands),
            Self::Endless => commands.trigger(PlayEndless),
        }
    }
}

/// The first course after `course`, going round, that has no finished round.
pub fn course_after(course: &Course, progress: &Progress) -> Option<&'static Course> {
    let later =
        courses().iter().cycle().skip(courses().iter().position(|it| it.id == course.id)? + 1);
    later.take(courses().len()).find(|it| progress.best_round(it).is_none())
}

/// The words of the button that goes on with the latest `run`, or starts another.
pub fn endless_label(text: &Text, run: Option<&Run>) -> String {
    match run.filter(|run| !run.is_over()) {
        Some(run) => tr!(text, "endless-continue", number = run.earlier.saturating_add(1)),
        None => tr!(text, "endless-start"),
    }
}

//! What is being played, by whom, and what of it is remembered.

use geo_levels::Date;
use geo_levels::catalogue::Course;
use geo_levels::party::Party;
use geo_levels::round::{Challenge, Round};

use crate::navigation::Screen;
use crate::progress::Progress;
use crate::text::Text;

/// Some holes, and the way that they are played.
#[derive(Clone)]
pub struct Outing {
    pub course: Course,
    /// What to call the course, unless it is built in.
    pub name: String,
    /// Who set the scores to beat, on a shared course.
    pub author: String,
    pub mode: Mode,
    /// The screen to go back to.
    pub origin: Screen,
}

#[derive(Clone, PartialEq)]
pub enum Mode {
    Round,
    /// The hole of this index, outside any round.
    Practice(usize),
    Daily(Date),
    /// Beside the ghost of someone's ball.
    Race(Challenge),
    /// Pass-and-play, and the index of the player who has the game.
    Party(Party, usize),
    /// A round plays itself again. Nothing is saved.
    Watch(Round),
    /// The editor is testing a hole. Nothing is saved.
    Draft,
}

impl Outing {
    /// An outing on a built-in course.
    pub fn on(course: &Course, mode: Mode) -> Self {
        Self::new(course.clone(), course.id.to_owned(), mode, Screen::Courses)
    }

    pub fn new(course: Course, name: String, mode: Mode, origin: Screen) -> Self {
        Self { course, name, author: String::new(), mode, origin }
    }

    /// A race on the holes of `challenge`. Its round is kept apart from any other on them.
    pub fn race(challenge: Challenge, name: String, origin: Screen) -> Self {
        Self::new(Course::race_against(&challenge.round), name, Mode::Race(challenge), origin)
    }

    /// A replay of `round`, on the holes as they were when it was played.
    pub fn watch(round: Round, name: String, origin: Screen) -> Self {
        let race = Self::race(Challenge::new("", round.clone()), name, origin);
        Self { mode: Mode::Watch(round), ..race }
    }

    pub fn title(&self, text: &Text) -> String {
        text.or_own(&format!("course-{}", self.course.id), &self.name)
    }

    /// Whether there is one hole to it, which can be played again at any time.
    pub fn is_single(&self) -> bool {
        matches!(self.mode, Mode::Practice(_)) || self.course.entries.len() == 1
    }

    /// Whom a race is against, or the author who set the scores to beat, and their scores.
    pub(super) fn rival(&self) -> Option<(String, Vec<u32>)> {
        let (name, scores): (_, Option<_>) = match &self.mode {
            Mode::Race(rival) => (&rival.player, rival.scores()),
            Mode::Round if !self.course.is_built_in() => {
                let holes = self.course.entries.iter().map(|entry| &entry.level);
                (&self.author, holes.map(|hole| hole.score_to_beat()).collect())
            }
            _ => return None,
        };
        Some((name.clone(), scores?))
    }

    /// The round in progress, or else a new one.
    pub(super) fn resume(&self, progress: &Progress) -> Round {
        match &self.mode {
            Mode::Party(party, up) => party.players()[*up].round.clone(),
            _ => self.saved(progress).cloned().unwrap_or_else(|| self.fresh()),
        }
    }

    pub(super) fn fresh(&self) -> Round {
        match self.mode {
            Mode::Practice(index) => Round::new([self.course.entries[index].clone()]),
            _ => Round::new(self.course.entries.iter().cloned()),
        }
    }

    /// The round that the save has of it.
    fn saved<'a>(&self, progress: &'a Progress) -> Option<&'a Round> {
        let is_kept = matches!(self.mode, Mode::Round | Mode::Daily(_) | Mode::Race(_));
        progress.round(&self.course).filter(|_| is_kept)
    }

    /// The outing as the save has it, if that has got beyond `round`.
    pub(super) fn moved_on(&self, round: &Round, progress: &Progress) -> Option<Self> {
        let Mode::Party(ours, _) = &self.mode else {
            let is_behind = self.saved(progress).is_some_and(|saved| saved != round);
            return (is_behind && !self.is_single()).then(|| self.clone());
        };
        let saved = progress.party(&self.course).filter(|&saved| saved != ours)?;
        Some(Self { mode: Mode::Party(saved.clone(), saved.up()?), ..self.clone() })
    }

    pub(super) fn record(&mut self, round: &Round, progress: &mut Progress, today: Date) {
        match &mut self.mode {
            Mode::Round | Mode::Race(_) => progress.record_round(&self.course, round),
            Mode::Daily(date) => {
                progress.record_round(&self.course, round);
                progress.record_daily_hole(*date, today, round);
            }
            Mode::Practice(_) => progress.record_practice(round),
            Mode::Party(party, up) => {
                party.record(*up, round);
                progress.record_party(&self.course, party);
            }
            Mode::Watch(_) | Mode::Draft => {}
        }
    }

    /// Forgets the round, so that the next begins afresh.
    pub(super) fn close(&mut self, progress: &mut Progress) {
        match &self.mode {
            Mode::Round | Mode::Daily(_) | Mode::Race(_) => progress.close_round(&self.course),
            Mode::Party(party, _) => {
                progress.close_party(&self.course);
                let names = party.players().iter().map(|player| player.name.clone());
                if let Ok(again) = Party::new(names, &self.fresh()) {
                    self.mode = Mode::Party(again, 0);
                }
            }
            Mode::Practice(_) | Mode::Watch(_) | Mode::Draft => {}
        }
    }
}

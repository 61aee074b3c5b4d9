//! What is being played, by whom, and how it is saved.

use geo_levels::Date;
use geo_levels::catalogue::Course;
use geo_levels::party::Party;
use geo_levels::round::{Challenge, Round};
use geo_save::Run;

use crate::navigation::Screen;
use crate::storage::Progress;
use crate::text::{Text, course_name, round_title, tr};

/// The holes to play, and the mode to play them in.
#[derive(Clone)]
pub struct MatchConfig {
    pub course: Course,
    /// The title that a shared course's author gave it.
    pub title: String,
    /// The opponent whose scores are shown for comparison.
    pub rival: Option<Rival>,
    pub mode: Mode,
    /// The screen to go back to.
    pub origin: Screen,
}

/// The player of a race's ghost, or the author of a shared level.
#[derive(Clone)]
pub struct Rival {
    /// Their name, which may be empty. `None` stands for the player's own best round.
    pub name: Option<String>,
    /// Their score on each hole, if their proof gives any.
    pub scores: Option<Vec<u32>>,
}

impl Rival {
    pub fn name(&self, text: &Text) -> String {
        self.name.as_ref().map_or_else(|| tr!(text, "best"), |name| text.rival(name))
    }
}

#[derive(Clone, PartialEq)]
pub enum Mode {
    Round,
    /// The hole of this index, outside any round.
    Practice(usize),
    Daily(Date),
    /// A race against the ghost of someone's recorded round.
    Race(Challenge),
    /// Pass-and-play, and the index of the player whose turn it is.
    Party(Party, usize),
    /// A replay of a recorded round. Nothing is saved.
    Watch(Round),
    /// A run of Endless, as it will be once the ball has stopped.
    Endless(Run),
    /// The putts of a new player's opening. Only their bests are saved.
    Opening,
    /// The editor is testing a hole. Nothing is saved.
    Draft,
}

impl MatchConfig {
    /// A match on a built-in course.
    pub fn on(course: &Course, mode: Mode) -> Self {
        Self::new(course.clone(), mode, Screen::Course)
    }

    pub fn new(course: Course, mode: Mode, origin: Screen) -> Self {
        Self { course, title: String::new(), rival: None, mode, origin }
    }

    /// The hole that `run` has reached.
    pub fn endless(run: Run) -> Self {
        let holes = run.round.plays().iter().map(|play| play.entry().clone()).collect();
        Self::new(Course::of("endless", holes), Mode::Endless(run), Screen::Courses)
    }

    /// A race on the holes of `challenge`. Its round is saved separately from any other on them.
    pub fn race(challenge: Challenge, origin: Screen) -> Self {
        let rival = Rival { name: Some(challenge.player.clone()), scores: challenge.scores() };
        Self {
            title: challenge.title().to_owned(),
            rival: Some(rival),
            ..Self::new(Course::race_against(&challenge.round), Mode::Race(challenge), origin)
        }
    }

    /// A race against the player's own `best` round on a built-in course.
    pub fn race_best(best: Round) -> Self {
        let mut race = Self::race(Challenge::new("", best), Screen::Course);
        race.rival.iter_mut().for_each(|rival| rival.name = None);
        race
    }

    /// A replay of `challenge`, on the holes as they were when it was played.
    pub fn watch(challenge: Challenge, origin: Screen) -> Self {
        Self {
            mode: Mode::Watch(challenge.round.clone()),
            rival: None,
            ..Self::race(challenge, origin)
        }
    }

    /// The match's name, in the current language.
    pub fn name(&self, text: &Text) -> String {
        if let Mode::Race(Challenge { round, .. }) | Mode::Watch(round) = &self.mode {
            round_title(text, round, &self.title)
        } else if let Mode::Endless(_) = self.mode {
            tr!(text, "endless")
        } else if self.mode == Mode::Opening {
            tr!(text, "game-name")
        } else if self.course.is_built_in() {
            course_name(text, &self.course)
        } else if self.is_single() {
            text.byline(self.rival.as_ref().and_then(|it| it.name.as_deref()).unwrap_or_default())
        } else {
            self.title.clone()
        }
    }

    /// Whether the match is a single hole.
    pub fn is_single(&self) -> bool {
        matches!(self.mode, Mode::Practice(_)) || self.course.entries.len() == 1
    }

    /// The round in progress, or else a new one.
    pub fn resume(&self, progress: &Progress) -> Round {
        if let Mode::Party(party, up) = &self.mode {
            return party.players()[*up].round.clone();
        } else if let Mode::Endless(run) = &self.mode {
            return run.round.clone();
        }
        self.saved(progress).cloned().unwrap_or_else(|| self.fresh())
    }

    pub fn fresh(&self) -> Round {
        if let Mode::Practice(index) = self.mode {
            return Round::new([self.course.entries[index].clone()]);
        }
        Round::new(self.course.entries.iter().cloned())
    }

    /// Whether this match's round is saved.
    fn is_kept(&self) -> bool {
        matches!(self.mode, Mode::Round | Mode::Daily(_) | Mode::Race(_))
    }

    /// This match's round in the save.
    pub fn saved<'a>(&self, progress: &'a Progress) -> Option<&'a Round> {
        progress.round(&self.course).filter(|_| self.is_kept())
    }

    /// The config to continue with if the save no longer matches `round`, because another copy of
    /// the game has played on, finished it or restarted it.
    pub fn moved_on(&self, round: &Round, progress: &Progress) -> Option<Self> {
        if let Mode::Endless(ours) = &self.mode {
            return progress.run().filter(|&saved| saved != ours).cloned().map(Self::endless);
        }
        let Mode::Party(ours, _) = &self.mode else {
            let is_behind = self.saved(progress).map_or(round.is_begun(), |saved| saved != round);
            return (is_behind && self.is_kept()).then(|| self.clone());
        };
        let party = match progress.party(&self.course) {
            Some(saved) => (saved != ours).then(|| saved.clone())?,
            None => self.party_again(ours).filter(|_| ours.rounds().any(Round::is_begun))?,
        };
        let up = party.up().unwrap_or_default();
        Some(Self { mode: Mode::Party(party, up), ..self.clone() })
    }

    /// A new party of the same players, back at the first hole.
    fn party_again(&self, party: &Party) -> Option<Party> {
        Party::new(party.players().iter().map(|player| player.name.clone()), &self.fresh()).ok()
    }

    pub fn record(&mut self, round: &Round, progress: &mut Progress, today: Date) {
        match &mut self.mode {
            Mode::Round | Mode::Race(_) => progress.record_round(&self.course, round),
            Mode::Daily(date) => {
                progress.record_daily_hole(*date, today, round);
                progress.record_round(&self.course, round);
            }
            Mode::Practice(_) | Mode::Opening => progress.record_practice(round),
            Mode::Endless(run) => {
                run.round.clone_from(round);
                progress.record_run(run);
            }
            Mode::Party(party, up) => {
                party.record(*up, round);
                progress.record_party(&self.course, party);
            }
            Mode::Watch(_) | Mode::Draft => {}
        }
    }

    /// Forgets the round, so that the next begins afresh.
    pub fn close(&mut self, progress: &mut Progress) {
        match &self.mode {
            Mode::Round | Mode::Daily(_) | Mode::Race(_) => progress.close_round(&self.course),
            Mode::Party(party, _) => {
                progress.close_party(&self.course);
                if let Some(again) = self.party_again(party) {
                    self.mode = Mode::Party(again, 0);
                }
            }
            Mode::Practice(_) | Mode::Watch(_) | Mode::Endless(_) | Mode::Opening | Mode::Draft => {
            }
        }
    }
}

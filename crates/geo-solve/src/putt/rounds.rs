//! Simulated rounds by the fallible player, with the game's real physics.

use geo_core::putt::rules::GIVE_UP_STROKES;
use geo_core::putt::{Attempt, Outcome, Pull, Stroke};
use geo_core::{Budget, Vec2};
use geo_levels::hole::{Hole, MAX_PAR};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::spot::Spot;
use super::{Banks, FAIR_MARGIN, Planning, Strategy, with_shot_error};
use crate::Search;

/// How many times the fallible player plays a hole.
pub const ROUNDS: u32 = 1_000;
const SEED: u64 = 1;
/// About how much of the time goes on planning, for reporting progress.
const PLANNING_SHARE: f64 = 0.5;

/// How the fallible player's rounds went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Rounds played.
    pub rounds: u32,
    /// Strokes in all, with penalties, and at most ten a round.
    pub strokes: u32,
    /// Shots that sank.
    pub splashes: u32,
    /// Shots that were meant for grass or the cup and came to rest in sand.
    pub bunkered: u32,
    /// The search stopped at its budget, so these figures are not valid.
    pub is_partial: bool,
    lost_to_sand: f64,
}

impl Tally {
    /// The mean score.
    pub fn average(&self) -> f64 {
        f64::from(self.strokes) / f64::from(self.rounds)
    }

    /// Whether `par` is within [`FAIR_MARGIN`] of the average.
    pub fn is_fair(&self, par: u32) -> bool {
        (self.average() - f64::from(par)).abs() <= FAIR_MARGIN
    }

    /// The par nearest to the average, if `par` is unfair and differs from it.
    pub fn fairer_par(&self, par: u32) -> Option<u32> {
        let nearest = (libm::round(self.average()) as u32).clamp(1, MAX_PAR);
        (!self.is_fair(par) && nearest != par).then_some(nearest)
    }

    /// What landing in sand costs: how many more strokes the player then expected, on average, than
    /// if the shot had gone as meant. `None` if it never happened.
    pub fn sand_cost(&self) -> Option<f64> {
        (self.bunkered > 0).then(|| self.lost_to_sand / f64::from(self.bunkered))
    }
}

/// Plans a hole, and then plays it [`ROUNDS`] times.
#[derive(Clone, Debug)]
pub struct Rounds {
    tee: Vec2,
    planning: Planning,
    /// It is there once the planning is done.
    player: Option<Player>,
}

impl Rounds {
    /// Starts on `hole`.
    pub fn new(hole: &Hole, banks: Banks) -> Self {
        Self { tee: hole.tee, planning: Planning::new(hole, banks), player: None }
    }

    /// Rounds on the same hole under another rule, which reuse what these have found out about it.
    pub fn again(&self, banks: Banks) -> Self {
        Self { tee: self.tee, planning: self.planning.again(banks), player: None }
    }

    /// Once these are played: the same player's rounds with the same plan, but `share` of its error.
    pub fn with_error(&self, share: f64) -> Self {
        let steadier = |player: &Player| Player {
            habits: player.habits.clone(),
            error: share,
            ..Player::new(player.strategy.clone(), self.tee)
        };
        Self { player: self.player.as_ref().map(steadier), ..self.clone() }
    }

    /// Once these are played: the strokes that the player means to make from the tee, if each goes
    /// just as it should. There are none if they do not hole out.
    pub fn plan(&self) -> Vec<Pull> {
        let Some(Player { strategy, .. }) = &self.player else { return Vec::new() };
        let (mut attempt, mut pulls) = (Attempt::new(self.tee), Vec::new());
        while !attempt.is_holed() {
            let Some(advice) = strategy.advice(attempt.lie()).filter(|_| !attempt.can_give_up())
            else {
                return Vec::new();
            };
            attempt.play(strategy.green(), advice.pull);
            pulls.push(advice.pull);
        }
        pulls
    }
}

impl Search for Rounds {
    type Output = Tally;

    fn step(&mut self) -> Option<Tally> {
        match &mut self.player {
            None => self.player = Some(Player::new(self.planning.step()?, self.tee)),
            Some(player) if player.strategy.is_partial() => {
                player.tally.is_partial = true;
                return Some(player.tally);
            }
            Some(player) if player.tally.rounds < ROUNDS => player.stroke(),
            Some(player) => return Some(player.tally),
        }
        None
    }

    fn progress(&self) -> f64 {
        match &self.player {
            None => PLANNING_SHARE * self.planning.progress(),
            Some(player) if player.tally.is_partial => 1.0,
            Some(player) => {
                let played = f64::from(player.tally.rounds) / f64::from(ROUNDS);
                PLANNING_SHARE + (1.0 - PLANNING_SHARE) * played
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Player {
    strategy: Strategy,
    tee: Vec2,
    /// A cache of the pull picked the first time that the ball lay in each square. Lies so close
    /// together play alike, and picking a pull takes most of the time.
    habits: Vec<Option<Stroke>>,
    /// The share of the fallible player's error that it makes.
    error: f64,
    random: Xoshiro256PlusPlus,
    attempt: Attempt,
    tally: Tally,
}

impl Player {
    fn new(strategy: Strategy, tee: Vec2) -> Self {
        Self {
            strategy,
            tee,
            habits: vec![None; Spot::SQUARES],
            error: 1.0,
            random: Xoshiro256PlusPlus::seed_from_u64(SEED),
            attempt: Attempt::new(tee),
            tally: Tally::default(),
        }
    }

    fn stroke(&mut self) {
        let lie = self.attempt.lie();
        let habit = &mut self.habits[self.strategy.tracer.square_at(lie).index()];
        // Every round begins on the tee, so that stroke is worth a look at every pull.
        let looks_everywhere = lie == self.tee && !self.strategy.green().is_flat();
        let intended = *habit.get_or_insert_with(|| {
            if looks_everywhere {
                self.strategy.best_of_all(lie).stroke
            } else {
                self.strategy.best_stroke(lie)
            }
        });
        let green = self.strategy.green();
        let mut budget = Budget::new(u64::MAX);
        let shot = self.attempt.play_within(
            green,
            with_shot_error(intended, self.error, green.cycle(), &mut self.random),
            &mut budget,
        );
        self.strategy.tracer.count(budget.spent());

        if shot.outcome == Outcome::Water {
            self.tally.splashes += 1;
            self.think_again(lie, intended);
        }
        if shot.outcome == Outcome::Rest && self.strategy.green().in_sand(shot.end) {
            self.count_sand(lie, intended);
        }
        if self.attempt.is_holed() || self.attempt.can_give_up() {
            self.tally.rounds += 1;
            self.tally.strokes += self.attempt.strokes().min(GIVE_UP_STROKES);
            self.attempt = Attempt::new(self.tee);
        }
    }

    /// Where paths bend, a habit from elsewhere in a square may sink however well it is played.
    /// Water brings the ball back, so the player would repeat it for ever.
    fn think_again(&mut self, lie: Vec2, habit: Stroke) {
        let (strategy, tracer) = (&self.strategy, &self.strategy.tracer);
        if !strategy.green().is_flat() && tracer.shoot(lie, habit).outcome == Outcome::Water {
            self.habits[tracer.square_at(lie).index()] = strategy.sound_pull(lie).map(Stroke::from);
        }
    }

    fn count_sand(&mut self, from: Vec2, intended: Stroke) {
        let green = self.strategy.green();
        let meant = self.strategy.tracer.shoot(from, intended);
        let hoped = match meant.outcome {
            Outcome::Holed => 0.0,
            Outcome::Rest if !green.in_sand(meant.end) => self.strategy.expected_strokes(meant.end),
            Outcome::Rest | Outcome::Water | Outcome::Ignored => return,
        };
        self.tally.bunkered += 1;
        self.tally.lost_to_sand += self.strategy.expected_strokes(self.attempt.lie()) - hoped;
    }
}

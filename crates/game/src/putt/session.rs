//! The round or practice hole being played.

use bevy::prelude::*;
use geo_core::putt::{Attempt, Green, Pull, Roll};
use geo_levels::catalogue::{Course, Entry};
use geo_levels::hole::Hole;
use geo_levels::round::{Leg, Round};

use super::roll::Rolling;
use super::scene::Ball;
use crate::Step;
use crate::navigation::{Navigator, Screen};
use crate::progress::Progress;

/// The lesson of the ghost hand.
pub(super) const FIRST_STROKE: &str = "first-stroke";

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, Step::Apply.on(Screen::Putt, (follow_save, apply).chain()));
}

/// What the player wants to happen.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Intent {
    Strike(Pull),
    GiveUp,
    /// Back to the tee, in practice.
    Retry,
    NextHole,
}

/// What is being played.
#[derive(Resource, Clone)]
pub struct Session {
    pub(super) course: &'static Course,
    /// In practice, the hole's index on the course.
    practice: Option<usize>,
    /// The round as the player has seen it.
    pub(super) round: Round,
    /// The index in `round` of the hole on screen.
    leg: usize,
    pub(super) green: Green,
    /// The round as it will be once the ball has stopped.
    ahead: Option<Round>,
    /// The personal best on this hole before this go at it.
    pub(super) best_before: Option<u32>,
}

impl Session {
    /// The round in progress on `course`, or else a new one.
    pub fn round(course: &'static Course, progress: &Progress) -> Self {
        let round = progress.round(course).cloned().unwrap_or_else(|| Round::new(&course.entries));
        Self::new(course, None, round, progress)
    }

    /// Practice on the hole of this index.
    pub fn practice(course: &'static Course, index: usize, progress: &Progress) -> Self {
        Self::new(course, Some(index), Round::new([&course.entries[index]]), progress)
    }

    fn new(
        course: &'static Course,
        practice: Option<usize>,
        round: Round,
        progress: &Progress,
    ) -> Self {
        let leg = round.current().unwrap_or(round.legs().len() - 1);
        let entry = round.legs()[leg].entry();
        let (green, best_before) = (entry.level.green(), progress.best_hole(&entry.key));
        Self { course, practice, round, leg, green, ahead: None, best_before }
    }

    /// Shows the session's hole.
    pub fn begin(self, commands: &mut Commands, navigator: &mut Navigator) {
        navigator.go_with(commands, Screen::Putt, self);
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// The hole's index on its course.
    pub(super) fn index(&self) -> usize {
        self.practice.unwrap_or(self.leg)
    }

    pub(super) fn entry(&self) -> &'static Entry<Hole> {
        self.leg().entry()
    }

    pub(super) fn attempt(&self) -> Attempt {
        self.leg().attempt()
    }

    /// Strokes on this hole, the one in play included.
    pub(super) fn strokes(&self) -> u32 {
        self.attempt().strokes() + u32::from(self.ahead.is_some())
    }

    /// Whether the ball is at rest and waits for a stroke.
    pub(super) fn awaits_stroke(&self) -> bool {
        self.ahead.is_none() && self.attempt().score().is_none()
    }

    /// The ball has stopped, so the player has now seen what the save already holds.
    pub(super) fn catch_up(&mut self) {
        if let Some(round) = self.ahead.take() {
            self.round = round;
        }
    }

    fn leg(&self) -> &Leg {
        &self.round.legs()[self.leg]
    }

    fn record(&self, round: &Round, progress: &mut Progress) {
        if self.is_practice() {
            progress.record_practice(round);
        } else {
            progress.record_round(self.course, round);
        }
    }
}

fn apply(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut session: ResMut<Session>,
    mut progress: ResMut<Progress>,
    mut navigator: Navigator,
    ball: Single<Entity, With<Ball>>,
) {
    for intent in intents.read() {
        match (*intent, session.practice) {
            (Intent::Strike(pull), _) if session.awaits_stroke() => {
                let Some(roll) = Roll::strike(session.attempt().lie(), pull.vector()) else {
                    continue;
                };
                // Saved with its result before it is seen, so quitting cannot take a stroke back.
                let mut round = session.round.clone();
                round.strike(pull);
                session.record(&round, &mut progress);
                progress.learn(FIRST_STROKE);
                session.ahead = Some(round);
                commands.entity(*ball).insert(Rolling::new(roll));
            }
            (Intent::GiveUp, _) if session.awaits_stroke() => {
                session.round.give_up();
                session.record(&session.round, &mut progress);
            }
            (Intent::Retry, Some(index)) => {
                *session = Session::practice(session.course, index, &progress);
                commands.entity(*ball).remove::<Rolling>();
                navigator.guard();
            }
            (Intent::NextHole, Some(index)) => {
                let next = (index + 1) % session.course.entries.len();
                Session::practice(session.course, next, &progress)
                    .begin(&mut commands, &mut navigator);
            }
            (Intent::NextHole, None) => {
                let next = Session::new(session.course, None, session.round.clone(), &progress);
                next.begin(&mut commands, &mut navigator);
            }
            _ => {}
        }
    }
}

/// If another copy of the game has played on in this round, goes on from there.
fn follow_save(
    mut commands: Commands,
    session: Res<Session>,
    progress: Res<Progress>,
    mut navigator: Navigator,
) {
    let moved_on = || progress.round(session.course).is_some_and(|saved| *saved != session.round);
    if progress.is_changed() && !session.is_practice() && session.awaits_stroke() && moved_on() {
        Session::round(session.course, &progress).begin(&mut commands, &mut navigator);
    }
}

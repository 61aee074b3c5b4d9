//! The hole on screen, and the strokes played on it.

use bevy::prelude::*;
use geo_core::putt::{Attempt, Green, Pull, Roll};
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;
use geo_levels::round::{Leg, Round};

use super::roll::Rolling;
use super::scene::Ball;
use super::{Mode, Outing};
use crate::Step;
use crate::editor::Won;
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::progress::Progress;
use crate::shaping::{Reshape, Rig, Shaping};
use crate::text::Text;

/// The lesson of the ghost hand.
pub(super) const FIRST_STROKE: &str = "first-stroke";

pub fn plugin(app: &mut App) {
    let in_order = (follow_save, follow_rig, apply).chain().after(Shaping::Apply);
    app.add_message::<Intent>()
        .add_systems(OnExit(Screen::Putt), forget::<Intent>)
        .add_systems(Update, Step::Apply.on(Screen::Putt, in_order));
}

/// What the player wants to happen.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Intent {
    Strike(Pull),
    GiveUp,
    /// Back to the tee, where there is only one hole.
    Retry,
    /// On to the next hole, or the next player.
    Next,
}

/// An [`Outing`] at one of its holes.
#[derive(Resource, Clone)]
pub struct Session {
    pub(super) outing: Outing,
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

impl Outing {
    /// Shows the hole in play.
    pub fn begin(self, progress: &Progress, commands: &mut Commands, navigator: &mut Navigator) {
        let round = self.resume(progress);
        Session::new(self, round, progress).show(commands, navigator);
    }

    /// Forgets the round, and shows the first tee.
    pub(super) fn restart(
        mut self,
        progress: &mut Progress,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        self.close(progress);
        self.begin(progress, commands, navigator);
    }
}

impl Session {
    fn new(outing: Outing, mut round: Round, progress: &Progress) -> Self {
        let leg = round.current().unwrap_or(round.legs().len() - 1);
        if let Mode::Watch(played) = &outing.mode {
            round.arrange(played.legs()[leg].arrangement());
        }
        let is_own = !matches!(outing.mode, Mode::Party(..) | Mode::Watch(_) | Mode::Draft);
        let best_before = progress.best_hole(&round.legs()[leg].entry().key).filter(|_| is_own);
        let green = round.legs()[leg].green();
        Self { outing, round, leg, green, ahead: None, best_before }
    }

    fn show(self, commands: &mut Commands, navigator: &mut Navigator) {
        match self.entry().level.workshop() {
            Some(puzzle) => commands.insert_resource(Rig::new(
                Entry::puzzle("workshop", puzzle).into(),
                self.leg().arrangement().to_vec(),
            )),
            None => commands.remove_resource::<Rig>(),
        }
        navigator.set_origin(self.outing.origin);
        navigator.go_with(commands, Screen::Putt, self);
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.outing.mode, Mode::Practice(_))
    }

    /// The name of whom the player is measured against, and their score on each hole.
    pub(super) fn rival(&self, text: &Text) -> Option<(String, &[u32])> {
        let rival = self.outing.rival.as_ref()?;
        Some((rival.name(text), rival.scores.as_ref()?))
    }

    /// The hole's index on its course.
    pub(super) fn index(&self) -> usize {
        if let Mode::Practice(index) = self.outing.mode { index } else { self.leg }
    }

    pub(super) fn leg(&self) -> &Leg {
        &self.round.legs()[self.leg]
    }

    pub(super) fn entry(&self) -> &Entry<Hole> {
        self.leg().entry()
    }

    pub(super) fn attempt(&self) -> Attempt {
        self.leg().attempt()
    }

    /// Strokes on this hole, the one in play included.
    pub(super) fn strokes(&self) -> u32 {
        self.attempt().strokes() + u32::from(self.ahead.is_some())
    }

    /// The same without penalties.
    pub(super) fn strikes(&self) -> usize {
        self.leg().pulls().len() + usize::from(self.ahead.is_some())
    }

    /// Whether the ball is at rest and waits for a stroke.
    pub(super) fn awaits_stroke(&self) -> bool {
        self.ahead.is_none() && self.attempt().score().is_none()
    }

    /// Whether that stroke is the player's to make.
    pub(super) fn takes_aim(&self) -> bool {
        self.awaits_stroke() && !matches!(self.outing.mode, Mode::Watch(_))
    }

    /// Whether the hole has a mirror that can still be shaped.
    pub(super) fn can_build(&self) -> bool {
        self.takes_aim() && self.leg().can_build()
    }

    /// Whether nobody has a hole left to play.
    pub(super) fn is_over(&self) -> bool {
        match &self.outing.mode {
            Mode::Practice(_) => false,
            Mode::Party(party, _) => self.ahead.is_none() && party.up().is_none(),
            _ => self.round.current().is_none(),
        }
    }

    /// Whether the finished round is good news: it beats the rival, or else par. A party always has
    /// a winner.
    pub(super) fn is_won(&self) -> bool {
        let card = self.round.scorecard();
        match (&self.outing.mode, self.outing.rival.as_ref().and_then(|it| it.scores.as_ref())) {
            (Mode::Party(..), _) => true,
            (_, Some(scores)) => card.against(scores).is_lt(),
            (_, None) => card.is_won(),
        }
    }

    /// The ball has stopped, so the player has now seen what the save already holds.
    pub(super) fn catch_up(&mut self) {
        if let Some(round) = self.ahead.take() {
            self.round = round;
        }
    }

    /// The session after this hole.
    fn next(&self, progress: &Progress) -> Self {
        let mut outing = self.outing.clone();
        match &mut outing.mode {
            Mode::Practice(index) => *index = (*index + 1) % outing.course.entries.len(),
            Mode::Party(party, up) => *up = party.up().unwrap_or(*up),
            _ => return Self::new(outing, self.round.clone(), progress),
        }
        let round = outing.resume(progress);
        Self::new(outing, round, progress)
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<Won>),
    mut session: ResMut<Session>,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    mut navigator: Navigator,
    ball: Single<Entity, With<Ball>>,
) {
    for intent in intents.read() {
        let session = &mut *session;
        match *intent {
            Intent::Strike(pull) if session.awaits_stroke() => {
                let Some(roll) = Roll::strike(session.attempt().lie(), pull.vector()) else {
                    continue;
                };
                // Saved with its result before it is seen, so quitting cannot take a stroke back.
                let mut round = session.round.clone();
                round.strike(pull);
                session.outing.record(&round, &mut progress, today.0);
                let leg = &round.legs()[session.leg];
                if session.outing.mode == Mode::Draft && leg.attempt().is_holed() {
                    let (arrangement, pulls) = (leg.arrangement().into(), leg.pulls().into());
                    wins.write(Won { arrangement, pulls });
                }
                if session.takes_aim() {
                    progress.learn(FIRST_STROKE);
                }
                session.ahead = Some(round);
                commands.entity(*ball).insert(Rolling::new(roll));
            }
            Intent::GiveUp if session.awaits_stroke() => {
                session.round.give_up();
                session.outing.record(&session.round, &mut progress, today.0);
            }
            Intent::Retry if session.outing.is_single() => {
                // The mirror stays as it was built, and can be shaped again.
                let mut round = session.outing.fresh();
                round.arrange(session.leg().arrangement());
                session.outing.record(&round, &mut progress, today.0);
                *session = Session::new(session.outing.clone(), round, &progress);
                commands.entity(*ball).remove::<Rolling>();
                navigator.guard();
            }
            Intent::Next => session.next(&progress).show(&mut commands, &mut navigator),
            _ => {}
        }
    }
}

/// Builds the mirror that has been put down into the green.
fn follow_rig(
    mut reshapes: MessageReader<Reshape>,
    (mut session, mut rig): (ResMut<Session>, If<ResMut<Rig>>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
) {
    if reshapes.read().count() > 0 {
        let session = &mut *session;
        if session.can_build() && session.round.arrange(rig.arrangement()) {
            session.green = session.leg().green();
            session.outing.record(&session.round, &mut progress, today.0);
        }
        rig.history.amend(session.leg().arrangement().to_vec().into());
    }
}

/// If another copy of the game has played on in this round or started over, goes on from there.
fn follow_save(
    mut commands: Commands,
    session: Res<Session>,
    progress: Res<Progress>,
    mut navigator: Navigator,
) {
    if (progress.is_changed() || session.is_changed())
        && session.awaits_stroke()
        && let Some(outing) = session.outing.moved_on(&session.round, &progress)
    {
        outing.begin(&progress, &mut commands, &mut navigator);
    }
}

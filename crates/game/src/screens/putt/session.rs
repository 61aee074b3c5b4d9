//! The hole on screen, and the strokes played on it.

use bevy::prelude::*;
use geo_core::putt::{Attempt, Green, Pull, Roll};
use geo_levels::Game;
use geo_levels::catalogue::{Entry, course_of, courses};
use geo_levels::hole::Hole;
use geo_levels::round::{HolePlay, Round};

use super::roll::Rolling;
use super::scene::Ball;
use super::tips;
use super::ui::ShownCourse;
use crate::handles::{HandleSet, MirrorEditor, Reshape};
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::play::{DraftWon, MatchConfig, Mode, PlayEndless, PlayHoles};
use crate::schedule::GameSet;
use crate::storage::Progress;
use crate::text::Text;

/// The save's key for the tutorial in which a ghost hand shows how to putt.
pub(super) const FIRST_STROKE: &str = "first-stroke";

/// A pull of this length drops in every direction on the opening's second hole.
const FIRM_PULL: f64 = 23.0;

pub fn plugin(app: &mut App) {
    let in_order = (follow_save, follow_editor, apply).chain().after(HandleSet::Apply);
    app.add_message::<Intent>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Putt), forget::<Intent>)
        .add_systems(Update, GameSet::Apply.on(Screen::Putt, in_order));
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

/// The match being played, and its state at the hole on screen.
#[derive(Resource, Clone)]
pub struct PuttSession {
    pub(super) config: MatchConfig,
    /// The round as the player has seen it.
    pub(super) round: Round,
    /// The index in `round` of the hole on screen.
    play: usize,
    pub(super) green: Green,
    /// The round as it will be once the ball has stopped.
    ahead: Option<Round>,
    /// The personal best on this hole before this attempt.
    pub(super) best_before: Option<u32>,
    /// The first stroke of the attempt that was retried.
    retried: Option<Pull>,
    /// Whether this is the first attempt at a daily, which is the day's score.
    pub(super) is_days_score: bool,
    /// Whether the hole's tip is on show.
    pub(super) shows_tip: bool,
}

/// Shows the hole in play.
fn begin(
    play: On<PlayHoles>,
    (progress, mut shown): (Res<Progress>, ResMut<ShownCourse>),
    mut commands: Commands,
    mut navigator: Navigator,
) {
    let (config, round) = (play.0.clone(), play.0.resume(&progress));
    let id = course_of(&round).map_or(config.course.id, |course| course.id);
    shown.0 = courses().iter().position(|course| course.id == id).unwrap_or(shown.0);
    PuttSession::new(config, round, &progress).show(&mut commands, &mut navigator);
}

/// Forgets the round of `config`, and shows its first tee.
pub(super) fn restart(mut config: MatchConfig, progress: &mut Progress, commands: &mut Commands) {
    config.close(progress);
    commands.trigger(PlayHoles(config));
}

impl PuttSession {
    fn new(config: MatchConfig, mut round: Round, progress: &Progress) -> Self {
        let play = round.current().unwrap_or(round.plays().len() - 1);
        if let Mode::Watch(played) = &config.mode {
            round.arrange(played.plays()[play].arrangement());
        }
        let is_own = !matches!(config.mode, Mode::Party(..) | Mode::Watch(_) | Mode::Draft);
        let best_before = progress.best_hole(&round.plays()[play].entry().key).filter(|_| is_own);
        let green = round.plays()[play].green();
        let is_days_score =
            matches!(config.mode, Mode::Daily(date) if progress.day(date).score.is_none());
        let shows_tip = config.mode == Mode::Draft
            || tips::has_something_new(&round.plays()[play].entry().level, progress);
        Self {
            config,
            round,
            play,
            green,
            ahead: None,
            best_before,
            retried: None,
            is_days_score,
            shows_tip,
        }
    }

    fn show(self, commands: &mut Commands, navigator: &mut Navigator) {
        let scene = &self.entry().level.scene;
        if scene.has_pieces() {
            let arrangement = self.play().arrangement().to_vec();
            commands.insert_resource(MirrorEditor::new(scene.clone(), arrangement));
        } else {
            commands.remove_resource::<MirrorEditor>();
        }
        navigator.set_origin(self.config.origin);
        navigator.go_with(commands, Screen::Putt, self);
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.config.mode, Mode::Practice(_))
    }

    /// The rival's name, and their score on each hole.
    pub(super) fn rival(&self, text: &Text) -> Option<(String, &[u32])> {
        let rival = self.config.rival.as_ref()?;
        Some((rival.name(text), rival.scores.as_ref()?))
    }

    /// The hole's index on its course.
    pub(super) fn index(&self) -> usize {
        if let Mode::Practice(index) = self.config.mode { index } else { self.play }
    }

    pub(super) fn play(&self) -> &HolePlay {
        &self.round.plays()[self.play]
    }

    pub(super) fn entry(&self) -> &Entry<Hole> {
        self.play().entry()
    }

    /// The rectangle of the board to show for this hole.
    pub(super) fn frame(&self) -> geo_core::Rect {
        geo_draw::frame(&self.entry().level, Game::Putt)
    }

    pub fn attempt(&self) -> Attempt {
        self.play().attempt()
    }

    /// Strokes on this hole, the one in play included.
    pub(super) fn strokes(&self) -> u32 {
        self.attempt().strokes() + u32::from(self.ahead.is_some())
    }

    /// The same as [`strokes`](Self::strokes), without penalties.
    pub(super) fn strikes(&self) -> usize {
        self.play().pulls().len() + usize::from(self.ahead.is_some())
    }

    /// Whether the ball is at rest and waits for a stroke.
    pub(super) fn awaits_stroke(&self) -> bool {
        self.ahead.is_none() && !self.is_finished()
    }

    /// Whether the hole is over: holed, given up, or the end of a run.
    pub(super) fn is_finished(&self) -> bool {
        self.attempt().score().is_some() || self.ahead.is_none() && self.strokes_left() == Some(0)
    }

    /// In Endless, the strokes that are left once the one in play is counted.
    pub(super) fn strokes_left(&self) -> Option<u32> {
        let Mode::Endless(run) = &self.config.mode else { return None };
        Some(run.strokes_left(&self.round).saturating_sub(self.ahead.is_some().into()))
    }

    /// Whether the player may go back to the tee. A stroke that counts cannot be taken back.
    pub(super) fn can_retry(&self) -> bool {
        let counts = self.is_days_score && !self.is_finished();
        self.config.is_single()
            && !counts
            && !matches!(self.config.mode, Mode::Endless(_) | Mode::Watch(_))
    }

    /// Each stroke that has come to rest, with the lie that it was played from.
    pub(super) fn strokes_played(&self) -> Vec<(geo_core::Vec2, Pull)> {
        let mut attempt = Attempt::new(self.entry().level.tee);
        let play = |&pull: &Pull| (attempt.lie(), attempt.play(&self.green, pull), pull);
        self.play().pulls().iter().map(play).map(|(lie, _, pull)| (lie, pull)).collect()
    }

    /// The stroke that `pull` makes. On the opening's second hole only its direction counts, since that
    /// putt cannot miss as long as it is firm.
    pub(super) fn stroke_of(&self, pull: Pull) -> Pull {
        let firm = pull.vector().direction().and_then(|way| Pull::rounded(way * FIRM_PULL));
        firm.filter(|_| self.is_sure_putt()).unwrap_or(pull)
    }

    pub(super) fn is_sure_putt(&self) -> bool {
        self.config.mode == Mode::Opening && self.play == 1
    }

    /// The stroke to learn from: the last one, or back on the tee the one from there.
    pub(super) fn last_miss(&self) -> Option<Pull> {
        self.play().pulls().last().copied().or(self.retried)
    }

    /// Whether that stroke is the player's to make.
    pub(super) fn takes_aim(&self) -> bool {
        self.awaits_stroke() && !matches!(self.config.mode, Mode::Watch(_))
    }

    /// Whether the hole has a mirror that can still be shaped.
    pub(super) fn can_build(&self) -> bool {
        self.takes_aim() && self.play().can_build()
    }

    /// Whether nobody has a hole left to play.
    pub(super) fn is_over(&self) -> bool {
        match &self.config.mode {
            Mode::Practice(_) => false,
            Mode::Party(party, _) => self.ahead.is_none() && party.up().is_none(),
            Mode::Endless(run) => self.ahead.is_none() && run.is_over(),
            Mode::Round
            | Mode::Daily(_)
            | Mode::Race(_)
            | Mode::Watch(_)
            | Mode::Opening
            | Mode::Draft => self.round.current().is_none(),
        }
    }

    /// Whether to celebrate the finished round: it beats the rival, or else par. A party always has
    /// a winner.
    pub(super) fn is_won(&self) -> bool {
        let card = self.round.scorecard();
        match (&self.config.mode, self.config.rival.as_ref().and_then(|it| it.scores.as_ref())) {
            (Mode::Party(..), _) => true,
            (_, Some(scores)) => card.against(scores).is_lt(),
            (_, None) => card.is_won(),
        }
    }

    /// Applies the stroke's result, which is already saved, now that the ball has stopped on
    /// screen.
    pub(super) fn catch_up(&mut self) {
        if let Some(round) = self.ahead.take() {
            self.round = round;
        }
    }

    /// The session after this hole.
    fn next(&self, progress: &Progress) -> Self {
        let mut config = self.config.clone();
        match &mut config.mode {
            Mode::Practice(index) => *index = (*index + 1) % config.course.entries.len(),
            Mode::Party(party, up) => *up = party.up().unwrap_or(*up),
            Mode::Round
            | Mode::Endless(_)
            | Mode::Daily(_)
            | Mode::Race(_)
            | Mode::Watch(_)
            | Mode::Opening
            | Mode::Draft => {
                return Self::new(config, self.round.clone(), progress);
            }
        }
        let round = config.resume(progress);
        Self::new(config, round, progress)
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<DraftWon>),
    mut session: ResMut<PuttSession>,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    mut navigator: Navigator,
    ball: Single<Entity, With<Ball>>,
) {
    for intent in intents.read() {
        let session = &mut *session;
        match *intent {
            Intent::Strike(pull) if session.awaits_stroke() => {
                let pull = session.stroke_of(pull);
                let Some(roll) = Roll::strike(session.attempt().lie(), pull) else {
                    continue;
                };
                // Saved with its result before it is seen, so quitting cannot take a stroke back.
                let mut round = session.round.clone();
                round.strike(pull);
                session.config.record(&round, &mut progress, today.0);
                let play = &round.plays()[session.play];
                if session.config.mode == Mode::Draft && play.attempt().is_holed() {
                    let (arrangement, pulls) = (play.arrangement().to_vec(), play.pulls().into());
                    wins.write(DraftWon { built: arrangement.into(), pulls });
                }
                if session.takes_aim() {
                    progress.learn(FIRST_STROKE);
                }
                // In a round, the tip has the place of the scores.
                session.shows_tip &= session.config.is_single();
                session.ahead = Some(round);
                commands.entity(*ball).insert(Rolling::new(roll));
            }
            Intent::GiveUp if session.awaits_stroke() => {
                session.round.give_up();
                session.config.record(&session.round, &mut progress, today.0);
            }
            Intent::Retry if session.can_retry() => {
                // The mirror stays as it was built, and can be shaped again.
                let mut round = session.config.fresh();
                round.arrange(session.play().arrangement());
                session.config.record(&round, &mut progress, today.0);
                let played =
                    session.ahead.as_ref().map_or(session.play(), |it| &it.plays()[session.play]);
                let (retried, shows_tip) =
                    (played.pulls().first().copied().or(session.retried), session.shows_tip);
                *session = PuttSession {
                    retried,
                    shows_tip,
                    ..PuttSession::new(session.config.clone(), round, &progress)
                };
                commands.entity(*ball).remove::<Rolling>();
                navigator.guard();
            }
            Intent::Next if matches!(session.config.mode, Mode::Endless(_)) => {
                commands.trigger(PlayEndless)
            }
            Intent::Next => session.next(&progress).show(&mut commands, &mut navigator),
            Intent::Strike(_) | Intent::GiveUp | Intent::Retry => {}
        }
    }
}

/// Rebuilds the green and saves the round when the player has reshaped the mirror.
fn follow_editor(
    mut reshapes: MessageReader<Reshape>,
    (mut session, mut editor): (ResMut<PuttSession>, If<ResMut<MirrorEditor>>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
) {
    if reshapes.read().count() > 0 {
        let session = &mut *session;
        if session.can_build() && session.round.arrange(editor.arrangement()) {
            session.green = session.play().green();
            session.config.record(&session.round, &mut progress, today.0);
        }
        editor.history.amend(session.play().arrangement().to_vec().into());
    }
}

/// If another copy of the game has played on in this round or started over, goes on from there.
fn follow_save(mut commands: Commands, session: Res<PuttSession>, progress: Res<Progress>) {
    if (progress.is_changed() || session.is_changed())
        && session.awaits_stroke()
        && let Some(config) = session.config.moved_on(&session.round, &progress)
    {
        commands.trigger(PlayHoles(config));
    }
}

//! The puzzle being worked on.

use std::sync::Arc;

use bevy::prelude::*;
use geo_levels::puzzle::{Playable, Puzzle, Star};
use geo_levels::{Game, Level};
use geo_save::{Grade, Hint, PuzzleState};

use super::flight::Flight;
use super::marking::Marking;
use crate::board::View;
use crate::handles::{HandleSet, MirrorEditor, Reshape};
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::play::{
    DraftWon, PlayPuzzle, PuzzleSource, ShowLevel, daily, shared_entry, solutions_to,
};
use crate::schedule::GameSet;
use crate::storage::{Histories, Progress};
use crate::text::Text;
use crate::toast::Toast;

/// The save's key for the tutorial in which a ghost hand shows how to drag.
pub(super) const FIRST_DRAG: &str = "first-drag";
/// The same for taking a piece from the tray.
pub(super) const FIRST_PIECE: &str = "first-piece";

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_observer(begin)
        .add_systems(OnEnter(Screen::Build), resume_history)
        .add_systems(OnExit(Screen::Build), forget::<Intent>)
        .add_systems(
            Update,
            GameSet::Apply.on(
                Screen::Build,
                (follow_editor, apply, keep_history).chain().after(HandleSet::Apply),
            ),
        );
}

/// What the player wants to happen, besides reshaping a mirror.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Intent {
    Reset,
    Check,
    Read(Hint),
    /// Leaves the result of a check, to go on building.
    Resume,
    /// Puts the player's best for this star on the board.
    Recall(Star),
    Next,
}

/// The puzzle whose pieces the [`MirrorEditor`] holds.
#[derive(Resource)]
pub struct PuzzleSession {
    pub playable: Playable,
    pub(super) source: PuzzleSource,
    /// The set or the solutions that it is from, and its index there.
    pub(super) set: Option<(Arc<Level>, usize)>,
    /// The stars that it offers.
    pub(super) stars: Vec<Star>,
}

fn begin(
    play: On<PlayPuzzle>,
    progress: Res<Progress>,
    mut commands: Commands,
    mut navigator: Navigator,
) {
    let (playable, source) = (play.playable.clone(), play.source);
    // An author goes on from their last solution.
    let is_draft = source == PuzzleSource::Draft;
    let state =
        if is_draft { playable.puzzle().answer().into() } else { progress.state(&playable) };
    navigator.set_origin(match source {
        PuzzleSource::Stage(..) => Screen::Stages,
        PuzzleSource::Daily(_) => Screen::Daily,
        PuzzleSource::Shared => Screen::Community,
        PuzzleSource::Opening => Screen::Home,
        PuzzleSource::Draft => Screen::Editor,
    });
    commands.insert_resource(MirrorEditor::of_puzzle(&playable, state));
    let (set, stars) = (play.set.clone(), playable.puzzle().stars());
    navigator.go_with(&mut commands, Screen::Build, PuzzleSession { playable, source, set, stars });
}

impl PuzzleSession {
    pub fn puzzle(&self) -> &Puzzle {
        self.playable.puzzle()
    }

    /// Whether the save remembers it.
    pub(super) fn is_kept(&self) -> bool {
        !matches!(self.source, PuzzleSource::Draft | PuzzleSource::Opening)
    }

    pub(super) fn keep(&self, state: &PuzzleState, progress: &mut Progress) {
        if self.is_kept() {
            progress.record_state(self.playable.entry(), state);
        }
    }

    /// The puzzle after this one, in its stage or its set.
    pub(super) fn following(&self) -> Option<PlayPuzzle> {
        match &self.set {
            Some((set, index)) => PlayPuzzle::in_set(set.clone(), index + 1),
            None => self.source.following().map(PlayPuzzle::built_in),
        }
    }

    /// The player's solutions to send: to the whole set, if it is from one.
    pub(super) fn solutions(&self, progress: &Progress) -> Option<Level> {
        match &self.set {
            Some((set, _)) => {
                let entries: Vec<_> = set.puzzles().into_iter().map(shared_entry).collect();
                solutions_to(set.name(), &entries, progress)
            }
            None => solutions_to("", std::slice::from_ref(self.playable.entry()), progress),
        }
    }

    /// Whether there is a solution to send. One of GeoGolf's could not be verified by our rules.
    pub(super) fn can_send(&self, progress: &Progress) -> bool {
        self.is_kept()
            && self.playable.geogolf().is_none()
            && !progress.solves(self.playable.entry()).is_empty()
    }
}

fn resume_history(
    session: Res<PuzzleSession>,
    mut editor: ResMut<MirrorEditor>,
    histories: Res<Histories>,
) {
    if session.source != PuzzleSource::Draft {
        editor.history = histories.of_puzzle(&session.playable, editor.history.now().clone());
    }
}

/// The editor is gone if this frame has led on to a hole.
fn keep_history(
    session: Res<PuzzleSession>,
    editor: If<Res<MirrorEditor>>,
    mut histories: ResMut<Histories>,
) {
    if editor.is_changed() && session.source != PuzzleSource::Draft {
        histories.keep_puzzle(&session.playable.entry().key, &editor.history);
    }
}

fn follow_editor(
    mut commands: Commands,
    mut reshapes: MessageReader<Reshape>,
    (session, editor): (Res<PuzzleSession>, Res<MirrorEditor>),
    mut progress: ResMut<Progress>,
) {
    if reshapes.read().count() > 0 {
        commands.remove_resource::<Flight>();
        progress.learn(if editor.has_tray() { FIRST_PIECE } else { FIRST_DRAG });
        progress.reopen_hints(session.playable.entry(), editor.history.now());
        session.keep(editor.history.now(), &mut progress);
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<DraftWon>),
    (session, mut editor): (Res<PuzzleSession>, ResMut<MirrorEditor>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    (mut navigator, mut view): (Navigator, ResMut<View>),
    (mut toast, text, mut marking): (ResMut<Toast>, Res<Text>, ResMut<Marking>),
) {
    for &intent in intents.read() {
        // Zoom out, since the result of any other intent may be anywhere on the board.
        if !matches!(intent, Intent::Read(Hint::Nudge)) {
            view.fit();
        }
        // The points that were picked for a mark may be gone.
        if matches!(intent, Intent::Reset | Intent::Recall(_) | Intent::Read(Hint::Solution)) {
            *marking = Marking::Off;
        }
        let (playable, history) = (&session.playable, &mut editor.history);
        let (entry, puzzle) = (playable.entry(), playable.puzzle());
        match intent {
            Intent::Reset => progress.reset(entry, history),
            Intent::Read(hint) => {
                progress.record_hint(entry, hint);
                if hint == Hint::Solution {
                    history.push(puzzle.answer().into());
                }
            }
            Intent::Resume => {}
            Intent::Recall(star) => progress.recall(playable, star, history),
            Intent::Check => {
                let state = history.now();
                if let Some(breach) = puzzle.breach(&state.built) {
                    toast.flash(super::ui::breach_words(&text, puzzle, breach));
                    continue;
                }
                let check = playable.check(&state.built.pieces);
                let ends_stage = check.is_win() && progress.is_last_of_stage(entry);
                let grade = check.is_win().then(|| match session.source {
                    PuzzleSource::Draft => {
                        wins.write(DraftWon { built: state.built.clone(), pulls: Vec::new() });
                        Grade::Helped
                    }
                    PuzzleSource::Daily(date) => {
                        let grade = progress.grade(entry);
                        progress.record_daily_puzzle(date, today.0, grade);
                        progress.record_solve(entry, state)
                    }
                    PuzzleSource::Stage(..) | PuzzleSource::Shared | PuzzleSource::Opening => {
                        progress.record_solve(entry, state)
                    }
                });
                commands.insert_resource(Flight::new(check, grade, ends_stage));
                continue;
            }
            Intent::Next
                if let PuzzleSource::Daily(date) = session.source
                    && progress.day(date).score.is_none() =>
            {
                daily::play(Game::Putt, date, today.0, &mut progress, &mut commands);
            }
            Intent::Next => match session.following() {
                Some(next) => commands.trigger(next),
                None => {
                    navigator.return_to_origin();
                    if let Some((set, _)) = &session.set {
                        commands.trigger(ShowLevel(Level::clone(set), set.replay()));
                    }
                }
            },
        }
        commands.remove_resource::<Flight>();
        session.keep(editor.history.now(), &mut progress);
    }
}

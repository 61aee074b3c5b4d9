//! The puzzle being worked on.

use bevy::prelude::*;
use geo_levels::puzzle::{Playable, Puzzle};
use geo_levels::shape::Conic;
use geo_save::{Grade, Hint};

use super::flight::Flight;
use crate::board::View;
use crate::handles::{HandleSet, MirrorEditor, Reshape};
use crate::navigation::{Navigator, Screen, forget};
use crate::platform::Today;
use crate::play::{DraftWon, PlayPuzzle, PuzzleSource};
use crate::schedule::GameSet;
use crate::storage::{Histories, Progress};

/// The save's key for the tutorial in which a ghost hand shows how to drag.
pub(super) const FIRST_DRAG: &str = "first-drag";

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
    Next,
}

/// The puzzle whose pieces the [`MirrorEditor`] holds.
#[derive(Resource)]
pub struct PuzzleSession {
    pub playable: Playable,
    pub(super) source: PuzzleSource,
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
    let arrangement =
        if is_draft { playable.puzzle().solution() } else { progress.arrangement(&playable) };
    navigator.set_origin(match source {
        PuzzleSource::Stage(..) => Screen::Stages,
        PuzzleSource::Daily(_) => Screen::Daily,
        PuzzleSource::Shared => Screen::Community,
        PuzzleSource::Draft => Screen::Editor,
    });
    let (scene, geogolf) = (playable.puzzle().scene.clone(), playable.geogolf().cloned());
    commands.insert_resource(MirrorEditor::new(scene, geogolf, arrangement));
    navigator.go_with(&mut commands, Screen::Build, PuzzleSession { playable, source });
}

impl PuzzleSession {
    pub fn puzzle(&self) -> &Puzzle {
        self.playable.puzzle()
    }

    pub(super) fn keep(&self, arrangement: &[Conic], progress: &mut Progress) {
        if self.source != PuzzleSource::Draft {
            progress.record_arrangement(self.playable.entry(), arrangement);
        }
    }
}

fn resume_history(
    session: Res<PuzzleSession>,
    mut editor: ResMut<MirrorEditor>,
    histories: Res<Histories>,
) {
    if session.source != PuzzleSource::Draft {
        editor.history = histories.of_puzzle(&session.playable, editor.arrangement().to_vec());
    }
}

fn keep_history(
    session: Res<PuzzleSession>,
    editor: Res<MirrorEditor>,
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
        progress.learn(FIRST_DRAG);
        progress.reopen_hints(session.playable.entry(), editor.history.now());
        session.keep(editor.arrangement(), &mut progress);
    }
}

fn apply(
    mut commands: Commands,
    (mut intents, mut wins): (MessageReader<Intent>, MessageWriter<DraftWon>),
    (session, mut editor): (Res<PuzzleSession>, ResMut<MirrorEditor>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    (mut navigator, mut view): (Navigator, ResMut<View>),
) {
    for &intent in intents.read() {
        // Zoom out, since the result of any other intent may be anywhere on the board.
        if !matches!(intent, Intent::Read(Hint::Nudge)) {
            view.fit();
        }
        let (playable, history) = (&session.playable, &mut editor.history);
        let (entry, puzzle) = (playable.entry(), playable.puzzle());
        match intent {
            Intent::Reset => progress.reset(entry, history),
            Intent::Read(hint) => {
                progress.record_hint(entry, hint);
                if hint == Hint::Solution {
                    history.push(puzzle.solution().into());
                }
            }
            Intent::Check => {
                let check = playable.check(&history.now().mirrors);
                let ends_stage = check.is_win() && progress.is_last_of_stage(entry);
                let mark = check.is_win().then(|| match session.source {
                    PuzzleSource::Draft => {
                        wins.write(DraftWon {
                            arrangement: history.now().mirrors.clone(),
                            pulls: Vec::new(),
                        });
                        Grade::Helped
                    }
                    PuzzleSource::Daily(date) => {
                        progress.record_daily_puzzle(date, today.0);
                        progress.record_solve(entry)
                    }
                    PuzzleSource::Stage(..) | PuzzleSource::Shared => progress.record_solve(entry),
                });
                commands.insert_resource(Flight::new(check, mark, ends_stage));
                continue;
            }
            Intent::Next => match session.source.following() {
                Some(place) => commands.trigger(PlayPuzzle::built_in(place)),
                None => navigator.return_to_origin(),
            },
        }
        commands.remove_resource::<Flight>();
        session.keep(editor.arrangement(), &mut progress);
    }
}

//! The draft being worked on.

use bevy::prelude::*;
use geo_edit::{Draft, DraftLevel, Edit, EditHandle, Editor, Grid, Item, Warning};
use geo_levels::catalogue::{Course, Entry};
use geo_levels::construction::Construction;
use geo_save::DraftId;

use super::words::warning_words;
use crate::audio::{Cue, Sound};
use crate::input::is_dragging;
use crate::navigation::{Navigator, Screen, Stack, forget};
use crate::play::{DraftWon, EditDraft, MatchConfig, Mode, PlayHoles, PlayPuzzle, PuzzleSource};
use crate::schedule::GameSet;
use crate::storage::{Histories, SavedLevels};
use crate::text::{Text, tr};
use crate::toast::Toast;

pub fn plugin(app: &mut App) {
    let store = store.run_if(resource_exists::<EditorState>).run_if(not(is_dragging));
    app.add_systems(
        OnExit(Screen::Editor),
        (forget::<Intent>, |mut toast: ResMut<Toast>| toast.withdraw()),
    );
    app.add_systems(OnEnter(Screen::Editor), resume);
    app.add_message::<Intent>().add_observer(begin).add_systems(
        Update,
        (
            GameSet::Apply.on(Screen::Editor, (put_down_under_sheet, apply).chain()),
            (take_proof, store).chain().in_set(GameSet::React),
        ),
    );
}

/// What the author wants to happen.
#[derive(Message, Clone, Debug)]
pub(super) enum Intent {
    Edit(Edit),
    /// Commits the drag in progress.
    PutDown,
    Undo,
    Redo,
    Play,
}

/// The draft being edited, with the selection and any drag in progress.
#[derive(Resource)]
pub struct EditorState {
    pub(super) id: DraftId,
    pub(super) editor: Editor,
    pub(super) grid: Grid,
    pub(super) selected: Option<Item>,
    /// The selected item's handle that was last touched, which the keys move.
    pub(super) handle: Option<EditHandle>,
    /// The drag in progress, and the draft as it would be after it.
    held: Option<(Edit, Draft)>,
    /// What keeps the draft from being played.
    pub(super) warning: Option<Warning>,
    /// Whether a lab shows foci, directrices and equations.
    pub(super) shows_geometry: bool,
    /// What the author last won with.
    last_win: Construction,
    /// The draft as last saved to the library.
    stored: Draft,
    /// The latest draft in the undo history, when that was last saved.
    recorded: Draft,
    /// Whether the saved undo history has been loaded.
    is_resumed: bool,
}

fn begin(
    edit: On<EditDraft>,
    mut levels: ResMut<SavedLevels>,
    mut commands: Commands,
    mut navigator: Navigator,
) {
    let id = match &*edit {
        EditDraft::Stored(id) => *id,
        EditDraft::New(draft) => levels.add_draft(draft),
    };
    let Some(draft) = levels.draft(id) else { return };
    let state = EditorState {
        id,
        editor: Editor::new(draft.clone()),
        grid: Grid::On,
        selected: None,
        handle: None,
        held: None,
        warning: draft.warning(),
        shows_geometry: false,
        last_win: Construction::default(),
        recorded: draft.clone(),
        stored: draft.clone(),
        is_resumed: false,
    };
    navigator.go_with(&mut commands, Screen::Editor, state);
}

impl EditorState {
    /// The draft without the drag in progress.
    pub fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    /// The draft as it is drawn, including the drag in progress.
    pub fn shown(&self) -> &Draft {
        self.held.as_ref().map_or(self.draft(), |(_, draft)| draft)
    }

    pub(super) fn held(&self) -> Option<&Edit> {
        self.held.as_ref().map(|(edit, _)| edit)
    }

    /// Previews `edit` as the drag in progress. If it is invalid, the last valid preview stays.
    pub(super) fn hold(&mut self, edit: Edit) {
        if let Ok(draft) = self.draft().edited(&edit) {
            if let Edit::Drag(_, handle, ..) = edit {
                self.handle = Some(handle.dragged());
            }
            self.held = Some((edit, draft));
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn select(&mut self, item: Option<Item>) {
        (self.selected, self.handle) = (item, None);
    }

    /// What Turn and Delete do to `item`. While a corner of its outline is selected, they round and
    /// remove that corner.
    pub(super) fn turn_and_delete(&self, item: Item) -> [Edit; 2] {
        match self.handle.and_then(|handle| self.shown().corner_of(item, handle)) {
            Some(corner) => [Edit::RoundCorner(item, corner), Edit::RemoveCorner(item, corner)],
            None => [Edit::Turn(item), Edit::Delete(item)],
        }
    }

    /// The board position of the selected handle or item.
    pub(super) fn subject(&self) -> Option<geo_core::Vec2> {
        let (item, draft) = (self.selected?, self.shown());
        let handle =
            draft.handles(item).into_iter().find(|&(handle, _)| Some(handle) == self.handle);
        Some(handle.map_or_else(|| draft.place_of(item), |(_, at)| at))
    }

    fn play(&self, commands: &mut Commands) {
        match self.draft().level().clone() {
            DraftLevel::Puzzle(lab) if lab.is_lab() => {}
            DraftLevel::Puzzle(mut puzzle) => {
                // The last solution probably still wins after an edit, so start the test from it.
                let resumes = !self.draft().has_proof() && puzzle.allows(&self.last_win);
                if puzzle.tray.is_none() {
                    let start = puzzle.start();
                    puzzle.set_solution(if resumes { &self.last_win.pieces } else { &start });
                } else if resumes && !self.last_win.pieces.is_empty() {
                    puzzle.constructions.push(self.last_win.clone());
                }
                let playable = Entry::puzzle("draft", puzzle).into();
                commands.trigger(PlayPuzzle::new(playable, PuzzleSource::Draft));
            }
            DraftLevel::Hole(hole) => {
                let course = Course::of("draft", vec![Entry::hole("draft", hole)]);
                commands.trigger(PlayHoles(MatchConfig::new(course, Mode::Draft, Screen::Editor)));
            }
        }
    }
}

/// Loads the draft's saved undo history.
fn resume(
    mut state: ResMut<EditorState>,
    histories: Res<Histories>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    if !std::mem::replace(&mut state.is_resumed, true) {
        state.editor = Editor::resume(histories.of_draft(state.id, state.draft()));
        if state.editor.drop_outdated_proof() {
            toast.show(tr!(text, "draft-outdated"));
        }
    }
}

/// Commits a keyboard drag before a sheet can read or change the draft.
fn put_down_under_sheet(
    state: Res<EditorState>,
    stack: Res<Stack>,
    mut intents: MessageWriter<Intent>,
) {
    intents.write_batch(state.held().and(stack.sheet()).map(|_| Intent::PutDown));
}

fn apply(
    mut commands: Commands,
    (mut intents, mut cues): (MessageReader<Intent>, MessageWriter<Cue>),
    mut state: ResMut<EditorState>,
    (mut toast, text): (ResMut<Toast>, Res<Text>),
) {
    for intent in intents.read() {
        // Commit the drag in progress first. It was validated when it was previewed.
        let put_down = state.held.take().map_or(Ok(()), |(edit, _)| state.editor.apply(&edit));
        let elements = state.draft().scene().elements.len();
        let result = put_down.and(match intent {
            Intent::Edit(edit) => state.editor.apply(edit),
            Intent::Undo | Intent::Redo | Intent::PutDown | Intent::Play => Ok(()),
        });
        match intent {
            Intent::Undo => state.editor.undo(),
            Intent::Redo => state.editor.redo(),
            Intent::Edit(_) | Intent::PutDown | Intent::Play => {}
        }
        if matches!(intent, Intent::Edit(Edit::RemoveCorner(..))) && result.is_ok() {
            cues.write(Sound::Thud.cue());
            // The next corner is selected, so that a second press does not delete the whole outline.
            let is_there = |&handle: &EditHandle| {
                state.selected.and_then(|it| state.draft().corner_of(it, handle)).is_some()
            };
            state.handle = state.handle.filter(is_there).or(Some(EditHandle::Corner(0)));
        }
        match result {
            Ok(()) => toast.withdraw(),
            Err(error) => toast.remark(text.invalid_value(&error.violation)),
        }
        let count = state.draft().scene().elements.len();
        if count != elements {
            let is_new = count > elements && matches!(intent, Intent::Edit(_));
            state.select(is_new.then_some(Item::Element(elements)));
            cues.write(if is_new { Sound::Snap } else { Sound::Thud }.cue());
        }
        state.warning = state.draft().warning();
        match (intent, state.warning) {
            (Intent::Play, Some(warning)) => toast.remark(warning_words(&text, warning)),
            (Intent::Play, None) => state.play(&mut commands),
            _ => {}
        }
    }
}

fn take_proof(
    mut wins: MessageReader<DraftWon>,
    mut state: If<ResMut<EditorState>>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    for DraftWon { built, pulls } in wins.read() {
        state.last_win.clone_from(built);
        if !state.editor.prove(built, pulls) {
            toast.show(tr!(text, "proof-unusable"));
        }
    }
}

/// Saves the draft whenever it changes. A keyboard drag has no release, so the drag in progress is
/// saved too.
fn store(
    mut state: ResMut<EditorState>,
    mut levels: ResMut<SavedLevels>,
    mut histories: ResMut<Histories>,
) {
    if *state.shown() == state.stored && *state.draft() == state.recorded {
        return;
    }
    let draft = state.shown().clone();
    // Another copy of the game has changed this draft. Keep its version, and save ours as a new
    // one.
    if levels.draft(state.id).is_some_and(|other| *other != state.stored) {
        state.id = levels.add_draft(&draft);
    }
    levels.keep_draft(state.id, &draft);
    histories.keep_draft(state.id, state.editor.history());
    (state.stored, state.recorded) = (draft, state.draft().clone());
}

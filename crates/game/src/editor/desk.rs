//! The draft being worked on.

use bevy::prelude::*;
use geo_core::putt::Pull;
use geo_levels::Level;
use geo_levels::catalogue::{Course, Entry};
use geo_levels::editor::{Draft, Edit, Editor, Grid, Item, Knob, Snag};
use geo_levels::puzzle::Mirror;
use geo_levels::save::DraftId;

use super::words::snag_words;
use crate::Step;
use crate::build::{Bench, Source};
use crate::input::is_dragging;
use crate::navigation::{Navigator, Screen, Stack, forget};
use crate::progress::{Histories, Levels, Progress};
use crate::putt::{Mode, Outing};
use crate::sound::{Cue, Sound};
use crate::text::{Text, tr};
use crate::ui::Toast;

pub fn plugin(app: &mut App) {
    let shelve = shelve.run_if(resource_exists::<Desk>).run_if(not(is_dragging));
    app.add_systems(
        OnExit(Screen::Editor),
        (forget::<Intent>, |mut toast: ResMut<Toast>| toast.withdraw()),
    );
    app.add_systems(OnEnter(Screen::Editor), resume);
    app.add_message::<Intent>().add_message::<Won>().add_systems(
        Update,
        (
            Step::Apply.on(Screen::Editor, (put_down_under_sheet, apply).chain()),
            (take_proof, shelve).chain().in_set(Step::React),
        ),
    );
}

/// What the author wants to happen.
#[derive(Message, Clone, Debug)]
pub(super) enum Intent {
    Edit(Edit),
    /// Ends the drag in hand.
    PutDown,
    Undo,
    Redo,
    Play,
}

/// The author has won the draft that they were testing.
#[derive(Message)]
pub struct Won {
    pub arrangement: Vec<Mirror>,
    pub pulls: Vec<Pull>,
}

/// A draft, and the author's hold on it.
#[derive(Resource)]
pub struct Desk {
    pub(super) id: DraftId,
    pub(super) editor: Editor,
    pub(super) grid: Grid,
    pub(super) selected: Option<Item>,
    /// The selected item's knob that was last touched, which the keys move.
    pub(super) knob: Option<Knob>,
    /// A drag that has not been put down, and the draft as it would leave it.
    held: Option<(Edit, Draft)>,
    /// What keeps the draft from being played.
    pub(super) snag: Option<Snag>,
    /// The arrangement that the author last won with.
    last_win: Vec<Mirror>,
    /// The draft as the shelf was last given it.
    shelved: Draft,
    /// The draft at the end of the history that was last stored.
    recorded: Draft,
    /// Its stored history has been taken up.
    is_resumed: bool,
}

impl Desk {
    /// Shows the draft of this id.
    pub fn begin(id: DraftId, draft: Draft, commands: &mut Commands, navigator: &mut Navigator) {
        let desk = Self {
            id,
            editor: Editor::new(draft.clone()),
            grid: Grid::On,
            selected: None,
            knob: None,
            held: None,
            snag: draft.snag(),
            last_win: Vec::new(),
            recorded: draft.clone(),
            shelved: draft,
            is_resumed: false,
        };
        navigator.go_with(commands, Screen::Editor, desk);
    }

    /// Shelves a new draft, and shows it.
    pub fn begin_new(
        draft: Draft,
        levels: &mut Levels,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        Self::begin(levels.add_draft(&draft), draft, commands, navigator);
    }

    /// Begins a new draft from `level`, if that is a puzzle or a hole.
    pub fn remix(
        level: &Level,
        levels: &mut Levels,
        commands: &mut Commands,
        navigator: &mut Navigator,
    ) {
        if let Some(draft) = Draft::remix(level) {
            Self::begin_new(draft, levels, commands, navigator);
        }
    }

    /// The draft without the drag in hand.
    pub fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    /// The draft as it is seen.
    pub fn shown(&self) -> &Draft {
        self.held.as_ref().map_or(self.draft(), |(_, draft)| draft)
    }

    pub(super) fn held(&self) -> Option<&Edit> {
        self.held.as_ref().map(|(edit, _)| edit)
    }

    /// Shows `edit` as a drag in hand. One that is refused leaves the last that was not.
    pub(super) fn hold(&mut self, edit: Edit) {
        if let Ok(draft) = self.draft().edited(&edit) {
            self.held = Some((edit, draft));
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn select(&mut self, item: Option<Item>) {
        (self.selected, self.knob) = (item, None);
    }

    /// The point of the board that the selected knob or item is at.
    pub(super) fn subject(&self) -> Option<geo_core::Vec2> {
        let (item, draft) = (self.selected?, self.shown());
        let knob = draft.knobs(item).into_iter().find(|&(knob, _)| Some(knob) == self.knob);
        Some(knob.map_or_else(|| draft.place_of(item), |(_, at)| at))
    }

    fn play(&self, progress: &Progress, commands: &mut Commands, navigator: &mut Navigator) {
        match self.draft().level() {
            Level::Puzzle(mut puzzle) => {
                // After an edit, the last solution is likely to need no more than a Check.
                let resumes = !self.draft().has_proof() && puzzle.can_reach(&self.last_win);
                for (index, piece) in puzzle.pieces.iter_mut().enumerate() {
                    piece.solution = if resumes { self.last_win[index] } else { piece.start };
                }
                let playable = Entry::puzzle("draft", puzzle).into();
                Bench::begin(playable, Source::Draft, progress, commands, navigator);
            }
            Level::Hole(hole) => {
                let course = Course::of("draft", vec![Entry::hole("draft", hole)]);
                let outing = Outing::new(course, Mode::Draft, Screen::Editor);
                outing.begin(progress, commands, navigator);
            }
            _ => {}
        }
    }
}

/// Takes up the draft's history where it was left.
fn resume(
    mut desk: ResMut<Desk>,
    histories: Res<Histories>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    if !std::mem::replace(&mut desk.is_resumed, true) {
        desk.editor = Editor::resume(histories.of_draft(desk.id, desk.draft()));
        if desk.editor.drop_outdated_proof() {
            toast.show(tr!(text, "draft-outdated"));
        }
    }
}

/// What the keys hold is put down before a sheet can read or change the draft.
fn put_down_under_sheet(desk: Res<Desk>, stack: Res<Stack>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(desk.held().and(stack.sheet()).map(|_| Intent::PutDown));
}

fn apply(
    mut commands: Commands,
    (mut intents, mut cues): (MessageReader<Intent>, MessageWriter<Cue>),
    (mut desk, progress): (ResMut<Desk>, Res<Progress>),
    (mut toast, text): (ResMut<Toast>, Res<Text>),
    mut navigator: Navigator,
) {
    for intent in intents.read() {
        // A drag is shown only once it has been accepted.
        let put_down = desk.held.take().map_or(Ok(()), |(edit, _)| desk.editor.apply(&edit));
        let things = desk.draft().things().len();
        let result = put_down.and(match intent {
            Intent::Edit(edit) => desk.editor.apply(edit),
            Intent::Undo | Intent::Redo | Intent::PutDown | Intent::Play => Ok(()),
        });
        match intent {
            Intent::Undo => desk.editor.undo(),
            Intent::Redo => desk.editor.redo(),
            _ => {}
        }
        match result {
            Ok(()) => toast.withdraw(),
            Err(problem) => toast.remark(text.refused_edit(&problem)),
        }
        let count = desk.draft().things().len();
        if count != things {
            let is_new = count > things && matches!(intent, Intent::Edit(_));
            desk.select(is_new.then_some(Item::Thing(things)));
            cues.write(if is_new { Sound::Snap } else { Sound::Thud }.cue());
        }
        desk.snag = desk.draft().snag();
        match (intent, desk.snag) {
            (Intent::Play, Some(snag)) => toast.remark(snag_words(&text, snag)),
            (Intent::Play, None) => desk.play(&progress, &mut commands, &mut navigator),
            _ => {}
        }
    }
}

fn take_proof(
    mut wins: MessageReader<Won>,
    mut desk: If<ResMut<Desk>>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    for Won { arrangement, pulls } in wins.read() {
        desk.last_win.clone_from(arrangement);
        if !desk.editor.prove(arrangement, pulls) {
            toast.show(tr!(text, "proof-refused"));
        }
    }
}

/// Drafts save themselves. Keys have no moment of letting go, so what they hold is saved too.
fn shelve(mut desk: ResMut<Desk>, mut levels: ResMut<Levels>, mut histories: ResMut<Histories>) {
    if *desk.shown() == desk.shelved && *desk.draft() == desk.recorded {
        return;
    }
    let draft = desk.shown().clone();
    // Another copy of the game has changed it meanwhile, and that version stays.
    if levels.draft(desk.id).is_some_and(|stored| *stored != desk.shelved) {
        desk.id = levels.add_draft(&draft);
    }
    levels.keep_draft(desk.id, &draft);
    histories.keep_draft(desk.id, desk.editor.history());
    (desk.shelved, desk.recorded) = (draft, desk.draft().clone());
}

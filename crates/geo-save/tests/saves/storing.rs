//! Nothing that is stored is lost: odd records, unreadable files, two tabs and undo histories.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_edit::History;
use geo_edit::{Draft, Edit, Editor, Words};
use geo_levels::catalogue::{Course, courses, stages};
use geo_levels::puzzle::Playable;
use geo_levels::round::Round;
use geo_save::{
    Backup, Document, Grade, Hint, Library, Played, PuzzleState, ReadError, Save, Storage, Store,
    StoreEvents, Undo,
};

const SAVE: &str = include_str!("../../../geo-levels/tests/samples/save-v1.ron");

#[derive(Default)]
struct Disk(Mutex<BTreeMap<String, String>>);

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }
}

fn disk_with(save: &str) -> Arc<Disk> {
    let disk = Arc::new(Disk::default());
    disk.write("save.ron", save).unwrap();
    disk
}

fn open(disk: &Arc<Disk>) -> (Store<Save>, Save) {
    Store::open(disk.clone())
}

fn classic() -> &'static Course {
    courses().iter().find(|course| course.id == "classic").unwrap()
}

fn tap(save: &mut Save) {
    let fresh = || Round::new(classic().entries.to_vec());
    let mut round = save.round(classic()).cloned().unwrap_or_else(fresh);
    round.strike(Pull::rounded(vec2(0.0, 2.0)).unwrap());
    save.record_round(classic(), &round);
}

fn strokes(save: &Save) -> usize {
    save.round(classic()).map_or(0, |round| round.plays()[0].pulls().len())
}

#[test]
fn a_round_that_cannot_be_played_is_carried_along_and_costs_nothing_else() {
    let id = format!("\"{}\"", classic().entries[0].key.id());
    let disk = disk_with(&SAVE.replacen(&id, "\"unknown-hole\"", 1));
    let (mut store, mut save) = open(&disk);
    assert_eq!(store.take_events().report.set_aside, ["rounds"]);
    let mut whole = Save::from_ron(SAVE).unwrap();
    assert_eq!((save.round(classic()), &save.settings), (None, &whole.settings));
    assert_eq!(save.best_round(classic()), whole.best_round(classic()));

    save.learn("more");
    store.sync(&mut save).unwrap();
    assert_eq!(open(&disk).0.take_events(), StoreEvents::default(), "the player is told once");
    // A version that knows the hole restores the round.
    let stored = disk.read("save.ron").unwrap().unwrap();
    whole.learn("more");
    assert_eq!(Save::from_ron(&stored.replace("unknown-hole", id.trim_matches('"'))), Ok(whole));
}

#[test]
fn a_save_that_is_cut_short_is_kept_and_gives_up_what_it_can() {
    let cut = &SAVE[..SAVE.find("best_holes").unwrap()];
    let disk = disk_with(cut);
    let (mut store, mut save) = open(&disk);
    assert_eq!(store.take_events().left_behind, Some(ReadError::Damaged));
    assert_eq!((save.settings.name.as_str(), strokes(&save)), ("Ola", 1));
    store.sync(&mut save).unwrap();
    assert_eq!(disk.read("save.ron").unwrap().as_deref(), Some(cut));
    assert_eq!(open(&disk).1, save);
}

#[test]
fn progress_in_a_second_slot_is_taken_back_in() {
    let disk = disk_with(&SAVE.replacen("version: 1", "version: 99", 1));
    let (mut store, mut save) = open(&disk);
    assert_eq!(store.take_events().left_behind, Some(ReadError::Newer(99)));
    save.record_solve(&stages()[0].entries[0], &stages()[0].entries[0].level.answer().into());
    store.sync(&mut save).unwrap();
    assert!(disk.read("save-2.ron").unwrap().is_some());

    disk.write("save.ron", SAVE).unwrap();
    let (mut store, mut save) = open(&disk);
    assert!(store.take_events().is_reunited);
    store.sync(&mut save).unwrap();
    let stored = Save::from_ron(&disk.read("save.ron").unwrap().unwrap()).unwrap();
    assert_eq!(stored.best_grade(&stages()[0].entries[0]), Some(Grade::Unaided));
    assert!(stored.best_round(classic()).is_some());
    assert_eq!(disk.read("save-2.ron").unwrap(), None);
}

#[test]
fn a_switch_of_slot_in_play_is_told_and_loses_nothing() {
    let disk = disk_with(SAVE);
    let (mut store, mut save) = open(&disk);
    disk.write("save.ron", "(version: 99)").unwrap();
    tap(&mut save);
    store.sync(&mut save).unwrap();
    assert_eq!(store.take_events().left_behind, Some(ReadError::Newer(99)));
    assert_eq!(disk.read("save.ron").unwrap().as_deref(), Some("(version: 99)"));
    assert_eq!((strokes(&save), &open(&disk).1), (2, &save));
}

#[test]
fn starting_over_in_one_tab_outlasts_a_stroke_in_another() {
    let disk = disk_with(SAVE);
    let ((mut first, mut ours), (mut second, mut theirs)) = (open(&disk), open(&disk));
    ours.close_round(classic());
    first.sync(&mut ours).unwrap();
    tap(&mut theirs);
    second.sync(&mut theirs).unwrap();
    first.sync(&mut ours).unwrap();
    assert_eq!([strokes(&ours), strokes(&theirs)], [0, 0]);
    tap(&mut theirs);
    second.sync(&mut theirs).unwrap();
    assert_eq!(strokes(&open(&disk).1), 1, "a round begun since then is kept");
}

fn retitled(times: usize) -> Editor {
    let mut editor = Editor::new(Draft::hole("0"));
    for number in 1..=times {
        editor.apply(&Edit::Write(Words::Title, number.to_string())).unwrap();
    }
    editor
}

#[test]
fn a_drafts_history_outlives_a_restart_and_is_bounded() {
    let (editor, mut undo) = (retitled(500), Undo::default());
    let id = Library::default().add_draft(editor.draft());
    undo.keep_draft(id, editor.history());
    let mut history = Undo::from_ron(&undo.to_ron()).unwrap().of_draft(id, editor.draft());
    while history.can_undo() {
        history.undo();
    }
    assert_eq!(history.now().words(Words::Title), "401");
}

#[test]
fn the_oldest_histories_make_way_for_new_ones() {
    let (editor, mut library, mut undo) = (retitled(99), Library::default(), Undo::default());
    let ids: Vec<_> = (0..20).map(|_| library.add_draft(editor.draft())).collect();
    ids.iter().for_each(|&id| undo.keep_draft(id, editor.history()));
    let can_undo = |index: usize| undo.of_draft(ids[index], editor.draft()).can_undo();
    assert_eq!([can_undo(0), can_undo(19)], [false, true]);
    assert!(undo.to_ron().len() < 300_000);
}

#[test]
fn a_reset_can_be_undone_and_brings_its_hints_back() {
    let entry = &stages()[1].entries[0];
    let (puzzle, mut save) = (Playable::from(entry.clone()), Save::default());
    let mut history = History::new(PuzzleState::from(entry.level.start()));
    history.push(entry.level.solution().into());
    save.record_hint(entry, Hint::Solution);
    save.record_solve(entry, history.now());
    save.reset(entry, &mut history);
    assert_eq!(save.hint(entry), Hint::Unread);

    let mut undo = Undo::default();
    undo.keep_puzzle(&entry.key, &history);
    let undo = Undo::from_ron(&undo.to_ron()).unwrap();
    let mut history = undo.of_puzzle(&puzzle, save.state(&puzzle));
    history.undo();
    save.reopen_hints(entry, history.now());
    assert_eq!(history.now().built.pieces, entry.level.solution());
    assert_eq!(save.record_solve(entry, history.now()), Grade::Helped);
}

#[test]
fn the_frozen_version_2_documents_open_whole() {
    let (save, report) =
        Save::read(include_str!("../../../geo-levels/tests/samples/save-v2.ron")).unwrap();
    assert_eq!((report, save.settings.name.as_str()), (Default::default(), "Ola"));
    assert_eq!(save.last_played(), Some(&Played::Party("classic".into())));
    assert!(save.to_ron().contains("unknown-hole") && save.to_ron().contains("opened_on_time"));

    let (library, report) =
        Library::read(include_str!("../../../geo-levels/tests/samples/shelf-v2.ron")).unwrap();
    assert_eq!(
        (report, library.drafts().len(), library.opened().len()),
        (Default::default(), 1, 1)
    );
    assert!(library.to_ron().contains("NaN"));
    let backup = Backup::from_ron(include_str!("../../../geo-levels/tests/samples/backup-v2.ron"));
    assert_eq!(backup, Ok(Backup::new(save, library.clone())));

    let undo =
        Undo::from_ron(include_str!("../../../geo-levels/tests/samples/undo-v1.ron")).unwrap();
    let ((id, draft), entry) = (library.drafts()[0], &stages()[1].entries[0]);
    assert!(undo.of_draft(id, draft).can_undo());
    assert!(undo.of_puzzle(&entry.clone().into(), entry.level.start().into()).can_undo());
}

#[test]
fn a_frozen_draft_with_newer_elements_opens_whole() {
    let text = include_str!("../../../geo-levels/tests/samples/draft-v2.ron");
    let draft: geo_edit::Draft = ron::from_str(text).unwrap();
    assert!(draft.has_proof() && draft.proved().is_some() && draft.scene().board.is_glued());
    assert_eq!(ron::from_str(&ron::to_string(&draft).unwrap()), Ok(draft));
}

#[test]
fn a_record_that_is_not_a_number_is_set_aside() {
    let flat = "Flat(ends: ((NaN, 0.0), (1.0, 1.0)))";
    let solve = format!("(construction: (pieces: [{flat}]), unaided: true)");
    let text = format!("(version: 2, settings: (), solves: {{(\"x\", 1): [{solve}]}})");
    let (save, report) = Save::read(&text).unwrap();
    assert!(save == save.clone() && report.set_aside == ["solves"]);
}

#[test]
fn the_pages_own_export_of_the_stored_files_is_a_backup() {
    let library = include_str!("../../../geo-levels/tests/samples/shelf-v2.ron");
    let backup = Backup::from_ron(&format!("(version: 1, save: {SAVE}, shelf: {library})"));
    assert_eq!(
        backup,
        Ok(Backup::new(Save::from_ron(SAVE).unwrap(), Library::from_ron(library).unwrap()))
    );
}

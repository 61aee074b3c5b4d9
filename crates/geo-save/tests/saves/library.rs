//! Keeping drafts and opened levels.

use geo_edit::{Draft, Words};
use geo_levels::link;
use geo_save::{Backup, Document, Library, ReadError, Save};

const FROZEN_LIBRARY: &str = include_str!("../../../geo-levels/tests/samples/shelf-v1.ron");
const FROZEN_BACKUP: &str = include_str!("../../../geo-levels/tests/samples/backup-v1.ron");

fn titles(library: &Library) -> Vec<&str> {
    library.drafts().into_iter().map(|(_, draft)| draft.words(Words::Title)).collect()
}

#[test]
fn the_frozen_version_1_library_opens_whole() {
    let library = Library::from_ron(FROZEN_LIBRARY).unwrap();
    assert_eq!(titles(&library), ["Everything", "Oval"]);
    let drafts = library.drafts();
    assert_eq!((drafts[0].1.scene().elements.len(), drafts[0].1.proved().is_some()), (6, true));
    assert_eq!((drafts[1].1.scene().elements.len(), drafts[1].1.proved().is_some()), (2, true));
    assert_eq!(link::open(library.opened()[0]).unwrap().name(), "Oval");
}

#[test]
fn a_draft_of_version_1_is_the_same_once_stored_in_todays_form() {
    let library = Library::from_ron(FROZEN_LIBRARY).unwrap();
    assert!(!library.to_ron().contains("things"));
    assert_eq!(Library::from_ron(&library.to_ron()).as_ref(), Ok(&library));
    let oval = library.drafts()[1].1;
    assert_eq!(oval.words(Words::Hint), "Two points matter.");
}

#[test]
fn the_frozen_version_1_backup_opens_whole() {
    let (mut save, mut library) = (Save::default(), Library::default());
    Backup::from_ron(FROZEN_BACKUP).unwrap().add_to(&mut save, &mut library);
    assert!(save.has_learnt("first-stroke"));
    assert_eq!(titles(&library), ["Open"]);
    let newer = FROZEN_BACKUP.replacen("version: 1", "version: 99", 1);
    assert_eq!(Backup::from_ron(&newer), Err(ReadError::Newer(99)));
}

#[test]
fn a_draft_with_a_broken_shape_is_set_aside_and_costs_no_other() {
    let broken = FROZEN_LIBRARY.replacen("size: 30.0", "size: NaN", 1);
    let (library, report) = Library::read(&broken).unwrap();
    assert_eq!((library.drafts().len(), library.opened().len()), (1, 1));
    assert_eq!(report.set_aside, ["drafts"]);
    let mended = library.to_ron().replacen("size: NaN", "size: 30.0", 1);
    assert_eq!(titles(&Library::from_ron(&mended).unwrap()), ["Everything", "Oval"]);
}

#[test]
fn two_copies_of_the_game_lose_no_draft() {
    let mut base = Library::default();
    let [both, theirs_only, deleted] =
        ["a", "b", "c"].map(|title| base.add_draft(&Draft::hole(title)));
    let (mut ours, mut theirs) = (base.clone(), base.clone());
    ours.add_draft(&Draft::hole("our new"));
    theirs.add_draft(&Draft::hole("their new"));
    ours.keep_draft(both, &Draft::hole("our a"));
    theirs.keep_draft(both, &Draft::hole("their a"));
    theirs.keep_draft(theirs_only, &Draft::hole("their b"));
    theirs.remove_draft(deleted);

    ours.merge(&base, &theirs);
    let mut kept = titles(&ours);
    kept.sort();
    assert_eq!(kept, ["our a", "our new", "their a", "their b", "their new"]);
}

#[test]
fn importing_twice_adds_nothing_more() {
    let frozen = Library::from_ron(FROZEN_LIBRARY).unwrap();
    let (_, oval) = frozen.drafts()[1];
    let (mut ours, mut theirs) = (Library::default(), Library::default());
    ours.add_draft(&Draft::hole("Ours"));
    theirs.add_draft(oval);
    theirs.open(&oval.proved().unwrap());
    let backup = Backup::from_ron(&Backup::new(Save::default(), theirs).to_ron()).unwrap();
    for _ in 0..2 {
        backup.add_to(&mut Save::default(), &mut ours);
        assert_eq!((ours.drafts().len(), ours.opened().len()), (2, 1));
    }
}

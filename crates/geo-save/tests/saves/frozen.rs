//! Samples with every field of today's formats. They are never written again.

use geo_levels::catalogue::{Entry, courses, stages};
use geo_levels::puzzle::Playable;
use geo_levels::{Level, link};
use geo_save::{Backup, Document, Library, Played, Save, Undo};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../geo-levels/tests/samples/", $name))
    };
}

/// A puzzle whose solve has five kinds of piece, and every kind of mark.
fn richest() -> Playable {
    let Ok(Level::Solutions(sent)) = Level::from_ron(sample!("solutions-v2.ron")) else { panic!() };
    Entry::puzzle("shared", sent.puzzles[1].puzzle.clone()).into()
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    let (backup, report) = Backup::read(sample!("backup-full-v2.ron")).unwrap();
    assert_eq!(report, Default::default());
    assert_eq!(backup.to_ron(), sample!("backup-full-v2.ron").trim_end());

    let (mut save, mut library) = (Save::default(), Library::default());
    backup.add_to(&mut save, &mut library);
    let run = save.run().unwrap();
    assert_eq!((run.seed, run.holed(), save.best_run()), (7, 1, 1));
    assert_eq!(run.round.plays()[0].pulls()[0].frame(), 17);
    assert_eq!(save.last_played(), Some(&Played::Endless));
    assert_eq!(save.rounds_finished(&courses()[1]), 1);
    assert!(save.day("2027-03-09".parse().unwrap()).score.is_some());
    assert_eq!(save.solves(&stages()[1].entries[0])[0].drags, Some(1));
    let built = save.state(&richest()).built;
    assert_eq!((built.pieces.len(), built.marks.len()), (6, 4));
    assert_eq!(save.solves(richest().entry())[0].construction, built);
    assert!(library.drafts().iter().map(|(_, draft)| draft.proved().is_some()).eq([true; 3]));
    assert_eq!(link::open(library.opened()[0]).ok(), Level::from_ron(sample!("set-v2.ron")).ok());
}

#[test]
fn undo_histories_of_version_1_open_whole() {
    let (undo, puzzle) = (Undo::from_ron(sample!("undo-full-v1.ron")).unwrap(), richest());
    assert_eq!(undo.to_ron(), sample!("undo-full-v1.ron").trim_end());
    let history = undo.of_puzzle(&puzzle, puzzle.puzzle().start().into());
    assert_eq!(history.states()[1].built.marks.len(), 4);
}

//! Any text as a save, a library, a backup of both, or undo histories.
#![no_main]

use geo_levels::{Date, catalogue, link};
use geo_save::{Backup, Document, Feat, Library, Save, Undo};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(undo) = Undo::from_ron(&text) {
        for entry in catalogue::every_puzzle().filter(|entry| text.contains(entry.key.id())) {
            let history = undo.of_puzzle(&entry.clone().into(), entry.level.start().into());
            history.states().iter().for_each(|it| drop(entry.level.check(&it.built.pieces)));
        }
        assert_eq!(Undo::from_ron(&undo.to_ron()).unwrap(), undo);
    }
    let Ok(backup) = Backup::from_ron(&text) else { return };
    let (mut save, mut library) = (Save::default(), Library::default());
    backup.add_to(&mut save, &mut library);
    for course in catalogue::courses() {
        let party = save.party(course).into_iter().flat_map(|party| party.players());
        let rounds = [save.round(course), save.best_round(course)].into_iter().flatten();
        rounds.chain(party.map(|player| &player.round)).for_each(conic_golf_fuzz::play_on);
    }
    for entry in catalogue::stages().iter().flat_map(|stage| &stage.entries) {
        let arrangement = save.state(&entry.clone().into()).built.pieces;
        if arrangement != entry.level.start() {
            entry.level.check(&arrangement);
            conic_golf_fuzz::draw_puzzle(&entry.level, &arrangement);
        }
    }
    save.streak(Date::MIN);
    Feat::ALL.into_iter().for_each(|feat| _ = save.feat(feat));
    save.run().into_iter().for_each(|run| conic_golf_fuzz::play_on(&run.round));
    assert!(
        save == save.clone() && library == library.clone(),
        "it would be stored on every frame"
    );
    for (_, draft) in library.drafts() {
        geo_draw::draft::parts(draft);
        draft.items().for_each(|item| drop(geo_draw::draft::selection(draft, item, None, 0.2)));
        draft.warning();
        draft.proved().iter().for_each(conic_golf_fuzz::exercise);
    }
    library
        .opened()
        .into_iter()
        .flat_map(link::read)
        .for_each(|level| drop(geo_draw::preview(&level)));
    let text = Backup::new(save, library).to_ron();
    assert_eq!(Backup::from_ron(&text).unwrap().to_ron(), text);
});

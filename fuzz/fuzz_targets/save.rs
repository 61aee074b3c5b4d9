//! Any text as a save, a library or a backup of both.
#![no_main]

use geo_levels::{Date, catalogue, link};
use geo_save::{Backup, Library, Save};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::from_ron(&String::from_utf8_lossy(bytes)) else { return };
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

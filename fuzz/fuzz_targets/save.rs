//! Any text as a save.
#![no_main]

use geo_levels::catalogue;
use geo_levels::save::Save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(save) = Save::from_ron(&String::from_utf8_lossy(bytes)) else { return };
    for course in catalogue::courses() {
        let rounds = [save.round(course), save.best_round(course)];
        rounds.into_iter().flatten().for_each(conic_golf_fuzz::play_on);
    }
    for entry in catalogue::stages().iter().flat_map(|stage| &stage.entries) {
        let arrangement = save.arrangement(entry);
        if arrangement != entry.level.start() {
            entry.level.check(&arrangement);
            conic_golf_fuzz::draw_puzzle(&entry.level, &arrangement);
        }
    }
    Save::default().import(&save);
    let text = save.to_ron();
    assert_eq!(Save::from_ron(&text).unwrap().to_ron(), text);
});

//! Any text as a level file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(level) = geo_levels::Level::from_ron(&String::from_utf8_lossy(bytes)) {
        conic_golf_fuzz::exercise(&level);
    }
});

//! Any text as a link, and any bytes as the body of a link whose checksum is right.
#![no_main]

use geo_levels::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in
        [&*String::from_utf8_lossy(bytes), &link::with_body(1, bytes), &link::with_body(2, bytes)]
    {
        if let Ok(level) = link::read(text) {
            conic_golf_fuzz::exercise(&level);
        }
    }
});

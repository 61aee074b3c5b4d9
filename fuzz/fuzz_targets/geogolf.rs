//! Any text as a GeoGolf code, and any bytes as the JSON in one.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use geo_levels::{Level, geogolf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for code in [&*String::from_utf8_lossy(bytes), &URL_SAFE_NO_PAD.encode(bytes)] {
        if let Ok(level) = geogolf::Level::decode(code) {
            conic_golf_fuzz::exercise(&Level::GeoGolf(level));
        }
    }
});

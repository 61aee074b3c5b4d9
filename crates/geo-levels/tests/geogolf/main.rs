//! GeoGolf's links, through the public API.

mod dragging;
mod mangled;
mod reading;
mod tracing;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use geo_core::{Vec2, vec2};
use geo_levels::geogolf::{DecodeError, Level};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

const DEMO: &str = r#"{"v":1,"t":"Demo","b":[-0.4,-0.2],"h":[0.3,0.1],"s":[1.5708,1],"p":[[["e",-0.6,0.4,0.1,0.6,0.6,1.9,1],["e",-0.4,-0.2,0.3,0.1,0.6,1.9,1],["rozmiar"]]],"o":[["o",0.5,-0.8,0.9,-0.6]]}"#;

/// Generated levels with what GeoGolf's engine made of them: a name, the code, the verdict, the
/// balls holed at the start and with the solution, and the balls fired.
fn samples() -> impl Iterator<Item = (Level, Vec<&'static str>)> {
    include_str!("links.tsv").lines().skip(1).map(|line| {
        let row: Vec<_> = line.split('\t').collect();
        (Level::decode(row[1]).unwrap(), row)
    })
}

fn encode(json: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(json)
}

fn decode(json: &str) -> Result<Level, DecodeError> {
    Level::decode(&encode(json))
}

/// The demo with some `entries` repeated after its own, which they override.
fn demo_with(entries: &str) -> Result<Level, DecodeError> {
    decode(&format!("{},{entries}}}", &DEMO[..DEMO.len() - 1]))
}

/// The demo's ball and hole, with one piece and nothing fixed.
fn level_of(shape: &str, locks: &str) -> Level {
    demo_with(&format!(r#""p":[[{shape},{shape},[{locks}]]],"o":[]"#)).unwrap()
}

/// A point of GeoGolf's board, on this game's.
fn at(x: f64, y: f64) -> Vec2 {
    vec2(x, -y) * 64.0
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.random_range(0..items.len())]
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2, within: f64) {
    assert!(found.distance(expected) < within, "{found:?} is not {expected:?}");
}

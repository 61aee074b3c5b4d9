//! Saves name a level by its fingerprint and replay their rounds, so no change may alter a released
//! level or move a ball on one. If a test here fails, fix the code and leave the expected value
//! alone.

use geo_core::Vec2;
use geo_core::putt::{Attempt, Outcome};
use geo_levels::catalogue::{courses, stages};

/// The id and the fingerprint of each level of version 1.
const RELEASED: &str = include_str!("../samples/fingerprints.txt");

/// Whether `line` begins with a released level's id.
fn is_released(line: &str) -> bool {
    RELEASED.lines().any(|pinned| pinned.split(' ').next() == line.split(' ').next())
}

#[test]
fn every_built_in_level_keeps_its_fingerprint() {
    let holes = courses().iter().flat_map(|course| &course.entries).map(|entry| &entry.key);
    let puzzles = stages().iter().flat_map(|stage| &stage.entries).map(|entry| &entry.key);
    let keys = holes.chain(puzzles);
    let lines = keys.map(|key| format!("{} {:08x}", key.id(), key.fingerprint().bits()));
    let (released, later): (Vec<_>, Vec<_>) = lines.partition(|line| is_released(line));
    assert_eq!(released, RELEASED.lines().collect::<Vec<_>>());
    assert_eq!(later, include_str!("../samples/fingerprints-v2.txt").lines().collect::<Vec<_>>());
}

#[test]
fn the_transcript_of_the_released_levels_is_that_of_version_1() {
    let transcript = geo_levels::transcript();
    let lines = transcript.lines().filter(|line| is_released(line));
    assert_eq!(lines.flat_map(str::bytes).map(u64::from).fold(0, mix), 18_278_562_297_290_398_379);
}

#[test]
fn released_holes_play_as_in_version_1() {
    let entries = courses().iter().flat_map(|course| &course.entries);
    for hole in entries.filter(|entry| is_released(entry.key.id())).map(|entry| &entry.level) {
        let start: Vec<_> = hole.pieces().map(|piece| piece.start).collect();
        for arrangement in [start, hole.solution()] {
            let (green, before) =
                (hole.built(&arrangement).green(), hole.green_of_version_1(&arrangement));
            let mut lie = hole.tee;
            for stroke in 0..1000 {
                let shot = green.shoot(lie, pull(stroke));
                assert_eq!(shot, before.shoot(lie, pull(stroke)), "{} from {lie:?}", hole.name);
                lie = if shot.outcome == Outcome::Holed { hole.tee } else { shot.end };
            }
        }
    }
}

fn pull(stroke: u32) -> Vec2 {
    Vec2::from_angle(2.4 * f64::from(stroke)) * f64::from(2 + stroke * 7 % 29)
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(5) ^ word).wrapping_mul(0x0100_0000_01b3)
}

#[test]
fn nine_thousand_shots_keep_their_bits() {
    let classic = courses().iter().find(|course| course.id == "classic").unwrap();
    let mut hash = 0_u64;
    for hole in classic.entries.iter().map(|entry| &entry.level) {
        let (green, mut attempt) = (hole.green(), Attempt::new(hole.tee));
        for stroke in 0..1000 {
            let shot = attempt.play(&green, pull(stroke));
            let counts = [shot.frames, shot.bounces, attempt.strokes()].map(u64::from);
            for word in counts.into_iter().chain([shot.end.x, shot.end.y].map(f64::to_bits)) {
                hash = mix(hash, word);
            }
            if attempt.is_holed() {
                attempt = Attempt::new(hole.tee);
            }
        }
    }
    assert_eq!(hash, 6_580_891_430_594_191_742);
}

//! Whatever is read can be played, drawn, written and remixed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use geo_core::{Vec2, vec2};
use geo_draw::{palette, puzzle as draw};
use geo_levels::geogolf::Level;
use geo_levels::shape::Conic;
use rand::{RngExt, SeedableRng};

use super::{Random, decode, encode, level_of, pick, samples};

fn exercise(random: &mut Random, level: &Level, drags: usize) {
    let (puzzle, code) = (level.puzzle(), level.code());
    assert_eq!(Level::decode(&code).as_ref(), Ok(level));
    assert_eq!(level.remix().validate(), Ok(()), "{code}");
    assert_eq!(level.check(&puzzle.solution()).holed(), level.proof().holed_solution, "{code}");

    let (mut arrangement, free_handles) =
        (puzzle.start(), puzzle.free_handles().collect::<Vec<_>>());
    assert_playable(level, &arrangement);
    for _ in 0..if free_handles.is_empty() { 0 } else { drags } {
        let to = if random.random_bool(0.3) {
            puzzle.handle_position(&arrangement, pick(random, &free_handles))
        } else {
            vec2(random.random_range(-90.0..90.0), random.random_range(-90.0..90.0))
        };
        let handle = pick(random, &free_handles);
        arrangement[handle.piece] = level.drag(&arrangement, handle, to).mirror;
        assert!(level.allows(&arrangement), "{code}: {arrangement:?}");
    }
    assert_playable(level, &arrangement);
}

fn assert_playable(level: &Level, arrangement: &[Conic]) {
    let (puzzle, check) = (level.puzzle(), level.check(arrangement));
    assert!(level.allows(arrangement) && check.duration().is_finite(), "{}", level.code());
    let mut pictures = vec![
        draw::arranged(puzzle, arrangement),
        draw::free_handles(puzzle, arrangement, 0.3),
        draw::ring(&check),
    ];
    pictures.extend(arrangement.iter().map(|&piece| draw::guides(piece, puzzle.bounds(), false)));
    for ball in &check.balls {
        pictures.push(draw::flying(ball, f64::INFINITY, palette::WHITE, puzzle.board));
        pictures.push(draw::explained(ball, palette::WHITE, puzzle.board));
    }
    let shapes = pictures.iter().flat_map(|picture| picture.shapes());
    let mut points = shapes.flat_map(|shape| shape.figure.points(1.0));
    assert!(points.all(Vec2::is_finite), "{}: {arrangement:?}", level.code());
}

#[test]
fn samples_survive_random_drags() {
    let mut random = Random::seed_from_u64(1);
    samples().for_each(|(level, _)| exercise(&mut random, &level, 200));
}

#[test]
fn extreme_shapes_survive_random_drags() {
    let mut random = Random::seed_from_u64(2);
    for (shape, locks) in [
        (r#"["o",1,1,1,0.8]"#, ""),
        (r#"["o",-1,-1,1,1]"#, r#""srodek","koniec2","koniec1""#),
        (r#"["e",1,1,1,1,0.0001]"#, ""),
        (r#"["e",-1,-1,1,1,10]"#, r#""rozmiar""#),
        (r#"["e",-1,0,1,0,1.0001,1e300,0.05]"#, ""),
        (r#"["e",0.1,0.1,0.4,0.5,0.2501]"#, ""),
        (r#"["e",0,0,0,0,0.016,-1e15,0.05]"#, r#""poczatek","koniec""#),
        (r#"["e",0,0,0,0,10,3.1416,62.7814]"#, ""),
        (r#"["p",0.9994,1,1,1]"#, ""),
        (r#"["p",-1,-1,1,1]"#, r#""ognisko","wierzcholek""#),
        (r#"["h",1,1,1,0.9997,0.0001]"#, r#""ognisko1","ognisko2""#),
        (r#"["h",-1,-1,1,1,1.4142]"#, r#""rozmiar""#),
    ] {
        exercise(&mut random, &level_of(shape, locks), 500);
    }
}

#[test]
fn mangled_numbers_are_refused_or_playable() {
    const ODD: [&str; 10] =
        ["0", "1", "-1", "0.0001", "0.05", "0.5", "10", "6.2831", "1e21", "-1e300"];
    let mut random = Random::seed_from_u64(3);
    let mut read = 0;
    for (_, row) in samples() {
        let json = String::from_utf8(URL_SAFE_NO_PAD.decode(row[1]).unwrap()).unwrap();
        for _ in 0..30 {
            let mangle = |part: &str| {
                let number = part.trim_end_matches([',', ']']);
                let is_changed = number.parse::<f64>().is_ok() && random.random_bool(0.08);
                let kept = if is_changed { pick(&mut random, &ODD) } else { number };
                format!("{kept}{}", &part[number.len()..])
            };
            let mangled: String = json.split_inclusive([',', '[']).map(mangle).collect();
            if let Ok(level) = decode(&mangled) {
                exercise(&mut random, &level, 10);
                read += 1;
            }
        }
    }
    assert!((100..1100).contains(&read), "{read}");
}

#[test]
fn cut_codes_are_refused_and_changed_bytes_never_panic() {
    let mut random = Random::seed_from_u64(4);
    for (_, row) in samples() {
        assert!((0..row[1].len()).all(|length| Level::decode(&row[1][..length]).is_err()));
        for _ in 0..100 {
            let mut bytes = URL_SAFE_NO_PAD.decode(row[1]).unwrap();
            let index = random.random_range(0..bytes.len());
            bytes[index] = random.random();
            if let Ok(level) = Level::decode(&encode(bytes)) {
                exercise(&mut random, &level, 3);
            }
        }
    }
}

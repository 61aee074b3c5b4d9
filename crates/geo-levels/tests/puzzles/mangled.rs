//! Whatever is accepted is safe to play and to draw.

use geo_core::trace::Ending;
use geo_draw::{Picture, palette, puzzle as draw};
use geo_levels::element::{Mirror, Piece};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::{RngExt, SeedableRng};

use super::{Random, SHAPES, VERSION_1, drag_at_random, lock_sets, pick, puzzle_of};

const ODD_NUMBERS: [&str; 20] = [
    "0", "-0", "1e-99", "1e-300", "1e-13", "0.01", "0.1", "1", "4", "-4", "35", "65", "70", "360",
    "499", "9999", "-9999", "1e20", "NaN", "-inf",
];

/// `text` with about three of its numbers replaced.
fn mangle(random: &mut Random, text: &str) -> String {
    let words: Vec<_> = text.split_inclusive([' ', ',', '(', ')', '[', ']']).collect();
    let is_number = |word: &str| word[..word.len() - 1].parse::<f64>().is_ok();
    let odds = 3.0 / words.iter().filter(|word| is_number(word)).count() as f64;
    let mangle = |word: &&str| match is_number(word) && random.random_bool(odds) {
        true => [pick(random, &ODD_NUMBERS), &word[word.len() - 1..]].concat(),
        false => word.to_string(),
    };
    words.iter().map(mangle).collect()
}

pub fn assert_safe(puzzle: &Puzzle, arrangement: &[Conic]) {
    let context = || format!("{}{arrangement:?}", puzzle.to_ron());
    let (check, bounds) = (puzzle.check(arrangement), puzzle.board.room());
    for flight in check.balls.iter().map(|ball| ball.flight) {
        let is_on_board = flight.ending != Ending::Lost && bounds.grown(1e-6).contains(flight.end);
        assert!(is_on_board && flight.duration.is_finite(), "{flight:?} in {}", context());
    }
    let whole = [
        draw::arranged(puzzle, arrangement),
        draw::free_handles(puzzle, arrangement, 0.2),
        draw::paths(puzzle, arrangement),
        draw::ring(&check),
        draw::explained(&check.balls[0], palette::WHITE, puzzle.board),
    ];
    let guides = arrangement.iter().map(|&mirror| draw::guides(mirror, bounds, false));
    let picture: Picture = whole.into_iter().chain(guides).collect();
    let mut points = picture.shapes().iter().flat_map(|shape| shape.figure.points(0.5));
    assert!(points.all(|point| point.is_finite()), "{}", context());
    // Check the unclipped outlines too, since clipping would hide a point that is not finite.
    let mut outlines = arrangement
        .iter()
        .copied()
        .chain(puzzle.fixed_curves())
        .flat_map(|mirror| mirror.outline(8));
    assert!(outlines.all(|point| point.is_finite()), "{}", context());
}

#[test]
fn a_mangled_file_is_refused_or_safe() {
    let mut random = Random::seed_from_u64(1);
    let mut accepted = 0;
    for _ in 0..2000 {
        let mut puzzle = Puzzle::from_ron(VERSION_1).unwrap();
        let shape = pick(&mut random, &SHAPES);
        let free = lock_sets(shape).nth(random.random_range(0..(1 << shape.handles().len()) - 1));
        *puzzle.piece_mut(1) = Piece::new(shape, shape, free.unwrap());
        puzzle.add(Mirror(pick(&mut random, &SHAPES)));
        let text = mangle(&mut random, &puzzle.to_ron());
        let Ok(puzzle) = Puzzle::from_ron(&text) else { continue };
        accepted += 1;

        let mut arrangement = puzzle.start();
        assert!(puzzle.can_reach(&arrangement), "{text}");
        assert_safe(&puzzle, &puzzle.solution());
        for _ in 0..8 {
            drag_at_random(&mut random, &puzzle, &mut arrangement);
            assert!(puzzle.can_reach(&arrangement), "{text}{arrangement:?}");
        }
        assert_safe(&puzzle, &arrangement);
        if let Some(drags) = puzzle.walkthrough(&arrangement) {
            for (handle, to) in drags {
                arrangement[handle.piece] = puzzle.drag(&arrangement, handle, to).mirror;
            }
            assert!(puzzle.check(&arrangement).is_win(), "{text}");
        }
    }
    assert!((400..1600).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_mangled_file_with_wells_and_seams_is_rejected_or_safe() {
    let (mut random, mut accepted) = (Random::seed_from_u64(3), 0);
    let sample = Puzzle::from_ron(super::VERSION_2).unwrap().to_ron();
    for _ in 0..2000 {
        let Ok(puzzle) = Puzzle::from_ron(&mangle(&mut random, &sample)) else { continue };
        accepted += 1;
        assert!(puzzle.can_reach(&puzzle.start()), "{}", puzzle.to_ron());
        assert_safe(&puzzle, &puzzle.start());
        // A solution that is out of reach may overlap anything, and must still end.
        assert!(puzzle.check(&puzzle.solution()).duration().is_finite(), "{}", puzzle.to_ron());
    }
    assert!((100..1600).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn an_arrangement_from_a_damaged_save_is_out_of_reach_or_safe() {
    let mut random = Random::seed_from_u64(2);
    let mut accepted = 0;
    for _ in 0..2000 {
        let shape = pick(&mut random, &SHAPES);
        let puzzle = puzzle_of(shape, shape.handles());
        let text = mangle(&mut random, &ron::to_string(&shape).unwrap().replace(':', ": "));
        let arrangement = [ron::from_str(&text).unwrap()];
        if puzzle.can_reach(&arrangement) {
            accepted += 1;
            assert_safe(&puzzle, &arrangement);
        }
    }
    assert!((200..1600).contains(&accepted), "{accepted} were accepted");
}

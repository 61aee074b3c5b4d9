use geo_levels::puzzle::Verdict;
use rand::{RngExt, SeedableRng};

use crate::*;

fn focused_share(puzzle: &Puzzle) -> f64 {
    let mut pinhole = puzzle.clone();
    pinhole.cup_radius = 1e-5;
    pinhole.check(&puzzle.solution()).share_holed()
}

/// The puzzle as if its author had dragged each handle to near its place.
fn by_hand(random: &mut Random, puzzle: &Puzzle) -> Puzzle {
    let mut solution = puzzle.solution();
    for handle in puzzle.free_handles() {
        let miss = vec2(random.random_range(-0.05..0.05), random.random_range(-0.05..0.05));
        let to = puzzle.handle_position(&solution, handle) + miss;
        solution[handle.piece] = puzzle.drag(&solution, handle, to).mirror;
    }
    let mut puzzle = puzzle.clone();
    puzzle.set_solution(&solution);
    puzzle
}

#[test]
fn a_dragged_solution_packs_smaller_and_stays_proved_and_exact() {
    let mut random = Random::seed_from_u64(7);
    let length = |puzzle: &Puzzle| round_trip(&Level::Puzzle(puzzle.clone())).len();
    let (mut excess_before, mut excess_after) = (0, 0);
    for stored in built_in_puzzles() {
        let rough = by_hand(&mut random, stored);
        let mut tidy = rough.clone();
        tidy.tidy();
        if rough.proof().verdict != Verdict::Accepted {
            assert_eq!(tidy, rough);
            continue;
        }
        assert_eq!(tidy.proof().verdict, Verdict::Accepted, "{}", tidy.name);
        assert_eq!(tidy.fingerprint(), rough.fingerprint());
        assert!(focused_share(&rough) < 0.5 || focused_share(&tidy) >= 0.5, "{}", tidy.name);
        excess_before += length(&rough).saturating_sub(length(stored));
        excess_after += length(&tidy).saturating_sub(length(stored));
    }
    assert!(excess_after * 3 < excess_before, "{excess_before} became {excess_after}");
}

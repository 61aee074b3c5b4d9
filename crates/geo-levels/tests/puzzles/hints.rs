use geo_core::Vec2;
use geo_levels::catalogue::every_puzzle;
use geo_levels::construction::{Construction, Move};
use geo_levels::puzzle::Playable;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

/// Four pixels on a phone.
const MISS: f64 = 0.8;

#[test]
fn every_puzzles_hints_lead_an_unsteady_finger_to_a_win() {
    let mut random = Random::seed_from_u64(12);
    let mut stuck = Vec::new();
    for entry in every_puzzle().filter(|entry| entry.level.tray.is_none()) {
        let (puzzle, hints) = (&entry.level, Playable::from(entry.clone()));
        for _ in 0..8 {
            let mut arrangement = puzzle.start();
            for _ in 0..2 * puzzle.free_handles().count() + 2 {
                let Some((handle, to)) = hints.next_drag(&arrangement) else { break };
                let miss = Vec2::from_angle(random.random_range(0.0..6.3)) * MISS;
                arrangement[handle.piece] = puzzle.drag(&arrangement, handle, to + miss).mirror;
            }
            if !puzzle.check(&arrangement).is_win() {
                stuck.push(entry.key.id());
            }
        }
    }
    assert_eq!(stuck, [""; 0]);
}

#[test]
fn so_do_those_of_a_tray() {
    let mut random = Random::seed_from_u64(12);
    let mut stuck = Vec::new();
    for entry in every_puzzle().filter(|entry| entry.level.tray.is_some()) {
        for _ in 0..4 {
            let (puzzle, mut built) = (&entry.level, Construction::default());
            for _ in 0..40 {
                let miss = Vec2::from_angle(random.random_range(0.0..6.3)) * MISS;
                let made = match puzzle.next_move(&built) {
                    Some(Move::Place(kind, at)) => Move::Place(kind, at + miss),
                    Some(Move::Drag(handle, to)) => Move::Drag(handle, to + miss),
                    Some(made @ (Move::Remove(_) | Move::Mark(_) | Move::Unmark(_))) => made,
                    None => break,
                };
                built = puzzle.make(&built, made).map_or(built, |(next, _)| next);
            }
            stuck.extend((!puzzle.is_won_by(&built)).then_some(entry.key.id()));
        }
    }
    assert_eq!(stuck, [""; 0]);
}

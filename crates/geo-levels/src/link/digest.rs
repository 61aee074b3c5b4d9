//! Short hashes by which links name built-in levels and courses, including retired holes.

use super::envelope::crc32;
use crate::catalogue::{self, Entry};
use crate::hole::Hole;

/// The length of a digest.
pub(super) const BITS: u32 = 24;

type Holes = Vec<&'static Entry<Hole>>;

/// The digest of these levels' keys, in this order.
pub(super) fn of<L>(levels: &[&Entry<L>]) -> u64 {
    let mut bytes = Vec::new();
    for Entry { key, .. } in levels {
        bytes.extend(key.id().as_bytes());
        bytes.extend(key.fingerprint().bits().to_le_bytes());
    }
    u64::from(crc32(&bytes)) & ((1 << BITS) - 1)
}

pub(super) fn hole(digest: u64) -> Option<&'static Entry<Hole>> {
    catalogue::every_hole().find(|&entry| of(&[entry]) == digest)
}

pub(super) fn course(digest: u64) -> Option<Holes> {
    past_lineups(catalogue::course_slots()).find(|holes| of(holes) == digest)
}

/// Every combination of current and retired holes that each course may have had.
fn past_lineups(courses: &[Vec<Holes>]) -> impl Iterator<Item = Holes> {
    courses.iter().flat_map(|slots| {
        (0..slots.iter().map(Vec::len).product()).map(|mut number: usize| {
            let pick = |slot: &Holes| {
                let entry = slot[number % slot.len()];
                number /= slot.len();
                entry
            };
            slots.iter().map(pick).collect()
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_holes_or_editions_share_a_digest() {
        for entry in catalogue::every_hole() {
            assert_eq!(hole(of(&[entry])), Some(entry));
        }
        for holes in past_lineups(catalogue::course_slots()) {
            assert_eq!(course(of(&holes)), Some(holes));
        }
        let today = |course: &'static catalogue::Course| Vec::from_iter(&course.entries);
        for holes in catalogue::courses().iter().map(today) {
            assert_eq!(course(of(&holes)), Some(holes));
        }
    }

    #[test]
    fn a_course_is_still_found_after_its_holes_are_replaced() {
        let holes: Holes = catalogue::every_hole().collect();
        let slots = [vec![vec![holes[0], holes[3]], vec![holes[1]], vec![holes[2], holes[4]]]];
        for played in [[0, 1, 2], [3, 1, 2], [0, 1, 4], [3, 1, 4]] {
            let played = played.map(|index| holes[index]);
            let found = past_lineups(&slots).find(|lineup| of(lineup) == of(&played));
            assert_eq!(found.unwrap(), played);
        }
    }
}

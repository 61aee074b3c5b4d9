//! The first edition. Every number in this folder, and the order of every roll, decides levels that
//! players have seen.

mod flip;
mod holes;
mod puzzles;

pub(super) use holes::HOLES;
pub(super) use puzzles::PUZZLES;

const AUTHOR: &str = "Conic Golf";

#[cfg(test)]
mod tests {
    use geo_levels::hole::Hole;
    use geo_levels::puzzle::Puzzle;

    use super::*;
    use crate::daily::dice::Dice;
    use crate::daily::edition::Recipe;

    /// A hash of the files of twenty drafts from each family, which must differ and be tidy.
    fn digest<Level>(recipe: &Recipe<Level>, file: fn(&Level) -> String) -> u64 {
        let mut digest = 0_u64;
        for family in recipe.families {
            let mut dice = Dice::new(&[]);
            let drafts = (0..200_000).filter_map(|_| (family.draft)(&mut dice));
            let mut files: Vec<_> = drafts.take(20).map(|draft| file(&draft)).collect();
            for number in files.iter().flat_map(|file| numbers(file)) {
                assert_eq!(libm::round(number * 100.0) / 100.0, number, "{}", family.id);
                digest = (digest ^ (number + 0.0).to_bits()).rotate_left(17).wrapping_mul(31);
            }
            files.sort();
            files.dedup();
            assert!(files.len() >= 18, "{} made {} different drafts", family.id, files.len());
        }
        digest
    }

    /// Those that are not zero, so that a new field at its default changes nothing.
    fn numbers(file: &str) -> impl Iterator<Item = f64> {
        let words = file.split([' ', ',', '(', ')', '[', ']']);
        words.filter_map(|word| word.parse().ok()).filter(|&number| number != 0.0)
    }

    #[test]
    fn every_family_drafts_what_it_always_has() {
        let digests = [digest(&HOLES, Hole::to_ron), digest(&PUZZLES, Puzzle::to_ron)];
        let pins = [14_504_999_554_185_821_082, 12_583_604_353_375_708_970];
        assert_eq!(digests, pins, "released days have changed: see docs/daily.md");
    }
}

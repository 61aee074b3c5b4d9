//! The random number generator for generated levels.

/// What SplitMix64 adds to its state for each draw.
const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64, written out so that no dependency's update can change a day.
#[derive(Clone, Debug)]
pub(crate) struct Rng {
    seed: u64,
    draws: u32,
}

impl Rng {
    /// A generator whose output depends on every one of `keys`, and on their order.
    pub fn new(keys: &[u64]) -> Self {
        let seeded = |seed| Self { seed, draws: 0 };
        keys.iter().fold(seeded(0), |mut rng, key| seeded(rng.bits() ^ key))
    }

    /// How many numbers have been drawn.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// Advances as if `draws` more numbers had been drawn.
    pub fn skip(&mut self, draws: u32) {
        self.draws += draws;
    }

    fn bits(&mut self) -> u64 {
        self.draws += 1;
        let state = self.seed.wrapping_add(STEP.wrapping_mul(self.draws.into()));
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A random index below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.bits() % count as u64) as usize
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f64 {
        self.pick(&[1.0, -1.0])
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of `low`, `low + step` and so on, up to `high`.
    pub fn grid(&mut self, low: i32, high: i32, step: i32) -> f64 {
        f64::from(low + step * self.below(((high - low) / step + 1) as usize) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_are_those_of_splitmix64() {
        let mut rng = Rng::new(&[]);
        assert_eq!([rng.bits(), rng.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}

//! A stable hash of a level's geometry.

use serde::{Deserialize, Serialize};

/// Tells one geometry of a level from another. Saves and links record it, so the way that it is
/// computed (64-bit FNV-1a over the numbers' bits, folded to 32) never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub(crate) const MIN: Self = Self(0);
    pub(crate) const MAX: Self = Self(u32::MAX);

    /// The hash of `numbers`, in their order.
    pub fn of(numbers: impl IntoIterator<Item = f64>) -> Self {
        // Adding zero turns -0 into 0.
        let bytes = numbers.into_iter().flat_map(|number| (number + 0.0).to_le_bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self((hash ^ (hash >> 32)) as u32)
    }

    /// The hash as a number.
    pub fn bits(self) -> u32 {
        self.0
    }
}

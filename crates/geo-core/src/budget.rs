//! Limits on work, so that no level can freeze the game.

/// What testing a ball against one curve costs, where a rectangle costs 1.
pub const CURVE_WORK: u64 = 4;

/// An allowance of work. It is counted in tests of a ball against a shape, and never in time, so it
/// runs out at the same point on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

/// The work was stopped, because there is too much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Budget {
    /// An allowance of `limit`.
    pub const fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    /// Counts `work`, whether or not it fits.
    #[inline]
    pub fn spend(&mut self, work: u64) {
        self.spent = self.spent.saturating_add(work);
    }

    /// The work counted so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether the work has passed the limit.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent > self.limit
    }

    /// The same, for `?`.
    pub fn check(&self) -> Result<(), OverBudget> {
        if self.is_spent() { Err(OverBudget) } else { Ok(()) }
    }
}

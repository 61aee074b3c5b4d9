//! Counting a search's work.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A [`Budget`](geo_core::Budget) that can be spent through a shared reference. It is atomic only
/// because a search may be moved between threads; one thread at a time spends it.
#[derive(Debug)]
pub(crate) struct SharedBudget {
    limit: u64,
    spent: AtomicU64,
}

impl SharedBudget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: AtomicU64::new(0) }
    }

    #[inline]
    pub fn spend(&self, work: u64) {
        self.spent.store(self.spent() + work, Relaxed);
    }

    /// The same limit with nothing spent.
    pub fn renewed(&self) -> Self {
        Self::new(self.limit)
    }

    /// Uses up all that is left.
    pub fn exhaust(&self) {
        self.spend(self.limit + 1);
    }

    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent() > self.limit
    }

    /// The share of the limit that has been spent, up to 1.
    pub fn share(&self) -> f64 {
        (self.spent() as f64 / self.limit as f64).min(1.0)
    }
}

impl Clone for SharedBudget {
    fn clone(&self) -> Self {
        Self { limit: self.limit, spent: self.spent().into() }
    }
}

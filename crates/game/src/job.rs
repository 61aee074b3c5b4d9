//! Long searches, done a slice of each frame at a time so that the screen never freezes.

use std::time::Duration;

use bevy::platform::time::Instant;
use geo_solve::Search;

use crate::pace::Pace;

/// For work that the player is waiting for.
pub const AWAITED: Duration = Duration::from_millis(24);
/// For work beside play, which must leave the frame its time.
pub const SPARE: Duration = Duration::from_millis(4);

/// A search, and its result once it has one.
pub struct Job<S: Search> {
    search: S,
    output: Option<S::Output>,
}

impl<S: Search> Job<S> {
    pub fn new(search: S) -> Self {
        Self { search, output: None }
    }

    /// Works for about `slice`, and asks for frames until the work is done.
    pub fn advance(&mut self, slice: Duration, pace: &mut Pace) {
        let began = Instant::now();
        while self.output.is_none() && began.elapsed() < slice {
            self.output = self.search.step();
            pace.keep_moving();
        }
    }

    pub fn output(&self) -> Option<&S::Output> {
        self.output.as_ref()
    }

    /// The share that is done.
    pub fn progress(&self) -> f64 {
        self.search.progress()
    }
}

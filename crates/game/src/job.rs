//! Long searches, done a slice of each frame at a time so that the screen never freezes.

use std::time::Duration;

use bevy::platform::time::Instant;
use geo_solve::Search;

use crate::pacing::FramePacing;

/// A search's time budget for one frame: this duration, or this share of the frame if that is
/// longer.
#[derive(Clone, Copy)]
pub struct Effort(Duration, f64);

/// For work that the player is waiting for.
pub const AWAITED: Effort = Effort(Duration::from_millis(28), 0.75);
/// For work that the player will want soon.
pub const BRISK: Effort = Effort(Duration::from_millis(8), 0.45);
/// For background work, which must not lower the frame rate.
pub const SPARE: Effort = Effort(Duration::from_millis(1), 0.0);

/// A search, and its result once it has one.
pub struct Job<S: Search> {
    search: S,
    output: Option<S::Output>,
}

impl<S: Search> Job<S> {
    pub fn new(search: S) -> Self {
        Self { search, output: None }
    }

    /// Does one frame's work, and requests more frames until the search is finished.
    pub fn advance(&mut self, Effort(least, share): Effort, pacing: &mut FramePacing) {
        if pacing.is_working() {
            return;
        }
        let (began, slice) =
            (Instant::now(), least.max(Duration::from_secs_f64(pacing.tick() * share)));
        let (mut spent, mut last_step) = (Duration::ZERO, Duration::ZERO);
        // A step is begun only if one as long as the last would fit.
        while self.output.is_none() && spent + last_step < slice {
            self.output = self.search.step();
            last_step = began.elapsed() - spent;
            spent += last_step;
            pacing.keep_working();
        }
    }

    pub fn output(&self) -> Option<&S::Output> {
        self.output.as_ref()
    }

    /// The fraction of the search that is done.
    pub fn progress(&self) -> f64 {
        self.search.progress()
    }
}

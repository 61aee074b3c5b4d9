//! Long work in short steps.

/// Work that can be paused and resumed.
pub trait Search {
    /// What the work finds.
    type Output;

    /// Does a small, bounded piece of work, such as one fan of shots. Returns the result once there
    /// is one, and again on every later call.
    fn step(&mut self) -> Option<Self::Output>;

    /// An estimate of the share done. It never falls, and is 1 once there is a result.
    fn progress(&self) -> f64;

    /// Blocks until there is a result.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}

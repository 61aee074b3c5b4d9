//! Sound, as a platform plays it.

use std::num::NonZero;
use std::sync::Arc;

/// Samples in a second.
pub const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// Mono samples.
#[derive(Clone)]
pub struct Clip(pub Arc<[f32]>);

/// A clip to play now.
#[derive(Clone)]
pub struct Playback {
    /// Identifies the clip: the same clip always has the same id.
    pub id: u32,
    pub clip: Clip,
    /// What to multiply the samples by.
    pub volume: f32,
    /// How many times as fast to play them.
    pub pitch: f32,
}

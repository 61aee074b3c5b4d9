//! A clip that plays round and round, and fades to whatever volume it is given.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::platform::{Clip, RATE};

/// The share of the way to its volume that each sample goes. A fade takes about a second.
const FADE: f32 = 1.0 / 5000.0;
const INAUDIBLE: f32 = 1e-4;

/// Sets the volume of a [`Looped`]. Dropping it fades that out for good.
pub(super) struct Fader(Arc<AtomicU32>);

pub(super) struct Looped {
    clip: Clip,
    next: usize,
    gain: f32,
    volume: Weak<AtomicU32>,
}

impl Fader {
    pub fn set(&self, volume: f32) {
        self.0.store(volume.to_bits(), Ordering::Relaxed);
    }
}

impl Looped {
    /// It is silent until its fader is set.
    pub fn new(clip: Clip) -> (Self, Fader) {
        let fader = Fader(Arc::default());
        (Self { clip, next: 0, gain: 0.0, volume: Arc::downgrade(&fader.0) }, fader)
    }
}

impl Iterator for Looped {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let volume = self.volume.upgrade().map(|bits| f32::from_bits(bits.load(Ordering::Relaxed)));
        self.gain += FADE * (volume.or((self.gain > INAUDIBLE).then_some(0.0))? - self.gain);
        let sample = *self.clip.0.get(self.next)?;
        self.next = (self.next + 1) % self.clip.0.len();
        Some(sample * self.gain)
    }
}

impl Source for Looped {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_loops_at_its_volume_and_ends_once_its_fader_is_dropped() {
        let (mut looped, fader) = Looped::new(Clip([1.0, -1.0].into()));
        fader.set(0.5);
        assert!((looped.nth(60_000).unwrap() - 0.5).abs() < 0.001);
        drop(fader);
        assert!((1000..60_000).contains(&looped.count()));
    }
}

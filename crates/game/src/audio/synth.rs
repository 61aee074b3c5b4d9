//! A tiny synthesiser: decaying tones and bursts of filtered noise, added together.

use std::f32::consts::TAU;

use crate::platform::{Clip, RATE};

/// A voice has died away after this many of its decay times.
const DECAYS: f32 = 7.0;

/// One part of a sound.
#[derive(Clone, Copy)]
pub struct Voice {
    noisy: bool,
    hertz: f32,
    final_hertz: f32,
    gain: f32,
    start: f32,
    attack: f32,
    decay: f32,
}

/// A sine that falls to about a third every `decay` seconds.
pub fn tone(hertz: f32, decay: f32, gain: f32) -> Voice {
    Voice { noisy: false, hertz, final_hertz: hertz, gain, start: 0.0, attack: 0.001, decay }
}

/// Noise in a band round `hertz`.
pub fn noise(hertz: f32, decay: f32, gain: f32) -> Voice {
    Voice { noisy: true, ..tone(hertz, decay, gain) }
}

impl Voice {
    pub fn after(self, start: f32) -> Self {
        Self { start: self.start + start, ..self }
    }

    pub fn gliding_to(self, final_hertz: f32) -> Self {
        Self { final_hertz, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    fn add_to(self, samples: &mut Vec<f32>) {
        let rate = RATE.get() as f32;
        let first = (self.start * rate) as usize;
        let length = ((self.attack + self.decay * DECAYS) * rate) as usize;
        samples.resize(samples.len().max(first + length), 0.0);
        let (mut phase, mut low, mut band, mut seed) = (0.0_f32, 0.0, 0.0, 1_u32);
        for (index, sample) in samples[first..first + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let fall = (-(time - self.attack).max(0.0) / self.decay).exp();
            let step = TAU * (self.final_hertz + (self.hertz - self.final_hertz) * fall) / rate;
            let wave = if self.noisy {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let white = seed as f32 / u32::MAX as f32 * 2.0 - 1.0;
                // A state-variable filter's band-pass output.
                low += step * band;
                band += step * (white - low - band);
                band
            } else {
                phase = (phase + step) % TAU;
                phase.sin()
            };
            *sample += wave * self.gain * fall * (time / self.attack).min(1.0);
        }
    }
}

impl FromIterator<Voice> for Clip {
    fn from_iter<I: IntoIterator<Item = Voice>>(voices: I) -> Self {
        let mut samples = Vec::new();
        voices.into_iter().for_each(|voice| voice.add_to(&mut samples));
        Self(samples.into())
    }
}

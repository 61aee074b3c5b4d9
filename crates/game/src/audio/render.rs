//! Turning a tune into samples that loop, one partial of a note at a time.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use geo_solve::Search;

use super::tunes::{Timbre, Tune};
use crate::platform::{Clip, RATE};

/// Music has no high notes, so it is made at this share of the usual rate, and played that much slower.
pub const PITCH: f32 = 0.5;
/// The root mean square of every track, which is well below that of a putt.
const LEVEL: f32 = 0.06;
/// A note has died away after this many of its decay times.
const DECAYS: f32 = 7.0;

#[derive(Clone, Copy)]
struct Note {
    /// In seconds.
    start: f32,
    hertz: f32,
    gain: f32,
    timbre: Timbre,
}

pub struct Rendering {
    notes: Vec<Note>,
    /// How many partials of the last of them are done.
    partial: u8,
    count: usize,
    samples: Vec<f32>,
}

fn rate() -> f32 {
    RATE.get() as f32 * PITCH
}

/// Each eighth of `signs` that has a note, with its step from 0.
fn steps(signs: &str) -> impl Iterator<Item = (usize, i32)> {
    let signs = signs.chars().filter(|&sign| sign != ' ').enumerate();
    signs.filter_map(|(eighth, sign)| Some((eighth, sign.to_digit(10)? as i32 - 1)))
}

impl Rendering {
    pub fn of(tune: &Tune) -> Self {
        let (bar, seconds) = (tune.backing.len(), 60.0 / tune.tempo);
        let verse = bar * tune.chords.len();
        let note = |eighth: usize, step: i32, gain: f32, timbre| {
            let semitones =
                tune.key + tune.scale[step.rem_euclid(7) as usize] + 12 * step.div_euclid(7);
            Note {
                start: eighth as f32 * seconds,
                hertz: 440.0 * (semitones as f32 / 12.0).exp2(),
                gain,
                timbre,
            }
        };
        let mut notes = Vec::new();
        for (index, root) in steps(&tune.chords.repeat(2)) {
            // An octave below the melody, and high chords an octave lower still.
            let root = root - if root > 4 { 14 } else { 7 };
            let gain = |eighth| if eighth == 0 { 0.7 } else { 0.42 };
            let played = steps(tune.backing);
            notes.extend(played.map(|(at, step)| {
                note(index * bar + at, root + step, gain(at), tune.accompaniment)
            }));
        }
        let melody: Vec<_> = steps(tune.melody).collect();
        for (index, &(eighth, step)) in melody.iter().enumerate() {
            let is_long = melody.get(index + 1).is_none_or(|next| next.0 > eighth + 2);
            notes.push(note(eighth, step, if eighth % 2 == 0 { 0.85 } else { 0.65 }, tune.lead));
            notes.extend(is_long.then(|| note(verse + eighth, step, 0.6, tune.lead)));
        }
        let samples = vec![0.0; (2.0 * verse as f32 * seconds * rate()) as usize];
        Self { count: notes.len(), notes, partial: 0, samples }
    }

    /// Adds the partial of this `order`. One that rings on past the end goes on at the start, so the
    /// loop has no join.
    fn add(&mut self, Note { start, hertz, gain, timbre }: Note, order: u8) {
        let ((ratio, strength), rate) = (timbre.partials[usize::from(order)], rate());
        let decay = timbre.decay / (1.0 + f32::from(order) * (ratio - 1.0).clamp(0.0, 1.0));
        // A point that turns and shrinks is a dying sine, for a few products a sample.
        let turn = Vec2::from_angle(TAU * hertz * ratio / rate) * (-1.0 / (decay * rate)).exp();
        let (mut x, mut y, swell) = (gain * strength, 0.0, 1.0 / (timbre.attack * rate));
        let mut at = (start * rate) as usize % self.samples.len();
        for age in 0..(decay * DECAYS * rate) as usize {
            // Plain comparisons, since `min` and `%` are slow in a browser.
            let swollen = age as f32 * swell;
            self.samples[at] += if swollen < 1.0 { y * swollen } else { y };
            at = if at + 1 == self.samples.len() { 0 } else { at + 1 };
            (x, y) = (x * turn.x - y * turn.y, x * turn.y + y * turn.x);
        }
    }
}

impl Search for Rendering {
    type Output = Clip;

    fn step(&mut self) -> Option<Clip> {
        if let Some(&note) = self.notes.last() {
            self.add(note, self.partial);
            self.partial += 1;
            if usize::from(self.partial) == note.timbre.partials.len() {
                self.notes.pop();
                self.partial = 0;
            }
            return None;
        }
        let power = self.samples.iter().map(|it| f64::from(it * it)).sum::<f64>()
            / self.samples.len() as f64;
        let gain = LEVEL / power.sqrt() as f32;
        Some(Clip(self.samples.iter().map(|sample| sample * gain).collect()))
    }

    fn progress(&self) -> f64 {
        1.0 - self.notes.len() as f64 / self.count as f64
    }
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use geo_levels::Theme;
    use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

    use super::super::tunes::MusicTrack;
    use super::*;

    fn level(samples: &[f32]) -> f32 {
        (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// With `CONIC_GOLF_MUSIC` set to a folder, the files stay there to be listened to.
    #[test]
    fn each_track_is_quiet_never_clips_and_loops_without_a_click() {
        let scratch = tempfile::tempdir().unwrap();
        let folder =
            std::env::var_os("CONIC_GOLF_MUSIC").map_or(scratch.path().into(), PathBuf::from);
        for track in Theme::ALL.map(MusicTrack::Putt).into_iter().chain([MusicTrack::Build]) {
            let (tune, path) = (track.tune(), folder.join(format!("{}.wav", track.id())));
            let bars: Vec<_> = tune.melody.split(' ').map(str::len).collect();
            assert_eq!(bars, vec![tune.backing.len(); tune.chords.len()], "{track:?}");
            let spec = WavSpec {
                channels: 1,
                sample_rate: rate() as u32,
                bits_per_sample: 32,
                sample_format: SampleFormat::Float,
            };
            let mut file = WavWriter::create(&path, spec).unwrap();
            Rendering::of(&tune).finish().0.iter().for_each(|&it| file.write_sample(it).unwrap());
            file.finalize().unwrap();

            let samples: Vec<f32> =
                WavReader::open(path).unwrap().samples().map(Result::unwrap).collect();
            let peak = samples.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
            let levels: Vec<_> = samples.chunks_exact(3 * rate() as usize).map(level).collect();
            assert!(
                peak < 0.5 && levels.iter().all(|it| (0.02..0.1).contains(it)),
                "{track:?}: {peak}, {levels:?}"
            );
            // A click is a bend in the wave that is sharper than those of the notes round it.
            let round = [&samples[samples.len() - 200..], &samples[..200]].concat();
            let bends: Vec<_> =
                round.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()).collect();
            let (join, others) =
                (bends[198].max(bends[199]), bends[..198].iter().chain(&bends[200..]));
            assert!(join <= others.fold(0.0, |most, &it| it.max(most)), "{track:?}");
            assert!(level(&round[..200]) > 0.001, "{track:?} falls silent before it begins again");
        }
    }
}

//! Sound. Systems write a [`Cue`]; the clips are synthesised over the first frames.

mod music;
mod render;
mod sounds;
mod synth;
mod tunes;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use geo_save::Settings;

pub use music::{Music, changes as music_changes, choose as choose_music};
pub use sounds::Sound;
pub use tunes::MusicTrack;

use crate::platform::{Clip, Playback, Request};
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.add_plugins(music::plugin).add_message::<Cue>().add_systems(PostUpdate, feel);
}

/// A sound to play now.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub sound: Sound,
    loudness: f32,
    pitch: f32,
}

impl Sound {
    /// A cue at the sound's own pitch and volume.
    pub fn cue(self) -> Cue {
        Cue { sound: self, loudness: 1.0, pitch: 1.0 }
    }

    /// A cue pitched `step` notes up a pentatonic scale, on which any notes sound well together.
    pub fn on_scale(self, step: usize) -> Cue {
        let semitones = [0.0, 2.0, 4.0, 7.0, 9.0][step % 5] + 12.0 * (step / 5) as f32;
        Cue { pitch: (semitones / 12.0).exp2(), ..self.cue() }
    }

    /// Louder and brighter as `force` goes from 0 to 1.
    pub fn with_force(self, force: f64) -> Cue {
        let force = force.clamp(0.0, 1.0) as f32;
        Cue { sound: self, loudness: 0.2 + 0.8 * force, pitch: 0.88 + 0.24 * force }
    }
}

/// Squaring a `volume` setting makes the slider's steps sound even.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / f32::from(Settings::MAX_VOLUME)).min(1.0).powi(2)
}

/// This frame's cues, at the player's volume.
pub fn playbacks(
    mut cues: MessageReader<Cue>,
    mut made: Local<HashMap<Sound, Clip>>,
    progress: Res<Progress>,
) -> Vec<Playback> {
    let level = gain(progress.settings.volume);
    // Synthesise one clip a frame in advance, so that no sound delays the frame that first plays
    // it.
    if let Some(sound) = Sound::ALL.into_iter().find(|sound| !made.contains_key(sound)) {
        made.insert(sound, sound.clip());
    }
    let playback = |&Cue { sound, loudness, pitch }: &Cue| {
        let clip = made.entry(sound).or_insert_with(|| sound.clip()).clone();
        Playback { id: sound as u32, clip, volume: level * loudness, pitch }
    };
    cues.read().filter(|_| level > 0.0).map(playback).collect()
}

/// Requests a haptic tick when a handle snaps or a ball drops.
fn feel(
    mut cues: MessageReader<Cue>,
    progress: Res<Progress>,
    mut requests: MessageWriter<Request>,
) {
    let felt = cues.read().filter(|cue| matches!(cue.sound, Sound::Snap | Sound::Drop)).count();
    if felt > 0 && progress.settings.haptics {
        requests.write(Request::Tick);
    }
}

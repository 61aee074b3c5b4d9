//! Sound. Systems write a [`Cue`]; the clips are synthesised over the first frames.

mod sounds;
mod synth;

use std::time::Duration;

use bevy::audio::{AddAudioSource, Volume};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::AppLifecycle;
use geo_levels::save::Settings;

pub use sounds::Sound;
use synth::Clip;

use crate::platform::Request;
use crate::progress::Progress;

/// No clip is longer, even when slowed.
const LONGEST_CLIP: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.add_audio_source::<Clip>().add_systems(Last, (play, expire).chain());
    }
    app.add_message::<Cue>().add_systems(PostUpdate, feel);
}

/// A sound to play now.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub sound: Sound,
    loudness: f32,
    pitch: f32,
}

impl Sound {
    /// As it was made.
    pub fn cue(self) -> Cue {
        Cue { sound: self, loudness: 1.0, pitch: 1.0 }
    }

    /// This many steps up a pentatonic scale, on which any notes sound well together.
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

/// When a playing sound's entity is removed. Bevy would keep it for ever with no sound card.
#[derive(Component)]
struct Expires(Duration);

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<Sound, Handle<Clip>>>,
    progress: Res<Progress>,
    time: Res<Time<Real>>,
) {
    let level = (f32::from(progress.settings.volume) / f32::from(Settings::MAX_VOLUME)).min(1.0);
    // One a frame, so that no sound holds up the frame in which it is first heard.
    if let Some(sound) = Sound::ALL.into_iter().find(|sound| !made.contains_key(sound)) {
        made.insert(sound, clips.add(sound.clip()));
    }
    for cue in cues.read().filter(|_| level > 0.0) {
        let clip = made.entry(cue.sound).or_insert_with(|| clips.add(cue.sound.clip()));
        // The ear hears the square of a slider as even steps.
        let volume = Volume::Linear(level * level * cue.loudness);
        commands.spawn((
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.with_volume(volume).with_speed(cue.pitch),
            Expires(time.elapsed() + LONGEST_CLIP),
        ));
    }
}

/// Removes sounds that have ended, and stops the rest when the app goes into the background.
fn expire(
    mut commands: Commands,
    playing: Query<(Entity, &Expires)>,
    time: Res<Time<Real>>,
    mut lifecycle: MessageReader<AppLifecycle>,
) {
    let leaving = lifecycle
        .read()
        .last()
        .is_some_and(|stage| matches!(stage, AppLifecycle::WillSuspend | AppLifecycle::Suspended));
    for (entity, _) in playing.iter().filter(|(_, expires)| leaving || expires.0 < time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

/// A snap and a drop are felt as well as heard.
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

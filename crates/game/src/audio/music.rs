//! Which music plays. The platform loops it, so it needs no frames once it has been rendered.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};

use super::gain;
use super::render::{PITCH, Rendering};
use super::tunes::MusicTrack;
use crate::job::{Job, SPARE};
use crate::navigation::Screen;
use crate::pacing::FramePacing;
use crate::platform::Playback;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Music>().add_systems(PostUpdate, choose);
}

#[derive(Resource, Default)]
pub struct Music {
    /// The track of the level that was opened last.
    pub track: Option<MusicTrack>,
    is_in_background: bool,
    /// What should be heard now, and at what volume setting.
    wanted: Option<(MusicTrack, u8)>,
}

impl Music {
    pub fn wanted(&self) -> Option<(MusicTrack, u8)> {
        self.wanted
    }
}

/// It plays during a hole or a puzzle, and only while the game has the player's attention.
pub fn choose(
    mut music: ResMut<Music>,
    (mut focus, mut lifecycle): (MessageReader<WindowFocused>, MessageReader<AppLifecycle>),
    (screen, progress): (Res<State<Screen>>, Res<Progress>),
) {
    let suspended = lifecycle
        .read()
        .map(|it| matches!(it, AppLifecycle::WillSuspend | AppLifecycle::Suspended));
    // A page silences itself when it is hidden, and its canvas loses the focus to its own dialogs.
    let blurred = focus.read().map(|event| !event.focused && cfg!(not(target_arch = "wasm32")));
    let latest = blurred.chain(suspended).last();
    music.is_in_background = latest.unwrap_or(music.is_in_background);
    let volume = progress.settings.music_volume();
    let is_heard =
        matches!(**screen, Screen::Putt | Screen::Build) && volume > 0 && !music.is_in_background;
    music.wanted = music.track.filter(|_| is_heard).map(|track| (track, volume));
}

/// The music from now on, whenever that changes. A new track is rendered a slice of each frame at a time.
pub fn changes(
    music: Res<Music>,
    mut pacing: ResMut<FramePacing>,
    mut rendered: Local<Option<(MusicTrack, Job<Rendering>)>>,
    mut playing: Local<Option<(MusicTrack, u8)>>,
) -> Option<Option<Playback>> {
    if music.wanted() == *playing {
        return None;
    }
    let Some((track, volume)) = music.wanted() else {
        *playing = None;
        return Some(None);
    };
    rendered.take_if(|(old, _)| *old != track);
    let (_, job) = rendered.get_or_insert_with(|| (track, Job::new(Rendering::of(&track.tune()))));
    job.advance(SPARE, &mut pacing);
    let clip = job.output()?.clone();
    *playing = music.wanted();
    Some(Some(Playback { id: track.id(), clip, volume: gain(volume), pitch: PITCH }))
}

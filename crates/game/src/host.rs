//! Passes the game's requests, sounds, text and settings to the platform. Headless tests leave this
//! out, and stand in for the platform.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;

use crate::audio;
use crate::layout::Layout;
use crate::platform::{self, Playback, Preferences, Request};
use crate::storage::Progress;
use crate::text::{Text, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (serve, audio::playbacks.pipe(play))).add_systems(
        PostUpdate,
        (share_preferences, audio::music_changes.pipe(play_music).after(audio::choose_music)),
    );
}

/// The message `key` in the system's language, for when the game is not running.
pub fn system_message(key: &str) -> String {
    tr!(Text::default(), key, version = env!("CARGO_PKG_VERSION"))
}

fn serve(mut requests: MessageReader<Request>, text: Res<Text>, _main_thread: NonSendMarker) {
    requests.read().for_each(|request| platform::serve(request, &|key| tr!(text, key)));
}

fn play(In(sounds): In<Vec<Playback>>) {
    sounds.into_iter().for_each(platform::play);
}

fn play_music(In(change): In<Option<Option<Playback>>>, _main_thread: NonSendMarker) {
    change.into_iter().for_each(platform::play_music);
}

fn share_preferences(
    (layout, text, progress, music): (Res<Layout>, Res<Text>, Res<Progress>, Res<audio::Music>),
    mut preferences: ResMut<Preferences>,
) {
    let is_muted = progress.settings.volume == 0 && music.wanted().is_none();
    *preferences = Preferences { zoom: layout.zoom, language: text.language.tag, is_muted };
}

//! Android.

use bevy::prelude::*;
use geo_levels::save::Storage;

use super::Request;
use super::files::Folder;
use crate::text::Text;

/// Nothing needs doing before the app is built.
pub fn prepare() {}

/// The activity's window.
pub fn window() -> Window {
    Window::default()
}

/// The app's internal folder.
pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder(
        bevy::android::ANDROID_APP
            .get()
            .and_then(|app| app.internal_data_path())
            .unwrap_or_default(),
    ))
}

/// Phones have haptics.
pub fn can_tick() -> bool {
    true
}

pub(super) fn plugin(_app: &mut App) {}

pub(super) fn serve(_request: &Request, _text: &Text) {}

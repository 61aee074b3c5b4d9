//! What the player has chosen.

use serde::{Deserialize, Serialize};

/// The player's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Loudness, from 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    /// Leaves out motion that carries no information.
    pub reduced_motion: bool,
    /// Shows where balls would go while a mirror is being shaped.
    pub live_rays: bool,
    /// A light tick on a snap and a drop, where the device can give one.
    pub haptics: bool,
}

impl Settings {
    /// The loudest [`volume`](Self::volume).
    pub const MAX_VOLUME: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 7, reduced_motion: false, live_rays: false, haptics: true }
    }
}

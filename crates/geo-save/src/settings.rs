//! What the player has chosen.

use serde::{Deserialize, Serialize};

/// The player's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Loudness, from 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    /// The music's loudness, once the player has chosen one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<u8>,
    /// Lays the board on its side where that makes it clearly larger.
    pub turn_board: bool,
    /// Leaves out motion that carries no information.
    pub reduced_motion: bool,
    /// Shows where balls would go while a mirror is being shaped.
    pub live_rays: bool,
    /// A light tick on a snap and a drop, where the device can give one.
    pub haptics: bool,
    /// The chosen language's tag, or `None` for the system's language.
    pub language: Option<String>,
    /// How large text and controls are.
    pub text_size: TextSize,
    /// Puts the main buttons on the left.
    pub left_handed: bool,
    /// The player's name on shared levels and challenges.
    pub name: String,
    /// The players' names in the last pass-and-play round.
    pub friends: Vec<String>,
}

/// How large text and controls are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    /// What the normal size is multiplied by.
    pub fn factor(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Largest => 1.3,
        }
    }
}

impl Settings {
    /// The loudest [`volume`](Self::volume).
    pub const MAX_VOLUME: u8 = 10;

    /// The music's loudness. Until one is chosen it is low, and silent for a player who has muted the game.
    pub fn music_volume(&self) -> u8 {
        self.music.unwrap_or(self.volume.min(5))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            music: None,
            turn_board: true,
            reduced_motion: false,
            live_rays: false,
            haptics: true,
            language: None,
            text_size: TextSize::Normal,
            left_handed: false,
            name: String::new(),
            friends: Vec::new(),
        }
    }
}

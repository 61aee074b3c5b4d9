//! Every word that the game shows, from the Fluent files in `assets/text`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub const ENGLISH: &str = include_str!("../../../assets/text/en.ftl");

pub fn plugin(app: &mut App) {
    app.init_resource::<Text>();
}

/// Formats a message: `tr!(text, "hole-title", number = 5, name = "Moat")`.
macro_rules! tr {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.get($key, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

/// The messages of the player's language.
#[derive(Resource)]
pub struct Text(FluentBundle<FluentResource>);

impl Default for Text {
    fn default() -> Self {
        let english = "en".parse().expect("a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![english]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        // A test checks the files; an entry with a mistake is merely missing.
        let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }
}

impl Text {
    /// The message `key`. Use it through [`tr`].
    pub fn get(&self, key: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
        let message = self.find(key, arguments);
        debug_assert!(message.is_some(), "no message `{key}`, or it lacks an argument");
        message.unwrap_or_else(|| key.to_owned())
    }

    /// The translation of something that a level file words itself, or else the file's words.
    pub fn or_own(&self, key: &str, own: &str) -> String {
        self.find(key, &[]).unwrap_or_else(|| own.to_owned())
    }

    /// One `part` ("" for the name) of a built-in level's words.
    pub fn of_level(&self, key: &geo_levels::catalogue::LevelKey, part: &str, own: &str) -> String {
        self.or_own(&format!("level-{}{part}", key.id()), own)
    }

    /// A score against par: "−2", "E" or "+3".
    pub fn to_par(&self, to_par: i64) -> String {
        match to_par {
            ..0 => tr!(self, "to-par-under", strokes = -to_par),
            0 => tr!(self, "to-par-level"),
            1.. => tr!(self, "to-par-over", strokes = to_par),
        }
    }

    fn find(&self, key: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let message = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| message.into_owned())
    }
}

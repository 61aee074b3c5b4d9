//! Every word that the game shows, from the Fluent files in `assets/text`.

mod edit_errors;
mod errors;
mod language;
mod levels;
mod names;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use self::language::{LANGUAGES, Language};
pub use self::levels::translation_id;
pub use self::names::*;
use crate::schedule::GameSet;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Text>().add_systems(
        Update,
        follow_settings.in_set(GameSet::Measure).run_if(resource_changed::<Progress>),
    );
}

fn follow_settings(progress: Res<Progress>, mut text: ResMut<Text>) {
    let language = Language::chosen(progress.settings.language.as_deref());
    if language.tag != text.language.tag {
        *text = Text::new(language);
    }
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
pub struct Text {
    pub language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Text {
    fn default() -> Self {
        Self::new(Language::chosen(None))
    }
}

impl Text {
    pub fn new(language: &'static Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text, so only an argument
        // that needs them gets them.
        bundle.set_use_isolating(false);
        for &file in language.files {
            // An entry with a syntax error is skipped here. A test checks that there are none.
            let resource =
                FluentResource::try_new(file.to_owned()).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Self { language, bundle }
    }

    /// The message `key`. Use it through [`tr`].
    pub fn get(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        let message = self.find(key, arguments);
        debug_assert!(message.is_some(), "no message `{key}`, or it lacks an argument");
        message.unwrap_or_else(|| key.to_owned())
    }

    /// The translation `key` of a level's text, or else `own`, the text in the level's file.
    pub fn or_own(&self, key: &str, own: &str) -> String {
        self.find(key, &[]).unwrap_or_else(|| own.to_owned())
    }

    /// What to call someone who may have given no `name`.
    pub fn rival(&self, name: &str) -> String {
        if name.is_empty() { tr!(self, "rival") } else { name.to_owned() }
    }

    /// Who a level is from, whose `author` may have given no name.
    pub fn byline(&self, author: &str) -> String {
        if author.is_empty() { tr!(self, "by-nobody") } else { tr!(self, "by", author = author) }
    }

    /// A score against par: "−2", "E" or "+3".
    pub fn to_par(&self, to_par: i64) -> String {
        match to_par {
            ..0 => tr!(self, "to-par-under", strokes = -to_par),
            0 => tr!(self, "to-par-level"),
            1.. => tr!(self, "to-par-over", strokes = to_par),
        }
    }

    /// `value` to at most this many decimal `places`, with the language's decimal mark.
    pub fn decimal(&self, value: f64, places: i32) -> String {
        let scale = 10_f64.powi(places);
        // Adding zero turns -0 into 0.
        ((value * scale).round() / scale + 0.0).to_string().replace('.', &tr!(self, "decimal-mark"))
    }

    /// A day of the year: "25 December".
    pub fn date(&self, date: geo_levels::Date) -> String {
        tr!(self, "date", day = date.day(), month = date.month())
    }

    /// A point of a board, in words.
    pub fn place(&self, point: geo_core::Vec2) -> String {
        tr!(self, "spoken-place", x = self.decimal(point.x, 1), y = self.decimal(point.y, 1))
    }

    /// A sentence on where a board's tee and cup are.
    pub fn tee_and_cup(&self, tee: geo_core::Vec2, cup: geo_core::Vec2) -> String {
        tr!(self, "spoken-marks", tee = self.place(tee), cup = self.place(cup))
    }

    fn find(&self, key: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, isolated(value))).collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| message.into_owned())
    }
}

/// Whether `letter` is of Hebrew, Arabic or a script near them.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// Wraps right-to-left text in isolation marks, so that it cannot reorder the sentence round it.
fn isolated<'a>(value: &FluentValue<'a>) -> FluentValue<'a> {
    if let FluentValue::String(words) = value
        && words.contains(is_right_to_left)
    {
        return format!("\u{2068}{words}\u{2069}").into();
    }
    value.clone()
}

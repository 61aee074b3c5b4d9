//! The game's languages, and which of them a player gets.

use crate::platform;

/// A supported language.
pub struct Language {
    /// Its BCP 47 tag, which is also its folder in `assets/text`.
    pub tag: &'static str,
    /// Its name in that language.
    pub name: &'static str,
    /// The game's messages, the words of the built-in levels, and what can be wrong with a file.
    pub files: &'static [&'static str],
}

macro_rules! language {
    ($tag:literal, $name:literal) => {
        language!($tag, $name, ["game", "levels", "errors"])
    };
    ($tag:literal, $name:literal, [$($file:literal),*]) => {
        Language {
            tag: $tag,
            name: $name,
            files: &[$(include_str!(concat!("../../../../assets/text/", $tag, "/", $file, ".ftl"))),*],
        }
    };
}

/// English is first, and is for players whose own language is not here. Levels and the engine's errors
/// are written in it, so it has only one file. The rest are in the order of their names.
pub const LANGUAGES: &[Language] = &[
    language!("en", "English", ["game"]),
    language!("de", "Deutsch"),
    language!("es", "Español"),
    language!("fr", "Français"),
    language!("pl", "Polski"),
    language!("pt-BR", "Português (Brasil)"),
];

impl Language {
    /// The language of the tag that the player has `chosen`, or else the best for their system.
    pub fn chosen(chosen: Option<&str>) -> &'static Self {
        let best = chosen.and_then(|tag| best_for(LANGUAGES, tag));
        best.or_else(|| platform::languages().iter().find_map(|tag| best_for(LANGUAGES, tag)))
            .unwrap_or(&LANGUAGES[0])
    }
}

/// The one of `known` with the language and the region of `tag`, or else the first with its language.
fn best_for<'a>(known: &'a [Language], tag: &str) -> Option<&'a Language> {
    let subtags = |tag: &str| Vec::from_iter(tag.split(['-', '_']).map(str::to_ascii_lowercase));
    let wanted = subtags(tag);
    let candidates = known.iter().map(|language| (language, subtags(language.tag)));
    let strays = |own: &[String]| own[1..].iter().filter(|it| !wanted[1..].contains(it)).count();
    candidates
        .filter(|(_, own)| own[0] == wanted[0])
        .min_by_key(|(_, own)| (strays(own), std::cmp::Reverse(own.len())))
        .map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_region_decides_between_two_forms_of_a_language() {
        let known =
            ["es", "es-MX", "pt-BR", "pt-PT"].map(|tag| Language { tag, name: "", files: &[] });
        let best = |tag| best_for(&known, tag).map(|language| language.tag);
        for (tag, expected) in [
            ("pt-PT", "pt-PT"),
            ("PT_br", "pt-BR"),
            ("pt-Latn-PT", "pt-PT"),
            ("pt-AO", "pt-BR"),
            ("pt", "pt-BR"),
            ("es-MX", "es-MX"),
            ("es-419", "es"),
        ] {
            assert_eq!(best(tag), Some(expected), "{tag}");
        }
        assert_eq!([best("est"), best("ja-JP"), best("")], [None; 3]);
    }
}

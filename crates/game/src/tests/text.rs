//! Checks the Fluent files against each other, the code, the levels and the fonts.

use geo_edit::field;
use geo_levels::element::ElementKind;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy_egui::egui::text::{FontData, FontDefinitions, FontFamily, Fonts};
use fluent_bundle::FluentResource;
use geo_levels::Level;
use geo_levels::catalogue::{community, courses, stages};

use crate::text::{LANGUAGES, Language, Text, tr};

/// Each message's unformatted text, by its key.
type Messages = BTreeMap<String, String>;
type Keys = BTreeSet<String>;

const LONGEST_LEVEL_NAME: usize = 15;
const PUZZLE_PARTS: &[&str] = &["", "-hint", "-why"];

#[test]
fn no_file_has_a_mistake() {
    for &file in LANGUAGES.iter().flat_map(|language| language.files) {
        assert_eq!(FluentResource::try_new(file.into()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn numbers_choose_their_words() {
    let text = text_in("en");
    assert_eq!(tr!(text, "result-detail", strokes = 1, par = 2), "1 stroke on a par 2");
    assert_eq!(tr!(text, "result-detail", strokes = 3, par = 2), "3 strokes on a par 2");
    assert_eq!([-2, 0, 11].map(|to_par| text.to_par(to_par)), ["−2", "E", "+11"]);
}

#[test]
fn polish_has_three_plurals_two_cases_of_month_and_a_decimal_comma() {
    let text = text_in("pl");
    let holes = [1, 2, 5, 12, 22].map(|holes: u32| tr!(text, "holes", holes = holes));
    assert_eq!(holes, ["1 dołek", "2 dołki", "5 dołków", "12 dołków", "22 dołki"]);
    assert_eq!(tr!(text, "result-detail", strokes = 22, par = 3), "22 uderzenia · par 3");
    assert_eq!(tr!(text, "date", day = 9, month = 3), "9 marca");
    assert_eq!(tr!(text, "month-of-year", month = 3, year = 2027), "Marzec 2027");
    assert_eq!(text.decimal(2.25, 2), "2,25");
}

#[test]
fn every_language_has_the_english_messages_and_their_variables() {
    let english = &LANGUAGES[0];
    for language in &LANGUAGES[1..] {
        for read in [game_messages, page_messages] {
            let (ours, theirs) = (read(english), read(language));
            let helpers = &referred_to(&theirs) - &keys(&ours);
            assert_same(language, &(&keys(&theirs) - &helpers), &keys(&ours));
            for key in ours.keys() {
                let (found, wanted) = (variables(&theirs, key), variables(&ours, key));
                assert_eq!(found, wanted, "`{key}` in {}", language.name);
            }
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = game_messages(&LANGUAGES[0]);
    for (path, code) in sources("crates/game/src") {
        let calls = code.split("tr!(").skip(1).filter_map(|call| call.split_once(','));
        let named =
            calls.filter_map(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next());
        for key in named {
            assert!(english.contains_key(key), "`{key}` in {}", path.display());
        }
    }
}

#[test]
fn every_message_is_used() {
    let code: String = sources("crates/game/src").iter().map(|(_, code)| code.as_str()).collect();
    let english = game_messages(&LANGUAGES[0]);
    let named: Keys =
        english.keys().filter(|key| code.contains(&format!("\"{key}\""))).cloned().collect();

    let mut used = &named | &referred_to(&english);
    // The code builds these keys at run time, so a search of the source does not find them.
    for mut element in ElementKind::ALL.iter().flat_map(|kind| kind.variants()) {
        used.insert(format!("shape-{}", element.label()));
        used.extend(element.parameters().iter().map(|it| format!("field-{}", it.field.label)));
    }
    let fields = [field::LONGEST, field::toward(0)];
    used.extend(fields.map(|field| format!("field-{}", field.label)));
    let rules = named.iter().filter(|key| key.starts_with("rule-") && !key.ends_with("-words"));
    used.extend(rules.map(|rule| format!("{rule}-words")));
    assert_same(&LANGUAGES[0], &keys(&english), &used);
}

#[test]
fn every_built_in_level_and_daily_family_is_translated() {
    let mut levels = daily_families();
    levels.push(("endless".into(), false));
    let holes = courses().iter().flat_map(|course| &course.entries);
    levels.extend(holes.map(|hole| (hole.key.id().to_owned(), false)));
    let puzzles = stages().iter().flat_map(|stage| &stage.entries);
    levels.extend(puzzles.map(|puzzle| (puzzle.key.id().to_owned(), true)));

    let ours = community().iter().filter(|listing| listing.author == "Conic Golf");
    levels.extend(ours.map(|listing| {
        (format!("community-{}", listing.id), matches!(listing.level, Level::Puzzle(_)))
    }));

    let mut wanted = Keys::new();
    for (id, is_puzzle) in &levels {
        let parts = if *is_puzzle { PUZZLE_PARTS } else { &PUZZLE_PARTS[..1] };
        wanted.extend(parts.iter().map(|part| format!("level-{id}{part}")));
    }
    let tipped = courses().iter().flat_map(|course| &course.entries);
    let tipped = tipped.filter(|hole| !hole.level.tip.is_empty());
    wanted.extend(tipped.map(|hole| format!("level-{}-tip", hole.key.id())));
    let has_tip = |level: &Level| matches!(level, Level::Hole(hole) if !hole.tip.is_empty());
    let listed = community().iter().filter(|it| it.author == "Conic Golf" && has_tip(&it.level));
    wanted.extend(listed.map(|listing| format!("level-community-{}-tip", listing.id)));
    for course in courses() {
        wanted.extend(["", "-about"].map(|part| format!("course-{}{part}", course.id)));
    }
    wanted.extend(stages().iter().map(|stage| format!("stage-{}", stage.id)));
    for language in &LANGUAGES[1..] {
        let words = messages(language.files[1]);
        assert_same(language, &keys(&words), &wanted);
        for (id, _) in &levels {
            let name = words[&format!("level-{id}")].trim();
            assert!(name.chars().count() <= LONGEST_LEVEL_NAME, "`{name}` is too long");
        }
    }
}

#[test]
fn every_error_is_translated() {
    let code = fs::read_to_string(in_workspace("crates/game/src/text/errors.rs")).unwrap();
    let wanted =
        code.split('"').filter(|part| part.starts_with("error-")).map(String::from).collect();
    for language in &LANGUAGES[1..] {
        assert_same(language, &keys(&messages(language.files[2])), &wanted);
    }

    let thin = "Hole(version: 1, name: \"A\", par: 2, tee: (50, 125), cup: (30, 22),
        rails: [Rect(x: 14, y: 56, w: 44, h: 0.5)])";
    let error = Level::from_ron(thin).unwrap_err().kind;
    assert_eq!(text_in("en").parse_error(&error), error.to_string());
    assert_eq!(
        text_in("pl").parse_error(&error),
        "pole „rails / 1 / h” daje zbyt cienki element (grubość 0,5)"
    );
}

#[test]
fn both_fonts_have_every_character_of_the_game_and_of_three_alphabets() {
    let latin = [' '..='~', 'À'..='ň', 'Ŋ'..='ž'];
    let greek = ['Α'..='Ρ', 'Σ'..='ώ'];
    let cyrillic = ['Ѐ'..='џ', 'Ґ'..='ґ'];
    let mut shown: String = latin.into_iter().chain(greek).chain(cyrillic).flatten().collect();
    for language in LANGUAGES {
        shown += language.name;
        shown.extend(messages(&language.files.concat()).into_values());
        shown.extend(page_messages(language).into_values());
    }
    for hole in courses().iter().flat_map(|course| &course.entries) {
        shown.extend([&hole.level.name, &hole.level.tip].map(String::as_str));
    }
    for puzzle in stages().iter().flat_map(|stage| &stage.entries).map(|entry| &entry.level) {
        shown.extend([&puzzle.name, &puzzle.hint, &puzzle.why].map(String::as_str));
    }
    let shown: BTreeSet<char> = shown.chars().collect();
    for font in ["Inter-Regular.otf", "Inter-Bold.otf"] {
        let lacking = &shown - &characters_in(font);
        assert!(lacking.is_empty(), "{font} lacks {lacking:?}");
    }
}

fn text_in(tag: &str) -> Text {
    Text::new(LANGUAGES.iter().find(|language| language.tag == tag).unwrap())
}

#[track_caller]
fn assert_same(language: &Language, found: &Keys, wanted: &Keys) {
    let (missing, unused) = (wanted - found, found - wanted);
    assert!(found == wanted, "{} lacks {missing:?}, and has no use for {unused:?}", language.name);
}

/// A message starts at the margin with a letter, and runs on until the next does.
fn messages(fluent: &str) -> Messages {
    let mut messages = Messages::new();
    let mut key = "";
    for line in fluent.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut text = line;
        if line.starts_with(char::is_alphabetic) {
            (key, text) = line.split_once(" =").unwrap();
            assert!(!messages.contains_key(key), "`{key}` is there twice");
        }
        messages.entry(key.to_owned()).or_default().push_str(text);
    }
    messages
}

fn game_messages(language: &Language) -> Messages {
    messages(language.files[0])
}

fn page_messages(language: &Language) -> Messages {
    let file = in_workspace(&format!("assets/text/{}/page.ftl", language.tag));
    messages(&fs::read_to_string(file).unwrap())
}

fn keys(messages: &Messages) -> Keys {
    messages.keys().cloned().collect()
}

/// The `$variable` or the key that each pair of braces starts with.
fn placeables(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| rest.trim_start().split([' ', '}']).next())
}

fn referred_to(messages: &Messages) -> Keys {
    let names = messages.values().flat_map(|text| placeables(text));
    names.filter(|name| !name.starts_with('$')).map(str::to_owned).collect()
}

/// The variables of the message `key`, and of the messages that it refers to.
fn variables(messages: &Messages, key: &str) -> Keys {
    let text = messages.get(key).unwrap_or_else(|| panic!("no message `{key}`"));
    let of = |name: &str| match name.strip_prefix('$') {
        Some(variable) => Keys::from([variable.to_owned()]),
        None => variables(messages, name),
    };
    placeables(text).flat_map(of).collect()
}

/// Each daily family's id, and whether it makes puzzles. Read from the source, since the engine's
/// lists are private.
fn daily_families() -> Vec<(String, bool)> {
    let mut families = Vec::new();
    for (path, code) in sources("crates/geo-solve/src/daily") {
        let is_puzzle = path.ends_with("puzzles/mod.rs");
        if is_puzzle || path.ends_with("holes/mod.rs") {
            let ids = code.split(" id: \"").skip(1).filter_map(|rest| rest.split('"').next());
            families.extend(ids.map(|id| (format!("daily-{id}"), is_puzzle)));
        }
    }
    families
}

/// `Fonts::has_glyph` is no use: in a family of one font, it denies every character.
fn characters_in(font: &str) -> BTreeSet<char> {
    let bytes = fs::read(in_workspace("assets/fonts").join(font)).unwrap();
    let mut definitions = FontDefinitions::empty();
    definitions.font_data.insert(font.into(), Arc::new(FontData::from_owned(bytes)));
    definitions.families.insert(FontFamily::Proportional, vec![font.into()]);
    let mut fonts = Fonts::new(Default::default(), definitions);
    let mut family = fonts.fonts.font(&FontFamily::Proportional);
    family.characters().keys().copied().collect()
}

/// The path and text of each Rust file below `folder`, but for those in a `tests` folder.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let (mut paths, mut sources) = (vec![in_workspace(folder)], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() && !path.ends_with("tests") {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(&path).unwrap();
            sources.push((path, code));
        }
    }
    sources
}

fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

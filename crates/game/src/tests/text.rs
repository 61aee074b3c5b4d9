//! The Fluent files.

use fluent_bundle::FluentResource;

use crate::text::{LANGUAGES, Text, tr};

#[test]
fn no_file_has_a_mistake() {
    for &file in LANGUAGES.iter().flat_map(|language| language.files) {
        assert_eq!(FluentResource::try_new(file.into()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn numbers_choose_their_words() {
    let text = Text::default();
    assert_eq!(tr!(text, "result-detail", strokes = 1, par = 2), "1 stroke on a par 2");
    assert_eq!(tr!(text, "result-detail", strokes = 3, par = 2), "3 strokes on a par 2");
    assert_eq!([-2, 0, 11].map(|to_par| text.to_par(to_par)), ["−2", "E", "+11"]);
}

//! Filling in the `{{blanks}}` of the files in `web/`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

/// What goes into each blank.
pub type Values = BTreeMap<String, String>;

/// `template` with every blank filled. A value is never searched for more blanks.
pub fn fill(template: &str, values: &Values) -> Result<String> {
    let mut parts = template.split("{{");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("}}").context("a blank is never closed")?;
        filled += values.get(name).with_context(|| format!("nothing fills the blank `{name}`"))?;
        filled += rest;
    }
    Ok(filled)
}

/// The messages of a Fluent file that keeps each to one plain line, passed through `escape`.
pub fn messages(fluent: &str, escape: fn(&str) -> String) -> Result<Values> {
    let lines = fluent.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| {
            let (name, text) = line.split_once(" = ").unwrap_or_default();
            let is_plain = !text.is_empty() && !text.contains('{');
            ensure!(is_plain, "a message for the page must be one plain line, unlike `{line}`");
            Ok((name.to_owned(), escape(text)))
        })
        .collect()
}

/// `text`, fit for an element or a quoted attribute.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// `text`, fit for the inside of a string.
pub fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_stay_text() {
        let fluent = "# A note\n\nname = \"Q\" & <A>\n";
        let filled = |escape| fill("[{{name}}]", &messages(fluent, escape).unwrap()).unwrap();
        assert_eq!(filled(escape_html), "[&quot;Q&quot; &amp; &lt;A>]");
        assert_eq!(filled(escape_json), r#"[\"Q\" & <A>]"#);
    }

    #[test]
    fn mistakes_are_named() {
        assert!(fill("{{typo}}", &Values::new()).unwrap_err().to_string().contains("`typo`"));
        for line in ["count = { $n } holes", "    a second line"] {
            assert!(messages(line, escape_html).unwrap_err().to_string().contains(line));
        }
    }
}

//! Splits a stored document into fields and records, without parsing their values.

use geo_levels::{Token, tokens};

/// The outermost fields of a document.
pub(super) struct Fields<'a> {
    pub all: Vec<Field<'a>>,
    /// Its brackets close, and nothing follows them.
    pub is_whole: bool,
}

/// One field of a document.
pub(super) struct Field<'a> {
    pub name: &'a str,
    /// The text after its name and colon.
    pub value: &'a str,
    /// The brackets round its records, which are empty if the value is the one record.
    brackets: [&'static str; 2],
    pub records: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        let tokens = tokens(text);
        let outermost: Vec<_> =
            tokens.iter().filter(|token| token.depth == 0).map(|it| it.text).collect();
        let is_whole = matches!(outermost[..], ["(", ")"] | [_, "(", ")"]);
        Self { all: entries(&tokens, 1).map(|entry| Field::of(text, entry)).collect(), is_whole }
    }

    /// The value of the field called `name`.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.all.iter().find(|field| field.name == name).map(|field| field.value)
    }
}

impl<'a> Field<'a> {
    fn of(text: &'a str, entry: &[Token<'a>]) -> Self {
        let value = entry.get(2..).unwrap_or_default();
        let outermost: Vec<_> =
            value.iter().filter(|token| token.depth == 1).map(|it| it.text).collect();
        // A list that has been cut short has no closing bracket.
        let brackets = match outermost[..] {
            ["{", "}"] | ["{"] => ["{", "}"],
            ["[", "]"] | ["["] => ["[", "]"],
            ["(", ")"] | ["("] => ["(", ")"],
            _ => ["", ""],
        };
        let records = match brackets {
            ["", _] => vec![span(text, value)],
            _ => entries(value, 2).map(|record| span(text, record)).collect(),
        };
        Self { name: entry[0].text, value: span(text, value), brackets, records }
    }

    /// The field's text if it held just these `records`.
    pub fn holding(&self, records: &[&str]) -> String {
        let [open, close] = self.brackets;
        format!("{}: {open}{}{close}", self.name, records.join(","))
    }
}

/// The runs of `tokens` between the commas that lie `depth` brackets deep.
fn entries<'a, 'b>(tokens: &'b [Token<'a>], depth: usize) -> impl Iterator<Item = &'b [Token<'a>]> {
    let parts = tokens.split(move |it| it.depth < depth || (it.depth == depth && it.text == ","));
    parts.filter(|entry| !entry.is_empty())
}

fn span<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or("", |(first, last)| &text[first.offset..last.offset + last.text.len()])
}

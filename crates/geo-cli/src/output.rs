//! Printing for people or for programs. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::failure::Failure;

/// Standard output.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `report` as text or as one line of JSON.
    pub fn print(self, report: &(impl Display + Serialize)) -> Result<(), Failure> {
        match self.write(report) {
            // A reader such as `head` has closed the pipe. Carry on, since the exit status still
            // matters.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.map_err(|error| Failure::Usage(format!("cannot print: {error}"))),
        }
    }

    fn write(self, report: &(impl Display + Serialize)) -> io::Result<()> {
        let text = match self.json {
            true => escaped(&serde_json::to_string(report)?, |code| format!("\\u{code:04x}")),
            false => printable(report),
        };
        writeln!(io::stdout(), "{text}")
    }
}

/// Prints a line on standard error.
pub fn warn(message: impl Display) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// `text` with its line breaks escaped, so that a file's name cannot look like another report.
pub fn one_line(text: impl Display) -> String {
    text.to_string().replace('\n', "\\n")
}

/// `text` with its terminal control characters escaped.
fn printable(text: impl Display) -> String {
    escaped(&text.to_string(), |code| format!("\\u{{{code:x}}}"))
}

fn escaped(text: &str, spell: fn(u32) -> String) -> String {
    let show = |character: char| match character {
        '\n' => character.to_string(),
        _ if geo_levels::disturbs_layout(character) => spell(character.into()),
        _ => character.to_string(),
    };
    text.chars().map(show).collect()
}

/// "1 stroke", "2 strokes".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A part of a level as a file holds it, on one line.
pub fn to_ron(part: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(0);
    ron::ser::to_string_pretty(part, style).expect("RON can hold any part of a level")
}

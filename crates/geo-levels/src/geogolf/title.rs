//! A level's title, which may hold characters that are unsafe to show.

use crate::file::{check_sentence, check_title};

const MAX_CODE_POINTS: usize = 40;
/// Stands in for a title that shows nothing.
const UNTITLED: &str = "GeoGolf";

/// UTF-16 with any lone surrogates kept, since they are part of the level's identity.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Title(Vec<u16>);

impl Title {
    /// The title without control codes and outer spaces, or `None` if its length is then invalid.
    pub fn new(units: &[u16]) -> Option<Self> {
        let kept: Vec<_> =
            units.iter().copied().filter(|unit| !matches!(unit, ..0x20 | 0x7F)).collect();
        let first = kept.iter().position(|&unit| !is_trimmed(unit))?;
        let last = kept.iter().rposition(|&unit| !is_trimmed(unit))?;
        let title = Self(kept[first..=last].to_vec());
        (title.code_points().count() <= MAX_CODE_POINTS).then_some(title)
    }

    /// As a JSON string.
    pub fn quoted(&self) -> String {
        let mut text = String::from('"');
        for point in self.code_points() {
            match point {
                Ok(special @ ('"' | '\\')) => text.extend(['\\', special]),
                Ok(plain) => text.push(plain),
                Err(surrogate) => text += &format!("\\u{surrogate:04x}"),
            }
        }
        text + "\""
    }

    /// As a name that passes the rules of this game's titles.
    pub fn shown(&self) -> String {
        let safe =
            |c: char| if check_sentence(c.encode_utf8(&mut [0; 4])).is_ok() { c } else { ' ' };
        let name: String = self
            .code_points()
            .map(|point| point.map_or(char::REPLACEMENT_CHARACTER, safe))
            .collect();
        if check_title(&name).is_ok() { name.trim() } else { UNTITLED }.to_owned()
    }

    fn code_points(&self) -> impl Iterator<Item = Result<char, u16>> {
        char::decode_utf16(self.0.iter().copied())
            .map(|point| point.map_err(|lone| lone.unpaired_surrogate()))
    }
}

/// White space as JavaScript knows it.
fn is_trimmed(unit: u16) -> bool {
    unit == 0xFEFF || (unit != 0x85 && char::from_u32(unit.into()).is_some_and(char::is_whitespace))
}

//! Why something that the player has typed or added is refused.

use geo_levels::{ParseErrorKind, Violation};

use super::{Text, tr};

impl Text {
    /// A sentence on why an edit is refused.
    pub fn refused_edit(&self, problem: &ParseErrorKind) -> String {
        match problem {
            ParseErrorKind::Invalid { violation, .. } => self.refused_value(violation),
            other => tr!(self, "request-failed", cause = self.problem(other)),
        }
    }

    /// A sentence on why one value is refused.
    pub fn refused_value(&self, violation: &Violation) -> String {
        let limit = |key, found: f64, limit: f64| {
            tr!(self, key, found = self.decimal(found, 2), limit = self.decimal(limit, 2))
        };
        match *violation {
            Violation::NotFinite(_) => tr!(self, "flaw-number"),
            Violation::Huge(_) | Violation::Tiny(_) => tr!(self, "flaw-magnitude"),
            Violation::TooLittle { found, least, .. } => limit("flaw-too-little", found, least),
            Violation::TooThin(found) => {
                limit("flaw-too-little", found, geo_core::putt::rules::MIN_THICKNESS)
            }
            Violation::TooMuch { found, most, .. } => limit("flaw-too-much", found, most),
            Violation::TooManyPieces(most) | Violation::TooManyItems(most) => {
                tr!(self, "flaw-too-many", most = most)
            }
            Violation::InvisibleTitle => tr!(self, "flaw-blank"),
            Violation::LongTitle(_) => {
                tr!(self, "flaw-too-long", most = geo_levels::MAX_TITLE_CHARS)
            }
            Violation::LongSentence(_) => {
                tr!(self, "flaw-too-long", most = geo_levels::MAX_SENTENCE_CHARS)
            }
            Violation::ControlCharacter(_) | Violation::ControlInSentence(_) => {
                tr!(self, "flaw-control")
            }
            Violation::OffSheet
            | Violation::OffGreen
            | Violation::OffBoard(_)
            | Violation::StrayHandle(_) => {
                tr!(self, "flaw-off-board")
            }
            Violation::EmptyList => tr!(self, "flaw-all-locked"),
            Violation::Reversed => tr!(self, "flaw-reversed"),
            _ => tr!(self, "request-failed", cause = self.violation(violation)),
        }
    }
}

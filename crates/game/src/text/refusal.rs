//! Why something that the player has typed or added is refused.

use geo_levels::{Flaw, Problem};

use super::{Text, tr};

impl Text {
    /// A sentence on why an edit is refused.
    pub fn refused_edit(&self, problem: &Problem) -> String {
        match problem {
            Problem::Invalid { flaw, .. } => self.refused_value(flaw),
            other => tr!(self, "request-failed", cause = self.problem(other)),
        }
    }

    /// A sentence on why one value is refused.
    pub fn refused_value(&self, flaw: &Flaw) -> String {
        let limit = |key, found: f64, limit: f64| {
            tr!(self, key, found = self.decimal(found, 2), limit = self.decimal(limit, 2))
        };
        match *flaw {
            Flaw::NotFinite(_) => tr!(self, "flaw-number"),
            Flaw::Huge(_) | Flaw::Tiny(_) => tr!(self, "flaw-magnitude"),
            Flaw::TooLittle { found, least, .. } => limit("flaw-too-little", found, least),
            Flaw::TooThin(found) => {
                limit("flaw-too-little", found, geo_core::putt::rules::MIN_THICKNESS)
            }
            Flaw::TooMuch { found, most, .. } => limit("flaw-too-much", found, most),
            Flaw::TooManyPieces(most) | Flaw::TooManyItems(most) => {
                tr!(self, "flaw-too-many", most = most)
            }
            Flaw::InvisibleTitle => tr!(self, "flaw-blank"),
            Flaw::LongTitle(_) => tr!(self, "flaw-too-long", most = geo_levels::MAX_TITLE_CHARS),
            Flaw::LongSentence(_) => {
                tr!(self, "flaw-too-long", most = geo_levels::MAX_SENTENCE_CHARS)
            }
            Flaw::ControlCharacter(_) | Flaw::ControlInSentence(_) => tr!(self, "flaw-control"),
            Flaw::OffSheet | Flaw::OffGreen | Flaw::OffBoard(_) | Flaw::StrayHandle(_) => {
                tr!(self, "flaw-off-board")
            }
            Flaw::EmptyList => tr!(self, "flaw-all-locked"),
            Flaw::Reversed => tr!(self, "flaw-reversed"),
            _ => tr!(self, "request-failed", cause = self.flaw(flaw)),
        }
    }
}

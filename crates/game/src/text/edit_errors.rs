//! What is wrong with something that the player has typed or added.

use geo_levels::Violation;

use super::{Text, tr};

impl Text {
    /// A sentence on why one value is not accepted.
    pub fn invalid_value(&self, violation: &Violation) -> String {
        let limit = |key, found: f64, limit: f64| {
            tr!(self, key, found = self.decimal(found, 2), limit = self.decimal(limit, 2))
        };
        match *violation {
            Violation::NotFinite(_) => tr!(self, "invalid-number"),
            Violation::Huge(_) | Violation::Tiny(_) => tr!(self, "invalid-magnitude"),
            Violation::TooLittle { found, least, .. } => limit("invalid-too-little", found, least),
            Violation::TooThin(found) => {
                limit("invalid-too-little", found, geo_core::putt::rules::MIN_THICKNESS)
            }
            Violation::TooMuch { found, most, .. } => limit("invalid-too-much", found, most),
            Violation::TooManyPieces(most) | Violation::TooManyItems(most) => {
                tr!(self, "invalid-too-many", most = most)
            }
            Violation::InvisibleTitle => tr!(self, "invalid-blank"),
            Violation::LongTitle(_) => {
                tr!(self, "invalid-too-long", most = geo_levels::MAX_TITLE_CHARS)
            }
            Violation::LongSentence(_) => {
                tr!(self, "invalid-too-long", most = geo_levels::MAX_SENTENCE_CHARS)
            }
            Violation::ControlCharacter(_) | Violation::ControlInSentence(_) => {
                tr!(self, "invalid-control")
            }
            Violation::OffSheet
            | Violation::OffGreen(_)
            | Violation::OffBoard(_)
            | Violation::StrayHandle(_) => {
                tr!(self, "invalid-off-board")
            }
            Violation::Overlaps(_) => tr!(self, "invalid-overlaps"),
            Violation::CrossesWall => tr!(self, "invalid-crosses-wall"),
            Violation::BeyondCopies(_) => tr!(self, "invalid-beyond-copies"),
            Violation::EmptyList => tr!(self, "invalid-all-locked"),
            Violation::Reversed => tr!(self, "invalid-reversed"),
            Violation::NotWhole(_) => tr!(self, "invalid-not-whole"),
            Violation::TooFewItems(least) => tr!(self, "invalid-too-few-corners", least = least),
            Violation::TooManyCorners(most) => tr!(self, "invalid-too-many-corners", most = most),
            Violation::TooManyKinds(most) => tr!(self, "invalid-too-many-kinds", most = most),
            Violation::TooFast(_) => tr!(self, "invalid-too-fast"),
            Violation::LongCycle(_) => tr!(self, "invalid-long-cycle"),
            Violation::OutOfRange { .. }
            | Violation::OffCycle { .. }
            | Violation::InSweep(_)
            | Violation::OffFairway
            | Violation::InWood(_)
            | Violation::InWater(_)
            | Violation::OnCurve(_)
            | Violation::InWell(_)
            | Violation::InObstacle(_)
            | Violation::RoundRail
            | Violation::OutOfReach
            | Violation::NoStroke
            | Violation::OnCup
            | Violation::WithTray
            | Violation::NoTray
            | Violation::NoSuchPoint
            | Violation::Lab
            | Violation::BadLink(_)
            | Violation::OtherKind
            | Violation::NoSuchHandle(_)
            | Violation::Repeated
            | Violation::NoLength
            | Violation::WrongShape(_)
            | Violation::OtherGame => {
                tr!(self, "request-failed", error = self.violation(violation))
            }
        }
    }
}

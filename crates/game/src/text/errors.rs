//! Errors in a file or a link, in the player's language. English comes from the engine, and each
//! other language has a Fluent file for them.

use fluent_bundle::FluentValue;
use geo_levels::geogolf::DecodeError;
use geo_levels::{FieldPath, Lookalike, ParseErrorKind, PathSegment, ValidationError, Violation};

use super::Text;

type Arguments = Vec<(&'static str, FluentValue<'static>)>;

/// A message's key and its arguments.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)*) => {
        ($key, vec![$((stringify!($name), $value.into())),*])
    };
}

impl Text {
    /// A clause on why a level cannot be read.
    pub fn parse_error(&self, error: &ParseErrorKind) -> String {
        let message = match error {
            ParseErrorKind::FileTooLarge => message!("error-too-large"),
            ParseErrorKind::Lookalike(Lookalike::CurlyQuote) => message!("error-curly-quote"),
            ParseErrorKind::Lookalike(Lookalike::Space(_)) => message!("error-special-space"),
            ParseErrorKind::Lookalike(Lookalike::Minus(_)) => message!("error-unicode-minus"),
            ParseErrorKind::Lookalike(Lookalike::DecimalComma) => message!("error-decimal-comma"),
            ParseErrorKind::Empty => message!("error-empty"),
            ParseErrorKind::TooDeep => message!("error-too-deep"),
            ParseErrorKind::NewerVersion { .. } => message!("error-newer"),
            ParseErrorKind::Syntax(detail) => message!("error-syntax", detail = detail.clone()),
            ParseErrorKind::Unknown { found, expected, may_be_newer, .. } => {
                let (key, arguments) = message!(
                    "error-unknown",
                    found = found.clone(),
                    expected = expected.join(", ")
                );
                (if *may_be_newer { "error-unknown-newer" } else { key }, arguments)
            }
            &ParseErrorKind::MissingField(field) => message!("error-missing", field = field),
            &ParseErrorKind::RepeatedField(field) => message!("error-twice", field = field),
            ParseErrorKind::Invalid(invalid) => return self.validation_error(invalid),
            ParseErrorKind::NotUtf8 => return error.to_string(),
        };
        self.or_engine(message, error)
    }

    /// A clause on which value of a level breaks which rule.
    pub fn validation_error(&self, error: &ValidationError) -> String {
        let (place, violation) = (path(&error.path), self.violation(&error.violation));
        self.or_engine(message!("error-invalid", place = place, violation = violation), error)
    }

    /// A clause on why a GeoGolf link cannot be read.
    pub fn geogolf_error(&self, error: &DecodeError) -> String {
        let message = match error {
            DecodeError::TooLong => message!("error-too-large"),
            &DecodeError::Missing(field) => message!("error-missing", field = field),
            DecodeError::Invalid { place, .. } => {
                message!("error-forbidden", place = place.clone())
            }
            DecodeError::Empty
            | DecodeError::NotBase64
            | DecodeError::NotText
            | DecodeError::NotJson(_) => message!("error-garbled"),
        };
        self.or_engine(message, error)
    }

    /// What follows the name of a value that breaks a rule.
    pub(super) fn violation(&self, violation: &Violation) -> String {
        let number = |value| self.decimal(value, 4);
        let message = match *violation {
            Violation::NotFinite(_) | Violation::Huge(_) | Violation::Tiny(_) => {
                message!("error-number")
            }
            Violation::OutOfRange { found, ref allowed } => {
                message!(
                    "error-range",
                    found = found,
                    least = *allowed.start(),
                    most = *allowed.end()
                )
            }
            Violation::TooThin(found) => message!("error-thin", found = number(found)),
            Violation::TooLittle { found, least, .. } => {
                message!("error-too-little", found = number(found), limit = number(least))
            }
            Violation::TooMuch { found, most, .. } => {
                message!("error-too-much", found = number(found), limit = number(most))
            }
            Violation::InvisibleTitle | Violation::EmptyList => message!("error-blank"),
            Violation::ControlCharacter(_) | Violation::ControlInSentence(_) => {
                message!("error-control")
            }
            Violation::LongTitle(_) => message!("error-long", most = geo_levels::MAX_TITLE_CHARS),
            Violation::LongSentence(_) => {
                message!("error-long", most = geo_levels::MAX_SENTENCE_CHARS)
            }
            Violation::TooManyPieces(most)
            | Violation::TooManyItems(most)
            | Violation::TooManyCorners(most) => {
                message!("error-too-many", most = most)
            }
            Violation::TooFewItems(least) => message!("error-too-few", least = least),
            Violation::OffSheet
            | Violation::OffGreen(_)
            | Violation::OffBoard(_)
            | Violation::BeyondCopies(_)
            | Violation::StrayHandle(_) => {
                message!("error-off-board")
            }
            Violation::InWood(ref other)
            | Violation::InWater(ref other)
            | Violation::OnCurve(ref other)
            | Violation::InWell(ref other)
            | Violation::InSweep(ref other)
            | Violation::InObstacle(ref other) => message!("error-covered", other = path(other)),
            Violation::Overlaps(ref other) => message!("error-overlaps", other = path(other)),
            Violation::CrossesWall => message!("error-crosses-wall"),
            Violation::NotWhole(_) => message!("error-not-whole"),
            Violation::TooFast(_) => message!("error-too-fast"),
            Violation::LongCycle(most) => message!("error-long-cycle", most = most),
            Violation::OffFairway => message!("error-off-fairway"),
            Violation::TooManyKinds(most) => message!("error-too-many-kinds", most = most),
            Violation::WithTray => message!("error-with-tray"),
            Violation::NoTray => message!("error-no-tray"),
            Violation::NoSuchPoint => message!("error-no-such-point"),
            Violation::Lab => message!("error-lab"),
            Violation::OnCup => message!("error-on-cup"),
            Violation::RoundRail => message!("error-round-rail"),
            Violation::OutOfReach => message!("error-out-of-reach"),
            Violation::NoStroke | Violation::OffCycle { .. } => message!("error-no-stroke"),
            Violation::BadLink(_) => message!("error-bad-link"),
            Violation::Reversed => message!("error-reversed"),
            Violation::OtherKind => message!("error-other-kind"),
            Violation::NoSuchHandle(ref known) => {
                message!("error-no-handle", expected = known.clone())
            }
            Violation::Repeated => message!("error-repeated"),
            Violation::NoLength => message!("error-no-length"),
            Violation::OtherGame => message!("error-other-game"),
            Violation::WrongShape(ref known) => {
                message!("error-wrong-shape", expected = known.clone())
            }
        };
        self.or_engine(message, violation)
    }

    fn or_engine(&self, (key, arguments): (&str, Arguments), own: &impl ToString) -> String {
        self.find(key, &arguments).unwrap_or_else(|| own.to_string())
    }
}

/// A field's path, the same in every language: "rails / 2 / w".
fn path(path: &FieldPath) -> String {
    let name = |step: &PathSegment| match *step {
        PathSegment::Field(name) => name.to_owned(),
        PathSegment::Item(index) => (index + 1).to_string(),
    };
    path.steps().iter().map(name).collect::<Vec<_>>().join(" / ")
}

//! What is wrong with a file or a link. The engine words that in English, and other languages
//! have a file of causes.

use fluent_bundle::FluentValue;
use geo_levels::geogolf::DecodeError;
use geo_levels::{FieldPath, Lookalike, ParseErrorKind, PathSegment, Violation};

use super::Text;

type Arguments = Vec<(&'static str, FluentValue<'static>)>;

/// A message's key and its arguments.
macro_rules! cause {
    ($key:literal $(, $name:ident = $value:expr)*) => {
        ($key, vec![$((stringify!($name), $value.into())),*])
    };
}

impl Text {
    /// A clause on why a level is refused.
    pub fn problem(&self, problem: &ParseErrorKind) -> String {
        let cause = match problem {
            ParseErrorKind::FileTooLarge => cause!("cause-too-large"),
            ParseErrorKind::Lookalike(Lookalike::CurlyQuote) => cause!("cause-curly-quote"),
            ParseErrorKind::Lookalike(Lookalike::Space(_)) => cause!("cause-special-space"),
            ParseErrorKind::Lookalike(Lookalike::Minus(_)) => cause!("cause-unicode-minus"),
            ParseErrorKind::Lookalike(Lookalike::DecimalComma) => cause!("cause-decimal-comma"),
            ParseErrorKind::Empty => cause!("cause-empty"),
            ParseErrorKind::TooDeep => cause!("cause-too-deep"),
            ParseErrorKind::NewerVersion { .. } => cause!("cause-newer"),
            ParseErrorKind::Syntax(detail) => cause!("cause-syntax", detail = detail.clone()),
            ParseErrorKind::UnknownField { found, expected }
            | ParseErrorKind::UnknownName { found, expected } => {
                cause!("cause-unknown", found = found.clone(), expected = expected.join(", "))
            }
            &ParseErrorKind::MissingField(field) => cause!("cause-missing", field = field),
            &ParseErrorKind::RepeatedField(field) => cause!("cause-twice", field = field),
            ParseErrorKind::Invalid { place, violation } => {
                cause!("cause-invalid", place = path(place), violation = self.violation(violation))
            }
            _ => return problem.to_string(),
        };
        self.or_engine(cause, problem)
    }

    /// A clause on why a GeoGolf link is refused.
    pub fn malformed(&self, malformed: &DecodeError) -> String {
        let cause = match malformed {
            DecodeError::TooLong => cause!("cause-too-large"),
            DecodeError::TooDeep => cause!("cause-too-deep"),
            &DecodeError::Missing(field) => cause!("cause-missing", field = field),
            DecodeError::Invalid { place, .. } => cause!("cause-forbidden", place = place.clone()),
            _ => cause!("cause-garbled"),
        };
        self.or_engine(cause, malformed)
    }

    /// What follows the name of a value that breaks a rule.
    pub(super) fn violation(&self, violation: &Violation) -> String {
        let number = |value| self.decimal(value, 4);
        let cause = match *violation {
            Violation::NotFinite(_) | Violation::Huge(_) | Violation::Tiny(_) => {
                cause!("cause-number")
            }
            Violation::OutOfRange { found, ref allowed } => {
                cause!(
                    "cause-range",
                    found = found,
                    least = *allowed.start(),
                    most = *allowed.end()
                )
            }
            Violation::TooThin(found) => cause!("cause-thin", found = number(found)),
            Violation::TooLittle { found, least, .. } => {
                cause!("cause-too-little", found = number(found), limit = number(least))
            }
            Violation::TooMuch { found, most, .. } => {
                cause!("cause-too-much", found = number(found), limit = number(most))
            }
            Violation::InvisibleTitle | Violation::EmptyList => cause!("cause-blank"),
            Violation::ControlCharacter(_) | Violation::ControlInSentence(_) => {
                cause!("cause-control")
            }
            Violation::LongTitle(_) => cause!("cause-long", most = geo_levels::MAX_TITLE_CHARS),
            Violation::LongSentence(_) => {
                cause!("cause-long", most = geo_levels::MAX_SENTENCE_CHARS)
            }
            Violation::TooManyPieces(most) | Violation::TooManyItems(most) => {
                cause!("cause-too-many", most = most)
            }
            Violation::TooFewItems(least) => cause!("cause-too-few", least = least),
            Violation::OffSheet
            | Violation::OffGreen
            | Violation::OffBoard(_)
            | Violation::StrayHandle(_) => {
                cause!("cause-off-board")
            }
            Violation::InWood(ref other)
            | Violation::InWater(ref other)
            | Violation::OnCurve(ref other)
            | Violation::InObstacle(ref other) => cause!("cause-covered", other = path(other)),
            Violation::OnCup => cause!("cause-on-cup"),
            Violation::RoundRail => cause!("cause-round-rail"),
            Violation::OutOfReach => cause!("cause-out-of-reach"),
            Violation::NoStroke => cause!("cause-no-stroke"),
            Violation::BadLink(_) => cause!("cause-bad-link"),
            Violation::Reversed => cause!("cause-reversed"),
            Violation::OtherKind => cause!("cause-other-kind"),
            Violation::NoSuchHandle(ref known) => {
                cause!("cause-no-handle", expected = known.clone())
            }
            Violation::Repeated => cause!("cause-repeated"),
            Violation::NoLength => cause!("cause-no-length"),
            Violation::OtherGame => cause!("cause-other-game"),
            _ => return violation.to_string(),
        };
        self.or_engine(cause, violation)
    }

    fn or_engine(&self, (key, arguments): (&str, Arguments), own: &impl ToString) -> String {
        self.find(key, &arguments).unwrap_or_else(|| own.to_string())
    }
}

/// A place in no language: "rails / 2 / w".
fn path(place: &FieldPath) -> String {
    let name = |step: &PathSegment| match *step {
        PathSegment::Field(name) => name.to_owned(),
        PathSegment::Item(index) => (index + 1).to_string(),
        _ => "?".to_owned(),
    };
    place.steps().iter().map(name).collect::<Vec<_>>().join(" / ")
}

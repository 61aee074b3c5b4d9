//! What is wrong with a file or a link. The engine words that in English, and other languages
//! have a file of causes.

use fluent_bundle::FluentValue;
use geo_levels::geogolf::Malformed;
use geo_levels::{Flaw, Lookalike, Place, Problem, Step};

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
    pub fn problem(&self, problem: &Problem) -> String {
        let cause = match problem {
            Problem::FileTooLarge => cause!("cause-too-large"),
            Problem::Lookalike(Lookalike::CurlyQuote) => cause!("cause-curly-quote"),
            Problem::Lookalike(Lookalike::Space(_)) => cause!("cause-special-space"),
            Problem::Lookalike(Lookalike::Minus(_)) => cause!("cause-unicode-minus"),
            Problem::Lookalike(Lookalike::DecimalComma) => cause!("cause-decimal-comma"),
            Problem::Empty => cause!("cause-empty"),
            Problem::TooDeep => cause!("cause-too-deep"),
            Problem::NewerVersion { .. } => cause!("cause-newer"),
            Problem::Syntax(detail) => cause!("cause-syntax", detail = detail.clone()),
            Problem::UnknownField { found, expected }
            | Problem::UnknownName { found, expected } => {
                cause!("cause-unknown", found = found.clone(), expected = expected.join(", "))
            }
            &Problem::MissingField(field) => cause!("cause-missing", field = field),
            &Problem::RepeatedField(field) => cause!("cause-twice", field = field),
            Problem::Invalid { place, flaw } => {
                cause!("cause-invalid", place = path(place), flaw = self.flaw(flaw))
            }
            _ => return problem.to_string(),
        };
        self.or_engine(cause, problem)
    }

    /// A clause on why a GeoGolf link is refused.
    pub fn malformed(&self, malformed: &Malformed) -> String {
        let cause = match malformed {
            Malformed::TooLong => cause!("cause-too-large"),
            Malformed::TooDeep => cause!("cause-too-deep"),
            &Malformed::Missing(field) => cause!("cause-missing", field = field),
            Malformed::Invalid { place, .. } => cause!("cause-forbidden", place = place.clone()),
            _ => cause!("cause-garbled"),
        };
        self.or_engine(cause, malformed)
    }

    /// What follows the name of a value that breaks a rule.
    pub(super) fn flaw(&self, flaw: &Flaw) -> String {
        let number = |value| self.decimal(value, 4);
        let cause = match *flaw {
            Flaw::NotFinite(_) | Flaw::Huge(_) | Flaw::Tiny(_) => cause!("cause-number"),
            Flaw::OutOfRange { found, ref allowed } => {
                cause!(
                    "cause-range",
                    found = found,
                    least = *allowed.start(),
                    most = *allowed.end()
                )
            }
            Flaw::TooThin(found) => cause!("cause-thin", found = number(found)),
            Flaw::TooLittle { found, least, .. } => {
                cause!("cause-too-little", found = number(found), limit = number(least))
            }
            Flaw::TooMuch { found, most, .. } => {
                cause!("cause-too-much", found = number(found), limit = number(most))
            }
            Flaw::InvisibleTitle | Flaw::EmptyList => cause!("cause-blank"),
            Flaw::ControlCharacter(_) | Flaw::ControlInSentence(_) => cause!("cause-control"),
            Flaw::LongTitle(_) => cause!("cause-long", most = geo_levels::MAX_TITLE_CHARS),
            Flaw::LongSentence(_) => cause!("cause-long", most = geo_levels::MAX_SENTENCE_CHARS),
            Flaw::TooManyPieces(most) | Flaw::TooManyItems(most) => {
                cause!("cause-too-many", most = most)
            }
            Flaw::TooFewItems(least) => cause!("cause-too-few", least = least),
            Flaw::OffSheet | Flaw::OffGreen | Flaw::OffBoard(_) | Flaw::StrayHandle(_) => {
                cause!("cause-off-board")
            }
            Flaw::InWood(ref other)
            | Flaw::InWater(ref other)
            | Flaw::OnCurve(ref other)
            | Flaw::InObstacle(ref other) => cause!("cause-covered", other = path(other)),
            Flaw::OnCup => cause!("cause-on-cup"),
            Flaw::RoundRail => cause!("cause-round-rail"),
            Flaw::OutOfReach => cause!("cause-out-of-reach"),
            Flaw::NoStroke => cause!("cause-no-stroke"),
            Flaw::BadLink(_) => cause!("cause-bad-link"),
            Flaw::Reversed => cause!("cause-reversed"),
            Flaw::OtherKind => cause!("cause-other-kind"),
            Flaw::NoSuchHandle(ref known) => cause!("cause-no-handle", expected = known.clone()),
            Flaw::Repeated => cause!("cause-repeated"),
            Flaw::NoLength => cause!("cause-no-length"),
            Flaw::OtherGame => cause!("cause-other-game"),
            _ => return flaw.to_string(),
        };
        self.or_engine(cause, flaw)
    }

    fn or_engine(&self, (key, arguments): (&str, Arguments), own: &impl ToString) -> String {
        self.find(key, &arguments).unwrap_or_else(|| own.to_string())
    }
}

/// A place in no language: "rails / 2 / w".
fn path(place: &Place) -> String {
    let name = |step: &Step| match *step {
        Step::Field(name) => name.to_owned(),
        Step::Item(index) => (index + 1).to_string(),
        _ => "?".to_owned(),
    };
    place.steps().iter().map(name).collect::<Vec<_>>().join(" / ")
}

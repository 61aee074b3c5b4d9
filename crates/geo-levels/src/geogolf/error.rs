//! What can be wrong with a code.

use super::MAX_CODE_CHARS;

/// What keeps a code from being a GeoGolf level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// Nothing follows the marker.
    #[error("the link has no code")]
    Empty,
    /// The code is longer than [`MAX_CODE_CHARS`].
    #[error("the code is longer than {MAX_CODE_CHARS} characters")]
    TooLong,
    /// No Base64 text has this length.
    #[error("the code is cut short")]
    NotBase64,
    /// The bytes are not UTF-8.
    #[error("the code does not hold text")]
    NotText,
    /// The text is not JSON, for this reason.
    #[error("the code's JSON is broken: {0}")]
    NotJson(String),
    /// This key is missing.
    #[error("the level has no `{0}`")]
    Missing(&'static str),
    /// A value breaks a rule.
    #[error("`{place}` must be {expected}")]
    Invalid {
        /// The path to the value, such as `p[0][1]`.
        place: String,
        /// The rule.
        expected: &'static str,
    },
}

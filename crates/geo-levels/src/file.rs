//! Reading a level's RON text, and saying where and why it is refused.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The largest level file that is read.
pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// Why a level was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The text is not RON of the right shape.
    #[error("{0}")]
    Syntax(String),
}

/// A [`Problem`] and the line that it is on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct Refusal {
    /// Counted from 1.
    pub line: usize,
    /// The cause.
    pub problem: Problem,
}

pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    _newest: u32,
    _validate: fn(&T),
) -> Result<T, Refusal> {
    ron::from_str(text).map_err(|e| Refusal {
        line: e.span.start.line,
        problem: Problem::Syntax(e.code.to_string()),
    })
}

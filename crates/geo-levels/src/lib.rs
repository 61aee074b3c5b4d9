//! What Conic Golf stores, and how it is judged and pictured.

pub mod catalogue;
pub mod course;
mod date;
pub mod editor;
mod file;
mod fingerprint;
pub mod geogolf;
mod history;
pub mod hole;
mod level;
pub mod link;
pub mod look;
pub mod party;
pub mod puzzle;
pub mod round;
pub mod save;
mod transcript;

pub use date::{Date, DateError};
pub use file::{
    FieldPath, Lookalike, MAX_FILE_BYTES, MAX_SENTENCE_CHARS, MAX_TITLE_CHARS, ParseError,
    ParseErrorKind, PathSegment, Violation, check_author, decode, disturbs_layout,
};
pub use fingerprint::Fingerprint;
pub use history::History;
pub use level::{FileKind, Level, REPLAY_WORK, Replay};
pub use transcript::transcript;

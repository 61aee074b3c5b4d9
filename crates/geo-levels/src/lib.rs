//! Conic Golf's levels: one model of a [`Scene`], the rules and proofs of both games, rounds, files,
//! links and the built-in catalogue.

pub mod catalogue;
pub mod construction;
pub mod course;
mod date;
pub mod element;
mod file;
mod fingerprint;
pub mod geogolf;
pub mod handle;
pub mod hole;
mod level;
pub mod link;
pub mod medal;
pub mod party;
pub mod puzzle;
pub mod round;
mod scene;
pub mod set;
pub mod shape;
pub mod solutions;
mod transcript;

pub use date::{Date, DateError};
pub use file::{
    FieldPath, Lookalike, MAX_FILE_BYTES, MAX_SENTENCE_CHARS, MAX_TITLE_CHARS, ParseError,
    ParseErrorKind, PathSegment, Token, ValidationError, Violation, check_author, check_sentence,
    decode, disturbs_layout, tokens,
};
pub use fingerprint::Fingerprint;
pub use level::{FileKind, Level, REPLAY_WORK, Replay};
pub use scene::{Game, Scene, Theme};
pub use transcript::transcript;

//! What Conic Golf stores, and how it is judged and pictured.

pub mod catalogue;
pub mod course;
mod date;
mod file;
mod fingerprint;
pub mod geogolf;
mod history;
pub mod hole;
mod level;
pub mod link;
pub mod look;
pub mod puzzle;
pub mod round;
pub mod save;
mod transcript;

pub use date::{Date, DateError};
pub use file::{Flaw, MAX_FILE_BYTES, Place, Problem, Refusal, Step};
pub use fingerprint::Fingerprint;
pub use history::History;
pub use level::{Kind, Level};
pub use transcript::transcript;

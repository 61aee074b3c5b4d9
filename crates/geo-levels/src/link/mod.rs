//! Levels as links. `docs/contributors/links.md` gives the format.
//!
//! A link is lossless, so a proof is replayed on exactly its author's numbers.
//!
//! ```text
//! text -> find -> code -> envelope -> body -> bits -> level -> validate -> prove
//! ```

mod bits;
mod challenge;
mod construction;
mod digest;
mod elements;
mod envelope;
mod find;
mod levels;
mod number;
mod record;
mod set;
mod shots;
mod text;

pub(crate) use bits::{Reader, Writer};

use crate::puzzle::Verdict;
use crate::solutions::Solutions;
use crate::{Date, Level, Replay, ValidationError, geogolf};

/// What stands between the address and the code.
const MARKER: &str = "#golf=";
/// The address of a link that has no web address.
const SCHEME: &str = "conicgolf:";
/// The longest text that is searched for a link.
pub const MAX_TEXT_BYTES: usize = 512 * 1024;

/// Why a link does not open.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The text holds nothing like a link.
    #[error("There is no level link in this text")]
    NoLink,
    /// The link was cut short or changed on its way.
    #[error("This link is damaged")]
    Damaged,
    /// A later version of the game wrote it.
    #[error("This link needs a newer version of the game")]
    Newer,
    /// It holds more than any level may.
    #[error("This link holds more than a level may")]
    TooLarge,
    /// A challenge names a built-in hole that this version lacks.
    #[error("This link was played on a hole that this version of the game lacks")]
    UnknownHole,
    /// Solutions name a built-in puzzle that this version lacks.
    #[error("This link solves a puzzle that this version of the game lacks")]
    UnknownPuzzle,
    /// The link is whole, but its level breaks a rule.
    #[error("This link's level breaks a rule: {0}")]
    Invalid(ValidationError),
    /// GeoGolf would not read it either.
    #[error("This GeoGolf link is malformed: {0}")]
    GeoGolf(geogolf::DecodeError),
    /// The level is valid, but its proof fails.
    #[error("This link's level is not proved: {}", failure(*.0))]
    Unproved(Verdict),
}

fn failure(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::StartAlreadyWins => "its start already wins",
        Verdict::SolutionUnreachable => "its solution cannot be reached under its locks",
        Verdict::OverBudget => "its proof takes far more work to replay than a level may",
        Verdict::SolutionDoesNotWin | Verdict::Accepted | Verdict::Outdated => {
            "its solution does not win"
        }
    }
}

/// The link to `level`, at the web build's `address` if there is one.
pub fn write(level: &Level, address: Option<&str>) -> String {
    let address = base(address);
    if let Level::GeoGolf(level) = level {
        return format!("{address}{}{}", geogolf::MARKER, level.code());
    }
    let version = level.format_version() as u8;
    format!("{address}{MARKER}{}", envelope::seal(version, &levels::pack(level, version)))
}

fn base(address: Option<&str>) -> &str {
    let without_fragment = address.and_then(|address| address.split('#').next());
    without_fragment.filter(|address| !address.is_empty()).unwrap_or(SCHEME)
}

/// The link to the dailies of `date`. It holds no level, so it gives nothing away.
pub fn write_day(date: Date, address: Option<&str>) -> String {
    format!("{}{MARKER}{}", base(address), date.daily_id())
}

/// The date of such a link in `text`.
pub fn day_in(text: &str) -> Option<Date> {
    let joined =
        find::joined(&find::unescaped(Some(text).filter(|it| it.len() <= MAX_TEXT_BYTES)?));
    joined.split_once(&format!("{MARKER}daily-"))?.1.get(.."YYYY-MM-DD".len())?.parse().ok()
}

/// Whether `text` holds a link, even a damaged one. Nothing is replayed.
pub fn is_in(text: &str) -> bool {
    text.len() <= MAX_TEXT_BYTES && find::level(text, |_| Err(Error::Damaged)) != Err(Error::NoLink)
}

/// Finds a link in `text`, decodes it and validates its level, which is then safe to play.
pub fn read(text: &str) -> Result<Level, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::TooLarge);
    }
    find::level(text, |code| {
        let (version, body) = envelope::unseal(code)?;
        let level = levels::unpack(version, &body)?;
        level.validate().map_err(Error::Invalid)?;
        Ok(level)
    })
}

/// The solutions in `text`, if that is what its link holds. They are not yet verified. Any other
/// level is passed over without being decoded.
pub fn read_solutions(text: &str) -> Option<Solutions> {
    let peek = |code: &[u8]| {
        let (version, body) = envelope::unseal(code)?;
        if levels::holds_solutions(version, &body) { read(text) } else { Err(Error::NoLink) }
    };
    let Level::Solutions(solutions) = find::level(text, peek).ok()? else { return None };
    Some(solutions)
}

/// [Reads](read) a link, and replays its proof.
pub fn open(text: &str) -> Result<Level, Error> {
    open_with_replay(text).map(|(level, _)| level)
}

/// The same, with what the replay has shown.
pub fn open_with_replay(text: &str) -> Result<(Level, Replay), Error> {
    let level = read(text)?;
    let replay = level.replay();
    if replay.verdict.opens() { Ok((level, replay)) } else { Err(Error::Unproved(replay.verdict)) }
}

/// A link with a correct checksum for any `body`, so that fuzzers and tests can reach the decoder.
#[doc(hidden)]
pub fn with_body(version: u8, body: &[u8]) -> String {
    format!("{SCHEME}{MARKER}{}", envelope::seal(version, body))
}

//! The file that holds a level as its link: an entry of the community catalogue.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::file::{self, check_author, check_count, in_field};
use crate::{FieldPath, ParseError, ParseErrorKind, Violation, link};

/// The listing format that this build writes, and the newest that it reads.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    version: u32,
    #[serde(default)]
    author: String,
    link: String,
}

impl Listing {
    fn validate(&self) -> Result<(), ParseErrorKind> {
        check_count(self.version, 1..=VERSION).map_err(in_field("version"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        self.level().map(drop)
    }

    fn level(&self) -> Result<Level, ParseErrorKind> {
        link::read(&self.link)
            .map_err(|error| Violation::BadLink(error.to_string()).at(FieldPath::of("link")))
    }
}

/// The author and the level in a listing's text.
pub(crate) fn read(text: &str) -> Result<(String, Level), ParseError> {
    let listing = file::read(text, VERSION, Listing::validate)?;
    let level = listing.level().map_err(|problem| ParseError { line: 1, problem })?;
    Ok((listing.author, level))
}

pub(super) fn write(level: &Level) -> String {
    let (author, link) = (level.author().to_owned(), link::write(level, None));
    file::write(&Listing { version: VERSION, author, link })
}

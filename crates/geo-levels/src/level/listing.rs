//! The file that holds a level as its link: an entry of the community catalogue.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::file::{self, check_author, in_field};
use crate::{FieldPath, ParseError, ParseErrorKind, ValidationError, Violation, link};

/// The listing format that this build writes, and the newest that it reads.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Listing", deny_unknown_fields)]
struct ListingFile {
    version: u32,
    #[serde(default)]
    author: String,
    link: String,
}

impl ListingFile {
    fn validate(&self) -> Result<(), ValidationError> {
        check_author(&self.author).map_err(in_field("author"))?;
        self.level().map(drop)
    }

    fn level(&self) -> Result<Level, ValidationError> {
        link::read(&self.link)
            .map_err(|error| Violation::BadLink(error.to_string()).at(FieldPath::of("link")))
    }
}

/// The author and the level in a listing's text.
pub(crate) fn read(text: &str) -> Result<(String, Level), ParseError> {
    let listing = file::read(text, VERSION, ListingFile::validate)?;
    let invalid = |error| ParseError { line: 1, kind: ParseErrorKind::Invalid(error) };
    let level = listing.level().map_err(invalid)?;
    Ok((listing.author, level))
}

pub(super) fn write(level: &Level) -> String {
    let (author, link) = (level.author().to_owned(), link::write(level, None));
    file::write(&ListingFile { version: VERSION, author, link })
}

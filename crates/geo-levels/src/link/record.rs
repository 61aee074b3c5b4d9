//! Tags, which let version 2 gain new content without a new version number.
//!
//! Where version 1 chooses among a fixed few, version 2 has a tag of any size. It also ends each
//! level with tagged records of whatever version 1 has no field for. The checksum has been verified
//! by then, so a tag that this build does not know was written by a later game.

use super::Error;
use super::bits::{Packed, Reader, Writer};

/// The order of a tag's Exp-Golomb code.
const TAG_ORDER: u32 = 2;

/// The tags of records. None is ever reused.
pub(super) const TITLE: usize = 1;
pub(super) const EDGES: usize = 2;
pub(super) const CROSSINGS: usize = 3;
pub(super) const THEME: usize = 4;
pub(super) const TRAY: usize = 5;

impl Writer {
    /// Writes the index of a variant. Version 1 had only `count_in_version_1` of them.
    pub(super) fn variant(&mut self, index: usize, count_in_version_1: usize) {
        if self.version == 1 {
            self.choice(index, count_in_version_1);
        } else {
            self.golomb(index as u64, 1);
        }
    }

    /// Begins a record or a list. Tags count from 1.
    pub(super) fn tag(&mut self, tag: usize) {
        self.golomb(tag as u64, TAG_ORDER);
    }

    /// Ends a run of records or lists. Version 1 has none to end.
    pub(super) fn end_tags(&mut self) {
        if self.version > 1 {
            self.tag(0);
        }
    }

    /// Writes `value` as a tagged record, unless it is the `usual` one.
    pub(super) fn record<T: Packed + PartialEq>(&mut self, tag: usize, usual: &T, value: &T) {
        if value != usual {
            self.tag(tag);
            self.put(value);
        }
    }
}

impl Reader<'_> {
    pub(super) fn variant(&mut self, count_in_version_1: usize) -> Result<usize, Error> {
        if self.version == 1 {
            self.choice(count_in_version_1)
        } else {
            self.golomb(1)?.try_into().map_err(|_| Error::Newer)
        }
    }

    /// The next tag, or `None` at the end of a run of them.
    pub(super) fn tag(&mut self) -> Result<Option<usize>, Error> {
        let tag = if self.version == 1 { 0 } else { self.golomb(TAG_ORDER)? };
        Ok(Some(tag.try_into().map_err(|_| Error::Newer)?).filter(|&tag| tag != 0))
    }

    /// Reads the end of a level's records, where this build expects none.
    pub(super) fn no_records(&mut self) -> Result<(), Error> {
        self.tag()?.map_or(Ok(()), |_| Err(Error::Newer))
    }
}

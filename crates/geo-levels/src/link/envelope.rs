//! A link's code: length, version, body and checksum, in URL-safe base64.
//!
//! The length tells where the code ends, so text that follows it in a message is ignored.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Error;

/// The newest link format that this build reads.
const VERSION: u8 = crate::file::NEWEST as u8;
/// The length takes up to this many bytes, which are the code's first four characters.
const LENGTH_BYTES: usize = 3;
/// The version and the checksum.
const OVERHEAD: usize = 5;

pub(super) fn seal(version: u8, body: &[u8]) -> String {
    let mut bytes = Vec::new();
    let mut length = body.len();
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.extend([length as u8, version]);
    bytes.extend(body);
    bytes.extend(crc32(&bytes).to_le_bytes());
    // Spare bits in the last character keep it from being `-` or `_`, which apps leave out of links.
    if bytes.len().is_multiple_of(3) {
        return seal(version, &[body, &[0]].concat());
    }
    BASE64.encode(bytes)
}

/// The version and the body of the code that `text` begins with.
pub(super) fn unseal(text: &[u8]) -> Result<(u8, Vec<u8>), Error> {
    let first = |count: usize| {
        let characters = text.get(..(count * 4).div_ceil(3)).ok_or(Error::Damaged)?;
        BASE64.decode(characters).map_err(|_| Error::Damaged)
    };
    let head = first(LENGTH_BYTES)?;
    let width = 1 + head.iter().position(|&byte| byte < 0x80).ok_or(Error::Damaged)?;
    let length = head[..width].iter().rfold(0, |high, &byte| high << 7 | usize::from(byte & 0x7F));

    let bytes = first(width + length + OVERHEAD)?;
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(Error::Damaged)?;
    // The checksum comes first, or a damaged version byte would be taken for a newer game's link.
    if crc32(sealed) != u32::from_le_bytes(*checksum) {
        return Err(Error::Damaged);
    }
    match &sealed[width..] {
        [version @ 1..=VERSION, body @ ..] => Ok((*version, body.to_vec())),
        [version, ..] if *version > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}

/// The CRC-32 of zip and PNG. Links are short, so it does without a table.
pub(super) fn crc32(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
    }

    #[test]
    fn bodies_of_every_length_come_back_and_end_in_a_letter_or_digit() {
        for length in (0..300).chain(16_380..16_390) {
            let body = vec![0xFF; length];
            let code = seal(1, &body);
            assert!(code.ends_with(|c: char| c.is_ascii_alphanumeric()), "{code}");
            let (_, opened) = unseal(format!("{code}andsoon").as_bytes()).unwrap();
            let padding = opened.strip_prefix(&body[..]).unwrap();
            assert!(padding.iter().all(|&byte| byte == 0));
        }
    }

    #[test]
    fn a_later_version_is_not_damage() {
        assert_eq!(unseal(seal(VERSION + 1, b"anything").as_bytes()), Err(Error::Newer));
        assert_eq!(unseal(seal(0, b"anything").as_bytes()), Err(Error::Damaged));
    }
}

use geo_levels::link::{self, Error};
use rand::{RngExt, SeedableRng};

use crate::*;

const ADDRESS: &str = "https://example.org/golf/";
const GEOGOLF: &str = "https://example.org/#poziom=eyJ2IjoxLCJ0IjoiRGVtbyIsImIiOlstMC40LC0wLjJdLCJoIjpbMC4zLDAuMV0sInMiOlsxLjU3MDgsMV0sInAiOltbWyJlIiwtMC42LDAuNCwwLjEsMC42LDAuNiwxLjksMV0sWyJlIiwtMC40LC0wLjIsMC4zLDAuMSwwLjYsMS45LDFdLFsicm96bWlhciJdXV0sIm8iOltbIm8iLDAuNSwtMC44LDAuOSwtMC42XV19";

fn wrapped(link: &str, width: usize, between: &str) -> String {
    let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(between)
}

/// `link` as mail and chat apps may alter it.
fn disguises(link: &str) -> Vec<String> {
    let escaped = link.replace('#', "%23").replace('=', "%3d").replace('-', "%2D");
    vec![
        format!("\"{link}\""),
        format!("<{link}>"),
        format!("„{link}”"),
        format!("(see {link})."),
        format!("100% fun #golf: try {link} and tell me"),
        format!("[my level]({link})"),
        format!("Try\n{}\nthen answer", wrapped(link, 72, "\n")),
        format!("> > {}\r\n> > Ann", wrapped(link, 60, "\r\n> > ")),
        wrapped(link, 40, "\u{200B}"),
        escaped.replace('%', "%25"),
        link.bytes().map(|byte| format!("%{byte:02X}")).collect(),
        escaped,
    ]
}

#[test]
fn a_link_opens_however_it_is_passed_on() {
    let geogolf = link::open(GEOGOLF).unwrap();
    assert_eq!(link::write(&geogolf, Some("https://example.org/")), GEOGOLF);
    for level in samples().into_iter().chain([geogolf]) {
        for address in [None, Some(ADDRESS)] {
            for text in disguises(&link::write(&level, address)) {
                assert_eq!(link::open(&text).as_ref(), Ok(&level), "{text}");
            }
        }
    }
}

#[test]
fn a_link_may_be_wrapped_at_any_width_or_run_into_a_word() {
    let level = Level::Hole(open_hole());
    let link = link::write(&level, Some(ADDRESS));
    for width in 1..link.len() {
        assert_eq!(link::open(&(wrapped(&link, width, "\n") + "thanks")).as_ref(), Ok(&level));
    }
}

#[test]
fn any_cut_is_damage() {
    for level in samples() {
        let link = link::write(&level, Some(ADDRESS));
        for end in ADDRESS.len() + 1..link.len() {
            assert_eq!(link::read(&link[..end]), Err(Error::Damaged), "{}", &link[..end]);
        }
        for gap in ADDRESS.len()..link.len() {
            let text = format!("{}{}", &link[..gap], &link[gap + 1..]);
            assert_eq!(link::read(&text), Err(Error::Damaged), "{text}");
        }
    }
    assert_eq!(Error::Damaged.to_string(), "This link is damaged");
}

#[test]
fn any_changed_character_is_damage() {
    for level in samples() {
        let link = link::write(&level, Some(ADDRESS));
        for at in ADDRESS.len()..link.len() {
            for other in (' '..='~').chain(['\n', 'é', '語']) {
                let text = format!("{}{other}{}", &link[..at], &link[at + 1..]);
                assert!(text == link || link::read(&text) == Err(Error::Damaged), "{text}");
            }
        }
    }
}

#[test]
fn plain_words_hold_no_link() {
    for text in ["", "https://example.org/", "I like #golf very much indeed", "%", "%é%2"] {
        assert_eq!(link::read(text), Err(Error::NoLink), "{text}");
    }
}

#[test]
fn a_whole_link_is_found_after_a_damaged_one() {
    let level = Level::Hole(open_hole());
    let link = link::write(&level, None);
    assert_eq!(link::open(&format!("{}… sorry: {link}", &link[..30])), Ok(level));
}

#[test]
fn whatever_a_mangled_body_gives_can_be_proved_and_written_again() {
    use base64::Engine;
    let mut random = Random::seed_from_u64(2);
    let mut accepted = 0;
    for level in samples() {
        let link = link::write(&level, None);
        let code = link.split_once('=').unwrap().1;
        let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(code).unwrap();
        let body = &bytes[if bytes[0] < 0x80 { 2 } else { 3 }..bytes.len() - 4];
        for _ in 0..1000 {
            let mut body = body.to_vec();
            let at = random.random_range(0..body.len());
            body[at] ^= 1 << random.random_range(0..8);
            if let Ok(level) = link::read(&link::with_body(1, &body)) {
                assert_eq!(link::read(&round_trip(&level)).unwrap().prove(), level.prove());
                accepted += 1;
            }
        }
    }
    assert!(accepted > 500, "{accepted}");
}

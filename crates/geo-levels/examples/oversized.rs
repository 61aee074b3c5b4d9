//! Reads one oversized input, named by the argument, so that `time` can measure its rejection.

use geo_core::{Vec2, vec2};
use geo_levels::element::Piece;
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::shape::Conic;
use geo_levels::{Level, link};

fn main() {
    let filled = |part: &str| part.repeat(link::MAX_TEXT_BYTES / part.len());
    let text = match std::env::args().nth(1).as_deref() {
        Some("pieces") => {
            let flat = Conic::Flat { ends: [vec2(20.0, 20.0), vec2(40.0, 40.0)] };
            let mut puzzle = Puzzle::new("Many", Vec2::ZERO, Vec2::ZERO, Shot::AllRound);
            puzzle.add_all(vec![Piece::new(flat, flat, [HandleKind::Move]); 10_000]);
            link::write(&Level::Puzzle(puzzle), None)
        }
        Some("body") => link::with_body(1, &vec![0; link::MAX_TEXT_BYTES * 2 / 3]),
        Some("markers") => filled("#golf=#poziom="),
        Some("geogolf") => format!("#poziom={}", &filled("W1tb W1tb")[8..]),
        Some("escapes") => filled("%25%"),
        Some("words") => filled("#gol "),
        Some("long") => filled("#golf=").repeat(20),
        _ => return eprintln!("name one of: pieces body markers geogolf escapes words long"),
    };
    println!("{} bytes: {:?}", text.len(), link::open(&text).err());
}

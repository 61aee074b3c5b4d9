//! Decodes and validates a GeoGolf code.

use std::f64::consts::TAU;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use geo_core::{Vec2, vec2};

use super::chord_length::{ChordLengthTable, SHORTEST_ARC};
use super::json::Json;
use super::shape::{Shape, ShapeKind};
use super::{BOARD, DecodeError, Link, LinkPiece, LinkShot, MAX_CODE_CHARS, Title};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) fn link(after_marker: &str) -> Result<Link, DecodeError> {
    let text = unwrap_code(after_marker)?;
    let json = Json::parse(text.strip_prefix('\u{FEFF}').unwrap_or(&text))?;
    let key = |key| {
        json.get(key).map(|json| Node { json, place: key.into() }).ok_or(DecodeError::Missing(key))
    };
    let version = key("v")?;
    version.require(version.json.number() == Some(1.0), "1, the only known version")?;
    let pieces = key("p")?.list([1, 3], "a list of 1 to 3 pieces")?;
    let fixed = key("o")?.list([0, 8], "a list of at most 8 shapes")?;
    Ok(Link {
        title: key("t")?.title()?,
        ball: key("b")?.point()?,
        hole: key("h")?.point()?,
        shot: key("s")?.shot()?,
        pieces: pieces.iter().map(Node::piece).collect::<Result<_, _>>()?,
        fixed: fixed.iter().map(Node::shape).collect::<Result<_, _>>()?,
    })
}

fn unwrap_code(after_marker: &str) -> Result<String, DecodeError> {
    let is_code = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let code = match after_marker.bytes().take(MAX_CODE_CHARS + 1).take_while(is_code).count() {
        0 => return Err(DecodeError::Empty),
        length @ ..=MAX_CODE_CHARS => &after_marker[..length],
        _ => return Err(DecodeError::TooLong),
    };
    let bytes = BASE64.decode(code).map_err(|_| DecodeError::NotBase64)?;
    String::from_utf8(bytes).map_err(|_| DecodeError::NotText)
}

/// A JSON value and its path, for error messages.
struct Node<'a> {
    json: Json<'a>,
    place: String,
}

impl Node<'_> {
    fn title(&self) -> Result<Title, DecodeError> {
        let title = self.json.text().and_then(|units| Title::new(&units));
        title.ok_or_else(|| self.invalid("a title of 1 to 40 characters"))
    }

    fn point(&self) -> Result<Vec2, DecodeError> {
        let xy = numbers(&self.list([2, 2], "a point")?)?;
        let point = vec2(xy[0], xy[1]);
        self.require(BOARD.contains(point), "on the board")?;
        Ok(point)
    }

    fn shot(&self) -> Result<LinkShot, DecodeError> {
        if self.json.number() == Some(0.0) {
            return Ok(LinkShot::AllRound);
        }
        match numbers(&self.list([1, 2], "0, a direction or a fan")?)?[..] {
            [direction] => Ok(LinkShot::Single(direction)),
            [centre, width] if 0.0 < width && width <= TAU => Ok(LinkShot::Fan { centre, width }),
            _ => Err(self.invalid("a fan wider than nothing and at most a full turn")),
        }
    }

    fn piece(&self) -> Result<LinkPiece, DecodeError> {
        let parts = self.list([3, 3], "a start, a solution and locks")?;
        let (start, solution) = (parts[0].shape()?, parts[1].shape()?);
        parts[1].require(solution.is_same_kind(start), "the same kind of shape as the start")?;
        let handles = start.handles();
        let mut locks = Vec::new();
        for lock in parts[2].list([0, handles.len()], "a list of its shape's handles")? {
            let named = handles.iter().find(|(name, _)| lock.json.is(name));
            let &(_, handle) = named.ok_or_else(|| lock.invalid("a handle of its shape"))?;
            lock.require(!locks.contains(&handle), "listed only once")?;
            locks.push(handle);
        }
        Ok(LinkPiece { start, solution, locks })
    }

    fn shape(&self) -> Result<Shape, DecodeError> {
        const SHAPE: &str = "a segment, ellipse, arc, parabola or hyperbola";
        let parts = self.list([5, 8], SHAPE)?;
        let (letter, values) = (parts[0].json, numbers(&parts[1..])?);
        let kind = match values[4..] {
            [] if letter.is("o") => ShapeKind::Segment,
            [] if letter.is("p") => ShapeKind::Parabola,
            [a] if letter.is("e") => ShapeKind::Ellipse { a },
            [a] if letter.is("h") => ShapeKind::Hyperbola { a },
            [a, mid, length] if letter.is("e") => ShapeKind::Arc { a, mid, length },
            _ => return Err(self.invalid(SHAPE)),
        };
        let shape = Shape { points: [0, 2].map(|x| vec2(values[x], values[x + 1])), kind };
        self.require(shape.points.iter().all(|&point| BOARD.contains(point)), "on the board")?;
        shape.validate().map_err(|expected| self.invalid(expected))?;
        if let ShapeKind::Arc { a, length, .. } = kind {
            let lengths = SHORTEST_ARC..=ChordLengthTable::round(shape.ellipse(a)).longest_arc();
            self.require(
                lengths.contains(&length),
                "an arc 0.05 or more from empty and from whole",
            )?;
        }
        Ok(shape)
    }

    fn number(&self) -> Result<f64, DecodeError> {
        let rounded = |number: f64| (number * 1e4 + 0.5).floor() / 1e4;
        match self.json.number() {
            // Return the rounded value, which is equal but turns -0 into 0.
            Some(number) if number.is_finite() && rounded(number) == number => Ok(rounded(number)),
            _ => Err(self.invalid("a number with at most four decimals")),
        }
    }

    fn list(
        &self,
        [fewest, most]: [usize; 2],
        expected: &'static str,
    ) -> Result<Vec<Self>, DecodeError> {
        let item = |(index, json)| Self { json, place: format!("{}[{index}]", self.place) };
        match self.json.list() {
            Some(items) if (fewest..=most).contains(&items.len()) => {
                Ok(items.into_iter().enumerate().map(item).collect())
            }
            _ => Err(self.invalid(expected)),
        }
    }

    fn require(&self, holds: bool, expected: &'static str) -> Result<(), DecodeError> {
        if holds { Ok(()) } else { Err(self.invalid(expected)) }
    }

    fn invalid(&self, expected: &'static str) -> DecodeError {
        DecodeError::Invalid { place: self.place.clone(), expected }
    }
}

fn numbers(nodes: &[Node]) -> Result<Vec<f64>, DecodeError> {
    nodes.iter().map(Node::number).collect()
}

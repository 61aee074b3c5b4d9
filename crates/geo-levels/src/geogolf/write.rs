//! Writes a level exactly as GeoGolf would.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::shape::{Shape, ShapeKind};
use super::{Link, LinkPiece, LinkShot};

pub(super) fn code(link: &Link) -> String {
    let title = link.title.quoted();
    let [ball, hole] = [link.ball, link.hole].map(|point| numbers(&[point.x, point.y]));
    let shot = match link.shot {
        LinkShot::AllRound => "0".to_owned(),
        LinkShot::Single(direction) => format!("[{}]", number(direction)),
        LinkShot::Fan { centre, width } => format!("[{}]", numbers(&[centre, width])),
    };
    let pieces = link.pieces.iter().map(piece).collect::<Vec<_>>().join(",");
    let fixed = link.fixed.iter().map(shape).collect::<Vec<_>>().join(",");
    URL_SAFE_NO_PAD.encode(format!(
        r#"{{"v":1,"t":{title},"b":[{ball}],"h":[{hole}],"s":{shot},"p":[{pieces}],"o":[{fixed}]}}"#
    ))
}

fn piece(LinkPiece { start, solution, locks }: &LinkPiece) -> String {
    let named = locks.iter().filter_map(|lock| start.handles().iter().find(|(_, of)| of == lock));
    let locks = named.map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(",");
    format!("[{},{},[{locks}]]", shape(start), shape(solution))
}

fn shape(&Shape { points: [first, second], kind }: &Shape) -> String {
    let (letter, rest): (_, &[f64]) = match kind {
        ShapeKind::Segment => ('o', &[]),
        ShapeKind::Ellipse { a } => ('e', &[a]),
        ShapeKind::Arc { a, mid, length } => ('e', &[a, mid, length]),
        ShapeKind::Parabola => ('p', &[]),
        ShapeKind::Hyperbola { a } => ('h', &[a]),
    };
    format!("[\"{letter}\",{}]", numbers(&[&[first.x, first.y, second.x, second.y], rest].concat()))
}

fn numbers(values: &[f64]) -> String {
    values.iter().copied().map(number).collect::<Vec<_>>().join(",")
}

/// As JavaScript prints a number that has at most four decimals.
fn number(value: f64) -> String {
    if value.abs() < 1e21 { value.to_string() } else { format!("{value:e}").replace('e', "e+") }
}

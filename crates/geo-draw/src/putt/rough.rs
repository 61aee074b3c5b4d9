//! The shade on ground that the ball can never get to.

use geo_core::{Edges, Rect, Vec2, vec2};
use geo_levels::element::ElementKind;
use geo_levels::hole::Hole;

use crate::theme::Look;
use crate::{Figure, Layer, Picture};

/// Dims what lies beyond the curves that fence `hole`'s tee and cup in.
pub fn rough(hole: &Hole) -> Picture {
    let mut picture = Picture::default();
    // A fairway shows for itself where a ball can go, and tunnels and seams lead past any curve.
    let has = |kind| hole.of_kind(kind).next().is_some();
    let is_plain =
        !has(ElementKind::Fairway) && !has(ElementKind::Tunnel) && hole.edges == Edges::Walls;
    if hole.fixed_curves().next().is_none() || !is_plain {
        return picture;
    }
    let (board, shade) = (hole.bounds(), Look::of(hole.theme).rough.faded(0.34));
    for (row, lit) in reached(hole).chunks(board.size().x as usize).enumerate() {
        let mut column = 0;
        for run in lit.chunk_by(|a, b| a == b) {
            if !run[0] {
                let corner = centre(board, column, row) - vec2(0.5, 0.5);
                let strip = Rect::new(corner.x, corner.y, run.len() as f64, 1.0);
                picture.fill(Layer::Obstacle, Figure::Rounded(strip, 0.0), shade);
            }
            column += run.len();
        }
    }
    picture
}

fn centre(board: Rect, column: usize, row: usize) -> Vec2 {
    board.min + vec2(column as f64 + 0.5, row as f64 + 0.5)
}

/// For each unit square, row by row, whether a ball can get there from the tee or the cup. The first
/// square inside a rail counts too. A curve is drawn wide enough to hide the squares' steps.
fn reached(hole: &Hole) -> Vec<bool> {
    // The edge of water is a curve too, but fences nothing off.
    let mut dry = hole.built(&[]);
    [ElementKind::Water, ElementKind::PuttWell].into_iter().for_each(|kind| dry.remove_all(kind));
    let green = dry.green();
    let board = hole.bounds();
    let (columns, rows) = (board.size().x as usize, board.size().y as usize);
    let mut reached = vec![false; columns * rows];
    let square = |point: Vec2| (point.x as usize, point.y as usize);
    let mut steps = [hole.tee, hole.cup].map(|from| (from, square(from - board.min))).to_vec();
    while let Some((from, (column, row))) = steps.pop() {
        let to = centre(board, column, row);
        let is_new = column < columns && row < rows && !reached[row * columns + column];
        if is_new && !green.curve_between(from, to) {
            reached[row * columns + column] = true;
            let (left, above) = (column.wrapping_sub(1), row.wrapping_sub(1));
            let around = [(left, row), (column + 1, row), (column, above), (column, row + 1)];
            steps.extend(around.map(|next| (to, next)).iter().filter(|_| !green.in_wood(to)));
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;
    use geo_levels::catalogue::courses;

    fn is_shaded(id: &str, point: Vec2) -> bool {
        let mut holes = courses().iter().flat_map(|course| &course.entries);
        let shade = rough(&holes.find(|entry| entry.key.id() == id).unwrap().level);
        shade.shapes().iter().any(|shape| shape.figure.bounds().contains(point))
    }

    #[test]
    fn only_the_outside_of_a_closed_curve_is_shaded() {
        let corner = vec2(16.5, 12.5);
        assert!(is_shaded("any-which-way", corner));
        assert!(!is_shaded("any-which-way", vec2(50.0, 70.0)));
        assert!(!is_shaded("opener", corner));
    }
}

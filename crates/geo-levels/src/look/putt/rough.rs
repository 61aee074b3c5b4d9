//! The shade on ground that the ball can never get to.

use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2, vec2};

use crate::hole::Hole;
use crate::look::{Color, Figure, Layer, Picture};

/// The green is searched in unit squares, whose steps a curve's own width hides.
const COLUMNS: usize = (GREEN.max.x - GREEN.min.x) as usize;
const ROWS: usize = (GREEN.max.y - GREEN.min.y) as usize;
const SHADE: Color = Color::hex(0x06210f);

/// Dims what lies beyond the curves that fence `hole`'s tee and cup in.
pub fn rough(hole: &Hole) -> Picture {
    let mut picture = Picture::default();
    if hole.banks.is_empty() && hole.mirrors.is_empty() {
        return picture;
    }
    for (row, lit) in reached(hole).chunks(COLUMNS).enumerate() {
        let mut column = 0;
        for run in lit.chunk_by(|a, b| a == b) {
            if !run[0] {
                let corner = centre(column, row) - vec2(0.5, 0.5);
                let strip = Rect::new(corner.x, corner.y, run.len() as f64, 1.0);
                picture.fill(Layer::Obstacle, Figure::Rounded(strip, 0.0), SHADE.faded(0.34));
            }
            column += run.len();
        }
    }
    picture
}

fn centre(column: usize, row: usize) -> Vec2 {
    GREEN.min + vec2(column as f64 + 0.5, row as f64 + 0.5)
}

/// Row by row, whether a square is joined to the tee's or the cup's. So is the first of wood.
fn reached(hole: &Hole) -> Vec<bool> {
    let green = hole.built(&[]).green();
    let mut reached = vec![false; COLUMNS * ROWS];
    let square = |point: Vec2| (point.x as usize, point.y as usize);
    let mut steps = [hole.tee, hole.cup].map(|from| (from, square(from - GREEN.min))).to_vec();
    while let Some((from, (column, row))) = steps.pop() {
        let to = centre(column, row);
        let is_new = column < COLUMNS && row < ROWS && !reached[row * COLUMNS + column];
        if is_new && !green.curve_between(from, to) {
            reached[row * COLUMNS + column] = true;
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
    use crate::catalogue::courses;

    fn is_shaded(id: &str, point: Vec2) -> bool {
        let mut holes = courses().iter().flat_map(|course| &course.entries);
        let shade = rough(&holes.find(|entry| entry.key.id() == id).unwrap().level);
        shade.shapes().iter().any(|shape| shape.figure.bounds().contains(point))
    }

    #[test]
    fn only_the_outside_of_a_closed_curve_is_shaded() {
        let corner = GREEN.min + vec2(2.5, 2.5);
        assert!(is_shaded("any-which-way", corner));
        assert!(!is_shaded("any-which-way", GREEN.centre()));
        assert!(!is_shaded("opener", corner));
    }
}

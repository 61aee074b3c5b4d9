//! Where a shot ends, in two bytes.

use geo_core::putt::rules::GREEN;
use geo_core::{Vec2, vec2};

const COLUMNS: usize = (GREEN.max.x - GREEN.min.x) as usize;
const ROWS: usize = (GREEN.max.y - GREEN.min.y) as usize;

/// A unit square of the green, or the cup, or water. All are indices into one table, so finding a
/// shot's cost is a single look-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(u16);

impl Spot {
    /// How many squares there are. They come first, row by row.
    pub const SQUARES: usize = COLUMNS * ROWS;
    pub const COUNT: usize = Self::SQUARES + 2;
    pub const CUP: Self = Self(Self::SQUARES as u16);
    pub const WATER: Self = Self(Self::SQUARES as u16 + 1);

    /// The square nearest to `point`.
    pub fn at(point: Vec2) -> Self {
        let Vec2 { x, y } = point - GREEN.min;
        Self::square((y as usize).min(ROWS - 1) * COLUMNS + (x as usize).min(COLUMNS - 1))
    }

    pub fn square(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The middle of the square, if the spot is one.
    pub fn centre(self) -> Option<Vec2> {
        let (column, row) = (self.index() % COLUMNS, self.index() / COLUMNS);
        (row < ROWS).then(|| GREEN.min + vec2(column as f64 + 0.5, row as f64 + 0.5))
    }
}

/// The green cut into coarser square cells, numbered row by row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// A cell's side. It divides both sides of the green.
    pub side: usize,
}

impl Grid {
    pub const fn columns(self) -> usize {
        COLUMNS / self.side
    }

    pub const fn cells(self) -> usize {
        self.columns() * (ROWS / self.side)
    }

    /// The cell that holds a square.
    pub fn cell(self, square: Spot) -> usize {
        let (column, row) = (square.index() % COLUMNS, square.index() / COLUMNS);
        row / self.side * self.columns() + column / self.side
    }

    pub fn centre(self, cell: usize) -> Vec2 {
        let (column, row) = (cell % self.columns(), cell / self.columns());
        GREEN.min + vec2(column as f64 + 0.5, row as f64 + 0.5) * self.side as f64
    }

    /// `cell` and the cells that touch it.
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        let beside = |index: usize, count: usize| index.saturating_sub(1)..count.min(index + 2);
        let columns = self.columns();
        beside(cell / columns, ROWS / self.side).flat_map(move |row| {
            beside(cell % columns, columns).map(move |column| row * columns + column)
        })
    }
}

//! An oracle for where a ball can get to, which shares no logic with the engine.
//!
//! The lines through every rail's sides cut the green into cells that are all wood or all grass.
//! A flood fill across the cells' sides, never their corners, then numbers the regions.

use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2, vec2};

pub struct Regions {
    rails: Vec<Rect>,
    xs: Vec<f64>,
    ys: Vec<f64>,
    /// By column, then by row.
    cells: Vec<Vec<Option<usize>>>,
    pub count: usize,
}

impl Regions {
    pub fn new(rails: &[Rect]) -> Self {
        let cuts = |coordinate: fn(Vec2) -> f64| {
            let corners = rails.iter().chain([&GREEN]).flat_map(|rect| [rect.min, rect.max]);
            let mut cuts: Vec<f64> = corners.map(coordinate).collect();
            cuts.sort_by(f64::total_cmp);
            cuts.dedup();
            cuts
        };
        let (xs, ys) = (cuts(|corner| corner.x), cuts(|corner| corner.y));
        let (columns, rows) = (xs.len() - 1, ys.len() - 1);
        let cells = vec![vec![None; rows]; columns];
        let mut regions = Self { rails: rails.to_vec(), xs, ys, cells, count: 0 };
        for column in 0..columns {
            for row in 0..rows {
                if regions.is_unclaimed_grass(column, row) {
                    regions.flood(column, row);
                }
            }
        }
        regions
    }

    /// The region that `point` is in, or `None` in wood.
    pub fn of(&self, point: Vec2) -> Option<usize> {
        let cell = |cuts: &[f64], at: f64| cuts.partition_point(|&cut| cut <= at) - 1;
        self.is_grass(point)
            .then(|| self.cells[cell(&self.xs, point.x)][cell(&self.ys, point.y)])?
    }

    fn flood(&mut self, column: usize, row: usize) {
        let mut edge = vec![(column, row)];
        while let Some((x, y)) = edge.pop() {
            if self.is_unclaimed_grass(x, y) {
                self.cells[x][y] = Some(self.count);
                edge.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        self.count += 1;
    }

    fn is_unclaimed_grass(&self, column: usize, row: usize) -> bool {
        let middle = |cuts: &[f64], cell: usize| cuts[cell].midpoint(cuts[cell + 1]);
        self.cells.get(column).and_then(|cells| cells.get(row)) == Some(&None)
            && self.is_grass(vec2(middle(&self.xs, column), middle(&self.ys, row)))
    }

    fn is_grass(&self, Vec2 { x, y }: Vec2) -> bool {
        let misses = |Rect { min, max }: &Rect| x < min.x || x > max.x || y < min.y || y > max.y;
        14.0 < x && x < 86.0 && 10.0 < y && y < 130.0 && self.rails.iter().all(misses)
    }
}

#[test]
fn corners_that_meet_part_regions_and_a_slit_joins_them() {
    let wall = |gap: f64| {
        Regions::new(&[Rect::new(0.0, 60.0, 50.0, 4.0), Rect::new(50.0 + gap, 64.0, 40.0, 4.0)])
    };
    let (above, below) = (vec2(50.0, 20.0), vec2(50.0, 100.0));
    assert_ne!(wall(0.0).of(above), wall(0.0).of(below));
    assert_eq!(wall(0.01).of(above), wall(0.01).of(below));
    assert_eq!((wall(0.0).count, wall(0.01).count), (2, 1));
    assert_eq!(wall(0.0).of(vec2(50.0, 64.0)), None);
}

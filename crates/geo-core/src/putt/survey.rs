//! A grid that says what is near each part of a green, so that a frame tests only that.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use super::green::Green;
use super::patch::{Oval, Patch};
use super::rules::{CUP_RADIUS, TOP_SPEED};
use super::terrain::{Ground, Terrain};
use crate::conic::Curve;
use crate::{CURVE_WORK, Rect, Vec2, vec2};

const SIDE: f64 = 2.0;
/// Distances are stretched or cut short by this much, so that rounding cannot matter.
pub(super) const MARGIN: f64 = 0.001;
/// No point of a cell is further from its middle.
const RADIUS: f64 = SIDE * FRAC_1_SQRT_2 + MARGIN;
/// A cell lists the walls within this distance of it, which is as far as any hop goes.
pub(super) const REACH: f64 = TOP_SPEED / 2.0;
/// It lists the borders within this distance.
pub(super) const SIGHT: f64 = 4.0;
/// No clearing is wider than this.
const WIDEST: f64 = 20.0;

/// Cells are surveyed in square blocks of so many a side, and each looks only at what is near its block.
const BLOCK: usize = 4;

/// Some indices, as a part of [`Survey::lists`].
pub(super) type List = Range<u32>;

/// What is at and near one square of the green.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    /// The ground that covers all of it.
    ground: Ground,
    /// The zones that may cover some of it.
    zones: List,
    pub curves: List,
    pub borders: List,
    pub wells: List,
    pub machines: List,
    /// No border and no machine is within this distance of it. It is [`SIGHT`] if any is listed.
    pub sight: f64,
    pub is_near_water: bool,
    /// The work of testing a ball against all that it lists.
    pub work: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    bounds: Rect,
    size: [usize; 2],
    cells: Vec<Cell>,
    lists: Vec<u16>,
    /// The terrain's zones, and the sand.
    zones: Vec<(Patch, Ground)>,
    /// Every curve where something happens to a ball: walls, and the edges of rails, ground, water,
    /// wells and the cup.
    pub borders: Vec<Curve>,
    /// The work that making it took.
    pub work: u64,
}

impl Survey {
    pub fn of(green: &Green, terrain: &Terrain) -> Self {
        let (bounds, is_sand) = (green.bounds(), Ground { is_sand: true, ..Ground::default() });
        let sand = green.sand.iter().map(|patch| (patch.clone(), is_sand));
        let zones: Vec<_> = terrain.zones.iter().cloned().chain(sand).collect();
        let [zone_borders, water_borders]: [Vec<_>; 2] = [
            zones.iter().map(|it| it.0.border()).collect(),
            green.water.iter().map(Patch::border).collect(),
        ];
        let discs = terrain
            .wells
            .iter()
            .map(|it| (it.centre, it.radius))
            .chain([(green.cup(), CUP_RADIUS)]);
        let discs =
            discs.map(|(centre, radius)| Patch::from(Oval::new(centre, vec2(radius, radius), 0.0)));
        let rails = green.rails.inner().iter().chain([&bounds]).map(|&rail| Patch::from(rail));
        let mut borders: Vec<_> = discs.chain(rails).flat_map(|patch| patch.border()).collect();
        // The edge of water with an outline is among the green's curves.
        let plain_water =
            water_borders.iter().zip(&green.water).filter(|it| !matches!(it.1, Patch::Outline(_)));
        borders.extend(zone_borders.iter().chain(plain_water.map(|it| it.0)).flatten());
        borders.extend(green.curves.all().iter().map(|&(curve, _)| curve));

        let size @ [columns, rows] =
            [bounds.size().x, bounds.size().y].map(|side| libm::ceil(side / SIDE) as usize);
        let middle = |index: usize, columns: usize, side: f64| {
            bounds.min + vec2((index % columns) as f64 + 0.5, (index / columns) as f64 + 0.5) * side
        };
        let across = columns.div_ceil(BLOCK);
        let blocks = (0..across * rows.div_ceil(BLOCK))
            .map(|index| middle(index, across, SIDE * BLOCK as f64));
        let blocks: Vec<_> = blocks.map(|middle| Block::round(middle, &borders)).collect();
        let work = (blocks.len() * borders.len()) as u64 * CURVE_WORK;
        let mut survey =
            Self { bounds, size, cells: Vec::new(), lists: Vec::new(), zones, borders, work };
        for index in 0..columns * rows {
            let block = &blocks[index / columns / BLOCK * across + index % columns / BLOCK];
            let cell = survey.cell_round(
                middle(index, columns, SIDE),
                block,
                (green, terrain),
                [&zone_borders, &water_borders],
            );
            survey.cells.push(cell);
        }
        survey
    }

    fn cell_round(
        &mut self,
        middle: Vec2,
        block: &Block,
        (green, terrain): (&Green, &Terrain),
        [zone_borders, water_borders]: [&[Vec<Curve>]; 2],
    ) -> Cell {
        let (lists, mut ground, mut work, mut tested) = (&mut self.lists, Ground::default(), 0, 0);
        let mut may_cut = |patch: &Patch, border: &[Curve]| {
            let is_near = patch.bounds().grown(RADIUS).contains(middle);
            tested += if is_near { patch.work() } else { 1 };
            is_near && border.iter().any(|curve| curve.may_be_near(middle, RADIUS))
        };
        let zones = list(lists, 0..self.zones.len(), |index| {
            let (patch, own) = &self.zones[index];
            let is_partial = may_cut(patch, &zone_borders[index]);
            if is_partial {
                work += patch.work();
            } else if patch.contains(middle) {
                ground = ground.with(own);
            }
            is_partial
        });
        let mut water = green.water.iter().zip(water_borders);
        let is_near_water =
            water.any(|(patch, border)| may_cut(patch, border) || patch.contains(middle));
        self.work += tested + block.near.len() as u64 * CURVE_WORK;

        let mut sight = block.sight - block.middle.distance(middle) - RADIUS;
        let mut is_in_sight = |clearance: f64| {
            sight = sight.min(clearance - RADIUS);
            clearance - RADIUS < SIGHT
        };
        let borders = list(lists, block.near.iter().copied(), |index| {
            is_in_sight(clearance(&self.borders[index], middle, RADIUS + SIGHT))
        });
        let machines = list(lists, 0..terrain.machines.len(), |it| {
            is_in_sight(terrain.machines[it].least_clearance(middle))
        });
        let (all, first) = (green.curves.all(), self.borders.len() - green.curves.all().len());
        let near = block.near.iter().filter_map(|index| index.checked_sub(first));
        let curves = list(lists, near, |index| all[index].0.may_be_near(middle, RADIUS + REACH));
        let wells = list(lists, 0..terrain.wells.len(), |index| {
            terrain.wells[index].centre.distance(middle) <= terrain.wells[index].radius + RADIUS
        });
        work += (borders.len() + wells.len() + machines.len()) as u64 * CURVE_WORK
            + if is_near_water { green.water.iter().map(Patch::work).sum() } else { 0 };
        let (sight, work) = (sight.max(SIGHT), work as u32);
        Cell { ground, zones, curves, borders, wells, machines, sight, is_near_water, work }
    }

    /// The cell that holds `point`, or the nearest to it.
    #[inline]
    pub fn cell(&self, point: Vec2) -> &Cell {
        let (Vec2 { x, y }, [columns, rows]) = ((point - self.bounds.min) / SIDE, self.size);
        &self.cells
            [(y as u32 as usize).min(rows - 1) * columns + (x as u32 as usize).min(columns - 1)]
    }

    /// The ground at `point` of `cell`.
    #[inline]
    pub fn ground(&self, cell: &Cell, point: Vec2) -> Ground {
        let mut ground = cell.ground;
        for (patch, own) in self.listed(&cell.zones).map(|index| &self.zones[index]) {
            if patch.contains(point) {
                ground = ground.with(own);
            }
        }
        ground
    }

    /// The indices in one of a cell's lists.
    #[inline]
    pub fn listed(&self, list: &List) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.lists[list.start as usize..list.end as usize].iter().map(|&index| index.into())
    }
}

/// The borders that the cells of one block must look at.
struct Block {
    middle: Vec2,
    near: Vec<usize>,
    /// No other border is within this distance of its middle.
    sight: f64,
}

impl Block {
    fn round(middle: Vec2, borders: &[Curve]) -> Self {
        let (mut block, reach) =
            (Self { middle, near: Vec::new(), sight: WIDEST }, BLOCK as f64 * RADIUS + SIGHT);
        for (index, border) in borders.iter().enumerate() {
            match clearance(border, middle, reach) {
                clearance if clearance < reach => block.near.push(index),
                clearance => block.sight = block.sight.min(clearance),
            }
        }
        block
    }
}

/// A distance from `point` within which `curve` does not pass. It is `reach` or more if that can be shown.
fn clearance(curve: &Curve, point: Vec2, reach: f64) -> f64 {
    // The less far that it looks, the better it judges a bend.
    let near = curve.clearance(point, reach);
    if near < reach { near } else { near.max(curve.clearance(point, WIDEST)) }
}

/// Appends each of `indices` that is `wanted`, and returns where they went.
fn list(
    lists: &mut Vec<u16>,
    indices: impl Iterator<Item = usize>,
    mut wanted: impl FnMut(usize) -> bool,
) -> List {
    let start = lists.len() as u32;
    lists.extend(indices.filter(|&index| wanted(index)).map(|index| index as u16));
    start..lists.len() as u32
}

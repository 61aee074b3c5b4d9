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
        borders.extend(zone_borders.iter().chain(&water_borders).flatten());
        borders.extend(green.curves.all().iter().map(|&(curve, _)| curve));

        let size = [bounds.size().x, bounds.size().y].map(|side| libm::ceil(side / SIDE) as usize);
        let work = (size[0] * size[1] * borders.len()) as u64 * CURVE_WORK;
        let mut survey =
            Self { bounds, size, cells: Vec::new(), lists: Vec::new(), zones, borders, work };
        for index in 0..size[0] * size[1] {
            let place = vec2((index % size[0]) as f64 + 0.5, (index / size[0]) as f64 + 0.5);
            let cell = survey.cell_round(
                bounds.min + place * SIDE,
                green,
                terrain,
                [&zone_borders, &water_borders],
            );
            survey.cells.push(cell);
        }
        survey
    }

    fn cell_round(
        &mut self,
        middle: Vec2,
        green: &Green,
        terrain: &Terrain,
        [zone_borders, water_borders]: [&[Vec<Curve>]; 2],
    ) -> Cell {
        let (lists, mut ground, mut work, mut sight) =
            (&mut self.lists, Ground::default(), 0, WIDEST);
        let may_cut =
            |border: &[Curve]| border.iter().any(|curve| curve.may_be_near(middle, RADIUS));
        let zones = list(lists, self.zones.iter().zip(zone_borders), |((patch, own), border)| {
            let is_partial = may_cut(border);
            if is_partial {
                work += patch.work();
            } else if patch.contains(middle) {
                ground = ground.with(own);
            }
            is_partial
        });
        let curves = list(lists, green.curves.all(), |it| it.0.may_be_near(middle, RADIUS + REACH));
        let wells =
            list(lists, &terrain.wells, |it| it.centre.distance(middle) <= it.radius + RADIUS);
        let mut is_in_sight = |clearance: f64| {
            sight = sight.min(clearance - RADIUS);
            clearance - RADIUS < SIGHT
        };
        let borders = list(lists, &self.borders, |curve| {
            // The nearer that it looks, the better it judges a bend.
            let [near, far] = [RADIUS + SIGHT + MARGIN, RADIUS + WIDEST]
                .map(|most| curve.clearance(middle, most));
            is_in_sight(near.max(far))
        });
        let machines = list(lists, &terrain.machines, |it| is_in_sight(it.least_clearance(middle)));
        let mut water = green.water.iter().zip(water_borders);
        let is_near_water = water.any(|(patch, border)| may_cut(border) || patch.contains(middle));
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

/// Appends the index of each of `items` that is `wanted`, and returns where they went.
fn list<T>(
    lists: &mut Vec<u16>,
    items: impl IntoIterator<Item = T>,
    mut wanted: impl FnMut(T) -> bool,
) -> List {
    let start = lists.len() as u32;
    lists.extend((0..).zip(items).filter_map(|(index, item)| wanted(item).then_some(index)));
    start..lists.len() as u32
}

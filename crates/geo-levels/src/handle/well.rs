//! What dragging a handle does to a well.

use geo_core::Vec2;
use geo_core::well::{Well, WellKind};

use super::{Dragged, HandleKind, Snap, SnapTargets};
use crate::element::Piece;
use crate::scene::Clearing;
use crate::shape::Conic;
use crate::shape::limits::TOUCH;

/// A centre or a rim jumps to a marked point within this many units. It is half a focus's reach,
/// because midpoints lie closer together than the points that they come from.
const WELL_SNAP: f64 = 4.0;
/// A bowl's radius changes by up to this much, to reach a second marked point.
const RADIUS_SNAP: f64 = 1.0;
/// The least radius that dragging gives, at which the three handles are still apart.
const SMALLEST: f64 = 7.0;
/// The weakest and the strongest that the dial sets.
const DIAL_RANGE: [f64; 2] = [0.1, 1.5];
/// The strengths that the dial snaps to, each with how near it must come.
const DIAL_SNAPS: [(f64, f64); 2] = [(0.5, 0.1), (1.0, 0.2)];
/// The strengths at the dial's ends and at its snaps.
pub const DIAL_MARKS: [f64; 4] = [DIAL_RANGE[0], DIAL_SNAPS[0].0, DIAL_SNAPS[1].0, DIAL_RANGE[1]];
/// The dial runs clockwise up the left of the rim: its angle at no strength, and for each unit.
const DIAL_DEGREES: [f64; 2] = [90.0, 140.0];
/// The size handle is off the dial, and off the points of the compass, where marked points tend to
/// touch a rim.
const SIZE_DEGREES: f64 = 20.0;

/// The direction from a well's centre in which its dial shows `strength`.
pub fn dial_direction(strength: f64) -> Vec2 {
    let [start, rate] = DIAL_DEGREES;
    Vec2::from_angle((start + rate * strength.clamp(DIAL_RANGE[0], DIAL_RANGE[1])).to_radians())
}

/// Where its size or its strength handle is.
pub(super) fn handle_position(well: Well, kind: HandleKind) -> Vec2 {
    let size = || Vec2::from_angle(SIZE_DEGREES.to_radians());
    well.centre
        + if kind == HandleKind::Strength { dial_direction(well.strength) } else { size() }
            * well.radius
}

pub(super) fn drag(
    piece: &Piece,
    well: Well,
    kind: HandleKind,
    to: Vec2,
    targets: &SnapTargets,
) -> Dragged {
    let clearing = targets.clearing();
    let dragged = if kind == HandleKind::Move {
        carry(well, to, piece.frees(HandleKind::Size), targets, &clearing)
    } else if kind == HandleKind::Size {
        resize(well, to, piece.frees(HandleKind::Move), targets, &clearing)
    } else {
        turn_dial(well, to)
    };
    let (well, snap) = dragged.unwrap_or((well, None));
    Dragged { mirror: Conic::from(well), snap }
}

type Placed = Option<(Well, Option<Snap>)>;

fn carry(
    well: Well,
    to: Vec2,
    may_resize: bool,
    targets: &SnapTargets,
    clearing: &Clearing,
) -> Placed {
    let free = Well { centre: clearing.nearest(to, well.radius)?, ..well };
    let on_centre = |well| snap_centre(well, targets, clearing);
    let on_rim = || {
        let gap = |mark: &Vec2| (mark.distance(free.centre) - free.radius).abs();
        let near = targets.points().filter(|mark| gap(mark) <= WELL_SNAP);
        let hung = near.filter_map(|mark| {
            let wedged = may_resize.then(|| wedged(free, mark, targets, clearing)).flatten();
            Some((wedged.or_else(|| hang(free, mark, targets, clearing))?, mark))
        });
        nearest(hung, |(_, mark)| gap(mark)).map(|(well, mark)| (well, Some(Snap::Point(mark))))
    };
    // A bowl's law is about its rim. A black hole's is about its centre, which a snap of its rim
    // must not leave just beside a midpoint.
    let snapped = match well.kind {
        WellKind::Bowl => on_rim().or_else(|| on_centre(free)),
        WellKind::BlackHole => {
            on_centre(free).or_else(|| on_rim().map(|it| on_centre(it.0).unwrap_or(it)))
        }
    };
    snapped.or(Some((free, None)))
}

fn snap_centre(well: Well, targets: &SnapTargets, clearing: &Clearing) -> Placed {
    let gap = |centre: &Vec2| centre.distance(well.centre);
    let near =
        targets.centres().filter(|it| gap(it) <= WELL_SNAP && clearing.holds(*it, well.radius));
    nearest(near, gap).map(|centre| (Well { centre, ..well }, Some(Snap::Point(centre))))
}

/// `well` with its rim through `mark`. The way from there to a bowl's centre is the way that its
/// beam runs, so that snaps as an axis does.
fn hang(well: Well, mark: Vec2, targets: &SnapTargets, clearing: &Clearing) -> Option<Well> {
    let way = (well.centre - mark).direction()?;
    let mut centres =
        aim(well, mark, targets).into_iter().chain([way]).map(|way| mark + way * well.radius);
    centres
        .find(|&centre| clearing.holds(centre, well.radius))
        .map(|centre| Well { centre, ..well })
}

/// The direction that the way from `mark` to the centre of `well` snaps to.
fn aim(well: Well, mark: Vec2, targets: &SnapTargets) -> Option<Vec2> {
    let way = (well.centre - mark).direction()?;
    targets.axis(mark, way).or_else(|| targets.upright(way))
}

/// A bowl that hangs on `mark` and is aimed, with its radius changed a little so that its rim passes
/// through a second marked point. One bowl can then gather two beams exactly.
fn wedged(well: Well, mark: Vec2, targets: &SnapTargets, clearing: &Clearing) -> Option<Well> {
    let way = aim(well, mark, targets).filter(|_| well.kind == WellKind::Bowl)?;
    let radii =
        targets.points().map(|it| (it - mark).length_squared() / (2.0 * way.dot(it - mark)));
    let gap = |radius: &f64| (radius - well.radius).abs();
    let fits = |&radius: &f64| radius >= SMALLEST && clearing.holds(mark + way * radius, radius);
    let radius = nearest(radii.filter(|it| gap(it) <= RADIUS_SNAP && fits(it)), gap)?;
    Some(Well { centre: mark + way * radius, radius, ..well })
}

fn resize(
    well: Well,
    to: Vec2,
    may_move: bool,
    targets: &SnapTargets,
    clearing: &Clearing,
) -> Placed {
    let wanted = well.centre.distance(to).max(SMALLEST.min(well.radius));
    let may_hang = may_move && well.kind == WellKind::Bowl;
    let mut on_rim =
        targets.points().filter(|it| (it.distance(well.centre) - well.radius).abs() <= TOUCH);
    // A bowl that hangs on a marked point grows away from it, and so keeps its focus and its aim.
    if let Some(mark) = on_rim.next().filter(|_| may_hang) {
        let way = (well.centre - mark).direction()?;
        let sized = |radius| Well { centre: mark + way * radius, radius, ..well };
        let fits = |radius| clearing.holds(sized(radius).centre, radius);
        let sized = sized(largest_up_to(wanted, well.radius, fits));
        if let Some(wedged) = wedged(sized, mark, targets, clearing) {
            return Some((wedged, Some(Snap::Point(mark))));
        }
        // A neighbour may have kept it just off an axis, which it now has room to snap to.
        let is_off = |aimed: &Well| aimed.centre.distance(sized.centre) > TOUCH;
        return Some((hang(sized, mark, targets, clearing).filter(is_off).unwrap_or(sized), None));
    }
    let largest = clearing.largest(well.centre).max(well.radius);
    let free = wanted.min(largest);
    let gap = |mark: &Vec2| (mark.distance(well.centre) - free).abs();
    let is_allowed = |mark: &Vec2| (SMALLEST..=largest).contains(&mark.distance(well.centre));
    let mark = nearest(targets.points().filter(|it| gap(it) <= WELL_SNAP && is_allowed(it)), gap);
    let radius = mark.map_or(free, |mark| mark.distance(well.centre));
    let sized = Well { radius, ..well };
    let aimed = mark.filter(|_| may_hang).and_then(|mark| hang(sized, mark, targets, clearing));
    Some((aimed.unwrap_or(sized), mark.map(Snap::Point)))
}

/// `wanted` if it `fits`, or else the most that does between there and `known`, which does.
fn largest_up_to(wanted: f64, known: f64, fits: impl Fn(f64) -> bool) -> f64 {
    if fits(wanted) {
        return wanted;
    }
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if fits(middle) { (middle, high) } else { (low, middle) }
    };
    (0..20).fold((known, wanted), halve).0
}

fn turn_dial(well: Well, to: Vec2) -> Placed {
    let ([weakest, strongest], way) = (DIAL_RANGE, (to - well.centre).direction()?);
    // Measured from the dial's middle, so that a pointer beyond it goes to the nearer end.
    let middle = weakest.midpoint(strongest);
    let from = dial_direction(middle);
    let turned = geo_core::vec2(from.dot(way), from.cross(way)).angle().to_degrees();
    let free = (middle + turned / DIAL_DEGREES[1]).clamp(weakest, strongest);
    let snapped = DIAL_SNAPS.into_iter().find(|&(mark, reach)| (free - mark).abs() <= reach);
    let strength = snapped.map_or(free, |(mark, _)| mark);
    let snap = snapped.map(|_| Snap::Point(well.centre + dial_direction(strength) * well.radius));
    Some((Well { strength, ..well }, snap))
}

fn nearest<T>(items: impl Iterator<Item = T>, distance: impl Fn(&T) -> f64) -> Option<T> {
    items.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

//! Quantizes a piece's mirror to six small integers, which a link holds in about five bytes.
//!
//! The integers are indices that choose the position of one point of the mirror, its direction, the
//! distance between its anchors, and up to three measures. Unchanged and snapped values have
//! indices of their own, so they stay exact. Links store the indices, so no choice may ever be
//! added or reordered.

mod scale;
mod settle;

use geo_core::{Rect, Vec2, vec2};

use self::scale::nearest_step;
use super::HandleKind;
use crate::Scene;
use crate::element::Piece;
use crate::shape::Conic;

/// A quantized mirror: the indices of its position, direction, separation and three measures. A
/// value that the mirror lacks, or that is locked, has only index 0.
pub(crate) type Setting = [usize; 6];

/// The step of lengths, and of an arc's middle in degrees.
const STEP: f64 = 0.25;
/// How many directions there are besides the snapped ones: one every 0.2 degrees.
const AIMS: usize = 1800;
/// How far off the board a pivot can be placed.
const MARGIN: f64 = 16.0;
/// Values this close differ only by rounding.
const SAME: f64 = 1e-9;

/// Converts between one piece's mirror and its [`Setting`].
pub(crate) struct Quantizer<'a> {
    piece: &'a Piece,
    /// The positions that are stored exactly: those of the start, and the snap points.
    pins: Vec<Pin>,
    /// What a focus snaps to.
    marks: Vec<Vec2>,
    /// The other mirrors' axes.
    axes: Vec<Vec2>,
    room: Rect,
}

/// Fixes at `at` the point that is `share` of the way from a mirror's first anchor to its second.
#[derive(Clone, Copy)]
struct Pin {
    share: f64,
    at: Vec2,
}

impl Pin {
    fn on(mirror: Conic, share: f64) -> Self {
        let [first, second] = mirror.anchors();
        Self { share, at: if share == 1.0 { second } else { first.lerp(second, share) } }
    }

    fn holds(self, mirror: Conic) -> bool {
        Self::on(mirror, self.share).at.distance(self.at) <= SAME
    }
}

fn arm(mirror: Conic) -> Vec2 {
    let [first, second] = mirror.anchors();
    second - first
}

impl<'a> Quantizer<'a> {
    /// The quantizer for the next piece, given the shapes of all `earlier` pieces.
    pub fn new(scene: &'a Scene, earlier: &[Conic]) -> Self {
        let piece = scene.piece(earlier.len());
        let later = scene.pieces().skip(earlier.len() + 1).map(|piece| piece.start);
        let others: Vec<_> =
            earlier.iter().copied().chain(later).chain(scene.fixed_curves()).collect();
        let foci = others.iter().flat_map(Conic::foci).copied();
        let marks: Vec<_> = [scene.tee, scene.cup].into_iter().chain(foci).collect();

        let mut pins = vec![Pin::on(piece.start, 0.0), Pin::on(piece.start, 1.0)];
        match piece.start.foci().len() {
            0 => pins.push(Pin::on(piece.start, 0.5)),
            foci => (0..foci).for_each(|focus| {
                pins.extend(marks.iter().map(|&at| Pin { share: focus as f64, at }));
            }),
        }
        let has_axis = others.iter().filter(|other| !other.foci().is_empty());
        let axes = has_axis.map(|other| other.axis().unwrap_or(Vec2::X)).collect();
        Self { piece, pins, marks, axes, room: scene.bounds().grown(MARGIN) }
    }

    /// How many choices there are for each index of a setting.
    pub fn places(&self) -> Setting {
        let [columns, rows] = self.grid();
        let aims = self.pins.len() + self.snap_count() + AIMS;
        let [a, b, c, d] = self.scales().map(|scale| 1 + scale.steps);
        [self.pins.len() + columns * rows, if self.can_aim() { 1 + aims } else { 1 }, a, b, c, d]
    }

    /// The setting nearest to `mirror`, or `None` if one of its values is out of range.
    pub fn nearest(&self, mirror: Conic) -> Option<Setting> {
        let [columns, rows] = self.grid();
        let mut setting = Setting::default();
        let pinned = self.pins.iter().position(|pin| pin.holds(mirror));
        let held = pinned.map_or(Pin::on(mirror, self.pivot_share()), |pin| self.pins[pin]);
        setting[0] = pinned.or_else(|| {
            let Vec2 { x, y } = held.at - self.room.min;
            Some(self.pins.len() + nearest_step(y, rows)? * columns + nearest_step(x, columns)?)
        })?;
        setting[1] = self.nearest_aim(mirror, held);

        let mut values = [vec![mirror.separation()], mirror.measures()].concat();
        if let Conic::Arc { middle, .. } = mirror
            && (middle - self.scales()[2].start).abs() > SAME
        {
            values[2] = libm::remainder(middle, 360.0);
        }
        for ((place, scale), value) in setting[2..].iter_mut().zip(self.scales()).zip(values) {
            *place = scale.nearest(value)?;
        }
        Some(setting)
    }

    /// The mirror that `setting` gives.
    pub fn mirror(&self, setting: Setting) -> Conic {
        let mut mirror = self.piece.start.with_anchors(self.anchors(setting));
        let quantizer = self.scales().into_iter().zip(&setting[2..]).skip(1);
        for (measure, (scale, &place)) in mirror.measures_mut().zip(quantizer) {
            *measure = scale.value(place);
        }
        self.keep_fixed_end(&mut mirror);
        mirror
    }

    fn nearest_aim(&self, mirror: Conic, held: Pin) -> usize {
        if !self.can_aim() {
            return 0;
        }
        let is_other_anchor = |pin: &Pin| (pin.share - held.share).abs() == 1.0;
        if let Some(pin) =
            self.pins.iter().position(|pin| is_other_anchor(pin) && pin.holds(mirror))
        {
            return 1 + pin;
        }
        let Some(direction) = arm(mirror).direction() else { return 0 };
        let is_along = |other: Vec2| other.distance(direction) <= SAME;
        if arm(self.piece.start).direction().is_some_and(is_along) {
            return 0;
        }
        let place = self.snaps(held.at).position(is_along).unwrap_or_else(|| {
            let step = libm::round(direction.angle().to_degrees() * (AIMS as f64 / 360.0));
            self.snap_count() + (step + AIMS as f64) as usize % AIMS
        });
        1 + self.pins.len() + place
    }

    fn anchors(&self, [place, aim, separation, ..]: Setting) -> [Vec2; 2] {
        let held = self.pins.get(place).copied().unwrap_or_else(|| {
            let (cell, [columns, _]) = (place - self.pins.len(), self.grid());
            let steps = vec2((cell % columns) as f64, (cell / columns) as f64);
            Pin { share: self.pivot_share(), at: self.room.min + steps * STEP }
        });
        let start = self.piece.start;
        let direction = match aim.checked_sub(1) {
            None if place == 0 && separation == 0 => return start.anchors(),
            None => arm(start).direction().unwrap_or(Vec2::X),
            Some(pin) if pin < self.pins.len() => {
                let other = self.pins[pin].at;
                return if held.share == 1.0 { [other, held.at] } else { [held.at, other] };
            }
            Some(aim) => self.snaps(held.at).nth(aim - self.pins.len()).unwrap_or_else(|| {
                let step = aim - self.pins.len() - self.snap_count();
                Vec2::from_angle((step as f64 / (AIMS as f64 / 360.0)).to_radians())
            }),
        };
        let arm = direction * self.scales()[0].value(separation);
        [held.at - arm * held.share, held.at + arm * (1.0 - held.share)]
    }

    /// The directions that an axis through `pivot` snaps to, each way. A flat mirror has none.
    fn snaps(&self, pivot: Vec2) -> impl Iterator<Item = Vec2> {
        let lines = self.marks.iter().enumerate().flat_map(move |(index, &to)| {
            let starts = self.marks[..index].iter().copied().chain([pivot]);
            starts.map(move |from| (to - from).direction().unwrap_or(Vec2::X))
        });
        let axes = self.axes.iter().copied().chain(lines);
        axes.flat_map(|axis| [axis, -axis]).take(self.snap_count())
    }

    fn snap_count(&self) -> usize {
        let marks = self.marks.len();
        if self.piece.start.foci().is_empty() {
            0
        } else {
            2 * self.axes.len() + marks * (marks + 1)
        }
    }

    fn pivot_share(&self) -> f64 {
        if self.piece.start.foci().is_empty() { 0.5 } else { 0.0 }
    }

    fn free_anchors(&self) -> usize {
        let handles = self.piece.start.anchor_handles();
        handles.into_iter().filter(|&handle| self.piece.frees(handle)).count()
    }

    fn can_aim(&self) -> bool {
        self.free_anchors() > 0 || self.piece.frees(HandleKind::Turn)
    }

    /// The columns and rows of the grid of pivot positions. Both are zero if the locks keep the
    /// mirror on one of its pins.
    fn grid(&self) -> [usize; 2] {
        let turns = usize::from(self.piece.frees(HandleKind::Turn));
        let roams = self.piece.frees(HandleKind::Move) || self.free_anchors() + turns > 1;
        let Vec2 { x, y } = self.room.max - self.room.min;
        [x, y].map(|side| if roams { (side / STEP) as usize } else { 0 })
    }
}

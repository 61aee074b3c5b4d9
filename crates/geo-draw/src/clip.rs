//! Clipping lines and polygons to the board.

use geo_core::{Rect, Vec2};

/// The part of the segment that lies in `bounds`.
pub(super) fn segment([from, to]: [Vec2; 2], bounds: Rect) -> Option<[Vec2; 2]> {
    let step = to - from;
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (start, step, low, high) in
        [(from.x, step.x, bounds.min.x, bounds.max.x), (from.y, step.y, bounds.min.y, bounds.max.y)]
    {
        if step != 0.0 {
            let (a, b) = ((low - start) / step, (high - start) / step);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if !(low..=high).contains(&start) {
            return None;
        }
    }
    (enters <= leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}

/// The part of the endless line through `point` that lies in `bounds`.
pub(super) fn line(point: Vec2, direction: Vec2, bounds: Rect) -> Option<[Vec2; 2]> {
    let reach = direction * (point.distance(bounds.centre()) + bounds.size().length());
    segment([point - reach, point + reach], bounds)
}

/// The stretches of the line through `points` that lie in `bounds`.
pub(super) fn runs(points: &[Vec2], bounds: Rect) -> Vec<Vec<Vec2>> {
    let mut runs: Vec<Vec<Vec2>> = Vec::new();
    for [from, to] in points.windows(2).filter_map(|pair| segment([pair[0], pair[1]], bounds)) {
        match runs.last_mut() {
            Some(run) if run[run.len() - 1].distance(from) < 1e-9 => run.push(to),
            _ => runs.push(vec![from, to]),
        }
    }
    runs
}

/// The part of a convex polygon that lies on the side of a line where `height` is not negative.
pub(super) fn cut(polygon: &[Vec2], height: impl Fn(Vec2) -> f64) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (a, b) = (height(from), height(to));
        kept.extend((a >= 0.0).then_some(from));
        kept.extend((a * b < 0.0).then(|| from.lerp(to, a / (a - b))));
    }
    kept
}

/// The part of a convex polygon that lies in `bounds`.
pub(super) fn polygon(polygon: &[Vec2], Rect { min, max }: Rect) -> Vec<Vec2> {
    let across = cut(&cut(polygon, |point| point.x - min.x), |point| max.x - point.x);
    cut(&cut(&across, |point| point.y - min.y), |point| max.y - point.y)
}

/// The stretches of the line through `points` whose points are all `wanted`. Long pieces are cut up
/// first, so that each stretch ends within about `step` of where it should.
pub(super) fn kept(points: &[Vec2], step: f64, wanted: impl Fn(Vec2) -> bool) -> Vec<Vec<Vec2>> {
    let fine = points.windows(2).flat_map(|pair| {
        let steps = (pair[0].distance(pair[1]) / step).ceil().max(1.0);
        (0..steps as u32).map(move |index| pair[0].lerp(pair[1], f64::from(index) / steps))
    });
    let fine: Vec<_> = fine.chain(points.last().copied()).collect();
    fine.split(|&point| !wanted(point)).filter(|run| run.len() > 1).map(Vec::from).collect()
}

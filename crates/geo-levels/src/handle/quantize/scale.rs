//! Quantizing a mirror's separation and measures, each of which is one number.

use geo_core::conic::{ArcLengthTable, Ellipse};

use super::{Quantizer, SAME, STEP};
use crate::handle::HandleKind;
use crate::handle::drag::separation_range;
use crate::shape::Conic;

/// The values that one number can take: index 0 is `start`, and `steps` more count up from `least`.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub start: f64,
    least: f64,
    pub steps: usize,
}

impl Scale {
    pub fn nearest(self, value: f64) -> Option<usize> {
        if self.steps == 0 || (value - self.start).abs() <= SAME {
            return Some(0);
        }
        Some(1 + nearest_step(value - self.least, self.steps)?)
    }

    pub fn value(self, place: usize) -> f64 {
        place.checked_sub(1).map_or(self.start, |step| self.least + step as f64 * STEP)
    }
}

pub(super) fn nearest_step(value: f64, steps: usize) -> Option<usize> {
    let step = libm::round(value / STEP);
    (0.0..steps as f64).contains(&step).then_some(step as usize)
}

/// How many steps reach `longest`, up to what nine bits hold.
fn steps_to(longest: f64) -> usize {
    (libm::ceil(longest / STEP) as usize).min(511)
}

impl Quantizer<'_> {
    /// The scales for the anchors' separation, and for each of the mirror's measures.
    pub(super) fn scales(&self) -> [Scale; 4] {
        use HandleKind::*;
        let (piece, start) = (self.piece, self.piece.start);
        let size = (&[Size][..], STEP, 1023);
        let [low, high] = [&[End1], &[End2]].map(|end| (&end[..], -128.0, 1023));
        let measures = match start {
            // Only a hole's pieces are quantized, and none of those is a well.
            Conic::Flat { .. } | Conic::BlackHole { .. } | Conic::Bowl { .. } => vec![],
            Conic::Ellipse { .. } => vec![size],
            Conic::Arc { .. } => {
                let middles = if self.has_fixed_end() { 0 } else { 1441 };
                let lengths = piece.longest.map_or(1023, steps_to);
                vec![size, (&[Slide, End1, End2], -180.0, middles), (&[End1, End2], STEP, lengths)]
            }
            Conic::Parabola { .. } => vec![low, high],
            Conic::Hyperbola { .. } => vec![size, low, high],
        };
        let mut scales = [Scale { start: start.separation(), least: STEP, steps: 0 }; 4];
        if self.free_anchors() > 0 {
            scales[0].steps = steps_to(separation_range(piece, start)[1]);
        }
        let measures = measures.into_iter().zip(start.measures());
        for (scale, ((handles, least, steps), start)) in scales[1..].iter_mut().zip(measures) {
            let is_free = handles.iter().any(|&handle| piece.frees(handle));
            *scale = Scale { start, least, steps: if is_free { steps } else { 0 } };
        }
        scales
    }

    /// Whether one end of an arc is free and nothing can move the other along the ellipse.
    fn has_fixed_end(&self) -> bool {
        use HandleKind::*;
        let frees = |handle| self.piece.frees(handle);
        frees(End1) != frees(End2) && ![Slide, Focus1, Focus2, Size].into_iter().any(frees)
    }

    /// Sets the middle of an arc that has a fixed end. It follows from the length, so it is not
    /// stored.
    pub(super) fn keep_fixed_end(&self, mirror: &mut Conic) {
        if let Conic::Arc { foci, size, length: had, .. } = self.piece.start
            && let Conic::Arc { middle, length, .. } = mirror
            && self.has_fixed_end()
            && *length != had
        {
            let lengths = ArcLengthTable::of(Ellipse::new(foci, size));
            let growth = length.min(lengths.perimeter()) - had.min(lengths.perimeter());
            let shift = growth / if self.piece.frees(HandleKind::End2) { 2.0 } else { -2.0 };
            *middle =
                lengths.parameter_at(lengths.length_at(middle.to_radians()) + shift).to_degrees();
        }
    }
}

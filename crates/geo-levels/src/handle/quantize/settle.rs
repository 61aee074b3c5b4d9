//! Rounding an arrangement to quantized values.

use super::Quantizer;
use crate::Scene;
use crate::shape::Conic;

impl Scene {
    /// Rounds each mirror of a reachable `arrangement` to the nearest setting that is reachable
    /// too. A mirror that has no such setting stays as it is.
    pub(crate) fn settled(&self, arrangement: &[Conic]) -> Vec<Conic> {
        let mut settled = arrangement.to_vec();
        for (index, &mirror) in arrangement.iter().enumerate() {
            // Quantize against the unrounded mirrors, so that a focus snapped to one of them
            // follows it when it is rounded.
            let Some(nearest) = Quantizer::new(self, &arrangement[..index]).nearest(mirror) else {
                continue;
            };
            let quantizer = Quantizer::new(self, &settled[..index]);
            // A value that was dragged to its limit may be rounded past it, so try its neighbours
            // too.
            let nudged = (2..nearest.len()).flat_map(|slot| {
                let places = [nearest[slot].saturating_sub(1), nearest[slot] + 1];
                let is_step = move |place: &usize| nearest[slot] > 0 && *place > 0;
                places.into_iter().filter(is_step).map(move |place| {
                    let mut setting = nearest;
                    setting[slot] = place;
                    setting
                })
            });
            let is_reachable = [nearest].into_iter().chain(nudged).any(|setting| {
                let near = quantizer.mirror(setting);
                // Two settings can give almost the same mirror. Take the one that a link would
                // store.
                settled[index] =
                    quantizer.nearest(near).map_or(near, |same| quantizer.mirror(same));
                self.is_reachable(&settled)
            });
            if !is_reachable {
                settled[index] = mirror;
            }
        }
        settled
    }
}

//! Moving an arrangement to the nearest that its dials can give.

use super::Quantizer;
use crate::Scene;
use crate::shape::Conic;

impl Scene {
    /// A reachable `arrangement`, with each mirror at the nearest setting of its dials that is
    /// reachable too. A mirror that has none stays as it is.
    pub(crate) fn settled(&self, arrangement: &[Conic]) -> Vec<Conic> {
        let mut settled = arrangement.to_vec();
        for (index, &mirror) in arrangement.iter().enumerate() {
            // Read among the mirrors as they were, so that a focus snapped to one moves with it.
            let Some(nearest) = Quantizer::new(self, &arrangement[..index]).nearest(mirror) else {
                continue;
            };
            let quantizer = Quantizer::new(self, &settled[..index]);
            // A value that was dragged to its limit may be rounded past it.
            let nudged = (2..nearest.len()).flat_map(|dial| {
                let places = [nearest[dial].saturating_sub(1), nearest[dial] + 1];
                let is_step = move |place: &usize| nearest[dial] > 0 && *place > 0;
                places.into_iter().filter(is_step).map(move |place| {
                    let mut setting = nearest;
                    setting[dial] = place;
                    setting
                })
            });
            let is_reachable = [nearest].into_iter().chain(nudged).any(|setting| {
                let near = quantizer.mirror(setting);
                // Where two settings agree but for rounding, take the one that a link would.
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

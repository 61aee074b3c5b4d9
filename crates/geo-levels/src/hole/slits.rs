//! Filling the slits between rails that are too narrow to see.

use geo_core::{Budget, Rect, Vec2, vec2};

use super::gaps::DAYLIGHT;

/// A rail to fill each slit between two of `rails`. A slit stays open if filling it would cover one
/// of `spots`, or if it is found after `budget` is spent.
pub(super) fn fillers(rails: &[Rect], spots: [Vec2; 2], budget: &mut Budget) -> Vec<Rect> {
    let mut fillers: Vec<Rect> = Vec::new();
    for (index, &first) in rails.iter().enumerate() {
        for &second in &rails[..index] {
            // Along each axis, these bound the space between the two, or else their overlap.
            let starts = vec2(first.min.x.max(second.min.x), first.min.y.max(second.min.y));
            let ends = vec2(first.max.x.min(second.max.x), first.max.y.min(second.max.y));
            let apart = starts - ends;
            let width = vec2(apart.x.max(0.0), apart.y.max(0.0)).length();
            let slit = Rect::spanning(starts, ends);
            let covers = |wood: &Rect| wood.contains(slit.min) && wood.contains(slit.max);
            if width == 0.0 || width >= DAYLIGHT || spots.iter().any(|&spot| slit.contains(spot)) {
                continue;
            }
            budget.spend((rails.len() + fillers.len()) as u64);
            if budget.is_spent() {
                return fillers;
            } else if !rails.iter().chain(&fillers).any(covers) {
                fillers.push(slit);
            }
        }
    }
    fillers
}

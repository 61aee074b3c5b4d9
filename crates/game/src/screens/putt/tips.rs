//! When a hole's tip is shown unasked. It gives the hole's trick away, so only to teach a new mechanic.

use geo_core::Edges;
use geo_levels::catalogue::courses;
use geo_levels::element::ElementKind;
use geo_levels::hole::Hole;

use crate::storage::Progress;

/// What any golfer knows already.
const FAMILIAR: [ElementKind; 5] = {
    use ElementKind::*;
    [Rail, Sand, Water, Fairway, Island]
};

/// A name for each mechanic of `hole`.
fn mechanics(hole: &Hole) -> impl Iterator<Item = (Option<ElementKind>, &'static str)> {
    let elements = hole.elements.iter().filter(|element| !FAMILIAR.contains(&element.kind()));
    let seam = (hole.edges != Edges::Walls).then_some((None, "seam"));
    elements.map(|element| (Some(element.kind()), element.label())).chain(seam)
}

/// Whether `hole` has a mechanic that is on none of the built-in holes which the player has holed.
pub(super) fn has_something_new(hole: &Hole, progress: &Progress) -> bool {
    let entries = courses().iter().flat_map(|course| &course.entries);
    let holed = entries.filter(|entry| progress.best_hole(&entry.key).is_some());
    let known: Vec<_> = holed.flat_map(|entry| mechanics(&entry.level)).collect();
    mechanics(hole).any(|mechanic| !known.contains(&mechanic))
}

//! What makes a hole playable.

pub(super) fn hole(_hole: &super::Hole) {}

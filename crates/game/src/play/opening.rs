//! A new player's first two minutes: a plain putt, the putt that cannot miss, and one mirror to fix.

use bevy::prelude::*;
use geo_levels::catalogue::{Course, Entry, courses, every_puzzle};
use geo_levels::hole::Hole;

use super::{MatchConfig, Mode, PlayPuzzle, PuzzleSource};
use crate::navigation::Screen;
use crate::storage::Progress;

/// The save's key for an opening that has been played or skipped.
pub const OPENING: &str = "opening";
const HOLES: [&str; 2] = ["opener", "any-which-way"];
const PUZZLE: &str = "two-points";
pub const OPENING_STEPS: usize = HOLES.len() + 1;

fn holes() -> impl Iterator<Item = &'static Entry<Hole>> {
    courses().iter().flat_map(|course| &course.entries).filter(|it| HOLES.contains(&it.key.id()))
}

/// Whether the player has done nothing yet, apart from beginning it.
pub(super) fn is_due(progress: &Progress) -> bool {
    let own = holes().filter(|hole| progress.best_hole(&hole.key).is_some()).count();
    !progress.has_learnt(OPENING)
        && progress.last_played().is_none()
        && progress.levels_finished() == own
}

/// Its two putts.
pub(super) fn putts() -> MatchConfig {
    MatchConfig::new(Course::of(OPENING, holes().cloned().collect()), Mode::Opening, Screen::Home)
}

/// Goes on from those to its puzzle.
pub fn play_opening_puzzle(progress: &mut Progress, commands: &mut Commands) {
    progress.learn(OPENING);
    for entry in every_puzzle().filter(|entry| entry.key.id() == PUZZLE) {
        commands.trigger(PlayPuzzle::new(entry.clone().into(), PuzzleSource::Opening));
    }
}

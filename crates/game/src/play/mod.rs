//! How one screen asks for another: play this level, edit this draft, share this link. Each event is
//! triggered through `Commands`, and the screen that it is for observes it.

mod config;
pub mod daily;
mod next;
mod opening;
mod puzzle;

use bevy::prelude::*;
use geo_core::putt::Pull;
use geo_edit::Draft;
use geo_levels::catalogue::{Course, Entry};
use geo_levels::construction::Construction;
use geo_levels::hole::Hole;
use geo_levels::{Level, Replay};
use geo_save::DraftId;

pub use config::{MatchConfig, Mode, Rival};
pub use next::{NextStep, course_after, endless_label};
pub use opening::{OPENING, OPENING_STEPS, play_opening_puzzle};
pub use puzzle::{PlayPuzzle, PuzzleSource, first_unsolved_from, shared_entry, solutions_to};

use crate::navigation::Screen;

/// The id of every imported level. Their fingerprints tell them apart.
pub const SHARED: &str = "shared";

pub fn plugin(app: &mut App) {
    app.add_message::<DraftWon>();
}

/// Opens the Putt screen at this match's current hole.
#[derive(Event)]
pub struct PlayHoles(pub MatchConfig);

/// Goes on with the run of Endless, at its next hole if the last is holed, or else starts one.
#[derive(Event)]
pub struct PlayEndless;

/// Opens a draft in the editor.
#[derive(Event)]
pub enum EditDraft {
    /// One that the library holds.
    Stored(DraftId),
    /// One to add to the library.
    New(Box<Draft>),
}

/// Opens the sheet of a shared level, with the result of replaying its proof.
#[derive(Event)]
pub struct ShowLevel(pub Level, pub Replay);

/// Offers to send the player's own level or round.
#[derive(Event)]
pub struct ShareLevel(pub Level);

/// The author has won the draft that they were testing.
#[derive(Message)]
pub struct DraftWon {
    pub built: Construction,
    pub pulls: Vec<Pull>,
}

impl EditDraft {
    pub fn new(draft: Draft) -> Self {
        Self::New(Box::new(draft))
    }
}

/// Begins a new draft from `level`, if that is a puzzle or a hole.
pub fn remix(commands: &mut Commands, level: &Level) {
    Draft::remix(level).into_iter().for_each(|draft| commands.trigger(EditDraft::new(draft)));
}

/// Starts playing a shared hole, course, round or puzzle. `replay` is the result of replaying its proof.
pub fn shared_level(commands: &mut Commands, level: &Level, replay: &Replay) {
    if let Some(config) = match_on(level, replay) {
        commands.trigger(PlayHoles(config));
    } else if let Some(playable) = level.playable(SHARED) {
        commands.trigger(PlayPuzzle::new(playable, PuzzleSource::Shared));
    }
}

/// The match that plays a shared `level`, unless it is a puzzle.
pub fn match_on(level: &Level, replay: &Replay) -> Option<MatchConfig> {
    let round = |holes: &[Hole], title: &str| MatchConfig {
        title: title.to_owned(),
        rival: Some(Rival { name: Some(level.author().to_owned()), scores: replay.scores() }),
        ..MatchConfig::new(shared_course(holes), Mode::Round, Screen::Community)
    };
    match level {
        Level::Hole(hole) => Some(round(std::slice::from_ref(hole), "")),
        Level::Course(course) => Some(round(&course.holes, &course.name)),
        Level::Challenge(challenge) => {
            Some(MatchConfig::race(challenge.clone(), Screen::Community))
        }
        Level::Puzzle(_) | Level::GeoGolf(_) | Level::Set(_) | Level::Solutions(_) => None,
    }
}

/// Imported `holes` as a course, under the id that the save uses for them.
pub fn shared_course(holes: &[Hole]) -> Course {
    Course::of(SHARED, holes.iter().map(|hole| Entry::hole(SHARED, hole.clone())).collect())
}

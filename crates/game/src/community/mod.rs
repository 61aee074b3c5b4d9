//! Levels that players make and send: the shelves, and playing and sharing what is on them.

mod card;
mod course;
mod new;
mod qr;
mod share;
mod shelves;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::catalogue::{self, Course, Entry};
use geo_levels::hole::Hole;
use geo_levels::{Level, Replay};

pub use card::{present, present_replayed};
pub use share::share;

use crate::navigation::{Navigator, Screen, Sheet, showing};
use crate::putt::{self, MatchConfig, Mode, Rival};
use crate::puzzle::{PuzzleSession, PuzzleSource};
use crate::storage::Progress;
use crate::text::{Text, tr};
use crate::widgets::UiLayer;

/// The id of every level that came from outside. Their fingerprints tell them apart.
const SHARED: &str = "shared";

pub fn plugin(app: &mut App) {
    let screens = (
        shelves::shelves_ui.run_if(in_state(Screen::Community)),
        new::remix_ui.run_if(in_state(Screen::Remix)),
    );
    let sheets = (
        card::card_ui.run_if(showing(Sheet::Level)),
        card::forget_ui.run_if(showing(Sheet::Forget)),
        new::new_ui.run_if(showing(Sheet::NewLevel)),
        course::course_ui.run_if(showing(Sheet::NewCourse)),
        share::share_ui.run_if(showing(Sheet::Share)),
    );
    app.init_resource::<shelves::Tab>()
        .add_systems(OnEnter(Screen::Editor), |mut tab: ResMut<shelves::Tab>| {
            *tab = shelves::Tab::Drafts
        })
        .add_systems(
            EguiPrimaryContextPass,
            (screens.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
        );
}

/// Begins a level, whose proof has had this `replay`.
pub fn play(
    commands: &mut Commands,
    navigator: &mut Navigator,
    level: &Level,
    replay: &Replay,
    progress: &Progress,
) {
    if let Some(config) = match_on(level, replay) {
        config.begin(progress, commands, navigator);
    } else if let Some(playable) = level.playable(SHARED) {
        PuzzleSession::begin(playable, PuzzleSource::Shared, progress, commands, navigator);
    }
}

/// The outing that plays `level`, unless it is a puzzle.
fn match_on(level: &Level, replay: &Replay) -> Option<MatchConfig> {
    let round = |holes: &[Hole], title: &str| MatchConfig {
        title: title.to_owned(),
        rival: Some(Rival { name: Some(level.author().to_owned()), scores: replay.scores() }),
        ..MatchConfig::new(course_of(holes), Mode::Round, Screen::Community)
    };
    match level {
        Level::Hole(hole) => Some(round(std::slice::from_ref(hole), "")),
        Level::Course(course) => Some(round(&course.holes, &course.name)),
        Level::Challenge(challenge) => {
            Some(MatchConfig::race(challenge.clone(), Screen::Community))
        }
        _ => None,
    }
}

/// `level`, in the player's language if it is the catalogue's.
fn translated(text: &Text, level: &Level) -> Level {
    let listing = catalogue::community().iter().find(|listing| listing.level == *level);
    match listing {
        Some(listing) => text.translated(&format!("community-{}", listing.id), level.clone()),
        None => level.clone(),
    }
}

fn course_of(holes: &[Hole]) -> Course {
    Course::of(SHARED, holes.iter().map(|hole| Entry::hole(SHARED, hole.clone())).collect())
}

/// Whether the player has solved, holed or finished `level`.
fn is_won(level: &Level, progress: &Progress) -> bool {
    match level {
        Level::Hole(hole) => progress.best_hole(&Entry::hole(SHARED, hole.clone()).key).is_some(),
        Level::Course(course) => progress.best_round(&course_of(&course.holes)).is_some(),
        _ => {
            level.playable(SHARED).is_some_and(|playable| progress.mark(playable.entry()).is_some())
        }
    }
}

/// What to call `level`. A challenge is called after its course or its hole.
fn title(text: &Text, level: &Level) -> String {
    match level {
        Level::Challenge(challenge) => putt::round_title(text, &challenge.round, challenge.title()),
        _ => translated(text, level).name().to_owned(),
    }
}

/// Who `level` is from.
pub fn byline(text: &Text, level: &Level) -> String {
    match level {
        Level::GeoGolf(_) => tr!(text, "from-geogolf"),
        _ => text.byline(level.author()),
    }
}

/// What sort of level it is, in a word or two. Challenges are told apart by player and score.
fn kind(text: &Text, level: &Level) -> String {
    match level {
        Level::Hole(hole) => tr!(text, "par-of", par = hole.par),
        Level::Course(course) => tr!(text, "holes", holes = course.holes.len()),
        Level::Challenge(challenge) => match challenge.scores() {
            Some(scores) => {
                let (name, strokes) = (text.rival(&challenge.player), scores.iter().sum::<u32>());
                tr!(text, "kind-challenge", name = name, strokes = strokes)
            }
            None => text.rival(&challenge.player),
        },
        _ => tr!(text, "kind-puzzle"),
    }
}

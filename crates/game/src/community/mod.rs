//! Levels that players make and send: the shelves, and playing and sharing what is on them.

mod card;
mod course;
mod new;
mod qr;
mod share;
mod shelves;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::Level;
use geo_levels::catalogue::{self, Course, Entry};
use geo_levels::hole::Hole;
use geo_levels::round::Round;

pub use card::present;
pub use share::share;

use crate::build::{Bench, Source};
use crate::navigation::{Navigator, Screen, Sheet, showing};
use crate::progress::Progress;
use crate::putt::{self, Mode, Outing};
use crate::text::{Text, tr};
use crate::ui::Tier;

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
            (screens.in_set(Tier::Screen), sheets.in_set(Tier::Sheet)),
        );
}

/// Begins a level that has been proved.
pub fn play(
    commands: &mut Commands,
    navigator: &mut Navigator,
    level: &Level,
    progress: &Progress,
    text: &Text,
) {
    let (name, origin) = (title(text, level), Screen::Community);
    let level = &translated(text, level);
    let round = |holes: &[Hole], name| Outing {
        author: level.author().to_owned(),
        ..Outing::new(course_of(holes), name, Mode::Round, origin)
    };
    let outing = match level {
        Level::Hole(hole) => round(std::slice::from_ref(hole), byline(text, level)),
        Level::Course(course) => round(&course.holes, name),
        Level::Challenge(challenge) => Outing::race(challenge.clone(), name, origin),
        _ => {
            if let Some(playable) = level.playable(SHARED) {
                Bench::begin(playable, Source::Shared, progress, commands, navigator);
            }
            return;
        }
    };
    outing.begin(progress, commands, navigator);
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
    let Level::Challenge(challenge) = level else {
        return translated(text, level).name().to_owned();
    };
    let round: &Round = &challenge.round;
    match (catalogue::course_of(round), round.legs()) {
        (Some(course), _) => putt::course_name(text, course),
        (_, [leg]) => text.of_level(&leg.entry().key, "", &leg.entry().level.name),
        (_, legs) => tr!(text, "holes", holes = legs.len()),
    }
}

/// Who `level` is from.
pub fn byline(text: &Text, level: &Level) -> String {
    match (level, level.author()) {
        (Level::GeoGolf(_), _) => tr!(text, "from-geogolf"),
        (_, "") => tr!(text, "by-nobody"),
        (_, author) => tr!(text, "by", author = author),
    }
}

/// What sort of level it is, in a word or two.
fn kind(text: &Text, level: &Level) -> String {
    match level {
        Level::Hole(hole) => tr!(text, "par-of", par = hole.par),
        Level::Course(course) => tr!(text, "holes", holes = course.holes.len()),
        Level::Challenge(_) => tr!(text, "kind-challenge"),
        _ => tr!(text, "kind-puzzle"),
    }
}

//! Levels that players make and send: their lists, and playing and sharing them.

mod card;
mod join;
mod lists;
mod new;
mod puzzles;
mod qr;
mod share;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::catalogue::{self, Entry};
use geo_levels::{Game, Level};

use crate::navigation::{Screen, Sheet, showing};
use crate::play::{SHARED, shared_course, shared_entry};
use crate::storage::Progress;
use crate::text::{Text, round_title, tr};
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    let screens = (
        lists::lists_ui.run_if(in_state(Screen::Community)),
        new::remix_ui.run_if(in_state(Screen::Remix)),
    );
    let sheets = (
        card::card_ui.run_if(showing(Sheet::Level)),
        card::forget_ui.run_if(showing(Sheet::Forget)),
        new::new_ui.run_if(showing(Sheet::NewLevel)),
        join::join_ui
            .run_if(showing(Sheet::Join(Game::Putt)).or_else(showing(Sheet::Join(Game::Build)))),
        share::share_ui.run_if(showing(Sheet::Share)),
    );
    app.init_resource::<lists::Tab>()
        .add_observer(card::show)
        .add_observer(share::share)
        .add_systems(OnEnter(Screen::Editor), |mut tab: ResMut<lists::Tab>| {
            *tab = lists::Tab::Drafts
        })
        .add_systems(
            EguiPrimaryContextPass,
            (screens.in_set(UiLayer::Screen), sheets.in_set(UiLayer::Sheet)),
        );
}

/// `level`, in the player's language if it is the catalogue's.
fn translated(text: &Text, level: &Level) -> Level {
    let listing = catalogue::community().iter().find(|listing| listing.level == *level);
    match listing {
        Some(listing) => text.translated(&format!("community-{}", listing.id), level.clone()),
        None => level.clone(),
    }
}

/// Whether the player has solved, holed or finished `level`.
fn is_won(level: &Level, progress: &Progress) -> bool {
    match level {
        Level::Hole(hole) => progress.best_hole(&Entry::hole(SHARED, hole.clone()).key).is_some(),
        Level::Course(course) => progress.best_round(&shared_course(&course.holes)).is_some(),
        Level::Set(set) => {
            set.puzzles.iter().all(|it| progress.best_grade(&shared_entry(it)).is_some())
        }
        Level::Puzzle(_) | Level::GeoGolf(_) | Level::Challenge(_) | Level::Solutions(_) => level
            .playable(SHARED)
            .is_some_and(|playable| progress.best_grade(playable.entry()).is_some()),
    }
}

/// What to call `level`. A challenge is called after its course or its hole.
fn title(text: &Text, level: &Level) -> String {
    if let Level::Challenge(challenge) = level {
        return round_title(text, &challenge.round, challenge.title());
    }
    if let Level::Solutions(solutions) = level
        && let [solved] = &solutions.puzzles[..]
    {
        return text.name_of(&shared_entry(&solved.puzzle));
    }
    translated(text, level).name().to_owned()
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
        Level::Set(set) => tr!(text, "kind-set", puzzles = set.puzzles.len()),
        Level::Solutions(it) => {
            tr!(text, "kind-solutions", name = text.rival(&it.player), stars = it.stars()[0])
        }
        Level::Puzzle(lab) if lab.is_lab() => tr!(text, "kind-lab"),
        Level::Puzzle(_) | Level::GeoGolf(_) => tr!(text, "kind-puzzle"),
    }
}

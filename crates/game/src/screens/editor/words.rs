//! The editor's text for items, roles and warnings.

use geo_core::Edges;
use geo_edit::{Draft, Item, Role, Warning};
use geo_levels::element::Element;
use geo_levels::{Game, Theme};

use crate::text::{Text, tr};

pub(super) fn item_name(text: &Text, draft: &Draft, item: Item) -> String {
    match draft.element(item) {
        Some(element) => element_name(text, element),
        None => tr!(text, if item == Item::Tee { "tee" } else { "cup" }),
    }
}

pub(super) fn element_name(text: &Text, element: &Element) -> String {
    tr!(text, &format!("shape-{}", element.label()))
}

pub(super) fn role_name(text: &Text, role: Role, game: Game) -> String {
    let key = match role {
        Role::Player => "role-player",
        Role::Wood => "role-wood",
        // On a green, wood is fixed too. In a puzzle, a well is no mirror.
        Role::Fixed if game == Game::Putt => "role-fixed",
        Role::Fixed => "role-fixed-any",
    };
    tr!(text, key)
}

pub(super) fn edges_name(text: &Text, edges: Edges) -> String {
    let key = match edges {
        Edges::Walls => "edges-walls",
        Edges::Cylinder => "edges-cylinder",
        Edges::Mobius => "edges-mobius",
        Edges::Torus => "edges-torus",
        Edges::Klein => "edges-klein",
    };
    tr!(text, key)
}

pub(super) fn theme_name(text: &Text, theme: Theme) -> String {
    let key = match theme {
        Theme::Lawn => "theme-lawn",
        Theme::Lagoon => "theme-lagoon",
        Theme::Workshop => "theme-workshop",
        Theme::Garden => "theme-garden",
        Theme::Funfair => "theme-funfair",
        Theme::Glacier => "theme-glacier",
        Theme::DeepSpace => "theme-deep-space",
    };
    tr!(text, key)
}

pub(super) fn warning_words(text: &Text, warning: Warning) -> String {
    let key = match warning {
        Warning::NoPiece => "warning-no-piece",
        Warning::TeeCovered => "warning-tee-covered",
        Warning::CupCovered => "warning-cup-covered",
        Warning::OffFairway => "warning-off-fairway",
        Warning::TeeOnCup => "warning-tee-on-cup",
        Warning::AlreadyWon => "warning-already-won",
    };
    tr!(text, key)
}

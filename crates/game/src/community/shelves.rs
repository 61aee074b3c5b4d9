//! The Community screen: the catalogue, the player's drafts, and the levels that they have opened.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};
use geo_levels::catalogue::community;
use geo_levels::editor::Game;
use geo_levels::{Level, link, look};

use super::{is_won, kind, present, title};
use crate::editor::Desk;
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::platform::Request;
use crate::progress::{Levels, Progress};
use crate::text::tr;
use crate::ui::{Gui, Icon, Kit, Tone, theme};

/// The shelf that is showing.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Catalogue,
    Drafts,
    Opened,
}

/// The levels of the links in view.
type Decoded = HashMap<String, Option<Level>>;

const TABS: [(Tab, &str); 3] = [
    (Tab::Catalogue, "shelf-catalogue"),
    (Tab::Drafts, "shelf-drafts"),
    (Tab::Opened, "shelf-opened"),
];

pub(super) fn shelves_ui(
    mut commands: Commands,
    mut gui: Gui,
    (levels, progress, mut tab): (Res<Levels>, Res<Progress>, ResMut<Tab>),
    mut requests: MessageWriter<Request>,
    mut decoded: Local<Decoded>,
) -> Result {
    gui.page(&tr!(gui.text, "community"), 740.0, |kit| {
        let cells = kit.grid(2, 2, 54.0);
        if kit.button(cells[0], Tone::Primary, &tr!(kit, "new-level")) {
            kit.navigator.open(Sheet::NewLevel);
        }
        if kit.button(cells[1], Tone::Plain, &tr!(kit, "paste-link")) {
            requests.write(Request::Paste);
        }
        kit.gap(GAP);
        let now = TABS.iter().position(|&(shelf, _)| shelf == *tab).unwrap_or_default();
        if let Some(chosen) = kit.tabs(&TABS.map(|(_, key)| tr!(kit, key)), now) {
            *tab = TABS[chosen].0;
        }
        kit.gap(GAP);
        match *tab {
            Tab::Catalogue => catalogue_ui(kit, &mut commands, &progress),
            Tab::Drafts => drafts_ui(kit, &mut commands, &levels),
            Tab::Opened => opened_ui(kit, &mut commands, &levels, &progress, &mut decoded),
        }
    })
}

fn catalogue_ui(kit: &mut Kit, commands: &mut Commands, progress: &Progress) {
    for (tile, listing) in kit.tiles(community().len()).into_iter().zip(community()) {
        if kit.is_near_view(tile) && level_ui(kit, tile, listing.id, &listing.level, progress) {
            present(commands, kit.navigator, listing.level.clone());
        }
    }
}

fn drafts_ui(kit: &mut Kit, commands: &mut Commands, levels: &Levels) {
    let drafts = levels.drafts();
    if drafts.is_empty() {
        return empty_ui(kit, "shelf-drafts-empty");
    }
    for (tile, (id, draft)) in kit.tiles(drafts.len()).into_iter().zip(drafts) {
        if !kit.is_near_view(tile) {
            continue;
        }
        let name = draft.words(geo_levels::editor::Words::Title);
        let (pressed, words) = kit.tile(tile, name, name, |area| {
            kit.thumbnail(area, (id, levels.revision(id)), || look::preview(&draft.level()));
        });
        let status = match draft.game() {
            _ if draft.has_proof() => "draft-ready",
            Game::Hole { .. } => "kind-hole",
            _ => "kind-puzzle",
        };
        kit.status(
            words,
            &tr!(kit, status),
            draft.has_proof().then_some(Icon::Tick),
            draft.has_proof(),
        );
        if pressed {
            Desk::begin(id, draft.clone(), commands, kit.navigator);
        }
    }
}

fn opened_ui(
    kit: &mut Kit,
    commands: &mut Commands,
    levels: &Levels,
    progress: &Progress,
    decoded: &mut Decoded,
) {
    let (links, mut before) = (levels.opened(), std::mem::take(decoded));
    if links.is_empty() {
        return empty_ui(kit, "shelf-opened-empty");
    }
    for (tile, link) in kit.tiles(links.len()).into_iter().zip(links) {
        if !kit.is_near_view(tile) {
            continue;
        }
        let level = before.remove(link).unwrap_or_else(|| link::read(link).ok());
        match &level {
            Some(level) if level_ui(kit, tile, link, level, progress) => {
                present(commands, kit.navigator, level.clone())
            }
            Some(_) => {}
            // It came with a newer game's progress, and waits for that game.
            None => drop(kit.tile(tile, link, &tr!(kit, "shelf-unreadable"), |_| {})),
        }
        decoded.insert(link.to_owned(), level);
    }
}

fn level_ui(kit: &Kit, tile: Rect, key: &str, level: &Level, progress: &Progress) -> bool {
    let name = title(kit.text, level);
    let (pressed, words) =
        kit.tile(tile, &name, &name, |area| kit.thumbnail(area, key, || look::preview(level)));
    let is_won = is_won(level, progress);
    kit.status(words, &kind(kit.text, level), is_won.then_some(Icon::Tick), is_won);
    pressed
}

fn empty_ui(kit: &mut Kit, key: &str) {
    kit.gap(4.0 * GAP);
    kit.paragraph(Align::Center, &tr!(kit, key), theme::BODY.in_color(theme::DIM));
}

//! The Community screen: the catalogue, the player's drafts, and the levels that they have opened.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};
use geo_draw as draw;
use geo_levels::Game;
use geo_levels::catalogue::community;
use geo_levels::{Level, link};

use super::card::present;
use super::{is_won, kind, title};
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::platform::Request;
use crate::play::EditDraft;
use crate::storage::{Progress, SavedLevels};
use crate::text::tr;
use crate::widgets::{Gui, Icon, Tone, Widgets, theme};

/// The list that is showing.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Catalogue,
    Drafts,
    Opened,
}

/// The decoded level of each link in view, or `None` if it cannot be read.
type Decoded = HashMap<String, Option<Level>>;

const TABS: [(Tab, &str); 3] = [
    (Tab::Catalogue, "list-catalogue"),
    (Tab::Drafts, "list-drafts"),
    (Tab::Opened, "list-opened"),
];

pub(super) fn lists_ui(
    mut commands: Commands,
    mut gui: Gui,
    (levels, progress, mut tab): (Res<SavedLevels>, Res<Progress>, ResMut<Tab>),
    mut requests: MessageWriter<Request>,
    mut decoded: Local<Decoded>,
) -> Result {
    gui.page(&tr!(gui.text, "community"), 740.0, |ui| {
        let cells = ui.grid(2, 2, 54.0);
        if ui.button(cells[0], Tone::Primary, &tr!(ui, "new-level")) {
            ui.navigator.open(Sheet::NewLevel);
        }
        if ui.button(cells[1], Tone::Plain, &tr!(ui, "paste-link")) {
            requests.write(Request::Paste);
        }
        ui.gap(GAP);
        let now = TABS.iter().position(|&(list, _)| list == *tab).unwrap_or_default();
        if let Some(chosen) = ui.tabs(&TABS.map(|(_, key)| tr!(ui, key)), now) {
            *tab = TABS[chosen].0;
        }
        ui.gap(GAP);
        match *tab {
            Tab::Catalogue => catalogue_ui(ui, &mut commands, &progress),
            Tab::Drafts => drafts_ui(ui, &mut commands, &levels),
            Tab::Opened => opened_ui(ui, &mut commands, &levels, &progress, &mut decoded),
        }
    })
}

fn catalogue_ui(ui: &mut Widgets, commands: &mut Commands, progress: &Progress) {
    for (tile, listing) in ui.tiles(community().len()).into_iter().zip(community()) {
        if ui.is_near_view(tile) && level_ui(ui, tile, listing.id, &listing.level, progress) {
            present(commands, listing.level.clone());
        }
    }
}

fn drafts_ui(ui: &mut Widgets, commands: &mut Commands, levels: &SavedLevels) {
    let drafts = levels.drafts();
    if drafts.is_empty() {
        return empty_ui(ui, "list-drafts-empty");
    }
    for (tile, (id, draft)) in ui.tiles(drafts.len()).into_iter().zip(drafts) {
        if !ui.is_near_view(tile) {
            continue;
        }
        let name = draft.words(geo_edit::Words::Title);
        let (pressed, words) = ui.tile(tile, name, name, |area| {
            ui.thumbnail(area, (id, levels.revision(id)), || draw::preview(&draft.to_level()));
        });
        let status = match draft.game() {
            _ if draft.scene().is_lab() => "kind-lab",
            _ if draft.has_proof() => "draft-ready",
            Game::Putt => "kind-hole",
            Game::Build => "kind-puzzle",
        };
        ui.status(
            words,
            &tr!(ui, status),
            draft.has_proof().then_some(Icon::Tick),
            draft.has_proof(),
        );
        if pressed {
            commands.trigger(EditDraft::Stored(id));
        }
    }
}

fn opened_ui(
    ui: &mut Widgets,
    commands: &mut Commands,
    levels: &SavedLevels,
    progress: &Progress,
    decoded: &mut Decoded,
) {
    let (links, mut before) = (levels.opened(), std::mem::take(decoded));
    if links.is_empty() {
        return empty_ui(ui, "list-opened-empty");
    }
    for (tile, link) in ui.tiles(links.len()).into_iter().zip(links) {
        if !ui.is_near_view(tile) {
            continue;
        }
        let level = before.remove(link).unwrap_or_else(|| link::read(link).ok());
        match &level {
            Some(level) if level_ui(ui, tile, link, level, progress) => {
                present(commands, level.clone())
            }
            Some(_) => {}
            // The link came with a newer version's progress, and is kept for that version to read.
            None => drop(ui.tile(tile, link, &tr!(ui, "list-unreadable"), |_| {})),
        }
        decoded.insert(link.to_owned(), level);
    }
}

fn level_ui(ui: &Widgets, tile: Rect, key: &str, level: &Level, progress: &Progress) -> bool {
    let name = title(ui.text, level);
    let (pressed, words) =
        ui.tile(tile, &name, &name, |area| ui.thumbnail(area, key, || draw::preview(level)));
    let is_won = is_won(level, progress);
    ui.status(words, &kind(ui.text, level), is_won.then_some(Icon::Tick), is_won);
    pressed
}

fn empty_ui(ui: &mut Widgets, key: &str) {
    ui.gap(4.0 * GAP);
    ui.paragraph(Align::Center, &tr!(ui, key), theme::BODY.in_color(theme::DIM));
}

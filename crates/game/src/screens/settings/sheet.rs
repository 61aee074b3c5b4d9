//! The settings sheet, and the list of keys.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_save::{Settings, TextSize};

use super::install::{self, Installable};
use crate::input::shortcuts;
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::platform::{self, Request};
use crate::save_status;
use crate::storage::{Progress, SavedLevels, Saving, export};
use crate::text::{LANGUAGES, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, theme};

pub(super) fn settings_ui(
    mut gui: Gui,
    (mut progress, levels, saving): (ResMut<Progress>, Res<SavedLevels>, Res<Saving>),
    installable: Res<Installable>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let mut settings = progress.settings.clone();
    gui.sheet(&tr!(gui.text, "settings"), 420.0, |ui| {
        if let Some(cause) = save_status::failure(&saving, ui.text) {
            let words = tr!(ui, "save-failed", error = cause);
            ui.paragraph(Align::LEFT, &words, theme::BODY.sized(15.0).in_color(theme::ACTION));
            ui.gap(GAP);
        }
        reading_ui(ui, &mut settings);
        playing_ui(ui, &mut settings);
        match ui.choices(Tone::Plain, &["export", "import", "keys"]) {
            Some("export") => drop(requests.write(export(&progress, &levels))),
            Some("import") => drop(requests.write(Request::Import)),
            Some(_) => ui.navigator.open(Sheet::Keys),
            None => {}
        }
        if let Some(way) = installable.0
            && ui.wide_button(Tone::Plain, &tr!(ui, install::title(way)))
        {
            ui.navigator.open(Sheet::Install);
        }
        ui.gap(GAP + 4.0);
        let about = tr!(ui, "settings-about", version = env!("CARGO_PKG_VERSION"));
        ui.paragraph(Align::Center, &about, theme::NOTE.sized(13.0));
    })?;
    if settings != progress.settings {
        progress.settings = settings;
    }
    Ok(())
}

fn reading_ui(ui: &mut Widgets, settings: &mut Settings) {
    if ui.menu_row(Icon::Globe, &tr!(ui, "language"), ui.text.language.name) {
        ui.navigator.open(Sheet::Language);
    }
    ui.gap(GAP - 4.0);
    let sizes = [
        (TextSize::Normal, "text-normal"),
        (TextSize::Large, "text-large"),
        (TextSize::Largest, "text-largest"),
    ];
    let now = sizes.iter().position(|&(size, _)| size == settings.text_size);
    if let Some(chosen) = ui.tabs(&sizes.map(|(_, key)| tr!(ui, key)), now.unwrap_or_default()) {
        settings.text_size = sizes[chosen].0;
        ui.navigator.guard();
    }
    ui.gap(GAP - 4.0);
}

fn playing_ui(ui: &mut Widgets, settings: &mut Settings) {
    volume_ui(ui, "settings-volume", &mut settings.volume);
    ui.gap(GAP - 4.0);
    let mut music = settings.music_volume();
    volume_ui(ui, "settings-music", &mut music);
    if music != settings.music_volume() {
        settings.music = Some(music);
    }
    let switches = [
        ("settings-motion", "settings-motion-note", &mut settings.reduced_motion),
        ("settings-left", "settings-left-note", &mut settings.left_handed),
        ("settings-turn", "settings-turn-note", &mut settings.turn_board),
        ("settings-rays", "settings-rays-note", &mut settings.live_rays),
        ("settings-haptics", "settings-haptics-note", &mut settings.haptics),
    ];
    for (name, note, on) in switches {
        if name != "settings-haptics" || platform::can_tick() {
            ui.gap(GAP - 4.0);
            ui.switch(&tr!(ui, name), &tr!(ui, note), on);
        }
    }
}

fn volume_ui(ui: &mut Widgets, name: &str, volume: &mut u8) {
    let percent = u32::from(*volume) * 100 / u32::from(Settings::MAX_VOLUME);
    let reading = tr!(ui, "settings-volume-reading", percent = percent);
    ui.slider(&tr!(ui, name), &reading, volume, Settings::MAX_VOLUME);
}

pub(super) fn language_ui(mut gui: Gui, mut progress: ResMut<Progress>) -> Result {
    gui.sheet(&tr!(gui.text, "language"), 420.0, |ui| {
        let system = (None, tr!(ui, "language-system"));
        let named = LANGUAGES.iter().map(|language| (Some(language.tag), language.name.to_owned()));
        for (tag, name) in [system].into_iter().chain(named) {
            if ui.radio_row(&name, progress.settings.language.as_deref() == tag) {
                progress.settings.language = tag.map(str::to_owned);
                ui.navigator.close();
            }
            ui.gap(6.0);
        }
    })
}

pub(super) fn keys_ui(mut gui: Gui) -> Result {
    let build = [&shortcuts::PUZZLE[..], &shortcuts::ONLY_WITH_TRAY].concat();
    let lists: [(_, &[_]); 4] = [
        ("keys-menus", &shortcuts::MENUS),
        ("putt", &shortcuts::PUTT),
        ("build", &build),
        ("editor", &shortcuts::EDITOR),
    ];
    gui.sheet(&tr!(gui.text, "keys"), 420.0, |ui| {
        let page = ui.navigator.stack.page;
        ui.navigator.stack.page =
            ui.tabs(&lists.map(|(name, _)| tr!(ui, name)), page).unwrap_or(page);
        ui.gap(GAP);
        ui.key_list(lists[page].1);
    })
}

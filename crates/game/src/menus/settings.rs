//! The settings sheet, and the list of keys.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::save::{Settings, TextSize};

use super::keeping::{self, Installable};
use crate::layout::GAP;
use crate::navigation::Sheet;
use crate::platform::{self, Request};
use crate::progress::{Levels, Progress, Saving, export};
use crate::text::{LANGUAGES, tr};
use crate::ui::{Gui, Kit, Tone, theme};
use crate::{build, editor, putt};

const MENU_KEYS: [&str; 5] =
    ["keys-tab", "keys-press", "keys-back", "keys-paste", "keys-fullscreen"];

pub(super) fn settings_ui(
    mut gui: Gui,
    (mut progress, levels, saving): (ResMut<Progress>, Res<Levels>, Res<Saving>),
    installable: Res<Installable>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let mut settings = progress.settings.clone();
    gui.sheet(&tr!(gui.text, "settings"), 420.0, |kit| {
        if let Some(cause) = saving.failure(kit.text) {
            let words = tr!(kit, "save-failed", cause = cause);
            kit.paragraph(Align::LEFT, &words, theme::BODY.sized(15.0).in_color(theme::ACTION));
            kit.gap(GAP);
        }
        reading_ui(kit, &mut settings);
        playing_ui(kit, &mut settings);
        match kit.choices(Tone::Plain, &["export", "import", "keys"]) {
            Some("export") => drop(requests.write(export(&progress, &levels))),
            Some("import") => drop(requests.write(Request::Import)),
            Some(_) => kit.navigator.open(Sheet::Keys),
            None => {}
        }
        if let Some(way) = installable.0
            && kit.wide_button(Tone::Plain, &tr!(kit, keeping::title(way)))
        {
            kit.navigator.open(Sheet::Install);
        }
        kit.gap(GAP + 4.0);
        let about = tr!(kit, "settings-about", version = env!("CARGO_PKG_VERSION"));
        kit.paragraph(Align::Center, &about, theme::NOTE.sized(13.0));
    })?;
    if settings != progress.settings {
        progress.settings = settings;
    }
    Ok(())
}

fn reading_ui(kit: &mut Kit, settings: &mut Settings) {
    let names: Vec<_> = LANGUAGES.iter().map(|language| language.name.to_owned()).collect();
    let spoken = LANGUAGES.iter().position(|language| language.tag == kit.text.language.tag);
    if let Some(chosen) = kit.tabs(&names, spoken.unwrap_or_default()) {
        settings.language = Some(LANGUAGES[chosen].tag.into());
    }
    kit.gap(GAP - 4.0);
    let sizes = [
        (TextSize::Normal, "text-normal"),
        (TextSize::Large, "text-large"),
        (TextSize::Largest, "text-largest"),
    ];
    let now = sizes.iter().position(|&(size, _)| size == settings.text_size);
    if let Some(chosen) = kit.tabs(&sizes.map(|(_, key)| tr!(kit, key)), now.unwrap_or_default()) {
        settings.text_size = sizes[chosen].0;
        kit.navigator.guard();
    }
    kit.gap(GAP - 4.0);
}

fn playing_ui(kit: &mut Kit, settings: &mut Settings) {
    let percent = u32::from(settings.volume) * 100 / u32::from(Settings::MAX_VOLUME);
    let reading = tr!(kit, "settings-volume-reading", percent = percent);
    kit.slider(&tr!(kit, "settings-volume"), &reading, &mut settings.volume, Settings::MAX_VOLUME);
    let switches = [
        ("settings-motion", "settings-motion-note", &mut settings.reduced_motion),
        ("settings-left", "settings-left-note", &mut settings.left_handed),
        ("settings-rays", "settings-rays-note", &mut settings.live_rays),
        ("settings-haptics", "settings-haptics-note", &mut settings.haptics),
    ];
    for (name, note, on) in switches {
        if name != "settings-haptics" || platform::can_tick() {
            kit.gap(GAP - 4.0);
            kit.switch(&tr!(kit, name), &tr!(kit, note), on);
        }
    }
}

pub(super) fn keys_ui(mut gui: Gui) -> Result {
    let lists: [(_, &[_]); 4] = [
        ("keys-menus", &MENU_KEYS),
        ("putt", &putt::KEYS),
        ("build", &build::KEYS),
        ("editor", &editor::KEYS),
    ];
    gui.sheet(&tr!(gui.text, "keys"), 420.0, |kit| {
        let page = kit.navigator.stack.page;
        kit.navigator.stack.page =
            kit.tabs(&lists.map(|(name, _)| tr!(kit, name)), page).unwrap_or(page);
        kit.gap(GAP);
        kit.key_list(lists[page].1);
    })
}

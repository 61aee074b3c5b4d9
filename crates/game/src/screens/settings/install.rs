//! Keeping progress safe in a browser, which may clear a site's storage, and installing the game.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::navigation::{Navigator, Screen, Sheet};
use crate::platform::{Install, Persistence, PlatformEvent, Request};
use crate::storage::{Progress, SavedLevels, backup};
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone, Widgets, theme};

/// The save's key for having shown the offer to install.
const OFFERED: &str = "install-offer";

/// How the game can be installed just now, if it can.
#[derive(Resource, Default)]
pub(super) struct Installable(pub Option<Install>);

fn achievements(progress: &Progress, levels: &SavedLevels) -> usize {
    progress.levels_finished() + levels.drafts().len()
}

/// Asks the browser for persistent storage once the player has made progress in this visit. Firefox
/// prompts the player, who should know by then what it is for.
pub(super) fn protect(
    (progress, levels): (Res<Progress>, Res<SavedLevels>),
    mut requests: MessageWriter<Request>,
    (mut at_start, mut has_asked): (Local<Option<usize>>, Local<bool>),
) {
    let now = achievements(&progress, &levels);
    if now > *at_start.get_or_insert(now) && !std::mem::replace(&mut *has_asked, true) {
        requests.write(Request::Persistence(Persistence::Persist));
    }
}

/// Offers once, on the home screen, to install the game, if the player has progress to lose. In a
/// newly installed app, it offers to import their progress instead.
pub(super) fn offer(
    mut platform_events: MessageReader<PlatformEvent>,
    mut installable: ResMut<Installable>,
    (mut progress, levels, toast): (ResMut<Progress>, Res<SavedLevels>, Res<Toast>),
    mut navigator: Navigator,
) {
    for event in platform_events.read() {
        if let PlatformEvent::Installable(way) = event {
            installable.0 = *way;
        }
    }
    let Some(way) = installable.0.filter(|_| !progress.has_learnt(OFFERED)) else { return };
    let is_at_home = navigator.heading_for() == Screen::Home && navigator.stack.sheet().is_none();
    // Only just after reaching the home screen, while taps are ignored, so that the sheet never
    // opens under a finger.
    let is_calm = is_at_home && !navigator.stack.takes_taps() && !toast.is_standing();
    if is_calm && (achievements(&progress, &levels) == 0) == (way == Install::Apart) {
        progress.learn(OFFERED);
        navigator.open(Sheet::Install);
    }
}

/// The message that names the sheet, and the button in Settings that opens it.
pub(super) fn title(way: Install) -> &'static str {
    if way == Install::Apart { "bring-title" } else { "install-title" }
}

pub(super) fn install_ui(
    mut gui: Gui,
    (installable, progress, levels): (Res<Installable>, Res<Progress>, Res<SavedLevels>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some(way) = installable.0 else {
        gui.navigator.close();
        return Ok(());
    };
    gui.sheet(&tr!(gui.text, title(way)), 400.0, |ui| {
        let (note, action) = match way {
            Install::Prompt => ("install-note", "install"),
            Install::ByHand => ("install-safari", "progress-copy"),
            Install::Apart => ("bring-note", "progress-paste"),
        };
        ui.paragraph(Align::LEFT, &tr!(ui, note), theme::BODY);
        if way == Install::ByHand {
            steps_ui(ui, &["install-step-copy", "install-step-add", "install-step-paste"]);
        }
        ui.gap(4.0);
        if ui.wide_button(Tone::Primary, &tr!(ui, action)) {
            requests.write(Request::Persistence(match way {
                Install::Prompt => Persistence::Install,
                Install::ByHand => Persistence::Copy(backup(&progress, &levels)),
                Install::Apart => Persistence::Paste,
            }));
            // Installing by hand has more steps, so its instructions stay on screen.
            if way != Install::ByHand {
                ui.navigator.close();
            }
        } else if ui.wide_button(Tone::Plain, &tr!(ui, "not-now")) {
            ui.navigator.close();
        }
    })
}

fn steps_ui(ui: &mut Widgets, steps: &[&str]) {
    for step in steps {
        ui.gap(8.0);
        ui.boxed(12.0, |ui| ui.paragraph(Align::LEFT, &tr!(ui, step), theme::BODY.sized(15.0)));
    }
}

//! Sending a level's link, or showing it as a QR code.

use bevy::prelude::*;
use geo_levels::{Level, link};

use super::qr::Qr;
use super::title;
use crate::layout::GAP;
use crate::navigation::{Navigator, Sheet};
use crate::platform::{self, Request};
use crate::play::ShareLevel;
use crate::storage::Progress;
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone};

/// The level on the sheet.
#[derive(Resource)]
pub(super) struct Sharing {
    level: Level,
    /// Whether this is the player's own challenge or solutions, which are sent with their name.
    is_signed: bool,
    link: String,
    qr: Option<Qr>,
}

pub(super) fn share(share: On<ShareLevel>, mut commands: Commands, mut navigator: Navigator) {
    let mut level = share.0.clone();
    let is_signed = signature(&mut level).is_some_and(|name| name.is_empty());
    commands.insert_resource(Sharing { level, is_signed, link: String::new(), qr: None });
    navigator.open(Sheet::Share);
}

/// The name of the player whose round or solutions `level` holds.
fn signature(level: &mut Level) -> Option<&mut String> {
    match level {
        Level::Challenge(challenge) => Some(&mut challenge.player),
        Level::Solutions(solutions) => Some(&mut solutions.player),
        Level::Hole(_)
        | Level::Puzzle(_)
        | Level::Course(_)
        | Level::Set(_)
        | Level::GeoGolf(_) => None,
    }
}

/// Offers to share someone else's level unchanged.
pub(super) fn pass_on(commands: &mut Commands, navigator: &mut Navigator, level: Level) {
    commands.insert_resource(Sharing { level, is_signed: false, link: String::new(), qr: None });
    navigator.open(Sheet::Share);
}

pub(super) fn share_ui(
    mut gui: Gui,
    mut sharing: If<ResMut<Sharing>>,
    (mut progress, mut toast): (ResMut<Progress>, ResMut<Toast>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let Sharing { level, is_signed, link, qr } = &mut **sharing;
    if let Some(name) =
        signature(level).filter(|name| *is_signed && **name != progress.settings.name)
    {
        name.clone_from(&progress.settings.name);
        link.clear();
    }
    if link.is_empty() && !level.is_shareable() {
        toast.show(tr!(gui.text, "share-too-large"));
        gui.navigator.close();
        return Ok(());
    } else if link.is_empty() {
        *link = link::write(level, platform::address().as_deref());
        *qr = Qr::of(link);
    }
    let name = title(&gui.text, level);
    let [heading, note] = match level {
        Level::Challenge(_) => ["challenge", "share-challenge-note"],
        Level::Solutions(_) => ["send-solution", "share-solutions-note"],
        Level::Puzzle(lab) if lab.is_lab() => ["share", "share-lab-note"],
        Level::Hole(_)
        | Level::Puzzle(_)
        | Level::Course(_)
        | Level::Set(_)
        | Level::GeoGolf(_) => ["share", "share-note"],
    };
    gui.sheet(&tr!(gui.text, if *is_signed { heading } else { "share" }), 400.0, |ui| {
        match qr.as_ref().filter(|_| ui.navigator.stack.page == 1) {
            Some(qr) => qr.ui(ui),
            None => {
                ui.note(&tr!(ui, note, name = name.as_str()));
                ui.gap(GAP - 4.0);
                if *is_signed
                    && let Some(typed) =
                        ui.field_row(&tr!(ui, "your-name"), &progress.settings.name)
                {
                    ui.rename(&mut progress.settings.name, &typed, &mut toast);
                }
            }
        }
        let send = if platform::has_text_dialog() { "share-send" } else { "share-copy" };
        if ui.wide_button(Tone::Primary, &tr!(ui, send)) {
            requests.write(Request::Share {
                title: name,
                words: String::new(),
                link: link.clone(),
            });
        }
        let page = ui.navigator.stack.page;
        if qr.is_some() && ui.wide_button(Tone::Plain, &tr!(ui, ["qr-show", "qr-hide"][page])) {
            ui.navigator.stack.page = 1 - page;
            ui.navigator.guard();
        }
    })
}

//! The settings sheet.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use geo_levels::save::Settings;

use crate::layout::GAP;
use crate::platform::{self, Request};
use crate::progress::Progress;
use crate::text::tr;
use crate::ui::{Gui, Tone, theme};

pub(super) fn settings_ui(
    mut gui: Gui,
    mut progress: ResMut<Progress>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let mut settings = progress.settings.clone();
    gui.sheet(&tr!(gui.text, "settings"), 420.0, |kit| {
        let percent = u32::from(settings.volume) * 100 / u32::from(Settings::MAX_VOLUME);
        let reading = tr!(kit, "settings-volume-reading", percent = percent);
        kit.slider(
            &tr!(kit, "settings-volume"),
            &reading,
            &mut settings.volume,
            Settings::MAX_VOLUME,
        );
        kit.gap(GAP);
        let (name, note) = (tr!(kit, "settings-motion"), tr!(kit, "settings-motion-note"));
        kit.switch(&name, &note, &mut settings.reduced_motion);
        kit.gap(GAP);
        let (name, note) = (tr!(kit, "settings-rays"), tr!(kit, "settings-rays-note"));
        kit.switch(&name, &note, &mut settings.live_rays);
        if platform::can_tick() {
            kit.gap(GAP);
            let (name, note) = (tr!(kit, "settings-haptics"), tr!(kit, "settings-haptics-note"));
            kit.switch(&name, &note, &mut settings.haptics);
        }
        kit.gap(GAP);
        let cells = kit.grid(2, 2, 50.0);
        if kit.button(cells[0], Tone::Plain, &tr!(kit, "export")) {
            requests.write(Request::Export(progress.to_ron()));
        }
        if kit.button(cells[1], Tone::Plain, &tr!(kit, "import")) {
            requests.write(Request::Import);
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

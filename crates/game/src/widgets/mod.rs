//! Menus and panels. egui lays out text and tracks presses and focus; every pixel is painted here.
//!
//! A screen's system takes a [`Gui`], asks it for a page, a region or a sheet, and fills that
//! through [`Widgets`].

mod assist;
mod basic;
mod buttons;
mod confirm;
mod controls;
mod gui;
mod icon;
mod lessons;
mod lettering;
mod loupe;
mod picture;
mod recent;
mod scores;
mod slot;
pub mod theme;
mod tiles;
mod title;
mod toast;
mod typing;
mod writing;

use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui,
};

pub use basic::{PILL_HEIGHT, Widgets, columns};
pub use buttons::Tone;
pub use gui::{Gui, scrolling};
pub use icon::Icon;
pub use lessons::Lesson;
pub use loupe::Loupe;
pub use slot::SlotDrag;
pub use typing::FIELD;

use crate::audio::{Cue, Sound};
use crate::navigation::Stack;
use crate::schedule::GameSet;
use crate::toast::Toast;

/// The parts of the egui pass, in drawing order from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiLayer {
    Setup,
    Screen,
    Veil,
    Sheet,
    Top,
}

pub fn plugin(app: &mut App) {
    use UiLayer::*;
    // Bindless textures would be a path that only some GPUs take, and that no test runs.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() })
        // Or a letter that is new to the font's texture would be missing for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .insert_resource(EguiGlobalSettings {
            auto_create_primary_context: false,
            enable_ime: !crate::platform::has_text_dialog(),
            ..default()
        })
        .add_message::<bevy::a11y::ActionRequest>()
        .init_resource::<Toast>()
        .init_resource::<Loupe>()
        .init_resource::<typing::Typing>()
        .add_systems(Update, (typing::relay, assist::take_requests).in_set(GameSet::Apply))
        .configure_sets(EguiPrimaryContextPass, (Setup, Screen, Veil, Sheet, Top).chain())
        .add_systems(Startup, theme::install)
        .add_systems(
            EguiPrimaryContextPass,
            (
                (
                    theme::zoom,
                    recent::drop_stale::<Arc<egui::Mesh>>,
                    recent::drop_stale::<Option<Arc<lettering::Lettering>>>,
                )
                    .in_set(Setup),
                (loupe::loupe_ui, veil_ui).chain().in_set(Veil),
                (typing::typing_ui, toast::toast_ui, click).chain().in_set(Top),
            ),
        );
}

/// Fades each screen in, board and all.
fn veil_ui(mut contexts: EguiContexts, stack: Res<Stack>) -> Result {
    let egui = contexts.ctx_mut()?;
    let veil = theme::fade(theme::INK, 1.0 - stack.screen_ease());
    egui.layer_painter(egui::LayerId::background()).rect_filled(egui.viewport_rect(), 0.0, veil);
    Ok(())
}

fn click(mut contexts: EguiContexts, mut cues: MessageWriter<Cue>) -> Result {
    use egui::output::OutputEvent::{Clicked, ValueChanged};
    let pressed = |event: &_| matches!(event, Clicked(_) | ValueChanged(_));
    if contexts.ctx_mut()?.output(|output| output.events.iter().any(pressed)) {
        cues.write(Sound::Tap.cue());
    }
    Ok(())
}

//! Conic Golf, the game. One frame flows one way, in the order of [`Step`]:
//!
//! ```text
//! pointer, touch, keys -> intent -> FixedUpdate: one engine step -> messages
//!     -> score, sound, effects, save -> interpolated drawing -> menus
//! ```
//!
//! No rule lives here: systems call `geo-core` and `geo-levels`.

mod board;
mod build;
mod community;
mod daily;
mod editor;
mod input;
mod job;
mod layout;
mod menus;
mod navigation;
mod pace;
mod platform;
mod progress;
mod putt;
mod receive;
mod shaping;
mod sound;
mod startup;
mod text;
mod ui;

#[cfg(test)]
mod tests;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use geo_levels::save::Storage;
use navigation::Screen;

/// Opens the window and plays until it closes.
pub fn run() -> AppExit {
    platform::prepare();
    let mut app = App::new();
    app.add_plugins(startup::Engine);
    add_game(&mut app, platform::storage());
    app.add_plugins(platform::plugin).run()
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The clock ticks and the window is measured.
    Measure,
    /// Raw input becomes gestures and key presses.
    Input,
    /// Gestures and key presses become intents.
    Intend,
    /// Intents change the game.
    Apply,
    /// Sound, effects and the save answer what happened.
    React,
    /// Entities take their places and pictures.
    Pose,
    /// Pictures become meshes.
    Draw,
}

impl Step {
    /// `systems`, run in this step while `screen` is showing.
    fn on<M>(
        self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> ScheduleConfigs<ScheduleSystem> {
        systems.in_set(self).run_if(in_state(screen))
    }
}

fn add_game(app: &mut App, storage: Box<dyn Storage>) {
    use Step::*;
    app.configure_sets(Update, (Measure, Input, Intend, Apply, React, Pose, Draw).chain());
    app.add_message::<platform::Request>()
        .add_message::<platform::Notice>()
        .init_resource::<platform::Today>();
    app.add_plugins((
        text::plugin,
        pace::plugin,
        layout::plugin,
        navigation::plugin,
        input::plugin,
        ui::plugin,
        board::plugin,
        sound::plugin,
        menus::plugin,
        receive::plugin,
    ));
    app.add_plugins((
        shaping::plugin,
        putt::plugin,
        build::plugin,
        editor::plugin,
        community::plugin,
        daily::plugin,
    ));
    progress::add(app, storage.into());
}

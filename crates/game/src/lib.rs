//! Conic Golf, the game. One frame flows one way, in the order of [`GameSet`]:
//!
//! ```text
//! pointer, touch, keys -> intent -> FixedUpdate: one engine step -> messages
//!     -> score, sound, effects, save -> interpolated drawing -> menus
//! ```
//!
//! No rule lives here: systems call `geo-core` and `geo-levels`.

mod audio;
mod board;
mod community;
mod daily;
mod editor;
mod handles;
mod input;
mod job;
mod layout;
mod menus;
mod navigation;
mod pacing;
mod platform;
mod putt;
mod puzzle;
mod receive;
mod startup;
mod storage;
mod text;
mod widgets;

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
enum GameSet {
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

impl GameSet {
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
    use GameSet::*;
    app.configure_sets(Update, (Measure, Input, Intend, Apply, React, Pose, Draw).chain());
    app.add_message::<platform::Request>()
        .add_message::<platform::PlatformEvent>()
        .init_resource::<platform::Today>();
    app.add_plugins((
        text::plugin,
        pacing::plugin,
        layout::plugin,
        navigation::plugin,
        input::plugin,
        widgets::plugin,
        board::plugin,
        audio::plugin,
        menus::plugin,
        receive::plugin,
    ));
    app.add_plugins((
        handles::plugin,
        putt::plugin,
        puzzle::plugin,
        editor::plugin,
        community::plugin,
        daily::plugin,
    ));
    storage::add(app, storage.into());
}

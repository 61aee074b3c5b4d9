//! The desktop game.

#![windows_subsystem = "windows"]

fn main() -> bevy::app::AppExit {
    conic_golf::run()
}

//! The window: it remembers its size, never exceeds its screen, and goes full screen on F11.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowMode, WindowResizeConstraints, WindowResized};

const FIRST_SIZE: UVec2 = UVec2::new(1280, 800);
const SMALLEST: u32 = 320;
/// The share of a screen that a new window may take. Its title and the system's bars need the rest.
const ROOM: Vec2 = Vec2::new(0.96, 0.86);

/// The window that the game opens.
pub fn window() -> Window {
    let smallest = SMALLEST as f32;
    Window {
        title: "Conic Golf".into(),
        name: Some("conic-golf".into()),
        resolution: remembered().unwrap_or(FIRST_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest,
            min_height: smallest,
            ..default()
        },
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (fit_screen, remember, toggle_fullscreen));
}

/// The file that stores the window's size in logical pixels, such as `1280x800`.
fn file() -> PathBuf {
    super::data_folder().join("window.txt")
}

fn remembered() -> Option<UVec2> {
    let text = fs::read_to_string(file()).ok()?;
    let (width, height) = text.trim().split_once('x')?;
    let side = |digits: &str| Some(u32::from(digits.parse::<u16>().ok()?).max(SMALLEST));
    Some(UVec2::new(side(width)?, side(height)?))
}

fn remember(mut resizes: MessageReader<WindowResized>, window: Single<&Window>) {
    let is_own_size =
        window.mode == WindowMode::Windowed && window.size().min_element() >= SMALLEST as f32;
    if resizes.read().count() > 0 && is_own_size {
        let size = format!("{:.0}x{:.0}\n", window.width(), window.height());
        // A size that cannot be stored is not worth a message.
        fs::create_dir_all(super::data_folder()).and_then(|()| fs::write(file(), size)).ok();
    }
}

/// The screens are known only once the window is open.
fn fit_screen(
    window: Single<(&mut Window, &OnMonitor)>,
    monitors: Query<&Monitor>,
    mut is_done: Local<bool>,
) {
    let (mut window, OnMonitor(monitor)) = window.into_inner();
    let Some(monitor) = monitors.get(*monitor).ok().filter(|_| !*is_done) else { return };
    *is_done = true;
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let size = window.size().min((screen * ROOM).floor());
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}

fn toggle_fullscreen(keys: Res<ButtonInput<KeyCode>>, mut window: Single<&mut Window>) {
    if keys.just_pressed(KeyCode::F11) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            WindowMode::BorderlessFullscreen(_) | WindowMode::Fullscreen(..) => {
                WindowMode::Windowed
            }
        };
    }
}

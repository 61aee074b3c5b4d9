//! The real binary in a real window, on a machine with no Vulkan. That takes the path through
//! OpenGL ES that an older phone takes.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use geo_draw::{Color, palette};

/// Smaller than the window that the game would like.
const SCREEN: [usize; 2] = [900, 600];
const GRASS: Color = Color([0x4c, 0xb0, 0x65, 0xff]);
/// The timeout. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// An X server that keeps its screen in a file in `folder`, and the name of its display.
fn x_server(folder: &Path) -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
    server.arg(format!("{}x{}x24", SCREEN[0], SCREEN[1])).arg("-fbdir").arg(folder);
    let mut server =
        server.stdout(Stdio::piped()).spawn().expect("`cargo xtask test` installs Xvfb");
    let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (Running(server), format!(":{number}"))
}

/// A command that runs the game with no Vulkan driver, and only the programs in `home` on its path.
fn without_vulkan(home: &Path, display: &str) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_conic-golf"));
    game.env_clear().envs(["HOME", "PATH", "CONIC_GOLF_DATA"].map(|name| (name, home)));
    game.env("DISPLAY", display).env("LIBGL_ALWAYS_SOFTWARE", "1");
    game.env("VK_ICD_FILENAMES", home.join("none.json"));
    game
}

/// The places on the screen that are of this colour.
fn pixels_of(Color([red, green, blue, _]): Color, folder: &Path) -> Vec<[usize; 2]> {
    let dump = fs::read(folder.join("Xvfb_screen0")).unwrap();
    let pixels = dump[dump.len() - 4 * SCREEN[0] * SCREEN[1]..].chunks(4).enumerate();
    let is_like = |seen: &[u8]| seen.iter().zip([blue, green, red]).all(|(a, b)| a.abs_diff(b) < 3);
    pixels.filter(|(_, it)| is_like(it)).map(|(at, _)| [at % SCREEN[0], at / SCREEN[0]]).collect()
}

#[track_caller]
fn until<T>(game: &mut Running, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        assert_eq!(game.0.try_wait().unwrap(), None, "the game has stopped");
        assert!(began.elapsed() < PATIENCE);
        match look() {
            Some(seen) => return seen,
            None => std::thread::sleep(Duration::from_millis(300)),
        }
    }
}

#[test]
fn without_vulkan_the_game_draws_takes_a_click_and_fits_the_screen() {
    let home = tempfile::tempdir().unwrap();
    let (home, (_server, display)) = (home.path(), x_server(home.path()));
    let game = &mut Running(without_vulkan(home, &display).spawn().unwrap());

    let size = || fs::read_to_string(home.join("window.txt")).ok();
    until(game, || size().filter(|size| size == "864x516\n"));
    // egui draws the yellow button, and Bevy's own meshes draw the green that it leads to.
    until(game, || {
        let button = pixels_of(palette::ACTION, home);
        if button.len() > 10_000 {
            let [x, y] = button[button.len() / 2].map(|at| at.to_string());
            let mut click = Command::new("xdotool");
            click
                .args(["mousemove", &x, &y, "sleep", "0.3", "click", "1"])
                .env("DISPLAY", &display);
            assert!(click.status().expect("`cargo xtask test` installs xdotool").success());
        }
        (pixels_of(GRASS, home).len() > 30_000).then_some(())
    });
}

#[test]
fn without_any_driver_the_game_says_so_in_the_log_and_in_a_message_box() {
    let home = tempfile::tempdir().unwrap();
    let (home, (_server, display)) = (home.path(), x_server(home.path()));
    // Stands in for the program that shows the message box.
    fs::write(home.join("script"), "#!/bin/sh\necho \"$@\" >\"$HOME/box\"\n").unwrap();
    let mut install = Command::new("install");
    assert!(install.arg(home.join("script")).arg(home.join("zenity")).status().unwrap().success());

    let output = without_vulkan(home, &display).env("WGPU_BACKEND", "vulkan").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    for said in [output.stderr, fs::read(home.join("box")).unwrap()] {
        assert!(String::from_utf8_lossy(&said).contains("found no graphics driver"));
    }
}

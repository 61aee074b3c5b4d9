//! Linting the page, and testing the built app in a browser.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::setup::needs::{Need, Probe, XVFB, linux};
use crate::shell;

/// To run the checks.
pub const NEEDS: &[Need] = &[
    Need {
        name: "Node.js and npm",
        why: "to lint and test the web page",
        probe: Probe::Command("npm --version"),
        source: linux(["nodejs npm", "nodejs npm", "nodejs npm"]),
    },
    Need {
        name: "Chromium",
        why: "to test the web app",
        probe: Probe::Browser,
        source: linux(["chromium", "chromium", "chromium"]),
    },
    XVFB,
    Need {
        name: "Firefox",
        why: "to test the web app",
        probe: Probe::Command("firefox --version"),
        source: linux(["firefox-esr", "firefox", "firefox"]),
    },
    Need {
        name: "WebKit's driver",
        why: "to test the web app",
        probe: Probe::Command("which WebKitWebDriver dbus-run-session"),
        source: linux([
            "webkit2gtk-driver libgles2 gstreamer1.0-plugins-base dbus-daemon",
            "webkitgtk6.0 dbus-daemon",
            "webkitgtk-6.0 dbus",
        ]),
    },
];

/// Runs the checks of the npm package in `web`.
pub fn run(web: &Path, may_install: bool) -> Result<()> {
    install(web, may_install)?;
    shell::run(&mut npm(web, "run lint"))?;

    let transcript = shell::target_dir()?.join("native-transcript.txt");
    shell::run(Command::new(example("transcript")?).stdout(File::create(&transcript)?))?;
    shell::run(npm(web, "test").env("NATIVE_TRANSCRIPT", transcript))
}

/// Plays the built app, and keeps a picture of every screen and most levels.
pub fn take_screenshots(web: &Path, may_install: bool) -> Result<()> {
    install(web, may_install)?;
    shell::run(npm(web, "run screenshots").env("ADVISER", example("adviser")?))
}

/// Builds an example, with the features that the Rust tests use, so that the engine is not built twice.
fn example(name: &str) -> Result<PathBuf> {
    shell::run(&mut shell::cargo(&format!("build --locked --workspace --example {name}"))?)?;
    Ok(shell::target_dir()?.join("debug/examples").join(name))
}

fn npm(web: &Path, arguments: &str) -> Command {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let mut npm = shell::command(&format!("{program} {arguments}"));
    npm.current_dir(web);
    npm
}

fn install(web: &Path, may_install: bool) -> Result<()> {
    // A copy of the lock file that the packages came from, since `npm ci` always starts afresh.
    let installed = web.join("node_modules/.installed-lock.json");
    let lock = fs::read(web.join("package-lock.json"))?;
    if may_install && fs::read(&installed).ok().as_ref() != Some(&lock) {
        shell::run(&mut npm(web, "ci")).context("the web checks need Node.js 18.18 or later")?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

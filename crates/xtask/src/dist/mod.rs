//! The desktop archive: both programs, their licences, and what gives the game an icon.

mod macos;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;

use anyhow::{Context, Result};

use crate::setup::needs::{Need, Probe, linux};
use crate::{licences, shell};

/// Beyond what building the game needs.
pub const NEEDS: &[Need] = &[Need {
    name: "tar",
    why: "to make the archive",
    probe: Probe::Command("tar --version"),
    source: linux(["tar", "tar", "tar"]),
}];

/// Each package and its program.
const PROGRAMS: [(&str, &str); 2] = [("game", "conic-golf"), ("geo-cli", "conic-golf-cli")];

const ICON: &str = "assets/icon/icon-256.png";

/// Files of the repository that are shipped, and their names in the archive.
const LICENCES: [(&str, &str); 2] =
    [("LICENSE", "LICENSE.txt"), ("assets/fonts/OFL.txt", "LICENSE-Inter.txt")];
const MENU_ENTRY: [(&str, &str); 3] = [
    (ICON, "conic-golf.png"),
    ("assets/icon/icon.svg", "conic-golf.svg"),
    ("assets/conic-golf.desktop", "conic-golf.desktop"),
];

/// Builds this system's archive into `dist`.
pub fn build() -> Result<()> {
    let (root, target) = (shell::workspace_root()?, shell::target_dir()?);
    let cpu = if OS == "macos" { "universal" } else { ARCH };
    let name = format!("conic-golf-{}-{OS}-{cpu}", env!("CARGO_PKG_VERSION"));
    let stage = target.join("dist").join(&name);
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    fs::create_dir_all(&stage)?;
    let ship = |from: std::path::PathBuf, name: &str| {
        fs::copy(&from, stage.join(name)).with_context(|| format!("cannot copy {}", from.display()))
    };

    for (package, program) in PROGRAMS {
        // One package at a time, so that features are not unified and the game is built as `cargo
        // install` builds it.
        let build = format!("build --release --locked --package {package}");
        let program = format!("{program}{EXE_SUFFIX}");
        if OS == "macos" {
            macos::build_universal(&build, &program, &stage)?;
        } else {
            shell::run(&mut shell::cargo(&build)?)?;
            ship(target.join("release").join(&program), &program)?;
        }
    }
    if OS == "macos" {
        macos::sign(&macos::bundle(&stage, &fs::read(root.join(ICON))?)?)?;
    }
    for (path, name) in LICENCES.iter().chain(MENU_ENTRY.iter().filter(|_| OS == "linux")) {
        ship(root.join(path), name)?;
    }
    fs::write(
        stage.join(licences::FILE),
        licences::of(&PROGRAMS.map(|(package, _)| package), None)?,
    )?;

    // Windows has a `tar` that makes zip files, and knows from the name to do so.
    let archive = root
        .join("dist")
        .join(format!("{name}.{}", if OS == "windows" { "zip" } else { "tar.gz" }));
    fs::create_dir_all(root.join("dist"))?;
    let tar = match std::env::var_os("SystemRoot").filter(|_| OS == "windows") {
        Some(windows) => std::path::Path::new(&windows).join("System32/tar.exe"),
        None => "tar".into(),
    };
    shell::run(
        std::process::Command::new(tar)
            .arg("-caf")
            .arg(&archive)
            .arg("-C")
            .arg(target.join("dist"))
            .arg(&name),
    )?;
    eprintln!("{}: {:.1} MB", archive.display(), fs::metadata(&archive)?.len() as f64 / 1e6);
    Ok(())
}

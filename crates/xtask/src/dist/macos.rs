//! The game as a macOS app, for Apple's processors and Intel's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::shell;

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const PLIST: &str = include_str!("../../../../assets/Info.plist");
/// What an `.icns` file calls a PNG of 256 pixels.
const PNG_256: &[u8] = b"ic08";

/// Runs cargo's `build` for each processor, and joins the two into one `program` in `stage`.
pub fn build_universal(build: &str, program: &str, stage: &Path) -> Result<()> {
    let mut lipo = shell::command("lipo -create -output");
    lipo.arg(stage.join(program));
    for target in TARGETS {
        shell::run(&mut shell::command(&format!("rustup target add {target}")))?;
        shell::run(&mut shell::cargo(&format!("{build} --target {target}"))?)?;
        lipo.arg(shell::target_dir()?.join(target).join("release").join(program));
    }
    shell::run(&mut lipo)
}

/// Moves the game in `stage` into an app, and returns that.
pub fn bundle(stage: &Path, icon: &[u8]) -> Result<PathBuf> {
    let app = stage.join("Conic Golf.app");
    let contents = app.join("Contents");
    for folder in ["MacOS", "Resources"] {
        fs::create_dir_all(contents.join(folder))?;
    }
    fs::rename(stage.join("conic-golf"), contents.join("MacOS/conic-golf"))?;
    fs::write(contents.join("Resources/icon.icns"), block(b"icns", &block(PNG_256, icon)))?;
    let plist = PLIST.replace("{{version}}", env!("CARGO_PKG_VERSION"));
    fs::write(contents.join("Info.plist"), plist)?;
    Ok(app)
}

/// Gives `app` an ad hoc signature. With no signature at all, macOS would call it damaged.
pub fn sign(app: &Path) -> Result<()> {
    shell::run(shell::command("codesign --force --sign -").arg(app))
}

/// An `.icns` file and each picture in it begin with a kind, and a length that counts both.
fn block(kind: &[u8], contents: &[u8]) -> Vec<u8> {
    [kind, &(contents.len() as u32 + 8).to_be_bytes(), contents].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_holds_the_program_and_the_icon_that_its_plist_names() {
        let stage = tempfile::tempdir().unwrap();
        fs::write(stage.path().join("conic-golf"), "game").unwrap();
        let contents = bundle(stage.path(), b"png").unwrap().join("Contents");
        let plist = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let after = plist.split_once(&format!("<key>{key}</key>")).unwrap().1;
            after.split(['<', '>']).nth(2).unwrap()
        };
        let read = |folder, key| fs::read(contents.join(folder).join(value(key))).unwrap();
        assert_eq!(read("MacOS", "CFBundleExecutable"), b"game");
        assert_eq!(read("Resources", "CFBundleIconFile"), b"icns\0\0\0\x13ic08\0\0\0\x0bpng");
        assert_eq!(value("CFBundleShortVersionString"), env!("CARGO_PKG_VERSION"));
    }
}

//! Making the compiler's wasm callable from JavaScript.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell;

const FLAGS: &str =
    "--target web --no-typescript --out-name game --remove-name-section --remove-producers-section";

/// The game as a browser loads it.
pub struct Game {
    pub script: Vec<u8>,
    pub wasm: Vec<u8>,
}

/// A `wasm-bindgen` program of the very version that the game links: no other can read its wasm.
pub fn find(root: &Path, may_install: bool) -> Result<PathBuf> {
    let lock = fs::read_to_string(root.join("Cargo.lock"))?;
    let version = locked_version(&lock).context("Cargo.lock has no wasm-bindgen")?;
    let home = shell::target_dir()?.join("tools-bin");
    let own = home.join("bin").join(format!("wasm-bindgen{EXE_SUFFIX}"));
    let fits = |program: &PathBuf| {
        Command::new(program).arg("--version").output().is_ok_and(|output| {
            String::from_utf8_lossy(&output.stdout).split_whitespace().nth(1) == Some(version)
        })
    };
    if let Some(program) = [own.clone(), "wasm-bindgen".into()].into_iter().find(fits) {
        return Ok(program);
    }

    let line = format!("install --debug wasm-bindgen-cli --version {version} --bin wasm-bindgen");
    ensure!(may_install, "wasm-bindgen {version} is missing. To get it:\n    cargo {line}");
    let install = |flag| shell::run(shell::cargo(&format!("{line} {flag} --root"))?.arg(&home));
    // A registry's mirror may lack some version that the tool's own lock file names.
    install("--locked").or_else(|error| {
        eprintln!("warning: {error:#}; trying with the versions that the registry has");
        install("")
    })?;
    Ok(own)
}

/// Runs `bindgen` on `wasm`. It is slow, so its result is kept until the input changes.
pub fn bind(bindgen: &Path, wasm: &Path) -> Result<Game> {
    let folder = shell::target_dir()?.join("web-bindings");
    let (bound, stamp) = (folder.join("game_bg.wasm"), folder.join("made-from"));
    let bytes = fs::read(wasm).with_context(|| format!("cannot read {}", wasm.display()))?;
    let input = super::hash(&(bytes, FLAGS));
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&input) {
        fs::create_dir_all(&folder)?;
        fs::write(&stamp, "unfinished")?;
        let mut command = Command::new(bindgen);
        shell::run(command.args(FLAGS.split(' ')).arg("--out-dir").args([&folder, wasm]))?;
        fs::write(&stamp, input)?;
    }
    Ok(Game { script: fs::read(folder.join("game.js"))?, wasm: fs::read(bound)? })
}

fn locked_version(lock: &str) -> Option<&str> {
    let mut lines = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    lines.nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_version_is_that_of_wasm_bindgen_itself() {
        let lock = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\n\
                    name = \"wasm-bindgen\"\r\nversion = \"0.2.9\"\r\n";
        assert_eq!(super::locked_version(lock), Some("0.2.9"));
        assert_eq!(super::locked_version(""), None);
    }
}

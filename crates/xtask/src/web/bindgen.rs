//! Making the compiler's wasm callable from JavaScript.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell;

const FLAGS: &str = "--target web --no-typescript --remove-name-section --remove-producers-section";

/// A wasm module, and the script that loads it.
pub struct Module {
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

/// Runs `bindgen` on `wasm`, for a script that looks for `NAME_bg.wasm` beside itself, and then
/// `finish` on the new wasm. Both are slow, so their result is kept until the input changes.
pub fn bind(
    bindgen: &Path,
    wasm: &Path,
    name: &str,
    finish: fn(Vec<u8>) -> Result<Vec<u8>>,
) -> Result<Module> {
    let folder = shell::target_dir()?.join("web-bindings").join(name);
    let (bound, stamp) = (folder.join(format!("{name}_bg.wasm")), folder.join("made-from"));
    let bytes = fs::read(wasm).with_context(|| format!("cannot read {}", wasm.display()))?;
    let input = super::hash(&(bytes, FLAGS));
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&input) {
        fs::create_dir_all(&folder)?;
        fs::write(&stamp, "unfinished")?;
        let mut command = Command::new(bindgen);
        command.args(FLAGS.split(' ')).args(["--out-name", name, "--out-dir"]);
        shell::run(command.args([&folder, wasm]))?;
        fs::write(&bound, finish(fs::read(&bound)?)?)?;
        fs::write(&stamp, input)?;
    }
    Ok(Module { script: fs::read(folder.join(format!("{name}.js")))?, wasm: fs::read(bound)? })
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

//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A command from words that are separated by spaces. No shell reads them.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = match words.next().unwrap_or_default() {
        // The same cargo, and so the same toolchain, that started this task.
        "cargo" => Command::new(env::var_os("CARGO").unwrap_or("cargo".into())),
        program => Command::new(program),
    };
    command.args(words);
    command
}

/// A cargo command that runs in the workspace's root.
pub fn cargo(arguments: &str) -> Result<Command> {
    let mut cargo = command(&format!("cargo {arguments}"));
    cargo.current_dir(workspace_root()?);
    Ok(cargo)
}

/// Found at run time, because clones that share a target directory share this binary too.
pub fn workspace_root() -> Result<PathBuf> {
    let manifest = output("cargo locate-project --workspace --message-format plain")
        .context("run this inside the Conic Golf repository")?;
    Ok(Path::new(&manifest).with_file_name(""))
}

/// Where cargo puts what it builds.
pub fn target_dir() -> Result<PathBuf> {
    let metadata = output("cargo metadata --no-deps --format-version 1")
        .context("cargo cannot read the workspace")?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target directory")?.into())
}

/// Shows the command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What the command prints, if it exists and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Whether the command exists and succeeds.
pub fn succeeds(line: &str) -> bool {
    output(line).is_some()
}

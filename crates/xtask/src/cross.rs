//! Building the game for another platform with nothing but `rust-src`: the standard library is
//! compiled along with it, which also lets it be made smaller.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{licences, shell};

/// A platform that the game is cross-compiled for.
pub struct Target {
    triple: &'static str,
    /// The cargo profile that it ships with.
    profile: &'static str,
    std_features: &'static str,
    rustflags: &'static str,
}

/// Browsers. A panic carries no message there, which saves a tenth of the download.
pub const WEB: Target = Target {
    triple: "wasm32-unknown-unknown",
    profile: "web",
    std_features: "optimize_for_size",
    rustflags: "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none",
};

/// 64-bit Android phones.
pub const ANDROID: Target =
    Target { triple: "aarch64-linux-android", profile: "android", std_features: "", rustflags: "" };

impl Target {
    /// Builds the game as a dynamic library, with `rustc_arguments` for its final link, and returns
    /// the folder that it is in.
    pub fn build(&self, rustc_arguments: &[String]) -> Result<PathBuf> {
        let mut cargo = self.cargo("rustc --crate-type cdylib")?;
        shell::run(cargo.arg("--").args(rustc_arguments))?;
        Ok(shell::target_dir()?.join(self.triple).join(self.profile))
    }

    /// Lints the code that only this platform compiles.
    pub fn lint(&self) -> Result<()> {
        shell::run(self.cargo("clippy")?.args(["--", "-D", "warnings"]))
    }

    /// The licences of the libraries in its build.
    pub fn licences(&self) -> Result<String> {
        licences::of(&["game"], Some(self.triple))
    }

    fn cargo(&self, subcommand: &str) -> Result<Command> {
        let Self { triple, profile, std_features, rustflags } = self;
        let mut cargo = shell::cargo(&format!(
            "{subcommand} --locked --package game --lib --profile {profile} --target {triple} \
             -Zbuild-std=std,panic_abort -Zbuild-std-features={std_features}"
        ))?;
        let variable =
            format!("CARGO_TARGET_{}_RUSTFLAGS", triple.to_uppercase().replace('-', "_"));
        // `-Zbuild-std` is unstable, and this lets a stable toolchain use it.
        cargo.env("RUSTC_BOOTSTRAP", "1").env(variable, rustflags);
        Ok(cargo)
    }
}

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

/// Browsers. A panic carries no message there, which saves a tenth of the download. The
/// vector instructions are for sweeps, and need Safari 16.4.
pub const WEB: Target = Target {
    triple: "wasm32-unknown-unknown",
    profile: "web",
    std_features: "optimize_for_size",
    rustflags: "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none \
        -Ctarget-feature=+simd128",
};

/// Browsers, while the game is being worked on: a far larger download that links in seconds.
pub const WEB_DEV: Target = Target { profile: "web-dev", ..WEB };

/// 64-bit Android phones.
pub const ANDROID: Target =
    Target { triple: "aarch64-linux-android", profile: "android", std_features: "", rustflags: "" };

/// Desktops that are only linted from elsewhere. Each is built on a system of its own.
pub const OTHER_DESKTOPS: [Target; 2] = [
    Target { triple: "x86_64-pc-windows-msvc", ..ANDROID },
    Target { triple: "aarch64-apple-darwin", ..ANDROID },
];

impl Target {
    /// Builds `package` as a dynamic library, with `rustc_arguments` for its final link, and returns
    /// the folder that it is in.
    pub fn build(&self, package: &str, rustc_arguments: &[String]) -> Result<PathBuf> {
        let mut cargo = self.cargo("rustc --crate-type cdylib", package, self.profile)?;
        shell::run(cargo.arg("--").args(rustc_arguments))?;
        Ok(shell::target_dir()?.join(self.triple).join(self.profile))
    }

    /// Lints the code that only this platform compiles.
    pub fn lint(&self) -> Result<()> {
        // One profile for all, so that their macros and build scripts are compiled once.
        shell::run(self.cargo("clippy", "game", WEB.profile)?.args(["--", "-D", "warnings"]))
    }

    /// The licences of the libraries in its build of `packages`.
    pub fn licences(&self, packages: &[&str]) -> Result<String> {
        licences::of(packages, Some(self.triple))
    }

    fn cargo(&self, subcommand: &str, package: &str, profile: &str) -> Result<Command> {
        let Self { triple, std_features, rustflags, .. } = self;
        let mut cargo = shell::cargo(&format!(
            "{subcommand} --locked --package {package} --lib --profile {profile} \
             --target {triple} -Zbuild-std=std,panic_abort -Zbuild-std-features={std_features}"
        ))?;
        let variable =
            format!("CARGO_TARGET_{}_RUSTFLAGS", triple.to_uppercase().replace('-', "_"));
        // `-Zbuild-std` is unstable, and this lets a stable toolchain use it.
        cargo.env("RUSTC_BOOTSTRAP", "1").env(variable, rustflags);
        Ok(cargo)
    }
}

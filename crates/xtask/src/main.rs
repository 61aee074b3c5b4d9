//! `cargo xtask`: each task sets the machine up for what it needs, then does its job.

mod apk;
#[cfg(test)]
mod architecture;
mod cross;
mod dist;
mod licences;
mod setup;
mod shell;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use setup::needs::{self, Need};
use shell::cargo;

/// Sets up, runs and tests Conic Golf.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// Do not look for missing packages, and install nothing
    #[arg(long, global = true)]
    no_setup: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build the game and play it
    Play {
        /// Passed on to the game
        #[arg(last = true)]
        game_arguments: Vec<String>,
    },
    /// Check formatting and lints, and run every test
    Test {
        /// Only check formatting, test the crates that need no solver or Bevy, and check every level
        #[arg(long)]
        quick: bool,
    },
    /// Build the web app into dist/web
    Web(web::Options),
    /// Play the web app, take a picture of every screen and most levels, and remake the README's
    Screenshots,
    /// Build and check dist/conic-golf.apk
    Apk(apk::Options),
    /// Build this system's desktop archive into dist
    Dist,
}

impl Task {
    fn needs(&self) -> Vec<Need> {
        match self {
            Self::Play { .. } => [needs::BUILD, needs::WINDOW].concat(),
            Self::Test { quick: true } => needs::LINT.to_vec(),
            Self::Test { quick: false } => {
                [needs::BUILD, needs::WINDOW, needs::LINT, needs::TEST, &web::Options::TEST.needs()]
                    .concat()
            }
            Self::Web(options) => options.needs(),
            Self::Screenshots => web::Options::TEST.needs(),
            Self::Apk(options) => options.needs(),
            Self::Dist => [needs::BUILD, dist::NEEDS].concat(),
        }
    }

    fn run(&self, may_install: bool) -> Result<()> {
        match self {
            Self::Play { game_arguments } => {
                shell::run(cargo("run --profile play --")?.args(game_arguments))
            }
            Self::Test { quick: true } => quick_test(),
            Self::Test { quick: false } => test(may_install),
            Self::Web(options) => web::build(options, may_install),
            Self::Screenshots => web::screenshots(may_install),
            Self::Apk(options) => apk::build(options),
            Self::Dist => dist::build(),
        }
    }
}

/// The full test also plays every hole with the solver, audits every puzzle and runs the game.
fn quick_test() -> Result<()> {
    for step in [
        "fmt --all --check",
        "test --locked --lib --tests -p geo-core -p geo-levels -p geo-edit -p geo-draw -p geo-save",
        "run --locked --quiet -p geo-cli -- check levels",
    ] {
        shell::run(&mut cargo(step)?)?;
    }
    Ok(())
}

fn test(may_install: bool) -> Result<()> {
    for step in [
        "fmt --all --check",
        "clippy --workspace --all-targets --locked -- -D warnings",
        "test --workspace --locked",
    ] {
        shell::run(&mut cargo(step)?)?;
    }
    for target in [cross::WEB, cross::ANDROID].iter().chain(&cross::OTHER_DESKTOPS) {
        target.lint()?;
    }
    web::build(&web::Options::TEST, may_install)
}

fn main() -> ExitCode {
    let Arguments { no_setup, task } = Arguments::parse();
    let ready = if no_setup { Ok(()) } else { setup::provide(&task.needs()) };
    match ready.and_then(|()| task.run(!no_setup)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

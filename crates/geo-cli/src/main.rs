//! The level author's tool: plays, checks, solves, audits, draws and packs levels without a window.

mod commands;
mod failure;
mod level;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::output::Output;

/// Plays, checks, solves, audits, draws and packs Conic Golf levels.
#[derive(Parser)]
#[command(name = "conic-golf-cli", version)]
#[command(after_help = "Exit status: 0 fine, 1 a level was refused, 2 bad usage.")]
struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let Cli { json, command } = Cli::parse();
    match command.run(Output { json }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::warn(&failure);
            failure.status()
        }
    }
}

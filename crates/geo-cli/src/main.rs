//! The level author's tool: plays, checks, solves, audits, draws and packs levels without a window.

mod commands;
mod failure;
mod folder;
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
#[command(
    after_help = "A level is a file, a folder, a link, or - for standard input.\nExit status: 0 fine, 1 a level was refused, 2 bad usage."
)]
struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let Cli { json, command } = match Cli::try_parse() {
        Ok(arguments) => arguments,
        // Escape the message: it repeats the argument, which may hold control characters.
        Err(error) if error.use_stderr() => {
            output::warn(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match command.run(Output { json }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::warn(&failure);
            failure.status()
        }
    }
}

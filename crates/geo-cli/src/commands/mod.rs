//! The commands, one to a file. Each builds a report that prints as text or as JSON.

mod audit;
mod check;
mod completions;
mod daily;
mod draw;
mod pack;
mod putt;
mod solve;
mod trace;
mod unpack;

use crate::failure::Failure;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play pulls in order from a hole's tee
    Putt(putt::Args),
    /// Follow one ball of a puzzle from its tee
    Trace(trace::Args),
    /// Validate levels, and replay their proofs
    Check(check::Args),
    /// Find a short route and see whether par is fair, or find constructions from a tray
    Solve(solve::Args),
    /// Search puzzles for wins that bypass their idea, and list the rules that they break
    Audit(audit::Args),
    /// Draw a level and its solution as SVG
    Draw(draw::Args),
    /// Write the daily hole and puzzle of a date
    Daily(daily::Args),
    /// Print the link to a level, or to a folder as a course of holes or a set of puzzles
    Pack(pack::Args),
    /// Print a link's level as RON
    Unpack(unpack::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, output: Output) -> Result<(), Failure> {
        match self {
            Self::Putt(args) => putt::run(args, output),
            Self::Trace(args) => trace::run(args, output),
            Self::Check(args) => check::run(args, output),
            Self::Solve(args) => solve::run(args, output),
            Self::Audit(args) => audit::run(args, output),
            Self::Draw(args) => draw::run(args, output),
            Self::Daily(args) => daily::run(args, output),
            Self::Pack(args) => pack::run(args, output),
            Self::Unpack(args) => unpack::run(args, output),
            Self::Completions(args) => completions::run(args, output),
        }
    }
}

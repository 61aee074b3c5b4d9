//! `completions`: prints a shell's completion script for this tool.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::failure::Failure;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(Args { shell }: Args, output: Output) -> Result<(), Failure> {
    if output.json {
        return Err(Failure::Usage("a completion script has no JSON form".into()));
    }
    let (mut command, mut script) = (Cli::command(), Vec::new());
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    output.print(&String::from_utf8_lossy(&script).trim_end())
}

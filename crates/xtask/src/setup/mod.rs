//! Getting a machine that has only Rust ready for a task.
//!
//! [`needs`] lists the requirements, [`machine`] checks for them, [`plan`] chooses the install
//! commands, and [`provide`] runs them.

mod machine;
pub mod needs;
mod plan;

use std::env;

use anyhow::{Result, bail};

use crate::shell;
use needs::Need;

/// Installs whichever of `needs` are missing, or fails and says how to install them.
pub fn provide(needs: &[Need]) -> Result<()> {
    let find_missing = || plan::missing(needs, env::consts::OS, machine::passes);
    let missing = find_missing();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("This machine lacks:");
    for need in &missing {
        eprintln!("  {}, needed {}", need.name, need.why);
    }

    let installers = machine::installers();
    for step in installers.steps(&missing).iter().filter(|step| step.is_allowed) {
        // Only the result counts: `apt-get update` fails over any one stale source, and the
        // install that follows usually works all the same.
        if let Err(error) = shell::run(&mut shell::command(&step.line)) {
            eprintln!("warning: {error:#}");
        }
    }

    let missing = find_missing();
    if !missing.is_empty() {
        bail!(installers.advice(&missing));
    }
    Ok(())
}

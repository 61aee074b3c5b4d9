//! Why a command stops, and the exit status that says so.

use std::fmt;
use std::process::ExitCode;

/// A command's last word.
#[derive(Debug)]
pub enum Failure {
    /// A level was refused.
    Refused(String),
    /// The command cannot be carried out as it was given.
    Usage(String),
}

impl Failure {
    pub fn status(&self) -> ExitCode {
        match self {
            Self::Refused(_) => ExitCode::from(1),
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Refused(message) | Self::Usage(message)) = self;
        formatter.write_str(message)
    }
}

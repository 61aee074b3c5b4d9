//! Why a command stops, and the exit status that says so.

use std::path::Path;
use std::process::ExitCode;
use std::{fmt, io};

use crate::output::counted;

/// Why a command failed.
#[derive(Debug)]
pub enum Failure {
    /// A level was rejected.
    LevelError(String),
    /// The command cannot be carried out as it was given.
    Usage(String),
}

impl Failure {
    pub fn cannot_write(path: &Path, error: io::Error) -> Self {
        Self::Usage(format!("cannot write {}: {error}", path.display()))
    }

    /// The outcome of a command that has reported on `levels`, and rejected `refused` of them.
    pub fn if_any(refused: usize, levels: usize) -> Result<(), Self> {
        match refused {
            0 => Ok(()),
            _ => {
                Err(Self::LevelError(format!("{refused} of {} refused", counted(levels, "level"))))
            }
        }
    }

    pub fn status(&self) -> ExitCode {
        match self {
            Self::LevelError(_) => ExitCode::from(1),
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::LevelError(message) | Self::Usage(message)) = self;
        formatter.write_str(message)
    }
}

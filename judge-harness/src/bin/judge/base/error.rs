//! The error type and the exit statuses.

use std::io;
use std::path::Path;

/// The exit status. A command that judges several things exits with the highest status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// The solution is at fault.
    Failed = 1,
    /// The command line, a setting or a case is at fault.
    Invalid = 2,
}

/// An error that stops a problem from being judged. Each message gives place, cause and remedy.
#[derive(Clone, Debug)]
pub enum Error {
    /// The solution does not compile, which is the verdict `CE`.
    Compile(String),
    /// The solution is at fault in another way.
    Failed(String),
    /// The command line, a setting, a case or the system is at fault.
    Invalid(String),
}

impl Error {
    /// Returns a function for `map_err` that makes the message "cannot {action} {path}: {error}".
    pub fn io(action: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Invalid(format!("cannot {action} {}: {error}", path.display()))
    }

    /// Returns a function for `map_err` that gives a compile error's text to `convert`, and leaves
    /// any other error unchanged.
    pub fn if_compile(convert: impl FnOnce(String) -> Self) -> impl FnOnce(Self) -> Self {
        |error| match error {
            Self::Compile(message) => convert(message),
            other => other,
        }
    }

    pub fn message(&self) -> &str {
        let (Self::Compile(message) | Self::Failed(message) | Self::Invalid(message)) = self;
        message
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Compile(_) | Self::Failed(_) => Status::Failed,
            Self::Invalid(_) => Status::Invalid,
        }
    }
}

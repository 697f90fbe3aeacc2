//! The ways in which a command ends.

use std::io;
use std::path::Path;

/// The exit status. That of several things is the highest of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// The solution is at fault.
    Failed = 1,
    /// The call, a setting or a case is at fault.
    Invalid = 2,
}

/// What keeps a problem from being judged. Each message gives place, cause and remedy.
#[derive(Clone, Debug)]
pub enum Error {
    /// The solution does not compile, which is the verdict `CE`.
    Compile(String),
    /// The solution is at fault in another way.
    Failed(String),
    Invalid(String),
}

impl Error {
    /// For `map_err`: "cannot {action} {path}: {error}".
    pub fn io(action: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Invalid(format!("cannot {action} {}: {error}", path.display()))
    }

    /// For `map_err`: makes another error of the compiler's words, and passes on any other.
    pub fn if_compile(other: impl FnOnce(String) -> Self) -> impl FnOnce(Self) -> Self {
        |error| if let Self::Compile(errors) = error { other(errors) } else { error }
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

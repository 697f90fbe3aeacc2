//! Finds the user's Python.

use crate::base::error::Error;
use crate::build::tools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// On Windows `python3` may only open the Store, and `py` may be the only one in `PATH`.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

/// Prints the real program and its module path, each on a line. Fails on a Python that is too old.
const QUESTION: &str = "import os, sys; sys.version_info >= (3, 8) or sys.exit(1); \
    path = os.pathsep.join(folder for folder in sys.path if folder); \
    sys.stdout.buffer.write((sys.executable + chr(10) + path).encode())";

/// A Python that starts quickly. A launcher such as pyenv's takes longer than a thousand inputs, so
/// the judge asks it once and then runs the program behind it.
pub struct Interpreter {
    pub program: PathBuf,
    module_path: String,
}

impl Interpreter {
    /// `folder` may choose the version. `label` names the file that needs Python.
    pub fn find(folder: &Path, label: &str) -> Result<Self, Error> {
        let found = tools::find("PYTHON", NAMES, &["-c", QUESTION], folder);
        let answer = found.as_ref().and_then(|tool| tool.answer.split_once('\n'));
        let Some((program, module_path)) = answer else {
            return Err(Error::Invalid(format!(
                "{label} needs Python 3.8 or later; install python3, or set PYTHON to its path"
            )));
        };
        Ok(Self { program: program.into(), module_path: module_path.to_owned() })
    }

    /// The variables for a run with `-S`, which saves the search for installed modules.
    pub fn environment(&self) -> Vec<(OsString, OsString)> {
        let variables = [
            ("PYTHONPATH", self.module_path.as_str()),
            // A set of strings then has the same order in every run.
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            // The driver must be found beside `main.py`, and be compiled only once.
            ("PYTHONSAFEPATH", ""),
            ("PYTHONDONTWRITEBYTECODE", ""),
        ];
        variables.into_iter().map(|(name, value)| (name.into(), value.into())).collect()
    }
}

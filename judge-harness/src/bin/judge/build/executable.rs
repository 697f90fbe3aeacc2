//! Something that the judge can run, whatever it was made from: Rust, C++, Python or a ready program.

use super::program::{Program, Root};
use super::source::{Source, SourceCode};
use super::toolbox::ToolboxUse;
use super::{Compiler, Mode, cache, cpp, relabel};
use crate::base::disk;
use crate::base::error::Error;
use crate::console::shell::quoted;
use crate::os::{self, Lock};
use crate::problem::Problem;
use judge_harness::settings::Settings;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// A [`Source`] with a folder in the cache. It is built in a [`Mode`] when that is first needed.
pub struct Executable<'a> {
    pub(super) compiler: &'a Compiler<'a>,
    code: SourceCode,
    stack_mb: u64,
    /// No other judge uses this folder while the lock is held.
    folder: PathBuf,
    _lock: Lock,
    /// By mode.
    launches: [OnceLock<Result<Launch, Error>>; Mode::COUNT],
}

/// How to start an executable that has been built.
#[derive(Default)]
pub struct Launch {
    pub program: PathBuf,
    /// These come before the arguments of a run.
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    /// The CPU time that an interpreter takes to start and to load the file.
    pub start_up: Duration,
}

impl<'a> Executable<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        problem: &Problem,
        source: impl Into<Source>,
    ) -> Result<Self, Error> {
        let Source { role, mut code } = source.into();
        if let SourceCode::Rust(program) = &mut code {
            // The crate's other files may use the crates that its manifest names.
            program.crates.extend(problem.crates());
            program.crates.sort_by_key(|used| used.name);
            program.crates.dedup();
            program.edition = if program.is_part_of_crate {
                compiler.workspace.edition(problem)?
            } else {
                compiler.workspace.paste_edition(problem)?
            };
        }

        let problem_folder = compiler.cache.join("problems").join(&problem.name);
        let (folder, lock) = lock_free_folder(&problem_folder, &role)?;
        let executable = Self {
            compiler,
            code,
            stack_mb: Settings::read(&problem.manifest()).unwrap_or_default().stack_mb,
            folder,
            _lock: lock,
            launches: Default::default(),
        };
        cache::empty(&executable.scratch())?;
        if let Some(Program { root: Root::Staged(staged), .. }) = executable.rust() {
            let file = executable.root_file();
            let is_current = fs::read(&file).is_ok_and(|old| old == staged.file.source.as_bytes());
            if !is_current {
                disk::write(&file, &staged.file.source)?;
            }
        }
        Ok(executable)
    }

    /// Its program, if it is made from Rust.
    pub(super) fn rust(&self) -> Option<&Program> {
        match &self.code {
            SourceCode::Rust(program) => Some(program),
            _ => None,
        }
    }

    pub fn is_rust(&self) -> bool {
        self.rust().is_some()
    }

    /// Whether it is a LeetCode solution in Python, whose driver takes its arguments as JSON.
    pub fn takes_json(&self) -> bool {
        matches!(&self.code, SourceCode::Python(file) if file.is_called())
    }

    /// Whether a build in [`Mode::Asserting`] has something of the user's to check.
    pub fn has_debug_assert(&self) -> bool {
        self.rust().is_some_and(|program| program.has_debug_assert)
    }

    /// Whether the user's Rust declares a static. That includes the toolbox, if the code uses it.
    pub fn has_statics(&self) -> bool {
        let Some(program) = self.rust() else { return false };
        program.declares_static
            || matches!(&program.toolbox, ToolboxUse::Named(names)
                if self.compiler.toolbox_has_static(names))
    }

    /// The folder for the input and output files of its runs.
    pub fn scratch(&self) -> PathBuf {
        self.folder.join("run")
    }

    /// Writes a file into the scratch folder, and returns its path.
    pub fn save(&self, name: &str, contents: &[u8]) -> Result<PathBuf, Error> {
        let path = self.scratch().join(name);
        overwrite(&path, contents).map_err(Error::io("write", &path))?;
        Ok(path)
    }

    /// The first call for a mode builds it, unless the cache has it. Only Rust has several modes.
    pub fn build(&self, mode: Mode) -> Result<&Launch, Error> {
        let mode = if self.rust().is_some() { mode } else { Mode::Wrapping };
        let built = self.launches[mode as usize].get_or_init(|| self.make(mode));
        built.as_ref().map_err(Error::clone)
    }

    fn make(&self, mode: Mode) -> Result<Launch, Error> {
        let program = match &self.code {
            SourceCode::Python(file) => {
                return file.build(self.compiler.workspace, &self.folder.join("python"));
            }
            SourceCode::Rust(program) => self.compile(program, mode)?,
            SourceCode::Cpp(file) => {
                cpp::build(self.compiler, file, &self.folder.join("cpp"), self.stack_mb)?
            }
            SourceCode::Ready(file) => self.ready_program(file)?,
        };
        Ok(Launch { program, ..Launch::default() })
    }

    fn ready_program(&self, file: &Path) -> Result<PathBuf, Error> {
        if os::lacks_execute_bit(file) {
            let label = self.compiler.workspace.label(file);
            return Err(Error::Invalid(format!(
                "{label} is not executable; allow that with `chmod +x {}`",
                quoted(&label)
            )));
        }
        path::absolute(file).map_err(Error::io("find", file))
    }

    fn compile(&self, program: &Program, mode: Mode) -> Result<PathBuf, Error> {
        let mut flags: Vec<String> =
            mode.stack_flag(self.compiler.host(), self.stack_mb).into_iter().collect();
        if mode == Mode::Checked {
            flags.push(self.compiler.flag("-Cincremental=", &self.folder.join("incremental")));
        }
        let folder = self.folder.join(mode.name());
        let built = self.compiler.build(program, &self.root_file(), &folder, mode, flags);
        built.map_err(Error::if_compile(|errors| program.with_advice(self.relabel(&errors))))
    }

    /// Replaces the places in a compiler's or a panic's message by places in the user's own files.
    pub fn relabel(&self, text: &str) -> String {
        let workspace = self.compiler.workspace;
        let text = text.replace(&format!("{}{MAIN_SEPARATOR_STR}", workspace.root.display()), "");
        let Some(Program { root: Root::Staged(staged), .. }) = self.rust() else { return text };
        let file = workspace.label(&self.root_file());
        // On Windows, a backtrace writes the path with backslashes.
        let text = text.replace(&file.replace('/', MAIN_SEPARATOR_STR), &file);
        relabel::relabel(&text, &file, staged)
    }

    /// Whether `place` is in the user's code, rather than in std or the harness. It is a `file:line`
    /// that [`Self::relabel`] has made relative to the workspace.
    pub fn is_in_users_code(&self, place: &str) -> bool {
        let Some(program) = self.rust() else { return true };
        let is_in_staged_file = match &program.root {
            Root::Staged(staged) => staged.solution.labels().any(|label| place.starts_with(label)),
            Root::InPlace(_) => false,
        };
        let is_in_problems_folder = Path::new(place).starts_with("problems");
        is_in_staged_file || is_in_problems_folder
    }

    /// The file that `rustc` is given.
    pub(super) fn root_file(&self) -> PathBuf {
        match self.rust() {
            Some(Program { root: Root::InPlace(file), .. }) => file.clone(),
            _ => self.folder.join("staged.rs"),
        }
    }
}

impl Drop for Executable<'_> {
    /// Copies of large cases must not stay in the cache.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.scratch());
    }
}

/// Locks the first of `ROLE-0`, `ROLE-1`… that no other judge is using. So no judge waits for another,
/// and the cache grows only with the number of judges that run at once.
fn lock_free_folder(parent: &Path, role: &str) -> Result<(PathBuf, Lock), Error> {
    let mut number = 0;
    loop {
        let folder = parent.join(format!("{role}-{number}"));
        match Lock::if_free(&folder.join("lock")).map_err(Error::io("lock", &folder))? {
            Some(lock) => return Ok((folder, lock)),
            None => number += 1,
        }
    }
}

/// Writes over the old content. That is cheaper than to truncate the file first, or to remove it.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(contents)?;
    file.set_len(contents.len() as u64)
}

//! Something that the judge can run: a solution, a reference, a checker or a generator.

use super::program::{Program, Root, has_word};
use super::{Compiler, Mode, cache, relabel};
use crate::base::disk;
use crate::base::error::Error;
use crate::os::Lock;
use crate::paste::{self, Role};
use crate::problem::Problem;
use judge_harness::settings::Settings;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::OnceLock;

/// A [`Program`] with a folder in the cache. It is compiled in a [`Mode`] when that is first needed.
pub struct Executable<'a> {
    pub(super) compiler: &'a Compiler<'a>,
    pub(super) program: Program,
    stack_mb: u64,
    /// No other judge uses this folder while the lock is held.
    folder: PathBuf,
    _lock: Lock,
    /// By mode.
    binaries: [OnceLock<Result<PathBuf, Error>>; Mode::COUNT],
}

impl<'a> Executable<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        problem: &Problem,
        mut program: Program,
    ) -> Result<Self, Error> {
        // The crate's other files may use the crates that its manifest names.
        program.crates.extend(problem.crates());
        program.crates.sort_by_key(|used| used.name);
        program.crates.dedup();
        if program.is_part_of_crate {
            program.edition = compiler.workspace.edition(problem)?;
        }

        let problem_folder = compiler.cache.join("problems").join(&problem.name);
        let (folder, lock) = lock_free_folder(&problem_folder, program.role)?;
        let executable = Self {
            compiler,
            program,
            stack_mb: Settings::read(&problem.manifest()).unwrap_or_default().stack_mb,
            folder,
            _lock: lock,
            binaries: Default::default(),
        };
        cache::empty(&executable.scratch())?;
        if let Root::Staged(staged) = &executable.program.root {
            let file = executable.root_file();
            let is_current = fs::read(&file).is_ok_and(|old| old == staged.file.source.as_bytes());
            if !is_current {
                disk::write(&file, &staged.file.source)?;
            }
        }
        Ok(executable)
    }

    /// Whether the user's code declares a static. That includes the toolbox, if the code uses it.
    pub fn has_statics(&self) -> bool {
        let toolbox_has_static = || {
            let workspace = self.compiler.workspace;
            let root = workspace.source(&workspace.toolbox().folder.join("src/lib.rs"));
            let toolbox = root.and_then(|root| paste::gather(&root, Role::Root));
            toolbox.is_ok_and(|toolbox| has_word(&toolbox, "static"))
        };
        let uses_toolbox = self.program.links_toolbox && self.program.names_toolbox;
        self.program.declares_static || (uses_toolbox && toolbox_has_static())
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

    /// The path of the binary for this mode. The first call compiles it, unless the cache has it.
    pub fn build(&self, mode: Mode) -> Result<&Path, Error> {
        let built = self.binaries[mode as usize].get_or_init(|| self.compile(mode));
        built.as_deref().map_err(Error::clone)
    }

    fn compile(&self, mode: Mode) -> Result<PathBuf, Error> {
        let mut flags: Vec<String> =
            mode.stack_flag(self.compiler.host(), self.stack_mb).into_iter().collect();
        if mode == Mode::Checked {
            flags.push(self.compiler.flag("-Cincremental=", &self.folder.join("incremental")));
        }
        let folder = self.folder.join(mode.name());
        let built = self.compiler.build(&self.program, &self.root_file(), &folder, mode, flags);
        built.map_err(Error::if_compile(|errors| self.program.with_advice(self.relabel(&errors))))
    }

    /// Replaces the places in a compiler's or a panic's message by places in the user's own files.
    pub fn relabel(&self, text: &str) -> String {
        let workspace = self.compiler.workspace;
        let text = text.replace(&format!("{}{MAIN_SEPARATOR_STR}", workspace.root.display()), "");
        let Root::Staged(staged) = &self.program.root else { return text };
        let file = workspace.label(&self.root_file());
        // On Windows, a backtrace writes the path with backslashes.
        let text = text.replace(&file.replace('/', MAIN_SEPARATOR_STR), &file);
        relabel::relabel(&text, &file, staged)
    }

    /// Whether `place` is in the user's code, rather than in std or the harness. It is a `file:line`
    /// that [`Self::relabel`] has made relative to the workspace.
    pub fn is_in_users_code(&self, place: &str) -> bool {
        let is_in_staged_file = match &self.program.root {
            Root::Staged(staged) => staged.solution.labels().any(|label| place.starts_with(label)),
            Root::InPlace(_) => false,
        };
        let is_in_problems_folder = Path::new(place).starts_with("problems");
        is_in_staged_file || is_in_problems_folder
    }

    /// The file that `rustc` is given.
    pub(super) fn root_file(&self) -> PathBuf {
        match &self.program.root {
            Root::InPlace(file) => file.clone(),
            Root::Staged(_) => self.folder.join("staged.rs"),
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

//! Builds programs by calling `rustc` itself: cargo would read every problem's manifest each time.

mod cache;
mod compiler;
mod crates;
mod identity;
mod mode;
mod program;
mod relabel;
pub mod site_rust;
mod stamp;

pub use compiler::Compiler;
pub use mode::Mode;
pub use program::Program;

use crate::base::disk;
use crate::base::error::Error;
use crate::base::json::Json;
use crate::os::Lock;
use crate::paste::Diagnostic;
use crate::problem::Problem;
use judge_harness::settings::Settings;
use program::Root;
use std::fs::{self, File};
use std::io::Write;
use std::iter::successors;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::OnceLock;

/// One program, built in each mode when that is first needed.
pub struct Builds<'a> {
    pub compiler: &'a Compiler<'a>,
    program: Program,
    stack_mb: u64,
    /// This judge's alone for as long as it holds the lock.
    folder: PathBuf,
    _lock: Lock,
    executables: [OnceLock<Result<PathBuf, Error>>; 3],
}

impl Drop for Builds<'_> {
    /// A large case is not to stay in the cache.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.scratch());
    }
}

impl<'a> Builds<'a> {
    /// Takes the program's first folder in the cache that no other judge is using, so that none
    /// waits for another and the cache grows only with how many run at once.
    pub fn new(
        compiler: &'a Compiler<'a>,
        problem: &Problem,
        mut program: Program,
    ) -> Result<Self, Error> {
        // The crate's other files may use these.
        program.crates.extend(problem.crates());
        program.crates.sort_by_key(|used| used.name);
        program.crates.dedup();
        let mut number = 0;
        let (folder, lock) = loop {
            let folder = compiler
                .cache
                .join("problems")
                .join(&problem.name)
                .join(format!("{}-{number}", program.role));
            match Lock::if_free(&folder.join("lock")).map_err(Error::io("lock", &folder))? {
                Some(lock) => break (folder, lock),
                None => number += 1,
            }
        };
        let stack_mb = Settings::read(&problem.manifest()).unwrap_or_default().stack_mb;
        let executables = Default::default();
        let builds = Self { compiler, program, stack_mb, folder, _lock: lock, executables };
        cache::empty(&builds.scratch())?;
        if let Root::Staged(staged) = &builds.program.root {
            let (file, text) = (builds.root_file(), &staged.file.source);
            if fs::read(&file).ok().is_none_or(|old| old != text.as_bytes()) {
                disk::write(&file, text)?;
            }
        }
        Ok(builds)
    }

    /// A folder for the files of runs.
    pub fn scratch(&self) -> PathBuf {
        self.folder.join("run")
    }

    /// Writes a file for a run. To write over the last one is cheaper than to empty or remove it.
    pub fn save(&self, name: &str, contents: &[u8]) -> Result<PathBuf, Error> {
        let path = self.scratch().join(name);
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        file.and_then(|mut file| file.write_all(contents).and(file.set_len(contents.len() as u64)))
            .map_err(Error::io("write", &path))?;
        Ok(path)
    }

    pub fn executable(&self, mode: Mode) -> Result<&Path, Error> {
        let built = self.executables[mode as usize].get_or_init(|| {
            let mut flags = Vec::from_iter(mode.stack_flag(self.compiler.host(), self.stack_mb));
            if mode == Mode::Checked {
                flags.push(self.compiler.flag("-Cincremental=", &self.folder.join("incremental")));
            }
            let (root, folder) = (self.root_file(), self.folder.join(mode.name()));
            let built = self.compiler.program(&root, &folder, mode, &self.program, flags);
            built.map_err(Error::if_compile(|errors| self.program.explain(self.relabel(&errors))))
        });
        built.as_deref().map_err(Error::clone)
    }

    /// The compiler's errors and warnings. It looks for dead code only under a `#[warn]`.
    pub fn findings(&self) -> Result<Vec<Diagnostic>, Error> {
        let file = self.root_file();
        let file = self.compiler.workspace.label(&file);
        let finding = |said: &Json| {
            let is_here = |span: &&Json| span.get("file_name").text() == file;
            let bytes =
                |span: &Json| Some(span.get("byte_start").count()?..span.get("byte_end").count()?);
            let spans = said.get("spans").items().iter().filter(is_here);
            let spans = Vec::from_iter(spans.filter(|span| span.get("is_primary").is_true()));
            let calls = successors(spans.first().copied(), |span| {
                Some(span.get("expansion").get("span")).filter(|call| bytes(call).is_some())
            });
            Diagnostic {
                is_error: said.get("level").text() == "error",
                code: said.get("code").get("code").text().to_owned(),
                message: said.get("message").text().to_owned(),
                call: calls.last().filter(is_here).and_then(bytes).map(|call| call.start),
                spans: spans.into_iter().filter_map(bytes).collect(),
            }
        };
        Ok(self.analyse(&["--cap-lints=warn"])?.iter().map(finding).collect())
    }

    /// What is too new for the site, in the words of a compiler from [`site_rust::find`].
    pub fn novelties(&self) -> Result<Vec<String>, Error> {
        let is_clippy = self.compiler.is_clippy;
        let lints = ["-Aclippy::all", "--cap-lints=warn", "--force-warn", site_rust::LINT];
        let mut novelties = Vec::new();
        for said in self.analyse(if is_clippy { &lints } else { &[] })? {
            let (is_error, words) =
                (said.get("level").text() == "error", said.get("rendered").text());
            if is_error && is_clippy {
                return Err(Error::Invalid(self.relabel(words)));
            } else if is_error || said.get("code").get("code").text() == site_rust::LINT {
                novelties.extend(said.get("spans").items().first().map(|_| self.relabel(words)));
            }
        }
        Ok(novelties)
    }

    fn analyse(&self, flags: &[&str]) -> Result<Vec<Json>, Error> {
        self.compiler.analyse(&self.root_file(), &self.scratch(), &self.program, flags)
    }

    /// Makes the places in the words of the compiler, or of a panic, the user's own.
    pub fn relabel(&self, text: &str) -> String {
        let workspace = self.compiler.workspace;
        let text = text.replace(&format!("{}{MAIN_SEPARATOR_STR}", workspace.root.display()), "");
        match &self.program.root {
            Root::InPlace(_) => text,
            Root::Staged(staged) => {
                // A backtrace spells it in the system's own way.
                let file = workspace.label(&self.root_file());
                let text = text.replace(&file.replace('/', MAIN_SEPARATOR_STR), &file);
                relabel::relabel(&text, &file, staged)
            }
        }
    }

    /// Whether a relabelled place is in code that the user wrote, and not in std or the harness.
    pub fn is_users(&self, place: &str) -> bool {
        Path::new(place).starts_with("problems")
            || matches!(&self.program.root, Root::Staged(staged) if staged.solution.labels().any(|label| place.starts_with(label)))
    }

    fn root_file(&self) -> PathBuf {
        match &self.program.root {
            Root::InPlace(file) => file.clone(),
            Root::Staged(_) => self.folder.join("staged.rs"),
        }
    }
}

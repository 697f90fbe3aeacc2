//! Throwaway workspaces.

use super::fixtures::sections;
use super::{Output, checkout, files_below, package, rustc_name};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

/// Holds the sandboxes, and the caches that they share.
pub(super) const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A workspace with no problems, removed when dropped. Its path has a space and Chinese in it.
pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// Makes a workspace that uses the shared cache.
    pub fn new() -> Self {
        Self::with_empty_cache().with_shared_cache()
    }

    /// Makes a workspace with an empty cache. Its first build compiles the judge's library.
    pub fn with_empty_cache() -> Self {
        let sandbox = Self::bare();
        symlink(package(), sandbox.root.join("judge-harness")).unwrap();
        let toolbox = package().join("template/problems/toolbox");
        for file in files_below(&toolbox, &[]) {
            let path = format!("problems/toolbox/{}", file.trim_end_matches(".in"));
            sandbox.write(&path, fs::read(toolbox.join(file)).unwrap());
        }
        sandbox
    }

    /// Makes a folder that is not a workspace yet.
    pub fn bare() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("沙盒 {}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let root = Path::new(SCRATCH).join(name);
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(root.join("target")).unwrap();
        Self { root: root.canonicalize().unwrap() }
    }

    /// Replaces a text that must be in a problem's `src/main.rs`.
    pub fn change(&self, problem: &str, old: &str, new: &str) -> &Self {
        let path = format!("problems/{problem}/src/main.rs");
        assert!(self.read(&path).contains(old), "{old:?} is not in {path}");
        self.write(&path, self.read(&path).replace(old, new))
    }

    /// Lists the files outside the cache, the library, the toolbox and the history.
    pub fn files(&self) -> Vec<String> {
        let history = [".judge/history", ".judge/.gitattributes"];
        let mut files = files_below(&self.root, &["target", "judge-harness", "problems/toolbox"]);
        files.retain(|file| !history.contains(&file.as_str()));
        files
    }

    /// Runs cargo here, in a workspace with the checkout's own manifest.
    ///
    /// All sandboxes share one target folder, so that cargo builds the library only once.
    pub fn cargo(&self, line: &str) -> Output {
        static TARGET_FOLDER: Mutex<()> = Mutex::new(());
        let _lock = TARGET_FOLDER.lock().unwrap_or_else(PoisonError::into_inner);

        // Cargo goes by dates. Without new ones it could reuse another sandbox's crate of this name.
        // A file that is as shipped gets the template's date, so that the toolbox is built only once.
        let problems = self.root.join("problems");
        for file in files_below(&problems, &[]) {
            let shipped = package().join("template/problems").join(&file);
            let file = problems.join(file);
            let date = if fs::read(&shipped).ok() == Some(fs::read(&file).unwrap()) {
                fs::metadata(shipped).unwrap().modified().unwrap()
            } else {
                SystemTime::now()
            };
            File::open(file).unwrap().set_modified(date).unwrap();
        }
        for file in ["Cargo.toml", "Cargo.lock"] {
            fs::copy(checkout().join(file), self.root.join(file)).unwrap();
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split_whitespace());
        cargo.args(["--config=profile.test.opt-level=0", "--config=profile.test.debug=false"]);
        cargo.env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("cargo"));
        cargo.env("CARGO_INCREMENTAL", "0");
        Output::of(cargo.current_dir(&self.root), "")
    }

    /// Copies a folder of the checkout.
    pub fn copy(&self, folder: &str) -> &Self {
        let original = checkout().join(folder);
        for file in files_below(&original, &[]) {
            self.write(&format!("{folder}/{file}"), fs::read(original.join(file)).unwrap());
        }
        self
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes the files in a text, each of which follows a line `//- PATH`. Also gives the problem
    /// `one` an empty manifest.
    pub fn unpack(&self, files: &str) -> &Self {
        for section in sections(files) {
            self.write(section.heading, section.body);
        }
        self.settings("one", "")
    }

    /// Puts a shell script in the sandbox's `bin/`.
    pub fn script(&self, name: &str, body: &str) -> &Self {
        let path = format!("bin/{name}");
        self.write(&path, format!("#!/bin/sh\n{body}"));
        fs::set_permissions(self.root.join(path), Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// Requires that `source` compiles with no warning, by the compiler that `RUSTC` names.
    pub fn compiles_cleanly(&self, source: &str, edition: &str) {
        self.write("paste.rs", source);
        let mut rustc = Command::new(rustc_name());
        rustc.args(["paste.rs", "-Dwarnings", "--emit=metadata", "--edition", edition]);
        Output::of(rustc.current_dir(&self.root), "").exits(0);
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn problem(&self, name: &str, main: &str) -> &Self {
        self.write(&format!("problems/{name}/src/main.rs"), main).settings(name, "")
    }

    /// Writes a problem named `one`, whose `fn f(n: i32) -> i32` has `body` on line 4.
    pub fn function(&self, body: &str) -> &Self {
        let function = format!("    pub fn f(n: i32) -> i32 {{\n        {body}\n    }}");
        let binding = "judge_harness::judge!(Solution::f(n: i32) -> i32);";
        self.problem(
            "one",
            &format!("struct Solution;\nimpl Solution {{\n{function}\n}}\n{binding}\n"),
        )
    }

    pub fn settings(&self, problem: &str, lines: &str) -> &Self {
        self.write(
            &format!("problems/{problem}/Cargo.toml"),
            format!("[package.metadata.judge]\n{lines}"),
        )
    }

    pub fn case(
        &self,
        problem: &str,
        name: &str,
        input: impl AsRef<[u8]>,
        expected: impl AsRef<[u8]>,
    ) -> &Self {
        self.write(&format!("testdata/{problem}/{name}.in"), input);
        self.write(&format!("testdata/{problem}/{name}.out"), expected)
    }

    /// Prepares the judge to run in `folder`, with the words of `line` as its arguments.
    pub fn command(&self, folder: &str, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command.args(line.split_whitespace()).current_dir(self.root.join(folder));
        command.env_remove("RUST_BACKTRACE");
        // No test may reach the real site. `fetch` refuses this value before it makes a request.
        command.env("JUDGE_LEETCODE_URL", "no site in tests");
        command
    }

    /// Works like `command`, but puts the sandbox's scripts first in `PATH`.
    pub fn with_scripts(&self, folder: &str, line: &str) -> Command {
        let mut command = self.command(folder, line);
        let path = std::env::var("PATH").unwrap();
        command.env("PATH", format!("{}/bin:{path}", self.root.display()));
        command
    }

    pub fn judge(&self, line: &str) -> Output {
        Output::of(&mut self.command("", line), "")
    }

    pub fn judge_with_stdin(&self, line: &str, stdin: &str) -> Output {
        Output::of(&mut self.command("", line), stdin)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

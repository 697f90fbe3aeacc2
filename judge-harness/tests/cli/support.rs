//! Throwaway workspaces, and what the judge prints in them.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

pub const PUZZLE: &str = "0773-sliding-puzzle";
pub const SNAKES: &str = "0909-snakes-and-ladders";
pub const BOX: &str = "1263-minimum-moves-to-move-a-box-to-their-target-location";
pub const HIDDEN_GRID: &str = "1778-shortest-path-in-a-hidden-grid";
pub const MAZE: &str = "maze-min-steps";
pub const FIVE: [&str; 5] = [PUZZLE, SNAKES, BOX, HIDDEN_GRID, MAZE];

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A source file of one of the five problems.
pub fn shipped(problem: &str, file: &str) -> String {
    fs::read_to_string(checkout().join("problems").join(problem).join("src").join(file)).unwrap()
}

/// A statement and a finished solution in one text, from `tests/shapes/`.
pub fn shape(name: &str) -> String {
    fs::read_to_string(checkout().join(format!("judge-harness/tests/shapes/{name}.txt"))).unwrap()
}

/// The files' paths from `root`, in order, but for those in the folders that are `left_out`.
pub fn files_below(root: &Path, left_out: &[&str]) -> Vec<String> {
    let (mut folders, mut files) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.strip_prefix(root).unwrap().display().to_string() {
                name if left_out.contains(&&*name) => {}
                _ if path.is_dir() => folders.push(path),
                name => files.push(name),
            }
        }
    }
    files.sort();
    files
}

/// A workspace with no problems, removed when dropped. Its path has a space and Chinese in it.
pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::with_own_cache().with_shared_cache()
    }

    pub fn with_own_cache() -> Self {
        let sandbox = Self::bare();
        symlink(checkout().join("judge-harness"), sandbox.root.join("judge-harness")).unwrap();
        sandbox.copy("problems/toolbox");
        sandbox
    }

    /// A folder that is no workspace yet.
    pub fn bare() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("沙盒 {}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(root.join("target")).unwrap();
        Self { root: root.canonicalize().unwrap() }
    }

    /// Spares a test the build of the library, and keeps several judges at work in one cache.
    pub fn with_shared_cache(self) -> Self {
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        fs::create_dir_all(&cache).unwrap();
        symlink(cache, self.root.join("target/judge")).unwrap();
        self
    }

    /// Has one of the five problems, with its cases.
    pub fn with(problem: &str) -> Self {
        let sandbox = Self::new();
        sandbox.copy(&format!("problems/{problem}")).copy(&format!("testdata/{problem}"));
        sandbox
    }

    /// Has one of the five problems, with no cases.
    pub fn with_crate(problem: &str) -> Self {
        let sandbox = Self::new();
        sandbox.copy(&format!("problems/{problem}"));
        sandbox
    }

    /// Has the problem that `judge new` makes of a shape, under the shape's name.
    pub fn with_shape(name: &str) -> Self {
        let sandbox = Self::new();
        sandbox.judge_with_stdin(&format!("new {name}"), &shape(name)).exits(0);
        sandbox
    }

    /// Replaces a text that must be in a problem's `src/main.rs`.
    pub fn change(&self, problem: &str, old: &str, new: &str) -> &Self {
        let path = format!("problems/{problem}/src/main.rs");
        assert!(self.read(&path).contains(old), "{old:?} is not in {path}");
        self.write(&path, self.read(&path).replace(old, new))
    }

    /// Every file outside the cache and the two shared packages.
    pub fn files(&self) -> Vec<String> {
        files_below(&self.root, &["target", "judge-harness", "problems/toolbox"])
    }

    /// Runs cargo here, in a workspace with the checkout's own manifest.
    pub fn cargo(&self, line: &str) -> Output {
        for file in ["Cargo.toml", "Cargo.lock"] {
            fs::copy(checkout().join(file), self.root.join(file)).unwrap();
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split_whitespace()).env("CARGO_TARGET_DIR", self.root.join("target"));
        cargo.args(["--config=profile.test.opt-level=0", "--config=profile.test.debug=false"]);
        Output::of(cargo.current_dir(&self.root), "")
    }

    /// Copies a folder of the checkout.
    pub fn copy(&self, folder: &str) -> &Self {
        for entry in fs::read_dir(checkout().join(folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().display());
            match fs::read(entry.path()) {
                Ok(bytes) => self.write(&path, bytes),
                Err(_) => self.copy(&path),
            };
        }
        self
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes the files of a text in which each follows a line `//- path`, for the problem `one`.
    pub fn unpack(&self, files: &str) -> &Self {
        for (path, text) in files.split("//- ").filter_map(|file| file.split_once('\n')) {
            self.write(path, text);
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
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["paste.rs", "-Dwarnings", "--emit=metadata", "--edition", edition]);
        Output::of(rustc.current_dir(&self.root), "").exits(0);
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn problem(&self, name: &str, main: &str) -> &Self {
        self.write(&format!("problems/{name}/src/main.rs"), main).settings(name, "")
    }

    /// A problem named `one`, whose `fn f(n: i32) -> i32` has `body` on line 4.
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

    /// The judge, to be run in `folder` with the words of `line` for arguments.
    pub fn command(&self, folder: &str, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command.args(line.split_whitespace()).current_dir(self.root.join(folder));
        command
    }

    /// As `command`, with the sandbox's scripts before all other programs.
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

pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn of(command: &mut Command, stdin: &str) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        self.require(
            self.status == Some(status),
            &format!("exit status {status}, not {:?}", self.status),
        );
        self
    }

    /// Requires `text` on stdout.
    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        self.require(self.stdout.contains(text), &format!("{text:?} on stdout"));
        self
    }

    /// Requires `text` on stderr.
    #[track_caller]
    pub fn notes(self, text: &str) -> Self {
        self.require(self.stderr.contains(text), &format!("{text:?} on stderr"));
        self
    }

    /// Requires `text`, and nothing else, on stdout.
    #[track_caller]
    pub fn answers(self, text: &str) -> Self {
        self.require(self.stdout == text, &format!("just {text:?} on stdout"));
        self
    }

    /// Requires these verdicts, with spaces between them, in the lines of `--json`.
    #[track_caller]
    pub fn verdicts(self, verdicts: &str) -> Self {
        self.require(self.field("verdict").join(" ") == verdicts, verdicts);
        self
    }

    /// The value of `key` in each line of `--json`, for a value with no comma.
    pub fn field(&self, key: &str) -> Vec<&str> {
        let key = format!("\"{key}\":");
        let values = self
            .stdout
            .lines()
            .filter_map(|line| line.split_once(&key)?.1.split([',', '}']).next());
        values.map(|value| value.trim_matches('"')).collect()
    }

    #[track_caller]
    fn require(&self, holds: bool, wanted: &str) {
        assert!(holds, "wanted {wanted}\n--- stdout\n{}\n--- stderr\n{}", self.stdout, self.stderr);
    }
}

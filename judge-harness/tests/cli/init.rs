//! Tests of `judge init`, and of a workspace whose copy of the library differs from the judge's.

use crate::support::fixtures::shape;
use crate::support::{Output, Sandbox, files_below};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

const MISMATCH: &str = "the library in judge-harness/ is not this judge's";

fn initialised() -> Sandbox {
    let sandbox = Sandbox::bare().with_shared_cache();
    sandbox.judge("init .").exits(0).shows("made the workspace .");
    sandbox
}

#[test]
fn a_new_workspace_works_with_no_crate_from_outside() {
    let sandbox = initialised();
    sandbox.judge("list").exits(0).answers("");
    sandbox.judge_with_stdin("new 7-init", &shape("in-place")).exits(0);
    assert_eq!(sandbox.judge("test 7").exits(0).shows("AC  0007-init").stderr, "");
    sandbox.judge("flatten 7").exits(0).shows("impl Solution");

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--all-targets"]).env("CARGO_TARGET_DIR", "target");
    Output::of(cargo.current_dir(&sandbox.root), "").exits(0);
    let lock = sandbox.read("Cargo.lock");
    let packages: Vec<&str> =
        lock.lines().filter_map(|line| line.strip_prefix("name = ")).collect();
    assert_eq!(packages, ["\"judge-harness\"", "\"p0007-init\"", "\"toolbox\""]);
    let mode = fs::metadata(sandbox.root.join("scripts/flatten")).unwrap().permissions().mode();
    assert_eq!(mode & 0o100, 0o100, "the owner must be able to run the script");
    let version = concat!("\nversion = \"", env!("CARGO_PKG_VERSION"), "\"\n");
    assert!(sandbox.read("judge-harness/Cargo.toml").contains(version));
}

#[test]
fn keeps_every_file_that_is_there() {
    let sandbox = Sandbox::bare();
    let mine = ["a b/README.md", "a b/problems/toolbox/src/lib.rs", "a b/notes.txt"];
    for path in mine {
        sandbox.write(path, "mine");
    }
    symlink("nowhere", sandbox.root.join("a b/.gitignore")).unwrap();
    let init = || Output::of(sandbox.command("", "init").arg("a b"), "").exits(0);
    init().shows("kept as they were: README.md, .gitignore, problems/toolbox\n").shows("cd 'a b'");
    assert_eq!(mine.map(|path| sandbox.read(path)), ["mine"; 3]);
    assert_eq!(files_below(&sandbox.root.join("a b/problems"), &[]), ["toolbox/src/lib.rs"]);
    assert!(!sandbox.root.join("a b/nowhere").exists());
    init().shows("is a workspace already");
}

#[rstest]
#[case("other/Cargo.toml", "init other", "has the Cargo.toml of another project")]
#[case("file", "init file", "is not a folder")]
#[case("late/testdata", "init late", "cannot make testdata")]
#[case("w/problems/x", "init w/problems/1-two-sum", "make a problem with `judge new`")]
#[case("x", "init", "needs a DIR")]
#[case("x", "init a b", "quote one that has spaces")]
#[case("w/problems/x", "init w --update", "is the judge's own source")]
fn a_refusal_leaves_nothing(#[case] file: &str, #[case] line: &str, #[case] message: &str) {
    let sandbox = Sandbox::bare();
    sandbox.write(file, "[package]").write("w/judge-harness/tests/x", "");
    let before = sandbox.files();
    sandbox.judge(line).exits(2).notes(message);
    assert_eq!(sandbox.files(), before);
}

#[test]
fn another_library_is_never_built_against_and_can_be_replaced() {
    let sandbox = initialised();
    let library = "judge-harness/src/lib.rs";
    let own = sandbox.read(library);
    sandbox.function("n").case("one", "a", "1", "1");
    sandbox.write(library, format!("\u{FEFF}{}", own.replace('\n', "\r\n")));
    assert_eq!(sandbox.judge("test").exits(0).stderr, "");
    sandbox.judge("init --update").exits(0).shows("up to date");

    sandbox.write(library, "compile_error!(\"mine\");");
    sandbox.judge("test").exits(0).notes(MISMATCH).notes("`judge init --update`");
    sandbox.judge("flatten one").exits(0).notes(MISMATCH);
    Output::of(&mut sandbox.command("problems", "init --update"), "").exits(0);
    assert_eq!(sandbox.read(".judge-harness-old-1/src/lib.rs"), "compile_error!(\"mine\");");
    assert_eq!(sandbox.read(library), own);
    assert_eq!(sandbox.judge("test").exits(0).stderr, "");
}

#[test]
fn hints_name_the_judge_as_it_was_installed() {
    let sandbox = Sandbox::new();
    sandbox.judge("new a --stdio").shows("\n  cargo judge test a\n");
    fs::create_dir(sandbox.root.join("bin")).unwrap();
    symlink(env!("CARGO_BIN_EXE_judge"), sandbox.root.join("bin/judge")).unwrap();
    Output::of(&mut sandbox.with_scripts("", "new b --stdio"), "").shows("\n  judge test b\n");
}

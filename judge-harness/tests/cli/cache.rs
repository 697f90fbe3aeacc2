//! Tests that the cache avoids needless builds, and never serves a stale one.

use crate::support::running::eventually;
use crate::support::{Output, Sandbox, files_below, rustc_name};
use std::fs::{self, File};
use std::process::Command;
use std::thread;
use std::time::{Duration, SystemTime};

/// A script that stands in for the compiler.
///
/// It adds a line to the file `log` for each build. Its version includes the text of the file
/// `edition`, so a test can make it look like another compiler.
#[derive(Default)]
struct Wrapper {
    /// Flags that follow the judge's own.
    extra_flags: &'static str,
    /// Shell commands that run after each build.
    after_build: &'static str,
}

impl Wrapper {
    /// Prepares `judge run PROBLEM` with this script as its compiler.
    fn run(&self, sandbox: &Sandbox, problem: &str) -> Command {
        let Self { extra_flags, after_build } = self;
        let script = format!(
            r#"if [ "$1" = -vV ]; then
                   "$REAL_RUSTC" -vV
                   cat edition 2>/dev/null
                   exit 0
               fi
               echo >> log
               "$REAL_RUSTC" "$@" {extra_flags} || exit
               {after_build}"#
        );
        let mut command = sandbox.script("rustc", &script).command("problems", "run");
        command.arg(problem).env("RUSTC", "../bin/rustc").env("REAL_RUSTC", rustc_name());
        command
    }
}

/// Returns a program that prints the expression `value`.
fn printing(value: &str) -> String {
    format!("fn main() {{ println!(\"{{:?}}\", {value}) }}")
}

#[test]
fn rebuilds_only_when_a_source_or_the_compiler_changes() {
    let sandbox = Sandbox::with_empty_cache();
    // This test builds the library twice, which takes far less time without optimisation.
    let wrapper = Wrapper { extra_flags: "-Copt-level=0", ..Wrapper::default() };
    let run = |answer: &str, builds: usize| {
        sandbox.write("log", "");
        Output::of(&mut wrapper.run(&sandbox, "one"), "").answers(answer);
        assert_eq!(sandbox.read("log").len(), builds, "builds for {answer}");
    };

    sandbox.problem("one", "mod part; fn main() { println!(\"{}\", part::A + toolbox::B) }");
    sandbox.write("problems/one/src/part.rs", "pub const A: u8 = 1;");
    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = 10;");
    run("11\n", 3);
    run("11\n", 0);

    // This edit keeps the length and the date of the file.
    let part = sandbox.root.join("problems/one/src/part.rs");
    let date = fs::metadata(&part).unwrap().modified().unwrap();
    fs::write(&part, "pub const A: u8 = 2;").unwrap();
    File::options().append(true).open(&part).unwrap().set_modified(date).unwrap();
    run("12\n", 1);

    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = 20;");
    run("22\n", 2);
    sandbox.write("edition", "another");
    run("22\n", 3);

    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = -1;");
    Output::of(&mut wrapper.run(&sandbox, "one"), "")
        .exits(1)
        .notes("problems/toolbox/src/lib.rs:1:");
    sandbox.problem("one", &printing("7"));
    // Nothing names the toolbox now, so it is not built.
    run("7\n", 1);
}

#[test]
fn rebuilds_when_a_variable_that_the_build_reads_changes() {
    let sandbox = Sandbox::new();
    sandbox.problem("variable", &printing("option_env!(\"ONLINE_JUDGE\")"));
    sandbox.judge("run variable").answers("None\n");
    Output::of(sandbox.command("", "run variable").env("ONLINE_JUDGE", "1"), "")
        .answers("Some(\"1\")\n");
}

#[test]
fn a_save_during_the_build_is_not_lost() {
    let sandbox = Sandbox::new();
    // The file is moved into place during the build, so its date is older than the build.
    sandbox.write("next.rs", printing("2")).problem("saved", &printing("1"));
    let save = "case $* in *problems/saved*) mv next.rs problems/saved/src/main.rs; esac";
    let wrapper = Wrapper { after_build: save, ..Wrapper::default() };
    Output::of(&mut wrapper.run(&sandbox, "saved"), "").answers("1\n");
    sandbox.judge("run saved").answers("2\n");
}

#[test]
fn a_kill_in_the_middle_of_a_build_leaves_nothing_that_is_used() {
    let sandbox = Sandbox::new();
    sandbox.problem("killed", &printing("1")).judge("run killed").answers("1\n");
    sandbox.problem("killed", &printing("2"));
    let hang = "case $* in *problems/killed*) touch built; exec sleep 600; esac";
    let wrapper = Wrapper { after_build: hang, ..Wrapper::default() };
    let mut judge = wrapper.run(&sandbox, "killed").spawn().unwrap();
    eventually("the compiler is done", || sandbox.root.join("built").exists());
    judge.kill().unwrap();
    judge.wait().unwrap();
    sandbox.problem("killed", &printing("1")).judge("run killed").answers("1\n");
}

#[test]
fn grows_neither_with_edits_nor_with_compilers_that_are_out_of_use() {
    let sandbox = Sandbox::with_own_cache();
    for (folder, days) in [("old", 15), ("recent", 13)] {
        let mark = format!("target/judge/{folder}/used");
        let date = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        File::open(sandbox.write(&mark, "").root.join(mark)).unwrap().set_modified(date).unwrap();
    }
    let mut counts = Vec::new();
    for edit in 1..=6 {
        sandbox.problem("one", &printing(&edit.to_string())).judge("run one").exits(0);
        counts.push(files_below(&sandbox.root.join("target"), &[]).len());
    }
    // The compiler keeps the incremental files of its last two builds.
    assert!(counts[2..].iter().all(|&count| count <= counts[1]), "{counts:?}");
    let is_kept = |folder| sandbox.root.join("target/judge").join(folder).exists();
    assert!(!is_kept("old"));
    assert!(is_kept("recent"));
}

#[test]
fn judges_that_run_at_the_same_time_keep_their_solutions_apart() {
    let sandbox = &Sandbox::new();
    sandbox.function("n");
    thread::scope(|scope| {
        for factor in 2..6 {
            scope.spawn(move || {
                sandbox.write(
                    &format!("{factor}.rs"),
                    format!("impl Solution {{ fn f(n: i32) -> i32 {{ {factor} * n }} }}"),
                );
                sandbox
                    .judge_with_stdin(&format!("run one --solution {factor}.rs"), "1")
                    .answers(&format!("{factor}\n"));
            });
        }
    });
}

#[test]
fn an_overflow_in_std_keeps_its_line_when_the_workspace_has_moved() {
    // The two workspaces share one cache.
    for sandbox in [Sandbox::new(), Sandbox::new()] {
        let main = "struct Solution;\nimpl Solution { pub fn f(n: i32) -> i32 { n.pow(9) } }";
        sandbox.problem("moved", &format!("{main}\njudge_harness::judge!(Solution::f);"));
        sandbox.judge_with_stdin("run moved", "99").notes("problems/moved/src/main.rs:2:");
    }
}

#[test]
fn a_crate_is_built_in_its_own_edition_and_its_paste_in_the_sites() {
    let sandbox = Sandbox::new();
    // `gen` is a keyword from edition 2024 on.
    sandbox.function("let gen = n; gen").case("one", "a", "1", "1");
    sandbox.write("problems/one/Cargo.toml", "[package]\nedition.workspace = true");
    sandbox.write("Cargo.toml", "[workspace.package]\nedition = '2021'");
    sandbox.judge("test one").exits(0);
    sandbox.judge("flatten one").exits(1).notes("problems/one has edition 2021, but the site");
    sandbox.write("Cargo.toml", "[workspace.package]\nedition = '2024'");
    sandbox.judge("test one").exits(1);
}

#[test]
#[ignore = "fetches a crate"]
fn a_crate_of_the_site_builds_whatever_cargo_is_set_to() {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.problem("one", &printing("itertools::max([1, 2])"));
    let mut judge = sandbox.command("", "run one");
    judge.env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown");
    judge.env("CARGO_BUILD_BUILD_DIR", sandbox.root.join("elsewhere"));
    judge.env("CARGO_PROFILE_RELEASE_LTO", "true").env("RUSTFLAGS", "-Cpanic=abort");
    Output::of(&mut judge, "").answers("Some(2)\n");
}

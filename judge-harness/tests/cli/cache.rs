//! The cache saves builds, and is never stale.

use crate::support::{Output, Sandbox};
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::thread;

#[test]
fn rebuilds_just_when_a_source_changes() {
    let sandbox = Sandbox::with_own_cache();
    let log = sandbox.root.join("log");
    let rustc = "#!/bin/sh\n[ \"$1\" = -vV ] || echo >> log\nexec \"$REAL_RUSTC\" \"$@\"\n";
    sandbox.write("rustc", rustc).write("log", "");
    fs::set_permissions(sandbox.root.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = |answer: &str, builds: u64| {
        let before = fs::metadata(&log).unwrap().len();
        let mut command = sandbox.command("problems", "run one");
        command
            .env("RUSTC", "../rustc")
            .env("REAL_RUSTC", std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        Output::of(&mut command, "").answers(answer);
        assert_eq!(fs::metadata(&log).unwrap().len() - before, builds, "builds for {answer}");
    };

    sandbox.problem("one", "mod part; fn main() { println!(\"{}\", part::A + toolbox::B) }");
    sandbox.write("problems/one/src/part.rs", "pub const A: u8 = 1;");
    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = 10;");
    run("11\n", 3);
    run("11\n", 0);

    // The same length and the same date.
    let part = sandbox.root.join("problems/one/src/part.rs");
    let date = fs::metadata(&part).unwrap().modified().unwrap();
    fs::write(&part, "pub const A: u8 = 2;").unwrap();
    File::options().append(true).open(&part).unwrap().set_modified(date).unwrap();
    run("12\n", 1);

    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = 20;");
    run("22\n", 2);

    sandbox.write("problems/toolbox/src/lib.rs", "pub const B: u8 = -1;");
    sandbox.judge("run one").exits(1).notes("problems/toolbox/src/lib.rs:1:");
    sandbox
        .problem("one", "fn main() { println!(\"no toolbox\") }")
        .judge("run one")
        .answers("no toolbox\n");
}

#[test]
fn judges_at_work_together_keep_their_solutions_apart() {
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
    // Both have one cache.
    for sandbox in [Sandbox::new(), Sandbox::new()] {
        let main = "struct Solution;\nimpl Solution { pub fn f(n: i32) -> i32 { n.pow(9) } }";
        sandbox.problem("moved", &format!("{main}\njudge_harness::judge!(Solution::f);"));
        sandbox.judge_with_stdin("run moved", "99").notes("problems/moved/src/main.rs:2:");
    }
}

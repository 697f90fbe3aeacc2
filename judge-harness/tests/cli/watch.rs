//! Tests of `judge test --watch` and `--copy`.

use crate::support::running::{Running, eventually};
use crate::support::{Output, Sandbox};
use std::fs;

/// Makes the problems `one` and `two`, which both pass. The file `clipboard` stands for the clipboard.
fn two_problems() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("two", "fn main() { print!(\"2\") }").case("two", "a", "", "2");
    sandbox.function("n").case("one", "a", "1", "1").script("pbcopy", "exec /bin/cat > clipboard");
    sandbox
}

#[test]
fn each_kind_of_save_starts_a_run() {
    let sandbox = two_problems();
    let watch = Running::start(sandbox.with_scripts("problems/two", "test --watch"));
    watch.until("AC  two");
    sandbox.write("testdata/one/a.out", "7");
    watch.until("WA  one");

    // Some editors save by writing a new file and renaming it.
    let main = sandbox.root.join("problems/one/src/main.rs");
    let new = main.with_extension("rs~");
    fs::write(&new, fs::read_to_string(&main).unwrap().replace("  n\n", "  7\n")).unwrap();
    fs::rename(new, main).unwrap();
    watch.until("AC  one");
    // The text stays the same, because other tests share the build of the toolbox.
    sandbox.write("problems/toolbox/src/grid.rs", sandbox.read("problems/toolbox/src/grid.rs"));
    watch.until("AC  one");

    sandbox.judge("new three --stdio").exits(0);
    sandbox.case("three", "deep/a", "3", "3");
    watch.until("AC  three");
    fs::remove_dir_all(sandbox.root.join("problems/three")).unwrap();
    watch.until("problems/three/src/main.rs is not there");
}

#[test]
fn a_save_ends_a_slow_run_and_only_what_is_named_is_watched() {
    let sandbox = two_problems();
    let mark = sandbox.root.join("started");
    let body = format!("std::fs::write({mark:?}, \"\").unwrap(); loop {{ std::thread::park() }}");
    sandbox.function(&body).settings("one", "time-limit-ms = 3600000");
    let watch = Running::start(sandbox.with_scripts("", "test one --watch --json"));
    eventually("the solution runs", || mark.exists());
    sandbox.change("two", "2", "3").change("one", &body, "n");
    let lines = watch.until("\"verdict\"");
    assert!(lines.contains("\"verdict\":\"AC\"") && !lines.contains("two"), "{lines}");
}

#[test]
fn a_pass_is_copied_before_it_is_shown_and_a_failure_is_not_copied() {
    let sandbox = two_problems();
    sandbox.write("try.rs", "fn main() { print!(\"1\") }");
    let watch =
        Running::start(sandbox.with_scripts("", "test two --watch --copy --solution try.rs"));
    assert!(watch.until("not copied").contains("WA  two"));
    assert!(!sandbox.root.join("clipboard").exists());
    sandbox.write("try.rs", "fn main() { print!(\"{}\", 1 + 1) }\n");
    watch.until("AC  two");
    assert_eq!(sandbox.read("clipboard"), sandbox.read("try.rs"));

    Output::of(&mut sandbox.with_scripts("", "test one --copy"), "")
        .exits(0)
        .notes("copied to the");
    assert!(sandbox.read("clipboard").starts_with("impl Solution"));
    fs::remove_file(sandbox.root.join("testdata/one/a.out")).unwrap();
    Output::of(&mut sandbox.with_scripts("", "test one --copy"), "")
        .shows("RAN")
        .notes("not copied");

    let unwritten = "pub fn check(_: i32, _: i32) -> Result<(), String> { todo!() }";
    sandbox.write("problems/one/src/checker.rs", unwritten).write("testdata/one/a.out", "77");
    Output::of(&mut sandbox.with_scripts("", "test one --copy"), "")
        .shows("WA")
        .notes("may still be right")
        .notes("copied to the");
    sandbox.judge("test --copy").exits(2).notes("`--copy` is for one problem");
}

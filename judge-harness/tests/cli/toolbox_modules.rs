//! Tests of the modules that the judge ships in its toolbox: their pastes, their builds and
//! `init --toolbox`.

use crate::support::{Output, Sandbox, files_below, rustc_name};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::fs;
use std::process::Command;

const SOURCE: &str = "problems/toolbox/src";
const ROOT: &str = "problems/toolbox/src/lib.rs";
const EARLIER_SCANNER: &str = include_str!("../fixtures/earlier-scanner.txt");

fn module_names(sandbox: &Sandbox) -> Vec<String> {
    let files = files_below(&sandbox.root.join(SOURCE), &[]);
    let names = files.iter().map(|file| file.trim_end_matches(".rs").to_owned());
    names.filter(|name| name != "lib").collect()
}

fn file_of(module: &str) -> String {
    format!("{SOURCE}/{module}.rs")
}

/// A program with one block for each doc test in `module`. A `no_run` test is only compiled.
fn program_of_doc_tests(module: &str) -> String {
    let mut docs = String::new();
    for line in module.lines().map(str::trim_start) {
        if let Some(doc) = line.strip_prefix("//!").or(line.strip_prefix("///")) {
            docs += &format!("{doc}\n");
        }
    }
    let mut body = String::new();
    for block in docs.split("```").skip(1).step_by(2) {
        match block.split_once('\n') {
            Some(("", code)) => body += &format!("{{\n{code}}}\n"),
            Some(("no_run", code)) => body += &format!("if false {{\n{code}}}\n"),
            _ => {}
        }
    }
    format!("fn main() {{\n{body}}}\njudge_harness::judge!(main);\n")
}

/// Each case takes every second module, so that two cores share the work.
#[rstest]
#[ignore = "takes many seconds; .ci/run runs it"]
fn the_doc_tests_of_each_module_pass_as_a_paste(#[values(0, 1)] first: usize) {
    let sandbox = Sandbox::new();
    for name in module_names(&sandbox).iter().skip(first).step_by(2) {
        println!("pasting {name}");
        let program = program_of_doc_tests(&sandbox.read(&file_of(name)));
        let output = sandbox.problem("one", &program).judge("flatten one --no-verify").exits(0);
        assert_eq!(output.stderr, "");
        let paste = output.shows(&format!("pub mod {name} {{")).stdout;
        assert!(!paste.contains("```") && !paste.contains("#[test]"), "{paste}");
        assert!(!paste.contains("allow(dead_code, "), "an unused import is left: {paste}");

        sandbox.compiles_cleanly(&paste, "2024");
        let mut rustc = Command::new(rustc_name());
        rustc.args(["paste.rs", "-Dwarnings", "--edition=2021"]);
        Output::of(rustc.current_dir(&sandbox.root), "").exits(0);
        Output::of(&mut Command::new(sandbox.root.join("paste")), "").exits(0);
    }
}

#[test]
fn only_the_named_modules_are_built_unless_more_are_needed() {
    let sandbox = Sandbox::with_own_cache();
    let built = |file: &str| {
        let files = files_below(&sandbox.root.join("target/judge"), &[]);
        files.iter().filter(|path| path.contains("/toolbox-") && path.ends_with(file)).count()
    };
    sandbox.function("n").case("one", "a", "1", "1").judge("test").exits(0);
    assert_eq!(built(""), 0);
    sandbox.function("toolbox::union_find::UnionFind::new(1).sets() as i32").judge("test").exits(0);
    assert_eq!((built(".rlib"), built("/union_find.rs"), built("/grid.rs")), (1, 1, 0));

    // Here no path shows the module's name. A small toolbox keeps the whole build short.
    sandbox.write(ROOT, "pub mod union_find;").function(
        "macro_rules! sets { ($m:ident) => { toolbox::$m::UnionFind::new(1).sets() } }
         sets!(union_find) as i32",
    );
    sandbox.judge("test").exits(0);
    sandbox.judge("flatten one --no-verify").exits(0).shows("pub fn sets");
}

#[test]
fn init_adds_what_is_missing_and_keeps_what_was_edited() {
    let sandbox = Sandbox::bare().with_shared_cache();
    sandbox.judge("init .").exits(0);
    let names = module_names(&sandbox);
    let texts = || names.iter().map(|name| sandbox.read(&file_of(name))).collect::<Vec<_>>();
    sandbox.write(&file_of("grid"), sandbox.read(&file_of("grid")) + "// Mine.\n");
    let expected = texts();
    for name in names.iter().filter(|&name| name != "grid") {
        fs::remove_file(sandbox.root.join(file_of(name))).unwrap();
    }
    sandbox.write(&file_of("scanner"), EARLIER_SCANNER.replace('\n', "\r\n"));
    let root = "//! Mine.\r\npub mod grid;\r\npub mod scanner;\r\n";
    sandbox.write(ROOT, root);

    let news = sandbox.judge("init --update").exits(0).shows("a newer version: scanner\n");
    news.shows("new toolbox modules: ").shows("union_find").shows("init --toolbox`");
    assert_eq!(module_names(&sandbox), ["grid", "scanner"]);
    assert_eq!(sandbox.read(ROOT), root);

    sandbox.judge("init --toolbox").exits(0).shows("updated scanner\nkept your own grid\n");
    let mut sorted = names.clone();
    sorted.sort();
    let lines: Vec<_> = sorted.iter().map(|name| format!("pub mod {name};\r\n")).collect();
    let root = format!("//! Mine.\r\n{}", lines.concat());
    assert_eq!((texts(), sandbox.read(ROOT)), (expected.clone(), root.clone()));
    sandbox.judge("init --toolbox").exits(0).shows("the toolbox is up to date");
    assert_eq!((texts(), sandbox.read(ROOT)), (expected, root));
}

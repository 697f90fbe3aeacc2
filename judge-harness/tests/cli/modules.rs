//! Tests of how a crate of many files becomes one paste.

use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;

const SOURCE: &str = include_str!("../pastes/modules.source.txt");
const PASTE: &str = include_str!("../pastes/modules.paste.txt");

#[test]
fn each_module_comes_from_where_the_compiler_finds_it() {
    let sandbox = Sandbox::new();
    sandbox.unpack(SOURCE).judge("test").exits(0);
    assert_eq!(sandbox.judge("flatten one").exits(0).stdout, PASTE);
    sandbox.compiles_cleanly(
        &format!("struct Solution; fn main() {{ Solution::f(0); }}\n{PASTE}"),
        "2024",
    );

    let mut from_inside = sandbox.command("problems/one/src/inline", "flatten --no-verify");
    Output::of(&mut from_inside, "").answers(PASTE);
    for file in sandbox.files().iter().filter(|file| file.ends_with(".rs") && *file != "paste.rs") {
        let saved_on_windows = sandbox.read(file).trim_end().replace('\n', "\r\n");
        sandbox.write(file, format!("\u{FEFF}{saved_on_windows}"));
    }
    sandbox.judge("flatten one --no-verify").answers(PASTE);
}

#[rstest]
#[case::missing(
    "mod b;",
    "a.rs:1:5: this module has no file; make problems/one/src/a/b.rs or problems/one/src/a/b/mod.rs"
)]
#[case::twice(
    "mod b;\n//- problems/one/src/a/b.rs\n//- problems/one/src/a/b/mod.rs\n",
    "a.rs:1:5: this module has two files"
)]
#[case::a_folder("#[path = \".\"] mod b;", ".: this is not a regular file")]
#[case::in_itself("#[path = \"a.rs\"] mod b;", "a.rs:1:22: the modules are nested too deep")]
#[case::undecided("#[cfg_attr(unix, path = \"u.rs\")] mod b;", "a.rs:1:38: only the site can tell")]
#[case::in_a_macro("m! {\n  mod b;\n}", "a.rs:2:3: a macro hides this module")]
#[case::by_a_macro("macro_rules! m { ($b:tt) => { mod $b; } }", "a.rs:1:31: a macro hides")]
#[case::cut_after_an_attribute("fn f() {}\n#[cfg(test)]", "a.rs:2:1: nothing follows this")]
#[case::cut_short("\nfn f() {", "a.rs:2:8: this `{` has no partner")]
#[case::reads_a_file(
    "\n\n  const A: &str = include_str!(\"a\");",
    "a.rs:3:19: `include_str!` reads"
)]
#[case::second_solution("pub struct Solution;", "a.rs:1:12: the site has its own `Solution`")]
fn a_fault_names_the_modules_own_file(#[case] module: &str, #[case] message: &str) {
    let sandbox = Sandbox::new();
    sandbox.function("n").change("one", "struct Solution;", "struct Solution;\nmod a;");
    let output = sandbox
        .unpack(&format!("//- problems/one/src/a.rs\n{module}"))
        .judge("flatten one --no-verify");
    output.exits(1).answers("").notes(&format!("problems/one/src/{message}"));
}

#[test]
fn a_module_tree_that_doubles_at_each_level_is_refused() {
    let sandbox = Sandbox::new();
    for level in 0..30 {
        let path = format!("#[path = \"{}.rs\"]", level + 1);
        sandbox
            .write(&format!("problems/one/src/{level}.rs"), format!("{path} mod a; {path} mod b;"));
    }
    sandbox
        .write("problems/one/src/30.rs", "")
        .problem("one", "#[path = \"0.rs\"] mod a; fn main() {}");
    sandbox.judge("flatten one --no-verify").exits(1).notes("past the limit of 64 MiB");
}

#[test]
fn an_error_in_the_paste_names_the_original_file() {
    let sandbox = Sandbox::new();
    sandbox.function("a::g(n)").change("one", "struct Solution;", "mod a;\nstruct Solution;");
    sandbox.case("one", "a", "1", "1");
    let module = |body: &str| {
        let source = format!("pub fn g(n: i32) -> i32 {{\n    {body}\n}}\n");
        sandbox.write("problems/one/src/a.rs", source).judge("flatten one").exits(1)
    };
    module("toolbox::grid::Point::new(n, m).row").notes("--> problems/one/src/a.rs:2:34");
    module("toolbox::grid::Grid::new(vec![vec![n], vec![]]); n")
        .notes("panicked at problems/toolbox/src/grid.rs:")
        .notes("the rows differ in length");
}

#[test]
fn a_solution_file_may_have_modules() {
    let sandbox = Sandbox::new();
    sandbox.function("n").unpack(
        "//- mine/main.rs\nmod a;\n//- mine/a.rs\nimpl crate::Solution {\n  pub fn f(n: u8) -> i32 { 0 } }",
    );
    let output = sandbox.judge_with_stdin("run one --solution mine/main.rs", "1").exits(1);
    output.notes("mine/a.rs:2:10: the site's driver would reject this signature");
}

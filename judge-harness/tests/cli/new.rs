//! Tests of `judge new`: where its texts come from, what it writes, and what it refuses.

use crate::support::{Output, Sandbox, saved_by_powershell};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::collections::BTreeMap;

const STARTER: &str =
    "impl Solution {\n    pub fn lit_lamps(lamps: Vec<bool>) -> Vec<i32> {\n        \n    }\n}";
const STATEMENT: &str = "Return the places of Ann's lit lamps, in any order.\n\n\
    Example 1:\n\nInput: lamps = [true,false,true]\nOutput: [2,0]\n\
    Example 2:\n\nInput: lamps = []\nOutput: []\n\u{A0}\n\nConstraints:\n\n0 <= lamps.length <= 105";
const BODY: &str = "(0..).zip(lamps).filter(|lamp| lamp.1).map(|lamp| lamp.0).collect()";
const LAMPS: &str = "0042-lit-lamps";

#[test]
fn from_copy_to_verdict() {
    let sandbox = Sandbox::new();
    let made = sandbox.judge_with_stdin("new 42. Lit Lamps", &format!("{STARTER}\n{STATEMENT}"));
    made.exits(0).answers(
        "made problems/0042-lit-lamps
  function  Solution::lit_lamps(lamps: Vec<bool>) -> Vec<i32>
  settings  compare = \"any-order\"
  cases     2 examples in testdata/0042-lit-lamps
  stress    takes its inputs from constraints.txt, all understood

Next, write the solution in problems/0042-lit-lamps/src/main.rs, then run:
  cargo judge test 42
",
    );
    let readme = sandbox.read(&format!("problems/{LAMPS}/README.md"));
    assert_eq!(readme, format!("# 42. Lit Lamps\n\n{STATEMENT}\n"));
    sandbox.judge("test 42 --json").exits(1).verdicts("RE RE").shows("not yet implemented");
    sandbox.change(LAMPS, "todo!()", BODY).judge("test 42 --json").exits(0).verdicts("AC AC");
    sandbox
        .change(LAMPS, "-> Vec<i32> {", "-> Vec<usize> {")
        .judge("test 42")
        .shows("would reject this signature");
}

#[rstest]
#[case::statement_first("", format!("{STATEMENT}\n{STARTER}"))]
#[case::files("--starter a.rs --statement b.txt", String::new())]
#[case::starter_on_stdin("--statement b.txt", STARTER.to_owned())]
#[case::statement_on_stdin("--starter a.rs --statement -", STATEMENT.to_owned())]
fn files_and_stdin_make_the_same_problem(#[case] flags: &str, #[case] stdin: String) {
    let files_made = |flags: &str, stdin: &str| {
        let sandbox = Sandbox::new();
        sandbox
            .write("a.rs", saved_by_powershell(STARTER))
            .write("b.txt", saved_by_powershell(STATEMENT));
        sandbox.judge_with_stdin(&format!("new 42-lit-lamps {flags}"), stdin).exits(0);
        let mut contents = BTreeMap::new();
        for file in sandbox.files() {
            if file != "a.rs" && file != "b.txt" {
                contents.insert(file.clone(), sandbox.read(&file));
            }
        }
        contents
    };
    assert_eq!(files_made(flags, &stdin), files_made("", &format!("{STARTER}\n{STATEMENT}")));
}

#[test]
fn with_no_statement_there_are_no_cases() {
    let sandbox = Sandbox::new();
    sandbox.judge_with_stdin("new lamps", STARTER).exits(0).shows("cargo judge add lamps");
    assert_eq!(sandbox.files(), ["problems/lamps/Cargo.toml", "problems/lamps/src/main.rs"]);
}

#[test]
fn an_example_that_cannot_be_read_is_named_and_the_others_keep_their_numbers() {
    let sandbox = Sandbox::new();
    let text = format!("{STARTER}\n{}", STATEMENT.replace("[2,0]", "the outer two"));
    let made = sandbox.judge_with_stdin("new lamps", &text).exits(0).shows("1 example in");
    made.notes("example 1 cannot be read").notes("stdin:11:9: the answer: expected a list");
    assert_eq!(
        sandbox.files()[4..],
        ["testdata/lamps/example-2.in", "testdata/lamps/example-2.out"]
    );
}

#[rstest]
#[case("new lamps", "", "this has no `impl Solution`")]
#[case("new lamps", STATEMENT, "this has no `impl Solution`")]
#[case("new lamps", &format!("{STATEMENT}\n{}", &STARTER[..80]), "stdin:17:52: this `{` has no partner")]
#[case("new lamps --entry lamps", STARTER, "`--entry lamps` names none of `lit_lamps`")]
#[case("new lamps --starter none.rs", "", "none.rs: cannot be read")]
#[case("new One", STARTER, "problems/one exists, and is never overwritten")]
#[case("new 7-old", &format!("{STARTER}\n{STATEMENT}"), "testdata/0007-old/example-2.in exists")]
#[case("new p0008", STARTER, "problems/0008 has the package `p0008`")]
#[case("new ../..", STARTER, "cannot name a problem")]
#[case("new", STARTER, "`new` needs a NAME")]
fn a_refusal_changes_nothing(#[case] line: &str, #[case] stdin: &str, #[case] cause: &str) {
    let sandbox = Sandbox::new();
    sandbox.function("n").problem("0008", "").write("testdata/0007-old/example-2.in", "mine");
    let before = sandbox.files();
    sandbox.judge_with_stdin(line, stdin).exits(2).answers("").notes(cause);
    assert_eq!(sandbox.files(), before);
    assert_eq!(sandbox.read("testdata/0007-old/example-2.in"), "mine");
}

#[test]
fn a_page_gives_the_name_and_the_labels_and_no_problem_is_made_twice() {
    let sandbox = Sandbox::new();
    let page = |head: &str| format!("{head}\n{STATEMENT}\nTopics\nArray\nCompanies\n{STARTER}");
    sandbox.judge_with_stdin("new", &page("42. Lit Lamps\nSolved\nMedium")).exits(0);
    let manifest = sandbox.read(&format!("problems/{LAMPS}/Cargo.toml"));
    assert!(manifest.ends_with("difficulty = \"medium\"\ntags = [\"array\"]\n"), "{manifest}");
    sandbox.judge_with_stdin("new mine", &page("7. Dim Lamps")).exits(0);

    let before = sandbox.files();
    for (name, head, folder) in [
        ("", "42. Lit Lamps", LAMPS),
        ("", "42. 亮灯", LAMPS),
        ("42", "", LAMPS),
        ("https://leetcode.com/problems/lit-lamps/", "", LAMPS),
        ("again", "42. Lit Lamps", LAMPS),
        ("dim-lamps", "", "mine"),
    ] {
        let refused = sandbox.judge_with_stdin(&format!("new {name}"), &page(head));
        refused.exits(2).notes(&format!("judge redo {folder}`"));
    }
    assert_eq!(sandbox.files(), before);

    // A contest's numbers are not LeetCode's.
    sandbox.judge("new 42 Towers --stdio").exits(0);
    sandbox.judge("new 43 Towers --stdio").exits(0);
    sandbox.judge_with_stdin("new 43 Lamps", STARTER).exits(0);
}

#[rstest]
#[case("editor -a 'b c'", "false", "[-a][b c][FILE]", "")]
#[case("", "editor", "[FILE]", "")]
#[case("", "", "", "set VISUAL or EDITOR")]
#[case("false", "editor", "", "`false` ended with exit status: 1")]
fn open_runs_the_editor(
    #[case] visual: &str,
    #[case] editor: &str,
    #[case] arguments: &str,
    #[case] warning: &str,
) {
    let sandbox = Sandbox::new();
    sandbox.script("editor", "printf '[%s]' \"$@\"");
    let mut command = sandbox.with_scripts("problems", "new lamps --open");
    let file = sandbox.root.join("problems/lamps/src/main.rs").display().to_string();
    Output::of(command.env("VISUAL", visual).env("EDITOR", editor), STARTER)
        .exits(0)
        .shows(&format!("test lamps\n{}", arguments.replace("FILE", &file)))
        .notes(warning);
}

#[test]
fn code_after_the_statement_gets_a_warning() {
    let text = format!("{STARTER}\n{STATEMENT}\nfn helper() {{}}");
    Sandbox::new()
        .judge_with_stdin("new lamps", &text)
        .exits(0)
        .notes("stdin:21: this looks like Rust");
}

#[test]
fn an_odd_name_is_made_safe() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("", "new");
    command.arg("9. ../灯\"\n[lib] */ \u{1B}[31m$(x)");
    let made = Output::of(&mut command, &format!("{STARTER}\n{STATEMENT}")).exits(0);
    assert!(!made.stdout.contains('\u{1B}'));
    assert!(sandbox.files().iter().all(|file| file.split('/').nth(1) == Some("0009-灯-lib-31mx")));
    sandbox
        .cargo("metadata --offline --no-deps --format-version=1")
        .exits(0)
        .shows("p0009-u706f-lib-31mx");
}

#[test]
fn a_signature_that_the_site_does_not_have_gets_a_warning() {
    let starter = STARTER.replace("Vec<i32>", "Vec<usize>");
    Sandbox::new()
        .judge_with_stdin("new lamps", &starter)
        .exits(0)
        .notes("the `Vec<usize>` of `lit_lamps`");
}

#[test]
#[ignore = "downloads crates; .ci/run runs it"]
fn the_sites_crates_are_named_built_and_pasted() {
    let sandbox = Sandbox::new();
    let body = format!(
        "use itertools::Itertools; let lit: Vec<i32> = {BODY}; lit.into_iter().rev().collect_vec()"
    );
    let text = format!("{}\n{STATEMENT}", STARTER.replace("        \n", &body));
    sandbox.judge_with_stdin("new lamps", &text).exits(0).shows("itertools = \"0.14\"");
    assert_eq!(sandbox.judge("flatten lamps").exits(0).shows("use itertools").stderr, "");
    sandbox.cargo("test -p lamps").exits(0).shows("passes_its_cases ... ok");

    sandbox.change(
        "lamps",
        "let lit",
        "use rand::Rng; rand::thread_rng().gen_range(0..1); let lit",
    );
    sandbox.judge("test").exits(0).notes("need `rand = \"0.8\"` under [dependencies]");
    assert_eq!(sandbox.judge("flatten lamps").exits(0).shows("use rand").stderr, "");
}

#[test]
fn a_crate_that_cargo_cannot_build_is_not_the_solutions_fault() {
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.function("regex::escape(\"\"); n").case("one", "a", "1", "1").command("", "test");
    Output::of(command.env("CARGO", "false"), "")
        .exits(2)
        .notes("cargo could not build `regex = \"1\"`");
}

#[rstest]
#[case::tree(
    "use std::rc::Rc;\nuse std::cell::RefCell;\nimpl Solution {\n    pub fn graft(box: \
     Option<Rc<RefCell<TreeNode>>>, twig: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {\n  \n    }\n}",
    "Return any of them.\nInput: box = [1], twig = []\nOutput: [1]"
)]
#[case::class(
    "struct Cart {\n\n}\n\n\n/** \n * A note.\n */\nimpl Cart {\n\n    fn new() -> Self {\n  \n    }\n  \
     \n    fn move(&self, crate: i32) {\n  \n    }\n}\n\n/**\n * Another.\n */",
    "Input\n[\"Cart\",\"move\"]\n[[],[1]]\nOutput\n[null,null]"
)]
#[ignore = "needs rustfmt"]
fn a_new_crate_is_formatted_and_compiles(#[case] starter: &str, #[case] statement: &str) {
    let sandbox = Sandbox::new();
    sandbox.judge_with_stdin("new 7-cart", &format!("{starter}\n{statement}")).exits(0);
    let sources = sandbox.files().into_iter().filter(|file| file.contains("0007-cart/src/"));
    let mut rustfmt = std::process::Command::new("rustfmt");
    rustfmt.args(["--edition", "2024", "--check"]).args(sources).current_dir(&sandbox.root);
    Output::of(&mut rustfmt, "").exits(0);
    sandbox.judge("test 7 --json").verdicts("RE").shows("not yet implemented");
}

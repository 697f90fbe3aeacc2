//! Checks of this repository as it is shipped, which need the `judge` binary.
//!
//! A user may change `problems/` and `testdata/`, so every test here is ignored, and `.ci/run` runs
//! them. The other tests of the five problems are in their own crates.

use crate::case_files::assert_only_these_are_bad;
use crate::support::shipped::{self, BOX, HIDDEN_GRID, MAZE, PUZZLE, SNAKES};
use crate::support::{Sandbox, checkout, files_below};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::fs;

#[rstest]
#[ignore = "reads problems/ and testdata/; .ci/run runs it"]
fn passes_in_little_stack_and_memory(
    #[values(PUZZLE, SNAKES, BOX, HIDDEN_GRID, MAZE)] problem: &str,
) {
    let sandbox = Sandbox::with_shipped(problem);
    sandbox
        .settings(problem, "stack-mb = 1\nmemory-limit-mb = 16")
        .judge("test")
        .exits(0)
        .shows("AC  ");
    sandbox
        .settings(problem, "stack-mb = 1")
        .write("reference.rs", shipped::source(problem, "reference.rs"));
    sandbox.judge("test --solution reference.rs").exits(0).shows("AC  ");
}

#[rstest]
#[case(PUZZLE, &[
    ("\n[[1,2,3],\n[4,4,0]]", ":3:4: board[1][1] repeats the 4 of board[1][0]"),
    ("[[1,2,3],[4,0]]", ":1:10: board[1] has 2 cells; it must have 3"),
    ("[[1,2,3],[4,6,0]]", ":1:13: board[1][1] is 6; it must be from 0 to 5"),
    ("[]", ":1:1: board has 0 rows; it must have 2"),
])]
#[case(SNAKES, &[
    ("[[-1,-1],[-1]]", ":1:10: board[1] has 1 cell; it must have 2"),
    ("[[-1]]", ":1:1: board has 1 row; it must have 2 to 20"),
    ("[[-1,5],[-1,-1]]", ":1:6: board[0][1] is 5; it must be -1, or 1 to 4"),
    ("[[-1,-1],[3,-1]]", ":1:11: board[1][0] must be -1: square 1 starts no jump"),
    ("[[2,-1],[-1,-1]]", ":1:3: board[0][0] must be -1: square 4 starts no jump"),
])]
#[case(BOX, &[
    ("[['S','B','B','T']]", r#":1:11: grid[0][2] repeats the \"B\" of grid[0][1]"#),
    ("[['S','B','.']]", r#":1:1: grid has no \"T\""#),
    ("[['S','B','T'],['.']]", ":1:16: grid[1] has 1 cell; it must have 3"),
    ("[['S','B','T','x']]", r#":1:15: grid[0][3] is \"x\"; it must be one of"#),
])]
#[case(HIDDEN_GRID, &[
    ("[[-1,2,-1]]", ":1:8: grid[0][2] repeats the -1 of grid[0][0]"),
    ("[[-1,1]]", ":1:1: grid has no 2"),
    (&format!("[[-1,2{}]]", ",1".repeat(499)), ":1:2: grid[0] has 501 cells; it must have 1 to 500"),
])]
#[case(MAZE, &[
    (&*"..........\n".repeat(19), ":11: the maze that starts here has only 9 of its 10 rows"),
    ("..........\n.........\n", ":2: this row is 9 wide; it must have 10 cells"),
    ("....S.....\n", ":1: this row holds 'S'"),
    ("\n", ":1: there is no maze"),
])]
#[ignore = "reads problems/ and testdata/; .ci/run runs it"]
fn the_validator_names_an_illegal_input(#[case] problem: &str, #[case] inputs: &[(&str, &str)]) {
    assert_only_these_are_bad(&Sandbox::with_shipped(problem), problem, inputs);
}

/// These two mistakes give right answers, so only the judge's limits can catch them.
#[rstest]
#[case(HIDDEN_GRID, "recursive.rs", "largest-open", "RE")]
#[case(MAZE, "marks_late.rs", "many-open-mazes-need-marking-when-queued", "TLE")]
#[ignore = "reads problems/ and testdata/; .ci/run runs it"]
fn a_named_case_takes_a_wrong_solution_past_a_limit(
    #[case] problem: &str,
    #[case] file: &str,
    #[case] case: &str,
    #[case] verdict: &str,
) {
    let sandbox = Sandbox::with_shipped(problem);
    let test = format!("test --json --solution problems/{problem}/tests/wrong/{file}");
    sandbox.judge(&format!("{test} --case example-1")).exits(0);
    sandbox.judge(&format!("{test} --case {case}")).exits(1).verdicts(verdict);
}

const GRID_MASTER: &str = "pub struct GridMaster; impl GridMaster {
    pub fn can_move(&self, _: char) -> bool { false }
    pub fn r#move(&self, _: char) {}
    pub fn is_target(&self) -> bool { false }
}";

/// Each driver here shares no code with the judge's driver.
#[rstest]
#[case(PUZZLE, "struct Solution; fn main() { Solution::sliding_puzzle(vec![]); }")]
#[case(SNAKES, "struct Solution; fn main() { Solution::snakes_and_ladders(vec![]); }")]
#[case(BOX, "struct Solution; fn main() { Solution::min_push_box(vec![]); }")]
#[case(HIDDEN_GRID, &format!("struct Solution; {GRID_MASTER} fn main() {{ Solution::find_shortest_path(&GridMaster); }}"))]
#[case(MAZE, "")]
#[ignore = "reads problems/ and testdata/; .ci/run runs it"]
fn each_paste_compiles_alone_without_a_warning(#[case] problem: &str, #[case] driver: &str) {
    let sandbox = Sandbox::with_shipped(problem);
    let paste = sandbox.judge("flatten").exits(0).shows("// **Why it is right.**").stdout;
    let reference = sandbox.judge("flatten --reference").exits(0).stdout;
    assert!(
        reference.contains("mod toolbox {") && !reference.contains("union_find"),
        "{reference}"
    );
    // Each reference uses one of the two searches, and only that one is pasted.
    assert_ne!(reference.contains("fn bfs"), reference.contains("fn a_star"), "{reference}");
    for (paste, edition) in [(&paste, "2021"), (&paste, "2024"), (&reference, "2024")] {
        sandbox.compiles_cleanly(&format!("{driver}\n{paste}"), edition);
    }
}

#[test]
#[ignore = "reads problems/ and testdata/; .ci/run runs it"]
fn what_init_writes_is_what_the_checkout_has() {
    let sandbox = Sandbox::bare();
    sandbox.judge("init .").exits(0);
    let written = files_below(&sandbox.root, &["target"]);
    let differing = ["Cargo.toml", "README.md", "judge-harness/Cargo.toml", "testdata/.gitkeep"];
    for path in written.iter().filter(|path| !differing.contains(&path.as_str())) {
        let original = fs::read_to_string(checkout().join(path)).unwrap();
        assert_eq!(sandbox.read(path), original, "copy {path} into judge-harness/template/");
    }
    for folder in ["problems/toolbox", "scripts", "judge-harness/src", "judge-harness/template"] {
        let copied = files_below(&sandbox.root.join(folder), &[]);
        assert_eq!(copied, files_below(&checkout().join(folder), &[]), "{folder}");
    }

    // A new workspace's manifest lacks the crates for the judge's tests, and has one more line.
    let original = fs::read_to_string(checkout().join("Cargo.toml")).unwrap();
    let is_for_tests = |line: &&str| line.to_lowercase().contains("tests only");
    let mut lines: Vec<&str> = original.lines().collect();
    let comment = lines.iter().position(is_for_tests).unwrap();
    lines.drain(comment..comment + 3);
    lines.insert(2, "default-members = [\"problems/*\"]");
    assert_eq!(sandbox.read("Cargo.toml").lines().collect::<Vec<_>>(), lines);
}

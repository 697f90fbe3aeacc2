//! What is promised of the five problems, beyond what their own tests show.

use crate::support::{BOX, FIVE, HIDDEN_GRID, MAZE, PUZZLE, SNAKES, Sandbox, shipped};
use rstest::rstest;

#[rstest]
fn passes_in_little_stack_and_memory(#[values(0, 1, 2, 3, 4)] index: usize) {
    let problem = FIVE[index];
    let sandbox = Sandbox::with(problem);
    sandbox
        .settings(problem, "stack-mb = 1\nmemory-limit-mb = 16")
        .judge("test")
        .exits(0)
        .shows("AC  ");
    sandbox
        .settings(problem, "stack-mb = 1")
        .write("reference.rs", shipped(problem, "reference.rs"));
    sandbox.judge("test --solution reference.rs").exits(0).shows("AC  ");
}

/// With no `inputs.rs` to keep them out, these reach the solution itself.
#[rstest]
#[case(PUZZLE, &["[[1,2,3],[4,4,0]]", "[[1,2,3],[4,37,0]]", "[[1,2,3],[4,-27,0]]", "[[1,2],[3,4,5,0]]", "[[1,2,3],[4,5,0],[6,7,8]]"])]
#[case(SNAKES, &["[[-1]]", "[[-1,-1],[-1]]", "[[-1,-1],[3,-1]]", "[[-1,-1,-1],[-1,-1,-1],[-1,0,-1]]", "[[-1,-1,-1],[-1,-1,-1],[-1,10,-1]]", &format!("{:?}", [[-1; 21]; 21])])]
#[case(BOX, &["[['S','B','B','T']]", "[['S','B']]", "[['S','B','T'],['.']]", "[['S','B','x','T']]", &format!("[['S','B'{},'T']]", ",'.'".repeat(18))])]
#[case(MAZE, &[&*"..........\n".repeat(9), &".........\n".repeat(10), &"....Į.....\n".repeat(10)])]
fn panics_outside_its_constraints(#[case] problem: &str, #[case] inputs: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.problem(problem, &shipped(problem, "main.rs"));
    for (number, input) in inputs.iter().enumerate() {
        sandbox.write(&format!("testdata/{problem}/{number}.in"), input);
    }
    sandbox.judge("test --json").verdicts(&vec!["RE"; inputs.len()].join(" "));
}

#[test]
fn the_hidden_grid_may_be_larger_than_promised() {
    let sandbox = Sandbox::new();
    sandbox.problem(HIDDEN_GRID, &shipped(HIDDEN_GRID, "main.rs"));
    sandbox
        .judge_with_stdin("run 1778", &format!("[[2{},-1]]", ",1".repeat(3000)))
        .answers("3001\n");
}

const GRID_MASTER: &str = "pub struct GridMaster; impl GridMaster {
    pub fn can_move(&self, _: char) -> bool { false }
    pub fn r#move(&self, _: char) {}
    pub fn is_target(&self) -> bool { false }
}";

/// Under a driver that shares nothing with the judge's.
#[rstest]
#[case(PUZZLE, "struct Solution; fn main() { Solution::sliding_puzzle(vec![]); }")]
#[case(SNAKES, "struct Solution; fn main() { Solution::snakes_and_ladders(vec![]); }")]
#[case(BOX, "struct Solution; fn main() { Solution::min_push_box(vec![]); }")]
#[case(HIDDEN_GRID, &format!("struct Solution; {GRID_MASTER} fn main() {{ Solution::find_shortest_path(&GridMaster); }}"))]
#[case(MAZE, "")]
fn each_paste_compiles_alone_without_a_warning(#[case] problem: &str, #[case] driver: &str) {
    let sandbox = Sandbox::with(problem);
    let paste = sandbox.judge("flatten").exits(0).shows("// **Why it is right.**").stdout;
    let reference = sandbox.judge("flatten --reference --no-verify").exits(0).stdout;
    assert!(
        reference.contains("mod toolbox {") && !reference.contains("union_find"),
        "{reference}"
    );
    // Each uses one search, and that alone is pasted.
    assert_ne!(reference.contains("fn bfs"), reference.contains("fn a_star"), "{reference}");
    for (paste, edition) in [(&paste, "2021"), (&paste, "2024"), (&reference, "2024")] {
        sandbox.compiles_cleanly(&format!("{driver}\n{paste}"), edition);
    }
}

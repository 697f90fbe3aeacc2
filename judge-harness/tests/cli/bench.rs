//! Tests of what `judge bench` reports. No test here depends on how fast anything is.

use crate::support::Sandbox;
use crate::support::fixtures::{self, MAZE, TILES};

/// A robot that steps right until it stands on the target.
const WALKER: &str = "use judge_harness::site::GridMaster;
    pub struct Solution;
    impl Solution {
        pub fn f(master: &GridMaster) -> i32 {
            let mut steps = 0;
            while !master.is_target() { master.r#move('R'); steps += 1 }
            steps
        }
    }";

#[test]
fn reports_each_family_with_its_ratios_and_calls() {
    let sandbox = Sandbox::new();
    sandbox.problem("walk", &format!("{WALKER} judge_harness::judge!(Solution::f);"));
    sandbox.write(
        "problems/walk/src/inputs.rs",
        "pub fn inputs() -> judge_harness::Inputs<Vec<Vec<i32>>> {
            judge_harness::Inputs::new(|_: &[Vec<i32>]| Ok(()))
                .family(\"near\", |_| vec![vec![-1, 2]])
                .family(\"far\", |random| vec![[vec![-1], vec![1; random.size(1..=9)], vec![2]].concat()])
        }",
    );
    let output = sandbox.judge("bench --json").exits(0);
    assert_eq!(output.field("family"), ["near", "far"]);
    assert_eq!(output.field("solution_calls"), ["3", "21"]);
    assert_eq!(output.field("reference_ns"), ["null", "null"]);

    sandbox.write(
        "problems/walk/src/reference.rs",
        WALKER.replace("let mut steps", "master.can_move('R'); let mut steps"),
    );
    let output = sandbox.judge("bench --json").exits(0);
    assert_eq!(output.field("reference_calls"), ["4", "22"]);
    let figure = |key| output.field(key)[1].parse::<f64>().unwrap();
    let ratio = figure("solution_ns") / figure("floor_ns");
    assert!((figure("solution_over_floor") / ratio - 1.0).abs() < 0.02, "{}", output.stdout);
    sandbox.judge("bench walk").shows("× floor").shows("21 (22)");
}

#[test]
fn times_the_function_of_a_whole_program() {
    let sandbox = Sandbox::with_crate(MAZE);
    let wrong =
        fixtures::file(MAZE, "src/main.rs").replace("let mut steps = 0", "let mut steps = 1");
    sandbox
        .write("mine.rs", wrong)
        .judge("bench maze --solution mine.rs")
        .exits(1)
        .shows("no walls")
        .shows("expected 16, got 17");
}

#[test]
fn a_solution_that_fails_gets_its_verdict() {
    let sandbox = Sandbox::with_crate(TILES);
    for (body, verdict, place) in [
        ("todo!()", "RE", "panicked at mine.rs:2:"),
        ("std::process::exit(0)", "RE", "no answer"),
        ("", "CE", "--> mine.rs:"),
    ] {
        sandbox.write(
            "mine.rs",
            format!("impl Solution {{\n fn misplaced(_: Vec<Vec<i32>>) -> i32 {{ {body} }} }}"),
        );
        sandbox.judge("bench 7 --solution mine.rs --json").exits(1).verdicts(verdict).shows(place);
    }
}

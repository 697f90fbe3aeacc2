//! Tests that `judge stress` finds every bug that is planted in `tests/hunts/`, and reports none in
//! the right solutions. A seed and a count decide the inputs of each run.

use crate::support::hunts::{self, Hunt};
use pretty_assertions::assert_eq;
use rstest::rstest;

const BOUNDED: &str = "--seed 1 --count 3000";

/// Requires that `stress` passes the right solution, and saves a case that catches each bug.
/// Returns the input of each of those cases.
fn find_every_bug(name: &str, flags: &str) -> Vec<String> {
    let hunt = Hunt::new(name);
    hunt.stress(&format!("{flags} --json")).exits(0).answers("").notes("no failure found");
    let mut inputs = Vec::new();
    for bug in &hunt.bugs {
        println!("the bug: {}", bug.description);
        let solution = format!("--solution {} --json", bug.file);
        let found = hunt.stress(&format!("{flags} {solution}")).exits(1).verdicts(&bug.verdict);
        let case = found.field("case")[0];
        let retried = hunt.sandbox.judge(&format!("test --case {case} {solution}"));
        if retried.field("verdict") == ["RAN"] {
            // With no reference, the saved case has no answer, and can only show the overflow.
            assert_eq!(bug.verdict, "RE");
            retried.notes("attempt to add with overflow");
        } else {
            retried.verdicts(&bug.verdict);
        }
        inputs.push(hunt.sandbox.read(&format!("testdata/{name}/{case}.in")));
    }
    hunt.sandbox.judge("test").exits(0);
    inputs
}

#[rstest]
#[case("first-place", &["[0,0]\n0\n", "[0]\n1\n"])]
#[case("fresh-stretch", &["\"baab\"\n", "\"0\"\n"])]
#[case("ordered-tree", &["[0,null,1,0]\n", "[2147483647]\n"])]
#[case("shifts", &["[[0,1],[1,2]]\n", "[[0,3],[1,2]]\n"])]
#[case("thinned-list", &["[0,0,0]\n", "[]\n"])]
fn finds_each_planted_bug_in_its_smallest_input(#[case] name: &str, #[case] inputs: &[&str]) {
    assert_eq!(find_every_bug(name, BOUNDED), inputs);
}

#[rstest]
#[case::ponds("ponds", 2)]
#[case::stair_ways("stair-ways", 1)]
#[case::stamps("stamps", 2)]
fn finds_each_planted_bug(#[case] name: &str, #[case] bugs: usize) {
    assert_eq!(find_every_bug(name, BOUNDED).len(), bugs);
}

#[rstest]
#[case::best_run("best-run", 2)]
#[case::cheap_pairs("cheap-pairs", 2)]
#[case::longest_road("longest-road", 2)]
#[case::shelf("shelf", 2)]
#[case::side_of_square("side-of-square", 2)]
#[ignore = "runs large inputs for many seconds"]
fn finds_each_planted_bug_among_large_inputs(#[case] name: &str, #[case] bugs: usize) {
    assert_eq!(find_every_bug(name, BOUNDED).len(), bugs);
}

/// These bugs need more than random inputs and the fixed patterns.
#[rstest]
#[case::close_readings("close-readings", 1)]
#[case::colour_code("colour-code", 2)]
#[case::least_factors("least-factors", 1)]
#[case::turnstile("turnstile", 1)]
#[ignore = "searches for many seconds"]
fn finds_each_well_hidden_bug(#[case] name: &str, #[case] bugs: usize) {
    assert_eq!(find_every_bug(name, "--seed 1 --count 20000").len(), bugs);
}

#[test]
fn every_hunt_has_a_test() {
    let this_file = include_str!("hunts.rs");
    for name in hunts::names() {
        assert!(this_file.contains(&format!("({name:?}, ")), "add a case for {name} to hunts.rs");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn shrinks_the_calls_of_a_class_and_times_it() {
    let hunt = Hunt::new("shelf");
    let constraints = hunt.sandbox.read("problems/shelf/constraints.txt").replace("2 * 10^4", "50");
    hunt.sandbox.write("problems/shelf/constraints.txt", constraints);
    let found = hunt.stress(&format!("{BOUNDED} --solution bug-2.rs")).exits(1);
    found.shows(r#"["Shelf","put","put","put","look"]"#).shows("> 5  look(");
    hunt.sandbox.judge("bench shelf").exits(0).shows("× floor").shows("all equal");
}

//! Tests of this problem beyond its cases: what illegal inputs do, and which mistakes the cases catch.

mod mistakes;

use rstest::rstest;
use std::io::Write;
use std::process::{Command, Output, Stdio};

#[rstest]
#[case::too_small("[[-1]]")]
#[case::uneven_rows("[[-1,-1],[-1]]")]
#[case::jump_from_the_start("[[-1,-1],[3,-1]]")]
#[case::jump_to_zero("[[-1,-1,-1],[-1,-1,-1],[-1,0,-1]]")]
#[case::jump_past_the_end("[[-1,-1,-1],[-1,-1,-1],[-1,10,-1]]")]
#[case::too_large(&format!("{:?}", [[-1; 21]; 21]))]
fn the_solution_panics_outside_its_constraints(#[case] input: &str) {
    let output = run(input);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && errors.contains("panicked at"), "{output:?}");
}

/// Runs the solution on `input`. No validator comes before it.
fn run(input: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_p0909-snakes-and-ladders"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.env_remove("RUST_BACKTRACE").spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

//! Tests of this problem beyond its cases: what illegal inputs do, and which mistakes the cases catch.

mod mistakes;

use rstest::rstest;
use std::io::Write;
use std::process::{Command, Output, Stdio};

#[rstest]
#[case::repeated_tile("[[1,2,3],[4,4,0]]")]
#[case::tile_too_large("[[1,2,3],[4,37,0]]")]
#[case::negative_tile("[[1,2,3],[4,-27,0]]")]
#[case::uneven_rows("[[1,2],[3,4,5,0]]")]
#[case::three_rows("[[1,2,3],[4,5,0],[6,7,8]]")]
fn the_solution_panics_outside_its_constraints(#[case] input: &str) {
    let output = run(input);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && errors.contains("panicked at"), "{output:?}");
}

/// Runs the solution on `input`. No validator comes before it.
fn run(input: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_p0773-sliding-puzzle"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.env_remove("RUST_BACKTRACE").spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

//! Tests of this problem beyond its cases: what illegal inputs do, and which mistakes the cases catch.

mod mistakes;

use std::io::Write;
use std::process::{Command, Output, Stdio};

#[test]
fn the_grid_may_be_larger_than_promised() {
    let output = run(&format!("[[2{},-1]]", ",1".repeat(3000)));
    assert_eq!(String::from_utf8_lossy(&output.stdout), "3001\n");
}

/// Runs the solution on `input`. No validator comes before it.
fn run(input: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_p1778-shortest-path-in-a-hidden-grid"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.env_remove("RUST_BACKTRACE").spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

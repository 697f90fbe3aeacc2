//! Runs a test again in a child process.
//!
//! Cargo builds no binary for a unit test to run, so the test program starts itself, with the name of
//! one test and the variable [`CHILD_VARIABLE`].

use crate::text;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{self, Child, Command, ExitCode, Output, Stdio, Termination};
use std::{env, thread};

/// Is set in the child process. Set it by hand to keep a function's test in one process, as a
/// debugger needs.
const CHILD_VARIABLE: &str = "JUDGE_TEST_IN_PROCESS";
/// Tells a child which of several it is.
const NUMBER_VARIABLE: &str = "JUDGE_TEST_PROCESS_NUMBER";
/// A child prints this when it has reached the end of its test.
const TEST_FINISHED: &str = "<the test has finished>";
/// A child prints this between the words of the test runner and the output of the stdin program.
const OUTPUT_FOLLOWS: &str = "<output of the program>";

pub fn is_child() -> bool {
    env::var_os(CHILD_VARIABLE).is_some()
}

/// Runs `test` in a child process. Without that, a solution that calls `process::exit(0)` would end
/// the test program, and cargo would report a pass.
pub fn guard_against_exit(test_name: &str, test: impl FnOnce()) {
    in_fresh_processes(test_name, 1, |_| test());
}

/// Runs `test` in `count` child processes, one after another, and gives it the number of each.
pub fn in_fresh_processes(test_name: &str, count: usize, test: impl FnOnce(usize)) {
    if is_child() {
        test(env::var(NUMBER_VARIABLE).map_or(0, |number| number.parse().unwrap_or_default()));
        println!("{TEST_FINISHED}");
        return;
    }
    for number in 0..count {
        require_finished(
            &run_child(test_name, number, &[]).expect("the test program starts itself"),
        );
    }
}

fn require_finished(output: &Output) {
    let stdout = String::from_utf8_lossy(&output.stdout);
    if let Some((prints, _)) = stdout.split_once(TEST_FINISHED) {
        print!("{prints}");
        return;
    }
    print!("{stdout}");
    assert!(!output.status.success(), "the solution ended the process, and gave no answer");
    panic!("the test failed, as shown above ({})", output.status);
}

/// Runs a stdin program on `input`, and returns its output. The child must call [`be_the_program`].
pub fn run_as_program(test_name: &str, input: &[u8]) -> Result<String, String> {
    let output =
        run_child(test_name, 0, input).map_err(|error| format!("cannot be run: {error}"))?;
    if !output.status.success() {
        return Err(format!("ended with {}", output.status));
    }
    let stdout = text::spelt_out(output.stdout);
    let (_, program_output) = stdout.split_once(OUTPUT_FOLLOWS).unwrap_or_default();
    Ok(program_output.to_owned())
}

/// Like [`run_as_program`], for a dialogue. Returns the child, its stdout and its stdin.
pub fn start_as_program(test_name: &str) -> io::Result<(Child, PipeReader, PipeWriter)> {
    let (stdin, to_child) = io::pipe()?;
    let (mut from_child, stdout) = io::pipe()?;
    let child = child_command(test_name, 0)?.stdin(stdin).stdout(stdout).spawn()?;
    let mut skipped = Vec::new();
    while !skipped.ends_with(OUTPUT_FOLLOWS.as_bytes()) {
        let mut byte = [0];
        from_child.read_exact(&mut byte)?;
        skipped.extend(byte);
    }
    Ok((child, from_child, to_child))
}

pub fn be_the_program<R: Termination>(main: fn() -> R) {
    print!("{OUTPUT_FOLLOWS}");
    let _ = io::stdout().flush();
    let failed = main().report() != ExitCode::SUCCESS;
    process::exit(i32::from(failed));
}

fn child_command(test_name: &str, number: usize) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command
        .args(["--exact", test_name, "--nocapture"])
        .env(CHILD_VARIABLE, "1")
        .env(NUMBER_VARIABLE, number.to_string());
    Ok(command)
}

/// Passes the child's stderr on to this test's own.
fn run_child(test_name: &str, number: usize, input: &[u8]) -> io::Result<Output> {
    let mut child = child_command(test_name, number)?
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let output = thread::scope(|scope| {
        // The result is not needed: a program may end before it has read all of its input.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output()
    })?;
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    Ok(output)
}

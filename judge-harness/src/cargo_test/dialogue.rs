//! The test of an interactive problem's crate.

use super::{CASES_TEST, for_each_case, isolation, read_or_panic, saved_cases, with_settings};
use crate::interactor::{Interact, Player, UNWRITTEN};
use crate::programs::Programs;
use crate::text;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::{Child, Termination};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Judges a program on its cases, with the function of its `src/interactor.rs`.
pub fn dialogue_cases<R: Termination>(problem: &str, main: fn() -> R, interact: Interact) {
    if isolation::is_child() {
        return with_settings(problem, |_| isolation::be_the_program(main));
    }
    if names_a_program(problem) {
        return leave_to_the_judge();
    }
    let mut cases = saved_cases(problem);
    cases.retain(|case| !case.shows_a_dialogue());
    for_each_case(problem, &cases, |case, settings| {
        let input = text::spelt_out(read_or_panic(&case.input, text::read_bytes));
        // This build is not optimised, so the limit only ends a dialogue that is stuck.
        play(interact, input, 10 * settings.time_limit + Duration::from_secs(10))
    });
}

/// Whether the problem has an interactor of either kind.
pub fn is_interactive(problem: &str) -> bool {
    Path::new(problem).join("src/interactor.rs").exists() || names_a_program(problem)
}

pub fn leave_to_the_judge() {
    // Unlike `eprintln!`, this is shown even if the test passes.
    let _ = writeln!(io::stderr(), "note: only `cargo judge test` runs this problem's interactor");
}

fn names_a_program(problem: &str) -> bool {
    read_or_panic(&Path::new(problem).join("Cargo.toml"), Programs::read).interactor.is_some()
}

fn play(interact: Interact, case: String, timeout: Duration) -> Result<(), String> {
    let cannot_run = |error: io::Error| format!("cannot be run: {error}");
    let (mut child, prints, stdin) = isolation::start_as_program(CASES_TEST).map_err(cannot_run)?;
    let (report, reported) = mpsc::channel();
    let deadline = Instant::now() + timeout;
    let mut surplus = prints.try_clone().map_err(cannot_run)?;
    thread::spawn(move || {
        let dialogue = || Player::new(prints, stdin).play(interact, case);
        let _ = report.send(panic::catch_unwind(AssertUnwindSafe(dialogue)));
        let _ = io::copy(&mut surplus, &mut io::sink());
    });
    let result = match reported.recv_timeout(timeout) {
        Ok(Ok(Ok(()))) => wait_for_success(&mut child, deadline),
        Ok(Ok(Err(cause))) => Err(format!("the interactor: {cause}")),
        Ok(Err(panic)) if panic.downcast_ref() == Some(&UNWRITTEN) => Ok(()),
        Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => {
            Err("src/interactor.rs panicked, as shown above".to_owned())
        }
        Err(RecvTimeoutError::Timeout) => {
            Err("the dialogue did not end; is a flush missing?".to_owned())
        }
    };
    let _ = child.kill();
    let _ = child.wait();
    result
}

fn wait_for_success(child: &mut Child, deadline: Instant) -> Result<(), String> {
    while Instant::now() < deadline {
        match child.try_wait().map_err(|error| error.to_string())? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(format!("ended with {status}")),
            None => thread::sleep(Duration::from_millis(2)),
        }
    }
    Err("the solution did not end after the dialogue".to_owned())
}

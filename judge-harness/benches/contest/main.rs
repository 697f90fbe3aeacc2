//! Measures an interaction, and then `judge listen` and `judge test --watch` in a workspace with 300
//! problems. With the argument `interactive` it measures only the first. It runs only on Linux.
//! `docs/figures.md` has the method and the results.

mod interaction;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/cli/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};
use std::{env, fs, thread};
use support::Sandbox;
use support::running::{Listener, Running};

const PROBLEMS: usize = 300;
const IDLE_TIME: Duration = Duration::from_secs(30);
const SAVES: usize = 15;

/// The watcher prints a line with this text when it starts to judge.
const STARTED: &str = "--watch";
/// The watcher prints a line with this text when a problem has passed.
const PASSED: &str = "AC ";

fn main() {
    interaction::measure();
    if env::args().any(|argument| argument == "interactive") {
        return;
    }

    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let response_times = (0..PROBLEMS).map(|number| send_problem(&listener, number)).collect();
    show("listen answers", response_times);

    sandbox.script("pbcopy", "exec /bin/cat > clipboard");
    let watcher = Running::start(sandbox.with_scripts("", "test --watch"));
    watcher.until(PASSED);
    println!("idle: {:.2}% of a core", idle_share_of_a_core(&watcher) * 100.0);

    let last_solution = solution_file(PROBLEMS - 1);
    let same_solution = vec![last_solution.clone(); SAVES];
    let other_solutions: Vec<String> = (0..SAVES).map(solution_file).collect();
    let other_cases: Vec<String> = (SAVES..2 * SAVES).map(case_file).collect();
    show("notices the same solution", time_saves(&sandbox, &watcher, &same_solution, STARTED));
    show("notices another", time_saves(&sandbox, &watcher, &other_solutions, STARTED));
    show("notices another's case", time_saves(&sandbox, &watcher, &other_cases, STARTED));

    sandbox.write(&last_solution, sandbox.read(&last_solution));
    watcher.until(PASSED);
    show("green", time_saves(&sandbox, &watcher, &same_solution, PASSED));
    drop(watcher);

    let watcher = Running::start(sandbox.with_scripts("", "test --watch --copy"));
    watcher.until(PASSED);
    show("green with --copy", time_saves(&sandbox, &watcher, &same_solution, PASSED));
}

fn solution_file(problem: usize) -> String {
    format!("problems/p-{problem}-a/src/main.rs")
}

fn case_file(problem: usize) -> String {
    format!("testdata/p-{problem}-a/example-1.in")
}

/// Sends a problem with three samples, and returns the time until the response.
fn send_problem(listener: &Listener, number: usize) -> Duration {
    let samples = [r#"{"input": "1\n", "output": "1\n"}"#; 3].join(",");
    let url = format!("https://p.example/{number}");
    let body = format!(r#"{{"name": "a", "url": "{url}", "tests": [{samples}]}}"#);
    let start = Instant::now();
    assert_eq!(listener.post("", &body), format!("200 p-{number}-a"));
    start.elapsed()
}

fn idle_share_of_a_core(watcher: &Running) -> f64 {
    let before = cpu_time(watcher);
    thread::sleep(IDLE_TIME);
    (cpu_time(watcher) - before).div_duration_f64(IDLE_TIME)
}

fn cpu_time(watcher: &Running) -> Duration {
    let statistics = fs::read_to_string(format!("/proc/{}/schedstat", watcher.id())).unwrap();
    let nanoseconds = statistics.split(' ').next().unwrap();
    Duration::from_nanos(nanoseconds.parse().unwrap())
}

/// Saves each file in turn. Returns the time from each save until the watcher prints `awaited`.
fn time_saves(
    sandbox: &Sandbox,
    watcher: &Running,
    files: &[String],
    awaited: &str,
) -> Vec<Duration> {
    let mut times = Vec::new();
    for (turn, file) in files.iter().enumerate() {
        // The pause varies, so that the saves fall at all points between two polls.
        thread::sleep(Duration::from_millis(500 + 37 * turn as u64));
        let start = Instant::now();
        sandbox.write(file, sandbox.read(file).replace("{n}", "{n} "));
        watcher.until(awaited);
        times.push(start.elapsed());
        if awaited != PASSED {
            watcher.until(PASSED);
        }
    }
    times
}

fn show(title: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{title}: median {:.1?}, most {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}

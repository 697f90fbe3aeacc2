//! Measures `judge listen` and `judge test --watch` among 300 problems, on Linux; `docs/figures.md`
//! has the method.

#[allow(dead_code)]
#[path = "../tests/cli/support/mod.rs"]
mod support;

#[allow(dead_code)]
#[path = "../tests/cli/running.rs"]
mod running;

use running::{Listener, Running};
use std::time::{Duration, Instant};
use std::{fs, thread};
use support::Sandbox;

const PROBLEMS: usize = 300;
const IDLE: Duration = Duration::from_secs(30);
const SAVES: usize = 15;

fn main() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let sample = r#"{"input": "1\n", "output": "1\n"}"#;
    show(
        "listen answers",
        (0..PROBLEMS).map(|number| {
            let (url, samples) = (format!("https://p.example/{number}"), [sample; 3].join(","));
            let body = format!(r#"{{"name": "a", "url": "{url}", "tests": [{samples}]}}"#);
            let start = Instant::now();
            assert_eq!(listener.post("", &body), format!("200 p-{number}-a"));
            start.elapsed()
        }),
    );

    sandbox.script("pbcopy", "exec /bin/cat > clipboard");
    let watch = Running::start(sandbox.with_scripts("", "test --watch"));
    watch.until("AC ");
    let busy = || {
        let times = fs::read_to_string(format!("/proc/{}/schedstat", watch.id())).unwrap();
        Duration::from_nanos(times.split(' ').next().unwrap().parse().unwrap())
    };
    let before = busy();
    thread::sleep(IDLE);
    println!("idle: {:.2}% of a core", (busy() - before).div_duration_f64(IDLE) * 100.0);

    let saves = |what: &str, watch: &Running, line: &str, file: &dyn Fn(usize) -> String| {
        show(
            what,
            (0..SAVES).map(|turn| {
                // Saves fall at any point between two looks.
                thread::sleep(Duration::from_millis(500 + 37 * turn as u64));
                let (file, start) = (file(turn), Instant::now());
                let text = sandbox.read(&file).replace("{n}", "{n} ");
                sandbox.write(&file, text);
                watch.until(line);
                let time = start.elapsed();
                if line != "AC " {
                    watch.until("AC ");
                }
                time
            }),
        );
    };
    let same = |_| format!("problems/p-{}-a/src/main.rs", PROBLEMS - 1);
    saves("notices the same solution", &watch, "--watch", &same);
    saves("notices another", &watch, "--watch", &|at| format!("problems/p-{at}-a/src/main.rs"));
    let case = |at| format!("testdata/p-{}-a/example-1.in", SAVES + at);
    saves("notices another's case", &watch, "--watch", &case);
    sandbox.write(&same(0), sandbox.read(&same(0)));
    watch.until("AC ");
    saves("green", &watch, "AC ", &same);
    drop(watch);
    let watch = Running::start(sandbox.with_scripts("", "test --watch --copy"));
    watch.until("AC ");
    saves("green with --copy", &watch, "AC ", &same);
}

fn show(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times = Vec::from_iter(times);
    times.sort();
    println!("{what}: median {:.1?}, most {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}

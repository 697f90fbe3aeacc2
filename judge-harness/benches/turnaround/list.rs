//! Measures `judge list` after a year of practice.

use crate::support::Sandbox;
use crate::support::shipped::{PUZZLE, source};
use crate::timing::{medians, time};

const PROBLEMS: usize = 1000;
const CASES: usize = 5;
/// How many runs of each problem the history has.
const ENTRIES: usize = 20;

pub fn measure() {
    let sandbox = Sandbox::with_empty_cache();
    let main = source(PUZZLE, "main.rs");
    let mut history = String::new();
    for number in 1..=PROBLEMS {
        let name = format!("{number:04}-another");
        sandbox.problem(&name, &main);
        sandbox.settings(&name, "difficulty = 'medium'\ntags = ['matrix', 'breadth-first-search']");
        for case in 1..=CASES {
            sandbox.case(&name, &format!("example-{case}"), "[[1,2,3],[4,0,5]]", "1");
        }
        for run in 1..=ENTRIES {
            let event = if run % 5 == 0 { "passed" } else { "failed" };
            history +=
                &format!("2026-01-{run:02} {run} {event} {run:08x}-{run:08x} {CASES} {name}\n");
        }
    }
    sandbox.write(".judge/history", history);

    let judge = |line| time(&mut sandbox.command("", line));
    let [all, filtered] = medians([&|| judge("list"), &|| judge("list bfs medium --due")]);
    println!("{PROBLEMS} problems, each with {CASES} cases and {ENTRIES} entries in the history");
    println!("  list: {all:.2?}\n  list bfs medium --due: {filtered:.2?}");
}

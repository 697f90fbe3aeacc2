//! Measures which planted bugs `judge stress` finds, and how fast it is. `docs/figures.md` has the
//! method and the results.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/support/mod.rs"]
mod support;

use std::time::Instant;
use support::Sandbox;
use support::hunts::{self, Hunt};
use support::shipped::{BOX, SNAKES};

const SEEDS: [u64; 3] = [1, 2, 3];

fn main() {
    println!("For each of the seeds {SEEDS:?}, the verdicts and the seconds of the whole command:");
    for name in hunts::names() {
        measure_hunt(&Hunt::new(&name));
    }
    for problem in [SNAKES, BOX] {
        let sandbox = Sandbox::with_shipped(problem);
        let rates = SEEDS.map(|seed| inputs_per_second(&sandbox, problem, seed));
        println!("{problem}: {rates:?} small inputs a second");
    }
}

fn measure_hunt(hunt: &Hunt) {
    // Each bug must pass the examples. This also builds what all the timed runs share.
    for bug in &hunt.bugs {
        hunt.sandbox.judge(&format!("test {} --solution {}", hunt.name, bug.file)).exits(0);
    }
    measure_solution(hunt, "right.rs", "no bug");
    for bug in &hunt.bugs {
        measure_solution(hunt, &bug.file, &format!("{} ({})", bug.description, bug.verdict));
    }
}

/// Prints one row, which has the verdicts and the time for each seed.
fn measure_solution(hunt: &Hunt, file: &str, description: &str) {
    let mut columns = Vec::new();
    for seed in SEEDS {
        let start = Instant::now();
        let output = hunt.stress(&format!("--solution {file} --seed {seed} --json"));
        let seconds = start.elapsed().as_secs_f64();
        assert_ne!(output.status, Some(2), "{}", output.stderr);
        let verdicts = output.field("verdict").join("+");
        columns.push(format!("{verdicts:<7}{seconds:>4.1}"));
    }
    println!("  {:<15}{description:<52}{}", hunt.name, columns.join("   "));
}

/// Runs `stress`, and reads the rate from the row `small` of its summary.
fn inputs_per_second(sandbox: &Sandbox, problem: &str, seed: u64) -> f64 {
    let output = sandbox.judge(&format!("stress {problem} --seed {seed}")).exits(0);
    let row = output.stdout.lines().find_map(|line| line.trim().strip_prefix("small")).unwrap();
    let mut numbers = row.split(' ').filter_map(|word| word.parse::<f64>().ok());
    let inputs = numbers.next().unwrap();
    let seconds = numbers.next().unwrap();
    (inputs / seconds).round()
}

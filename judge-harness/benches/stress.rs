//! Measures what `judge stress` finds and how fast; `docs/figures.md` has the method.

#[allow(dead_code)]
#[path = "../tests/cli/support/mod.rs"]
mod support;

#[path = "../tests/cli/hunts.rs"]
mod hunts;

use hunts::Hunt;
use std::fs;
use std::time::Instant;
use support::shipped::{BOX, SNAKES};
use support::{Sandbox, checkout};

const SEEDS: [u64; 3] = [1, 2, 3];

fn main() {
    let folder = fs::read_dir(checkout().join("judge-harness/tests/hunts")).unwrap();
    let stem = |entry: fs::DirEntry| entry.path().file_stem().unwrap().display().to_string();
    let mut names = Vec::from_iter(folder.flatten().map(stem));
    names.sort();
    println!("For each of the seeds {SEEDS:?}, the verdicts and the seconds of the whole command:");
    names.iter().for_each(|name| planted(&Hunt::new(name)));
    [SNAKES, BOX].into_iter().for_each(throughput);
}

fn planted(hunt: &Hunt) {
    // Each bug passes the examples. This also builds what all runs share.
    for bug in &hunt.bugs {
        hunt.sandbox.judge(&format!("test {} --solution {}", hunt.name, bug.file)).exits(0);
    }
    let bugs =
        hunt.bugs.iter().map(|bug| (&*bug.file, format!("{} ({})", bug.description, bug.verdict)));
    for (file, description) in [("right.rs", "no bug".to_owned())].into_iter().chain(bugs) {
        let runs = SEEDS.map(|seed| {
            let start = Instant::now();
            let output = hunt.stress(&format!("--solution {file} --seed {seed} --json"));
            assert_ne!(output.status, Some(2), "{}", output.stderr);
            format!(
                "{:<7}{:>4.1}",
                output.field("verdict").join("+"),
                start.elapsed().as_secs_f64()
            )
        });
        println!("  {:<15}{description:<52}{}", hunt.name, runs.join("   "));
    }
}

fn throughput(problem: &str) {
    let sandbox = Sandbox::with_shipped(problem);
    let rate = |seed| {
        let output = sandbox.judge(&format!("stress {problem} --seed {seed}")).exits(0);
        let row = output.stdout.lines().find_map(|line| line.trim().strip_prefix("small")).unwrap();
        let numbers = Vec::from_iter(row.split(' ').filter_map(|word| word.parse::<f64>().ok()));
        (numbers[0] / numbers[1]).round()
    };
    println!("{problem}: {:?} small inputs a second", SEEDS.map(rate));
}

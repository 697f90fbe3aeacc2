//! Times commands, and prints the ratios of their times.

use crate::support::{Sandbox, real_rustc};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 21;

/// Prepares the compiler to run in `sandbox`.
pub fn rustc(sandbox: &Sandbox) -> Command {
    let mut rustc = Command::new(real_rustc());
    rustc.current_dir(&sandbox.root);
    rustc
}

/// Runs `command`, which must succeed, and returns how long it took.
pub fn time(command: &mut Command) -> Duration {
    // Cargo sets this variable, and it would slow the start of every process.
    command.env_remove("LD_LIBRARY_PATH");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed()
}

/// Runs the measurements by turns for many rounds, and returns the median of each.
pub fn medians<const N: usize>(measurements: [&dyn Fn() -> Duration; N]) -> [Duration; N] {
    // This round fills the cache, and does not count.
    for measure in measurements {
        measure();
    }
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (times, measure) in samples.iter_mut().zip(measurements) {
            times.push(measure());
        }
    }
    samples.map(|mut times| {
        times.sort();
        times[ROUNDS / 2]
    })
}

pub fn show_ratio(title: &str, time: Duration, baseline: Duration) {
    println!("  {title}: {:.3}× ({time:.2?}, {baseline:.2?})", time.div_duration_f64(baseline));
}

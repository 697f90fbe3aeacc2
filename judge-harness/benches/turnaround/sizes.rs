//! Measures how time and memory grow from a case of 1 MiB to a case of 10 MiB.
//!
//! Each problem returns its input, so that reading, writing and comparing all grow.

use crate::support::{Output, Sandbox};
use crate::timing::{medians, show_ratio, time};
use std::process::Command;

const FUNCTION: &str = "struct Solution;
    impl Solution { pub fn f(nums: Vec<i32>) -> Vec<i32> { nums } }
    judge_harness::judge!(Solution::f);";
const PROGRAM: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).ok(); }";

struct PeakMemory {
    /// The peak of the judge, or of any process that it started.
    judge_kb: f64,
    solution_kb: f64,
}

pub fn measure(sandbox: &Sandbox) {
    measure_problem(sandbox, "big-function", FUNCTION, ',');
    measure_problem(sandbox, "big-program", PROGRAM, ' ');
}

fn measure_problem(sandbox: &Sandbox, name: &str, main: &str, separator: char) {
    sandbox.problem(name, main);
    let item = format!("1234567{separator}");
    for mib in [1, 10] {
        let list = format!("[{}1]\n", item.repeat((mib << 20) / item.len()));
        sandbox.case(name, &mib.to_string(), &list, &list);
    }
    let judge = |mib: usize| sandbox.command("", &format!("test {name} --case {mib} --json"));

    let [large, small] = medians([&|| time(&mut judge(10)), &|| time(&mut judge(1))]);
    println!("{name}");
    show_ratio("10 MiB, over 1 MiB", large, small);

    let large = peak_memory(&judge(10));
    let small = peak_memory(&judge(1));
    show_memory("judge", large.judge_kb, small.judge_kb);
    show_memory("solution", large.solution_kb, small.solution_kb);
}

fn peak_memory(judge: &Command) -> PeakMemory {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(judge.get_program()).args(judge.get_args());
    timed.current_dir(judge.get_current_dir().unwrap());
    let output = Output::of(&mut timed, "").exits(0);
    PeakMemory {
        judge_kb: output.stderr.trim().parse().unwrap(),
        solution_kb: output.field("memory_kb")[0].parse().unwrap(),
    }
}

fn show_memory(owner: &str, large_kb: f64, small_kb: f64) {
    println!("  {owner}'s memory: {:.2}× ({large_kb} kB, {small_kb} kB)", large_kb / small_kb);
}

//! Times `judge test` on a long interaction, against the same two programs joined by plain pipes.

use crate::support::{Sandbox, files_below};
use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

const QUESTIONS: usize = 100_000;
const ROUNDS: usize = 9;

const SOLUTION: &str = r#"
fn main() {
    let mut numbers = std::io::stdin().lines().map(|line| line.unwrap().parse::<u64>().unwrap());
    for x in 0..numbers.next().unwrap() {
        println!("? {x}");
        assert_eq!(numbers.next(), Some(2 * x));
    }
}
"#;

const INTERACTOR: &str = r#"
use judge_harness::interactor::{HiddenCase, Player};
pub fn interact(case: &mut HiddenCase, solution: &mut Player) -> Result<(), String> {
    let questions: u64 = case.read();
    solution.say(questions);
    for _ in 0..questions {
        solution.read_one_of(&["?"])?;
        let x = solution.read_in(0..questions)?;
        solution.say(2 * x);
    }
    Ok(())
}
"#;

pub fn measure() {
    let sandbox = Sandbox::with_empty_cache();
    sandbox
        .problem("game", SOLUTION)
        .settings("game", "time-limit-ms = 20000")
        .write("problems/game/src/interactor.rs", INTERACTOR)
        .write("testdata/game/long.in", QUESTIONS.to_string());
    let judge = || drop(sandbox.judge("test --json").verdicts("AC"));
    judge();

    let (mut judged, mut piped) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        judged.push(time(judge));
        piped.push(time(|| join_by_pipes(&sandbox)));
    }
    let (judged, piped) = (median(judged), median(piped));
    let ratio = judged.div_duration_f64(piped);
    println!(
        "{QUESTIONS} questions: judge test {judged:.2?}, plain pipes {piped:.2?}, ratio {ratio:.2}"
    );
}

/// Runs the two programs that the judge has built.
fn join_by_pipes(sandbox: &Sandbox) {
    let cached = files_below(&sandbox.root.join("target"), &[]);
    let program = |role: &str| {
        let ending = format!("game/{role}-0/checked/work/solution");
        let path = cached.iter().find(|path| path.ends_with(&ending)).unwrap();
        Command::new(sandbox.root.join("target").join(path))
    };
    let (questions, asker) = io::pipe().unwrap();
    let (answers, answerer) = io::pipe().unwrap();
    let mut solution = program("own").stdin(answers).stdout(asker).spawn().unwrap();
    let interactor = program("interactor")
        .current_dir(&sandbox.root)
        .args(["testdata/game/long.in", "no-answer", "./"])
        .stdin(questions)
        .stdout(answerer)
        .status();
    assert_eq!(interactor.unwrap().code(), Some(42));
    assert!(solution.wait().unwrap().success());
}

fn time(task: impl Fn()) -> Duration {
    let start = Instant::now();
    task();
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

//! Times `judge test` after an edit, against a plain build of the same solution.

use crate::support::Sandbox;
use crate::support::shipped::{self, SNAKES};
use crate::timing::{medians, rustc, show_ratio, time};
use std::cell::Cell;

const PROBLEM: &str = "0001-one";

struct Sample {
    name: &'static str,
    /// Has the word `EDIT`, which each edit replaces with a new number.
    solution: String,
    signature: &'static str,
    /// Calls the solution in the plain build, with an argument that the compiler cannot predict.
    call: &'static str,
    input: &'static str,
    answer: &'static str,
}

/// Measures each sample in a workspace with `few` problems, and in one with `many`.
pub fn measure(few: &Sandbox, many: &Sandbox) {
    let most_frequent = "let mut counts = std::collections::HashMap::new();
        nums.iter().for_each(|num| *counts.entry(num).or_insert(0) += 1);
        counts.into_values().max().unwrap_or(0)";
    let samples = [
        list_sample("a sum", "nums.iter().sum()", "5"),
        list_sample("a hash map", most_frequent, "2"),
        snakes_sample(),
    ];
    for sample in &samples {
        measure_sample(sample, few, many);
    }
}

/// Makes a function that takes a list, and has this `body`.
fn list_sample(name: &'static str, body: &str, answer: &'static str) -> Sample {
    Sample {
        name,
        solution: format!(
            "struct Solution;\nimpl Solution {{\n    pub fn f(nums: Vec<i32>) -> i32 {{\n\
             if nums.len() == EDIT {{ return -1; }}\n{body}\n    }}\n}}\n"
        ),
        signature: "Solution::f(nums: Vec<i32>) -> i32",
        call: "Solution::f(vec![1; std::env::args().count()])",
        input: "[1,2,2]",
        answer,
    }
}

fn snakes_sample() -> Sample {
    let main = shipped::source(SNAKES, "main.rs");
    let (solution, _binding) = main.split_once("judge_harness::judge!").unwrap();
    let head = "pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {";
    Sample {
        name: "problem 909",
        solution: solution
            .replace(head, &format!("{head} if board.len() == EDIT {{ return -2; }}")),
        signature: "Solution::snakes_and_ladders(board: Vec<Vec<i32>>) -> i32",
        call: "Solution::snakes_and_ladders(vec![vec![-1; 2]; 1 + std::env::args().count()])",
        input: "[[-1,-1],[-1,3]]",
        answer: "1",
    }
}

fn measure_sample(sample: &Sample, few: &Sandbox, many: &Sandbox) {
    for sandbox in [few, many] {
        for case in ["a", "b", "c"] {
            sandbox.case(PROBLEM, case, sample.input, sample.answer);
        }
    }

    let edit_number = Cell::new(999);
    let next_edit = || {
        edit_number.set(edit_number.get() + 1);
        sample.solution.replace("EDIT", &edit_number.get().to_string())
    };
    let edit_and_build = || {
        let main = format!("fn main() {{ println!(\"{{}}\", {}) }}", sample.call);
        few.write("plain.rs", next_edit() + &main);
        time(rustc(few).args(["--edition=2024", "-Copt-level=2", "plain.rs"]))
    };
    let test = |sandbox: &Sandbox| time(&mut sandbox.command("", "test 1"));
    let edit_and_test = |sandbox: &Sandbox| {
        let binding = format!("judge_harness::judge!({});", sample.signature);
        sandbox.problem(PROBLEM, &(next_edit() + &binding));
        test(sandbox)
    };
    let [plain, among_few, among_many, unchanged, unchanged_among_many] = medians([
        &edit_and_build,
        &|| edit_and_test(few),
        &|| edit_and_test(many),
        &|| test(few),
        &|| test(many),
    ]);

    println!("{}", sample.name);
    show_ratio("an edit, over plain rustc", among_few, plain);
    show_ratio("among 3,000, over among five", among_many, among_few);
    show_ratio("nothing changed, over plain rustc", unchanged, plain);
    show_ratio("the same among 3,000", unchanged_among_many, plain);
}

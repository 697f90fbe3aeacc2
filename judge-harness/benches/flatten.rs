//! Times `judge flatten` against the compiler. `docs/figures.md` has the method and the results.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/support/mod.rs"]
mod support;

use std::fs;
use std::process::Command;
use std::time::Instant;
use support::shipped::{BOX, FIVE, HIDDEN_GRID, MAZE, PUZZLE, SNAKES};
use support::{Output, Sandbox, real_rustc};

/// With these flags, `flatten` never runs the compiler.
const NO_COMPILER: &str = "--no-prune --no-verify";
/// The flags that choose a problem's solution, and its reference.
const PASTE_FLAGS: [&str; 2] = ["", "--reference"];

/// The times of one round, in milliseconds.
struct Round {
    flatten: f64,
    rustc: f64,
}

fn main() {
    against_the_start_of_rustc();
    by_the_size_of_the_crate();
    against_a_build_of_the_paste();
}

fn against_the_start_of_rustc() {
    println!("{NO_COMPILER}, against rustc --version");
    let sandbox = Sandbox::new();
    for problem in FIVE {
        sandbox.copy(&format!("problems/{problem}"));
        for flag in PASTE_FLAGS {
            let line = format!("flatten {problem} {flag} {NO_COMPILER}");
            compare(problem, flag, 101, || Round {
                flatten: time_ms(&mut sandbox.command("", &line)),
                rustc: time_ms(Command::new(real_rustc()).arg("--version")),
            });
        }
    }
}

fn by_the_size_of_the_crate() {
    println!("\n{NO_COMPILER}, by the size of the crate");
    let line = format!("flatten one {NO_COMPILER}");
    for (shape, files) in [("one file", 1), ("256 modules", 256)] {
        for kib in [128, 256, 512, 1024] {
            let sandbox = large_crate(kib << 10, files);
            let ms = median((0..21).map(|_| time_ms(&mut sandbox.command("", &line))));
            let ms_per_mib = ms * 1024.0 / kib as f64;
            println!("{shape:<12} {kib:>5} KiB {ms:>8.1} ms {ms_per_mib:>8.1} ms/MiB");
        }
    }
}

fn against_a_build_of_the_paste() {
    println!("\npruned and verified, against rustc -Copt-level=2 of the paste");
    for problem in FIVE {
        for flag in PASTE_FLAGS {
            compare(problem, flag, 5, || first_flatten(problem, flag));
        }
    }
}

/// Times `flatten` on a problem that was tested but never flattened, and then a build of its paste.
fn first_flatten(problem: &str, flag: &str) -> Round {
    let sandbox = Sandbox::with_shipped(problem);
    for cache in fs::read_dir(sandbox.root.join("target/judge")).unwrap() {
        let _ = fs::remove_dir_all(cache.unwrap().path().join("problems").join(problem));
    }
    sandbox.judge("test").exits(0);
    let flatten = time_ms(&mut sandbox.command("", &format!("flatten {problem} {flag}")));

    let paste = sandbox.judge(&format!("flatten {problem} {flag} --no-verify")).exits(0).stdout;
    sandbox.write("paste.rs", paste + &driver(problem));
    let mut build = Command::new(real_rustc());
    build.args(["--edition=2024", "-Copt-level=2", "paste.rs"]).current_dir(&sandbox.root);
    Round { flatten, rustc: time_ms(&mut build) }
}

/// Returns the least code that makes a paste into a program which calls the solution.
fn driver(problem: &str) -> String {
    let call = match problem {
        MAZE => return String::new(),
        PUZZLE => "sliding_puzzle(hide(vec![]))",
        SNAKES => "snakes_and_ladders(hide(vec![]))",
        BOX => "min_push_box(hide(vec![]))",
        HIDDEN_GRID => "find_shortest_path(&GridMaster)",
        _ => unreachable!("{problem} needs a driver"),
    };
    format!(
        "use std::hint::black_box as hide;
         struct Solution;
         struct GridMaster;
         impl GridMaster {{
             fn can_move(&self, way: char) -> bool {{ hide(way) == 'U' }}
             fn r#move(&self, way: char) {{ hide(way); }}
             fn is_target(&self) -> bool {{ hide(false) }}
         }}
         fn main() {{ hide(Solution::{call}); }}"
    )
}

/// Makes the problem `one`, with `bytes` of code spread over `files` files.
fn large_crate(bytes: usize, files: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.function("n");
    let items = items_that_use_the_toolbox(bytes / files);
    let mut main = sandbox.read("problems/one/src/main.rs") + &items;
    for file in 1..files {
        main += &format!("mod m{file};\n");
        sandbox.write(&format!("problems/one/src/m{file}.rs"), &items);
    }
    sandbox.problem("one", &main);
    sandbox
}

fn items_that_use_the_toolbox(bytes: usize) -> String {
    let mut text = String::new();
    while text.len() < bytes {
        let n = text.len();
        text += &format!(
            "use toolbox::grid::Point as P{n};\n\n/// Item {n}.\n\
             pub fn f{n}(at: P{n}) -> String {{\n    let _ = toolbox::grid::Point::new(0, {n});\n    \
             format!(\"{{at:?}} {{}}\", '}}') // a comment\n}}\n\n#[cfg(test)]\nfn t{n}() {{}}\n\n"
        );
    }
    text
}

/// Runs `count` rounds. Prints the median of each time, and the median of their ratio.
fn compare(problem: &str, flag: &str, count: usize, run_round: impl Fn() -> Round) {
    let rounds: Vec<Round> = (0..count).map(|_| run_round()).collect();
    let flatten = median(rounds.iter().map(|round| round.flatten));
    let rustc = median(rounds.iter().map(|round| round.rustc));
    let ratio = median(rounds.iter().map(|round| round.flatten / round.rustc));
    println!("{problem:<20.20} {flag:<12} {flatten:>8.1} ms {rustc:>8.1} ms {ratio:>6.2}×");
}

fn time_ms(command: &mut Command) -> f64 {
    let start = Instant::now();
    Output::of(command, "").exits(0);
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

//! Times `judge flatten` against the compiler. docs/figures.md has the method and the results.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/support/mod.rs"]
mod support;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;
use support::shipped::{BOX, FIVE, HIDDEN_GRID, MAZE, PUZZLE, SNAKES};
use support::{Output, Sandbox};

const BARE: &str = "--no-prune --no-verify";

fn main() {
    let sandbox = Sandbox::new();
    println!("{BARE}, against rustc --version");
    for (problem, flag) in pastes() {
        sandbox.copy(&format!("problems/{problem}"));
        let flatten =
            || time(&mut sandbox.command("", &format!("flatten {problem} {flag} {BARE}")));
        compare(problem, flag, 101, || [flatten(), time(Command::new(rustc()).arg("--version"))]);
    }

    println!("\n{BARE}, by the size of the crate");
    for (shape, files) in [("one file", 1), ("256 modules", 256)] {
        for kib in [128, 256, 512, 1024] {
            let sandbox = large_crate(kib << 10, files);
            let flatten = |_| time(&mut sandbox.command("", &format!("flatten one {BARE}")));
            let ms = median((0..21).map(flatten));
            let rate = ms * 1024.0 / kib as f64;
            println!("{shape:<12} {kib:>5} KiB {ms:>8.1} ms {rate:>8.1} ms/MiB");
        }
    }

    println!("\npruned and verified, against rustc -Copt-level=2 of the paste");
    for (problem, flag) in pastes() {
        compare(problem, flag, 5, || first_flatten(problem, flag));
    }
}

fn pastes() -> impl Iterator<Item = (&'static str, &'static str)> {
    FIVE.into_iter().flat_map(|problem| [(problem, ""), (problem, "--reference")])
}

/// The compiler itself, without the time that rustup's proxy takes.
fn rustc() -> PathBuf {
    let sysroot = Output::of(Command::new("rustc").args(["--print", "sysroot"]), "").exits(0);
    PathBuf::from(sysroot.stdout.trim()).join("bin/rustc")
}

/// The times of a flatten and of a plain build, for a problem that was tested and never flattened.
fn first_flatten(problem: &str, flag: &str) -> [f64; 2] {
    let sandbox = Sandbox::with_shipped(problem);
    for cache in fs::read_dir(sandbox.root.join("target/judge")).unwrap() {
        let _ = fs::remove_dir_all(cache.unwrap().path().join("problems").join(problem));
    }
    sandbox.judge("test").exits(0);
    let flatten = time(&mut sandbox.command("", &format!("flatten {problem} {flag}")));
    let paste = sandbox.judge(&format!("flatten {problem} {flag} --no-verify")).exits(0).stdout;
    sandbox.write("paste.rs", paste + &driver(problem));
    let arguments = ["--edition=2024", "-Copt-level=2", "paste.rs"];
    [flatten, time(Command::new(rustc()).args(arguments).current_dir(&sandbox.root))]
}

/// The least that makes a paste a program in which the solution is compiled.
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

/// The problem `one`, with `bytes` of items that use the toolbox, spread over `files`.
fn large_crate(bytes: usize, files: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.function("n");
    let mut main = sandbox.read("problems/one/src/main.rs");
    for file in 0..files {
        let mut text = String::new();
        while text.len() < bytes / files {
            let n = text.len();
            text += &format!(
                "use toolbox::grid::Point as P{n};\n\n/// Item {n}.\n\
                 pub fn f{n}(at: P{n}) -> String {{\n    let _ = toolbox::grid::Point::new(0, {n});\n    \
                 format!(\"{{at:?}} {{}}\", '}}') // a comment\n}}\n\n#[cfg(test)]\nfn t{n}() {{}}\n\n"
            );
        }
        if file == 0 {
            main += &text;
        } else {
            main += &format!("mod m{file};\n");
            sandbox.write(&format!("problems/one/src/m{file}.rs"), text);
        }
    }
    sandbox.problem("one", &main);
    sandbox
}

/// Prints the medians of two times that are taken by turns, and of their ratio.
fn compare(problem: &str, flag: &str, rounds: usize, mut round: impl FnMut() -> [f64; 2]) {
    let times = Vec::from_iter((0..rounds).map(|_| round()));
    let [ours, theirs] = [0, 1].map(|side| median(times.iter().map(|pair| pair[side])));
    let ratio = median(times.iter().map(|[ours, theirs]| ours / theirs));
    println!("{problem:<20.20} {flag:<12} {ours:>8.1} ms {theirs:>8.1} ms {ratio:>6.2}×");
}

/// In milliseconds.
fn time(command: &mut Command) -> f64 {
    let start = Instant::now();
    Output::of(command, "").exits(0);
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

//! Measures the way from an edit to a verdict, on Linux; `docs/figures.md` has the method.

#[allow(dead_code)]
#[path = "../tests/cli/support/mod.rs"]
mod support;

use std::cell::Cell;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use support::shipped::{self, FIVE, SNAKES};
use support::{Output, Sandbox};

const ROUNDS: usize = 21;
const MANY_PROBLEMS: usize = 3000;
const MANY_CASES: usize = 200;

/// A solution with an `EDIT` where each edit puts another number.
struct Sample {
    name: &'static str,
    solution: String,
    signature: &'static str,
    /// The statement of a one-line `main`, with an argument that the compiler cannot see through.
    call: &'static str,
    case: [&'static str; 2],
}

fn samples() -> [Sample; 3] {
    let wrapped = |body: &str| {
        format!(
            "struct Solution;\nimpl Solution {{\n    pub fn f(nums: Vec<i32>) -> i32 {{\n\
             if nums.len() == EDIT {{ return -1; }}\n{body}\n    }}\n}}\n"
        )
    };
    let of_list = |name, body, answer| Sample {
        name,
        solution: wrapped(body),
        signature: "Solution::f(nums: Vec<i32>) -> i32",
        call: "Solution::f(vec![1; std::env::args().count()])",
        case: ["[1,2,2]", answer],
    };
    let counts = "let mut counts = std::collections::HashMap::new();
        nums.iter().for_each(|num| *counts.entry(num).or_insert(0) += 1);
        counts.into_values().max().unwrap_or(0)";
    let head = "pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {";
    let snakes = shipped::source(SNAKES, "main.rs");
    let snakes = snakes[..snakes.find("judge_harness::judge!").unwrap()]
        .replace(head, &format!("{head} if board.len() == EDIT {{ return -2; }}"));
    [
        of_list("a sum", "nums.iter().sum()", "5"),
        of_list("a hash map", counts, "2"),
        Sample {
            name: "problem 909",
            solution: snakes,
            signature: "Solution::snakes_and_ladders(board: Vec<Vec<i32>>) -> i32",
            call: "Solution::snakes_and_ladders(vec![vec![-1; 2]; 1 + std::env::args().count()])",
            case: ["[[-1,-1],[-1,3]]", "1"],
        },
    ]
}

fn main() {
    let (few, many) = (Sandbox::with_own_cache(), Sandbox::with_own_cache());
    for problem in &FIVE[..4] {
        few.copy(&format!("problems/{problem}"));
    }
    for number in 2..=MANY_PROBLEMS {
        let name = format!("{number:04}-another");
        many.problem(&name, "fn main() {}").case(&name, "a", "", "");
    }
    samples().iter().for_each(|sample| edits(sample, &few, &many));
    let program = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", line.len()) }";
    few.problem("program", program).function("n");
    for (problem, case) in [("program", ["abc\n", "3\n"]), ("one", ["3\n", "3\n"])] {
        cases(&few, problem, case);
    }
    sizes(&few);
}

fn edits(sample: &Sample, few: &Sandbox, many: &Sandbox) {
    let Sample { name, solution, signature, call, case: [input, answer] } = sample;
    let count = Cell::new(1000);
    let edited = || solution.replace("EDIT", &count.replace(count.get() + 1).to_string());
    let judged = |sandbox: &Sandbox| {
        sandbox.problem("0001-one", &format!("{}judge_harness::judge!({signature});", edited()));
        time(&mut sandbox.command("", "test 1"))
    };
    for (sandbox, case) in [few, many].into_iter().flat_map(|it| ["a", "b", "c"].map(|c| (it, c))) {
        sandbox.case("0001-one", case, input, answer);
    }
    let [plain, among_few, among_many, unchanged, unchanged_among_many] = medians([
        &|| {
            few.write(
                "plain.rs",
                format!("{}fn main() {{ println!(\"{{}}\", {call}) }}", edited()),
            );
            time(rustc(few).args(["--edition=2024", "-Copt-level=2", "plain.rs"]))
        },
        &|| judged(few),
        &|| judged(many),
        &|| time(&mut few.command("", "test 1")),
        &|| time(&mut many.command("", "test 1")),
    ]);
    println!("{name}");
    show("an edit, over plain rustc", among_few, plain);
    show("among 3,000, over among five", among_many, among_few);
    show("nothing changed, over plain rustc", unchanged, plain);
    show("the same among 3,000", unchanged_among_many, plain);
}

fn cases(sandbox: &Sandbox, problem: &str, [input, answer]: [&str; 2]) {
    for number in 0..MANY_CASES {
        sandbox.case(problem, &number.to_string(), input, answer);
    }
    sandbox.write("bare.rs", "fn main() {}");
    time(rustc(sandbox).args(["-Copt-level=2", "bare.rs"]));
    println!("{MANY_CASES} cases of a {}", if problem == "one" { "function" } else { problem });
    for (cores, allowed) in [("on every core", "0-1023"), ("on one core", "0")] {
        let judge = |line: String| {
            let mut taskset = Command::new("taskset");
            taskset.args(["-c", allowed, env!("CARGO_BIN_EXE_judge")]).args(line.split(' '));
            time(taskset.current_dir(&sandbox.root))
        };
        let [all, one, bare] = medians([
            &|| judge(format!("test {problem}")),
            &|| judge(format!("test {problem} --case 0")),
            &|| bare_spawns(&sandbox.root.join("bare")),
        ]);
        let further = (all - one) / (MANY_CASES as u32 - 1);
        show(&format!("each further one {cores}, over a bare spawn"), further, bare);
    }
    if problem == "program" {
        against_oj(sandbox, problem);
    }
}

fn bare_spawns(program: &Path) -> Duration {
    let mut bare = Command::new(program);
    bare.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    for _ in 0..MANY_CASES {
        assert!(bare.status().unwrap().success());
    }
    start.elapsed() / MANY_CASES as u32
}

fn against_oj(sandbox: &Sandbox, problem: &str) {
    let Some(python) = env::var_os("OJ_PYTHON") else {
        return println!("  not against oj: set OJ_PYTHON to a Python with online-judge-tools");
    };
    let main = format!("problems/{problem}/src/main.rs");
    time(rustc(sandbox).args(["--edition=2024", "-Copt-level=2", "-oprogram", &main]));
    // `oj` has no flag for this.
    let with_no_update_check = "import onlinejudge_command.main as oj; \
        oj.update_checking.run = lambda: True; oj.main()";
    let [ours, theirs] = medians([&|| time(&mut sandbox.command("", "test program")), &|| {
        let mut oj = Command::new(&python);
        oj.args(["-c", with_no_update_check, "test", "-c", "./program", "-d", "testdata/program"]);
        time(oj.current_dir(&sandbox.root))
    }]);
    show("all, over oj test", ours, theirs);
}

/// Each problem gives back its input, so that reading, writing and comparing all grow.
fn sizes(sandbox: &Sandbox) {
    let function = "struct Solution;
        impl Solution { pub fn f(nums: Vec<i32>) -> Vec<i32> { nums } }
        judge_harness::judge!(Solution::f);";
    let program =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).ok(); }";
    for (name, main, gap) in [("big-function", function, ","), ("big-program", program, " ")] {
        sandbox.problem(name, main);
        for mib in [1, 10] {
            let list = format!("[{}1]\n", format!("1234567{gap}").repeat(mib << 17));
            sandbox.case(name, &mib.to_string(), &list, &list);
        }
        let judge = |mib| sandbox.command("", &format!("test {name} --case {mib} --json"));
        let [large, small] = medians([&|| time(&mut judge(10)), &|| time(&mut judge(1))]);
        println!("{name}");
        show("10 MiB, over 1 MiB", large, small);
        let [large, small] = [10, 1].map(|mib| peaks_kb(&judge(mib)));
        for (who, large, small) in [("judge", large[0], small[0]), ("solution", large[1], small[1])]
        {
            println!("  {who}'s memory: {:.2}× ({large} kB, {small} kB)", large / small);
        }
    }
}

/// The peak memory of the judge or any of its children, and that of the solution.
fn peaks_kb(judge: &Command) -> [f64; 2] {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(judge.get_program()).args(judge.get_args());
    let output = Output::of(timed.current_dir(judge.get_current_dir().unwrap()), "").exits(0);
    [output.stderr.trim(), output.field("memory_kb")[0]].map(|kb| kb.parse().unwrap())
}

/// Without rustup's proxy, which would flatter the judge.
fn rustc(sandbox: &Sandbox) -> Command {
    let sysroot = Output::of(Command::new("rustc").arg("--print=sysroot"), "").stdout;
    let mut rustc = Command::new(PathBuf::from(sysroot.trim_end()).join("bin/rustc"));
    rustc.current_dir(&sandbox.root);
    rustc
}

/// The command must succeed. Cargo's path to libraries would slow the start of every process.
fn time(command: &mut Command) -> Duration {
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed()
}

/// They take turns. The first round fills the cache, and does not count.
fn medians<const N: usize>(timed: [&dyn Fn() -> Duration; N]) -> [Duration; N] {
    let rounds = Vec::from_iter((0..=ROUNDS).map(|_| timed.map(|timed| timed())));
    std::array::from_fn(|which| {
        let mut times = Vec::from_iter(rounds[1..].iter().map(|round| round[which]));
        times.sort();
        times[ROUNDS / 2]
    })
}

fn show(what: &str, ours: Duration, theirs: Duration) {
    println!("  {what}: {:.3}× ({ours:.2?}, {theirs:.2?})", ours.div_duration_f64(theirs));
}

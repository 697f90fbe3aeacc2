//! Times each further case of a problem, against the start of an empty program and against `oj`.

use crate::support::Sandbox;
use crate::timing::{medians, rustc, show_ratio, time};
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const CASES: u32 = 200;

pub fn measure(sandbox: &Sandbox) {
    let program = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", line.len()) }";
    sandbox.problem("program", program).function("n");
    for number in 0..CASES {
        sandbox.case("program", &number.to_string(), "abc\n", "3\n");
        sandbox.case("one", &number.to_string(), "3\n", "3\n");
    }
    sandbox.write("bare.rs", "fn main() {}");
    time(rustc(sandbox).args(["-Copt-level=2", "bare.rs"]));

    println!("{CASES} cases of a program");
    against_a_bare_spawn(sandbox, "program");
    against_oj(sandbox);
    println!("{CASES} cases of a function");
    against_a_bare_spawn(sandbox, "one");
}

fn against_a_bare_spawn(sandbox: &Sandbox, problem: &str) {
    for (title, cores) in [("on every core", "0-1023"), ("on one core", "0")] {
        let judge = |arguments: &[&str]| {
            let mut taskset = Command::new("taskset");
            taskset.args(["-c", cores, env!("CARGO_BIN_EXE_judge")]).args(arguments);
            time(taskset.current_dir(&sandbox.root))
        };
        let [all_cases, one_case, bare_spawn] = medians([
            &|| judge(&["test", problem]),
            &|| judge(&["test", problem, "--case", "0"]),
            &|| mean_spawn_time(&sandbox.root.join("bare")),
        ]);
        let further_case = (all_cases - one_case) / (CASES - 1);
        let title = format!("each further one {title}, over a bare spawn");
        show_ratio(&title, further_case, bare_spawn);
    }
}

fn mean_spawn_time(program: &Path) -> Duration {
    let mut command = Command::new(program);
    command.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    for _ in 0..CASES {
        assert!(command.status().unwrap().success());
    }
    start.elapsed() / CASES
}

fn against_oj(sandbox: &Sandbox) {
    let Some(python) = env::var_os("OJ_PYTHON") else {
        println!("  not against oj: set OJ_PYTHON to a Python with online-judge-tools");
        return;
    };
    let main = "problems/program/src/main.rs";
    time(rustc(sandbox).args(["--edition=2024", "-Copt-level=2", "-oprogram", main]));

    // `oj` has no flag that turns off its check for updates.
    let script = "import onlinejudge_command.main as oj; \
        oj.update_checking.run = lambda: True; oj.main()";
    let run_oj = || {
        let mut oj = Command::new(&python);
        oj.args(["-c", script, "test", "-c", "./program", "-d", "testdata/program"]);
        time(oj.current_dir(&sandbox.root))
    };
    let run_judge = || time(&mut sandbox.command("", "test program"));
    let [judge, oj] = medians([&run_judge, &run_oj]);
    show_ratio("all, over oj test", judge, oj);
}

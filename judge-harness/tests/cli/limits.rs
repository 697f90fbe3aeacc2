//! Tests of how time, stack and memory are measured and limited.

use crate::support::Sandbox;
use rstest::rstest;

#[rstest]
#[case::spin("loop {}", "TLE", "time limit of 300 ms")]
#[case::spin_on_a_thread(
    "std::thread::spawn(|| loop {}).join().unwrap()",
    "TLE",
    "time limit of 300 ms"
)]
#[case::sleep("loop { std::thread::park() }", "TLE", "wall clock")]
#[case::print_then_spin("println!(\"{}\", \"x\".repeat(1 << 20)); loop {}", "TLE", "time limit")]
#[case::short_lines("loop { println!(\"x\") }", "OLE", "still printing")]
fn a_solution_that_never_ends_is_stopped(
    #[case] fault: &str,
    #[case] verdict: &str,
    #[case] message: &str,
) {
    let sandbox = Sandbox::new();
    sandbox
        .function(&format!("if n == 0 {{ {fault} }} else {{ n }}"))
        .settings("one", "time-limit-ms = 300");
    sandbox
        .case("one", "a", "0", "0")
        .case("one", "b", "0", "0")
        .case("one", "c", "0", "0")
        .case("one", "d", "1", "1");
    let verdicts = format!("{verdict} {verdict} {verdict} AC");
    sandbox.judge("test --json").exits(1).verdicts(&verdicts).shows(message);
}

#[test]
fn sleep_is_not_cpu_time() {
    let sandbox = Sandbox::new();
    sandbox.function("std::thread::sleep(std::time::Duration::from_millis(400)); n");
    sandbox.settings("one", "time-limit-ms = 300").case("one", "a", "1", "1");
    sandbox.judge("test --json").exits(0).verdicts("AC");
}

/// The solution spins until its own CPU time is near the limit, while it competes for one core.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs `taskset`, and takes several seconds"]
fn waiting_for_a_core_is_neither_cpu_time_nor_sleep() {
    let work = r#"std::thread::spawn(|| {
            let nanos = || std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
            while nanos().split(' ').next().unwrap().parse::<u64>().unwrap() < 80_000_000 {}
        }).join().unwrap(); n"#;
    let sandbox = Sandbox::new();
    sandbox.function(work).settings("one", "time-limit-ms = 120").case("one", "a", "1", "1");
    sandbox.judge("test").exits(0);

    let on_one_core = |program: &str| {
        let mut command = std::process::Command::new("taskset");
        command.args(["-c", "0", program]).current_dir(&sandbox.root);
        command
    };
    let spin = || on_one_core("yes").stdout(std::process::Stdio::null()).spawn().unwrap();
    let rivals: Vec<_> = (0..20).map(|_| spin()).collect();
    let judged =
        crate::support::Output::of(on_one_core(env!("CARGO_BIN_EXE_judge")).arg("test"), "");
    for mut rival in rivals {
        rival.kill().unwrap();
        rival.wait().unwrap();
    }
    judged.exits(0);
}

#[test]
fn the_stack_is_as_large_as_it_is_set() {
    let sandbox = Sandbox::new();
    let frames = "fn down(n: i32) -> i32 { let frame = std::hint::black_box(&mut [0u8; 1 << 20]).as_ptr(); \
                  if n == 0 { 0 } else { std::hint::black_box((down(n - 1), frame)).0 } } down(n)";
    sandbox.function(frames).case("one", "a", "40", "0");
    sandbox.judge("test --json").verdicts("AC");
    sandbox
        .settings("one", "stack-mb = 16")
        .judge("test --json")
        .verdicts("RE")
        .shows("more than 16 MiB");
}

#[test]
fn peak_memory_is_the_solutions_own() {
    let sandbox = Sandbox::new();
    sandbox.function("std::hint::black_box(vec![1u8; (n as usize) << 20]); n");
    // The judge holds the first of these files while it starts the other cases.
    sandbox
        .case("one", "a", " ".repeat(40 << 20) + "0", "0")
        .case("one", "b", "50", "50")
        .case("one", "c", "0", "0");
    let output = sandbox.judge("test --json").verdicts("AC AC AC");
    let mib: Vec<u64> =
        output.field("memory_kb").iter().map(|kb| kb.parse::<u64>().unwrap() >> 10).collect();
    assert!((50..60).contains(&mib[1]) && mib[2] < 10, "{mib:?}");
}

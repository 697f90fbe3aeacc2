//! The tests that a binding gives its crate under `cargo test`. They fail as tests do, by a panic.

use super::answer::Report;
use crate::cases::{self, Case};
use crate::checker::{Checker, MAY_BE_RIGHT, Ruling};
use crate::inputs::InputSet;
use crate::settings::Settings;
use crate::{Fault, Size, Solver, text};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::{env, panic, thread};

/// How many inputs of each family `cross_check` tries, and how many of those are of the largest
/// size.
const INPUTS_PER_FAMILY: usize = 1000;
const LARGEST_PER_FAMILY: usize = 5;

/// Set where the test program is to be the stdin program.
const BE_THE_PROGRAM: &str = "JUDGE_BE_THE_PROGRAM";
/// Ends what the test runner prints before the program starts.
const OUTPUT_FOLLOWS: &str = "<output of the program>";

/// Judges a function or a class on its cases.
pub fn function_cases(problem: &str, parts: fn() -> (Solver, Option<Checker>)) {
    each_case(problem, |case, settings| {
        let (solver, checker) = parts();
        require_bound(problem, checker.as_ref());
        let input = text::read(&case.input);
        match Report::of(&solver, input.clone(), case.expected.as_deref()) {
            Report::BadInput(fault) => Some(fault.in_file("the input")),
            Report::BadExpected(fault) => Some(fault.in_file("the expected output")),
            Report::Refused(cause) => Some(cause),
            Report::Answer { got, expected } => {
                let answers = [expected.as_ref().unwrap_or(&got), &got].map(String::as_str);
                let checker = checker.as_ref().filter(|_| case.expected.is_some());
                let compare = |expected, got| settings.comparison.values(expected, got);
                difference(compare, checker, &input.ok()?, solver.names, answers)
            }
        }
    });
}

fn require_bound(problem: &str, checker: Option<&Checker>) {
    assert!(
        checker.is_some() || !Path::new(problem).join("src/checker.rs").exists(),
        "end the binding in `, checker`, so that this test uses src/checker.rs as `judge` does"
    );
}

/// What is wrong with the second of `answers`, where the first is right.
fn difference<'a>(
    compare: impl Fn(&'a str, &'a str) -> Option<String>,
    checker: Option<&Checker>,
    input: &str,
    names: &[&str],
    answers @ [expected, got]: [&'a str; 2],
) -> Option<String> {
    let compared = || compare(expected, got);
    match checker.map(|checker| checker.rule(input, names, answers)) {
        None => compared(),
        Some(Ruling::Right) => None,
        Some(Ruling::Unwritten) => compared().map(|found| format!("{found}; {MAY_BE_RIGHT}")),
        Some(Ruling::Wrong(cause) | Ruling::Misfit(cause)) => Some(format!("the checker: {cause}")),
    }
}

/// Judges a stdin program on its cases. Cargo builds no binary for a unit test to run, so the test
/// runs itself again for each case, and there calls `main`.
pub fn program_cases<R: process::Termination>(
    problem: &str,
    main: fn() -> R,
    checker: fn() -> Option<Checker>,
) {
    if env::var_os(BE_THE_PROGRAM).is_some() {
        return with_stack(problem, |_| {
            print!("{OUTPUT_FOLLOWS}");
            let succeeded = main().report() == process::ExitCode::SUCCESS;
            process::exit(i32::from(!succeeded));
        });
    }
    each_case(problem, |case, settings| {
        let checker = checker();
        require_bound(problem, checker.as_ref());
        let input = readable(&case.input, text::read_bytes);
        let output = match run_as_program(&input) {
            Ok(output) if output.status.success() => output.stdout,
            Ok(output) => return Some(format!("ended with {}", output.status)),
            Err(error) => return Some(format!("cannot be run: {error}")),
        };
        let output = text::spelt_out(output);
        let (_, got) = output.split_once(OUTPUT_FOLLOWS).unwrap_or_default();
        let expected = text::spelt_out(readable(case.expected.as_ref()?, text::read_bytes));
        let compare = |expected, got| settings.comparison.tokens(expected, got);
        difference(compare, checker.as_ref(), &text::spelt_out(input), &[], [&expected, got])
    });
}

fn run_as_program(input: &[u8]) -> io::Result<process::Output> {
    let mut child = Command::new(env::current_exe()?)
        .args(["--exact", "passes_its_cases", "--nocapture"])
        .env(BE_THE_PROGRAM, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let stdin = child.stdin.take();
    thread::scope(|scope| {
        // A program need not read all of its input.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output()
    })
}

/// Holds the solution against the reference on generated inputs, which must be legal. The solution
/// may not make more calls to a hidden API than the reference does.
pub fn cross_check(problem: &str, parts: fn() -> (InputSet, [Solver; 2], Option<Checker>)) {
    with_stack(problem, |settings| {
        let (inputs, [solution, reference], checker) = parts();
        assert!(!inputs.families.is_empty(), "src/inputs.rs has no family of inputs");
        for family in &inputs.families {
            for index in 0..INPUTS_PER_FAMILY {
                let is_largest = index + LARGEST_PER_FAMILY >= INPUTS_PER_FAMILY;
                let input =
                    family.input(0, index, if is_largest { Size::Halved(0) } else { Size::Usual });
                let check = || -> Result<Option<String>, Fault> {
                    inputs.check(&input, &[])?;
                    let arguments = (inputs.arguments)(input.clone());
                    let expected = reference.solve(arguments.clone())?;
                    let got = solution.solve(arguments.clone())?;
                    let calls = got.calls.zip(expected.calls).filter(|(got, most)| got > most);
                    let answers = [&*expected.answer, &got.answer];
                    let compare = |expected, got| settings.comparison.values(expected, got);
                    Ok(difference(compare, checker.as_ref(), &arguments, solution.names, answers)
                        .or(calls
                            .map(|(got, most)| format!("{got} calls; the reference made {most}"))))
                };
                let failure = match panic::catch_unwind(panic::AssertUnwindSafe(check)) {
                    Ok(Ok(None)) => continue,
                    Ok(Ok(Some(difference))) => difference,
                    Ok(Err(fault)) => format!("not a legal input: {}", fault.cause),
                    Err(_) => "the panic above".to_owned(),
                };
                panic!(
                    "input {index} of {:?}: {failure}\n{}",
                    family.name,
                    text::clip(&input, 4000)
                );
            }
        }
    });
}

/// Fails with what `failure` finds in each case.
fn each_case(problem: &str, failure: impl Fn(&Case, &Settings) -> Option<String> + Sync) {
    let name = Path::new(problem).file_name().unwrap_or_default();
    let folder = Path::new(problem).join("../../testdata").join(name);
    with_stack(problem, |settings| {
        let mut failures = String::new();
        let cases = readable(&folder, cases::find).cases;
        let can_fail = cases.iter().any(|case| case.expected.is_some());
        assert!(can_fail, "add NAME.in and NAME.out to testdata/{}", name.display());
        for case in cases {
            println!("case {}", case.name);
            let rival = case.rival.as_ref().map(|(file, fault)| fault.in_file(file.display()));
            if let Some(failure) = rival.or_else(|| failure(&case, settings)) {
                failures += &format!("{}: {failure}\n", case.name);
            }
        }
        assert!(
            failures.is_empty(),
            "\n{failures}`cargo judge test {}` shows more",
            name.display()
        );
    });
}

/// Runs `test` on a stack of the size that the problem's settings give.
fn with_stack(problem: &str, test: impl FnOnce(&Settings) + Send) {
    let settings = readable(&Path::new(problem).join("Cargo.toml"), Settings::read);
    let thread = thread::Builder::new().stack_size((settings.stack_mb << 20) as usize);
    thread::scope(|scope| {
        let thread = thread.spawn_scoped(scope, || test(&settings)).expect("a thread for the test");
        thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    });
}

fn readable<T>(path: &Path, read: fn(&Path) -> Result<T, Fault>) -> T {
    read(path).unwrap_or_else(|fault| panic!("{}", fault.in_file(path.display())))
}

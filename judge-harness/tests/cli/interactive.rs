//! Interactive problems.

use crate::support::Sandbox;
use crate::support::running::Listener;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// A case is a number that tells the solution how to behave, and how many questions to ask.
const INTERACTOR: &str = r#"
use judge_harness::interactor::{HiddenCase, Player};
pub fn interact(case: &mut HiddenCase, solution: &mut Player) -> Result<(), String> {
    let (manner, questions): (u32, u32) = (case.read(), case.read());
    solution.say_all([manner, questions]);
    for _ in 0..questions {
        let x = solution.read_in(0..questions).inspect_err(|_| solution.say("refused"))?;
        solution.say(x + 1);
    }
    solution.read_one_of(&["done"]).map(drop)
}
"#;

const SOLUTION: &str = r#"
fn read() -> Vec<u32> {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    line.split(' ').map(|word| word.parse().unwrap()).collect()
}
fn main() {
    let [manner, questions] = read()[..] else { return };
    for x in 0..questions {
        match manner {
            1 if x + 1 == questions => println!("{questions}"),
            2 if x == 1 => print!("{x}"),
            3 if x == 1 => panic!("lost"),
            4 if x == 1 => return,
            _ => println!("{x}"),
        }
        assert_eq!(read(), [x + 1]);
    }
    println!("done");
    match manner {
        5 => println!("more"),
        6 => std::process::exit(3),
        _ => {}
    }
}
judge_harness::judge!(main, interactor);
"#;

fn game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("game", SOLUTION).write("problems/game/src/interactor.rs", INTERACTOR);
    sandbox
}

#[test]
fn the_side_at_fault_is_blamed() {
    let sandbox = game();
    let cases = ["0 3", "0 1500", "1 1500", "1 2", "2 3", "3 3", "4 3", "5 1", "6 1", "0 x"];
    for (number, case) in cases.iter().enumerate() {
        sandbox.write(&format!("testdata/game/{number}.in"), case);
    }
    sandbox
        .judge("test --json")
        .exits(2)
        .verdicts("AC AC WA WA TLE RE WA WA RE BAD")
        .shows(r"… 2989 earlier lines\nsolution:   1494\n")
        .shows("the interactor: expected a value in 0..2, got 2")
        .shows("is a flush missing?")
        .shows("lost")
        .shows("the solution ended while the interactor waited")
        .shows("printed more after")
        .shows("exited with status 3")
        .shows("src/interactor.rs:4:");
    let dialogue = ["interactor: 1 2", "solution:   0", "interactor: 1", "solution:   2"];
    sandbox.judge("test --case 3").exits(1).shows(&dialogue.join("\n                  "));
}

#[test]
fn stress_finds_a_case_and_flatten_judges_it() {
    let sandbox = game();
    let inputs = |manner: u32| {
        let generator = format!("|random| format!(\"{manner} {{}}\\n\", random.size(1..=9))");
        let code = format!("Inputs<String> {{ Inputs::generator({generator}) }}");
        let code = format!("use judge_harness::Inputs;\npub fn inputs() -> {code}");
        sandbox.write("problems/game/src/inputs.rs", code);
    };
    inputs(0);
    sandbox.write("testdata/game/a.in", "0 2");
    sandbox
        .judge("stress game --count 20")
        .exits(0)
        .shows("AC  game")
        .shows("interactor  accepted");
    assert!(!sandbox.judge("flatten game").exits(0).stdout.contains("interact"));
    inputs(1);
    sandbox.judge("stress game --count 20").exits(1).shows("WA  stress-1").shows("solution:");
    sandbox.judge("flatten game").exits(1).notes("WA  stress-1");
}

#[test]
fn run_passes_lines_through_as_they_come() {
    let sandbox = game();
    let mut command = sandbox.command("", "run game");
    let mut judge = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = judge.stdin.take().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    for (said, heard) in [("0 2", "0"), ("1", "1"), ("2", "done")] {
        writeln!(stdin, "{said}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), heard);
    }
    // The judge ends with the solution, although its stdin is still open.
    assert!(judge.wait().unwrap().success());
    sandbox
        .judge_with_stdin("run game", "3 2\r\n1\r\n")
        .exits(1)
        .shows("0\n")
        .notes("RE  panicked");
}

#[test]
fn run_passes_lines_through_for_any_stdin_program_and_still_finds_an_overflow() {
    let sandbox = Sandbox::new();
    let doubler = r#"fn main() {
        for line in std::io::stdin().lines() { println!("{}", line.unwrap().parse::<u8>().unwrap() * 2); }
    }
    judge_harness::judge!(main);"#;
    let mut command = sandbox.problem("doubler", doubler).command("", "run doubler");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = piped.spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    for (said, heard) in [("4", "8"), ("129\r", "2")] {
        writeln!(judge.stdin.as_ref().unwrap(), "{said}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), heard);
    }
    let ended = judge.wait_with_output().unwrap();
    assert!(ended.status.success());
    assert!(String::from_utf8(ended.stderr).unwrap().contains("multiply with overflow"));
    assert!(lines.next().is_none());
}

#[test]
fn whole_programs_follow_their_convention() {
    let sandbox = Sandbox::new();
    let talk = r#"cat "$1"; read x; echo 1; read word"#;
    sandbox
        .problem("game", SOLUTION)
        .case("game", "a", "0 1\n", "0\n")
        .case("game", "b", "0 1\n", "7\n")
        .case("game", "c", "1 1\n", "0\n")
        .script("testlib", &format!("{talk}; echo $x > \"$2\"; [ $x = 0 ] || {{ echo big >&2; exit 1; }}"))
        .script("check", "cmp -s \"$2\" \"$3\" || { echo differs >&2; exit 1; }")
        .script("kattis", &format!("{talk}; [ $x = $(cat \"$2\") ] && exit 42; echo no > \"$3\"judgemessage.txt; exit 43"))
        .script("slow", &format!("sleep 1.2; {talk}"))
        .script("crash", "kill -9 $$");
    let settings = |lines| sandbox.settings("game", lines).judge("test --json");
    settings("interactor = '../../bin/testlib'").verdicts("AC AC WA").shows("the interactor: big");
    settings("interactor = '../../bin/testlib'\nchecker = '../../bin/check'")
        .verdicts("AC WA WA")
        .shows("differs");
    settings("interactor = '../../bin/kattis'\nprotocol = 'kattis'")
        .verdicts("AC WA WA")
        .shows("the interactor: no");
    if cfg!(target_os = "linux") {
        sandbox.settings("game", "interactor = '../../bin/slow'").judge("test --case a").exits(0);
    }
    settings("interactor = '../../bin/crash'").exits(2).verdicts("BAD BAD BAD").shows("SIGKILL");
}

#[test]
#[ignore = "needs Python"]
fn an_exception_in_python_is_bad_unless_the_solution_ended_early() {
    let sandbox = Sandbox::new();
    let interactor = "import sys\ncase = open(sys.argv[1]).read()\nprint(case)\n\
        for x in range(int(case.split()[1])):\n    print(int(input()) + 1)\n\
        assert input() == 'done' and case != '0 1'\n";
    sandbox.problem("game", SOLUTION).settings("game", "interactor = 'talk.py'");
    sandbox.write("problems/game/talk.py", interactor);
    for (number, case) in ["0 3", "0 1", "4 3", "3 3", "2 3"].iter().enumerate() {
        sandbox.write(&format!("testdata/game/{number}.in"), case);
    }
    sandbox.judge("test --json").verdicts("AC BAD WA RE TLE");
}

#[test]
fn a_sample_dialogue_is_never_held_against_the_solution() {
    let sandbox = Sandbox::new();
    let body = r#"{"name": "a", "url": "https://p.example/1", "interactive": true,
        "tests": [{"input": "0\nyes\n", "output": "? 1\n! 1\n"}]}"#;
    assert_eq!(Listener::start(&sandbox, "").post("", body), "200 p-1-a");
    assert!(sandbox.read("problems/p-1-a/src/main.rs").contains("judge!(main, interactor)"));
    sandbox.write("problems/p-1-a/src/main.rs", SOLUTION);
    sandbox.judge("test --json").exits(0).verdicts("RAN").shows("shows a dialogue");
    sandbox.judge("flatten p-1-a").exits(0).shows("fn main").notes("only compiled");

    sandbox.write("testdata/p-1-a/mine.in", "0 2");
    sandbox.judge("test --json").exits(0).verdicts("RAN").shows("replace the `todo!()`");
    sandbox.write("problems/p-1-a/src/interactor.rs", INTERACTOR);
    sandbox.judge_with_stdin("add p-1-a", "Input\n5\nno\nOutput\n? 2\n").exits(0);
    sandbox
        .judge("test --json")
        .exits(0)
        .verdicts("AC")
        .notes("case-1.in, testdata/p-1-a/example-1.in");
    sandbox.write("testdata/p-1-a/example-1.in", "1 2");
    sandbox.judge("test --json").verdicts("WA AC");
}

#[test]
fn a_crate_from_before_interactors_keeps_working() {
    let sandbox = Sandbox::new();
    let note =
        "[package.metadata.contest]\nunjudged = \"it is interactive, and the judge has none\"";
    sandbox.problem("game", &SOLUTION.replace(", interactor", "")).settings("game", note);
    sandbox.case("game", "example-1", "0 1\n1\n", "0\ndone\n");
    sandbox.judge("test --json").verdicts("AC").notes("has no interactor");
    sandbox.write("problems/game/src/interactor.rs", INTERACTOR);
    sandbox.judge("test --json").verdicts("RAN").shows("delete the `unjudged` line");
}

#[test]
#[ignore = "builds the library with cargo"]
fn cargo_test_holds_the_dialogue_too() {
    let sandbox = game();
    let manifest = "[package]\nname = 'game'\nedition = '2024'\n[dependencies]\njudge-harness.workspace = true";
    sandbox.write("problems/game/Cargo.toml", manifest).write("testdata/game/a.in", "0 3");
    sandbox.cargo("test --offline -p game").exits(0).shows("1 passed");
    sandbox.write("testdata/game/b.in", "1 2");
    sandbox.cargo("test --offline -p game").exits(101).shows("b: the interactor: expected a value");
    sandbox.change("game", "main, interactor", "main");
    sandbox.cargo("test --offline -p game").exits(0);
}

//! Tests of how case files are read: their encodings, their spellings, and mistakes in them.

use crate::support::fixtures::{JUMPS, MARKS, MAZE, ROBOT, TILES};
use crate::support::{Sandbox, saved_by_powershell};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::fs::{self, File};
use std::process::Command;

#[rstest]
#[case(TILES, "[[4,1,2],\n[5,0,3]]\n", "5\n")]
#[case(MARKS, "[[\"S\",\"B\",\"T\"]]\n", "1\n")]
#[case(ROBOT, "[[1,2],\n[-1,0]]\n", "2\n")]
#[case(MAZE, &"..........\n".repeat(20), "16\n16\n")]
fn encodings_and_blanks_do_not_change_the_verdict(
    #[case] problem: &str,
    #[case] input: &str,
    #[case] expected: &str,
) {
    let encoders: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{FEFF}{text}").into(),
        saved_by_powershell,
        |text| format!("\n\n{}", text.replace('\n', "\n\n")).into(),
        |text| text.replace('\n', " \t\n").into(),
        |text| text.replace('\n', "\u{A0}\n\u{A0}").into(),
        |text| text.trim_end().into(),
    ];
    let sandbox = Sandbox::with_crate(problem);
    for (number, encode) in encoders.iter().enumerate() {
        sandbox.case(problem, &number.to_string(), encode(input), encode(expected));
    }
    sandbox
        .write(&format!("testdata/{problem}/upper.IN"), input)
        .write(&format!("testdata/{problem}/upper.ANS"), expected);
    sandbox.judge("test --json").exits(0).verdicts(&["AC"; 8].join(" "));
}

#[test]
fn a_case_may_be_written_as_in_a_statement() {
    let sandbox = Sandbox::with_crate(MARKS);
    sandbox.case(MARKS, "en", "Input: grid = [['S',\u{A0}'B',\n  'T']]", "Output: 1");
    sandbox.case(MARKS, "zh", "输入：grid = [[\"S\"，\"B\"，\"T\"]]", "输出：1");
    sandbox.judge("test --json").exits(0).verdicts("AC AC");
}

#[rstest]
#[case(TILES, &[
    ("\n[[1,2,3],\n[4,4,0]]", ":3:4: board[1][1] repeats the 4 of board[1][0]"),
    ("[[1,2,3],[4,0]]", ":1:10: board[1] has 2 cells; it must have 3"),
    ("[[1,2,3],[4,6,0]]", ":1:13: board[1][1] is 6; it must be from 0 to 5"),
    ("[]", ":1:1: board has 0 rows; it must have 2"),
    ("[[1,2,3],[4,2147483648,0]]", ":1:13: argument `board`: expected an `i32`"),
    ("", ":1:1: argument `board` is missing"),
    ("[[1,2,3],[4,5,0]]\n7", ":2:1: argument 2 is one too many: the function takes `board`"),
    ("[[1,2,3],[4,5,0]", ":1:1: argument `board`: this list is never closed"),
    (&"[".repeat(100_000), ":1:1001: argument `board`: lists are nested past the limit of 1,000"),
])]
#[case(JUMPS, &[
    ("[[-1,-1],[-1]]", ":1:10: board[1] has 1 cell; it must have 2"),
    ("[[-1]]", ":1:1: board has 1 row; it must have 2 to 20"),
    ("[[-1,5],[-1,-1]]", ":1:6: board[0][1] is 5; it must be -1, or 1 to 4"),
    ("[[-1,-1],[3,-1]]", ":1:11: board[1][0] must be -1: square 1 starts no jump"),
    ("[[2,-1],[-1,-1]]", ":1:3: board[0][0] must be -1: square 4 starts no jump"),
])]
#[case(MARKS, &[
    ("[['S','B','B','T']]", r#":1:11: grid[0][2] repeats the \"B\" of grid[0][1]"#),
    ("[['S','B','.']]", r#":1:1: grid has no \"T\""#),
    ("[['S','B','T'],['.']]", ":1:16: grid[1] has 1 cell; it must have 3"),
    ("[['S','B','T','x']]", r#":1:15: grid[0][3] is \"x\"; it must be one of"#),
    ("[['SB','T']]", ":1:3: argument `grid`: expected one character in quotes"),
])]
#[case(ROBOT, &[
    ("[[-1,2,-1]]", ":1:8: grid[0][2] repeats the -1 of grid[0][0]"),
    ("[[-1,1]]", ":1:1: grid has no 2"),
    (&format!("[[-1,2{}]]", ",1".repeat(499)), ":1:2: grid[0] has 501 cells; it must have 1 to 500"),
])]
#[case(MAZE, &[
    (&*"..........\n".repeat(19), ":11: the maze that starts here has only 9 of its 10 rows"),
    ("..........\n.........\n", ":2: this row is 9 wide; it must have 10 cells"),
    ("....S.....\n", ":1: this row holds 'S'"),
    ("\n", ":1: there is no maze"),
])]
fn a_bad_input_is_named_and_the_other_cases_run(
    #[case] problem: &str,
    #[case] inputs: &[(&str, &str)],
) {
    assert_only_these_are_bad(&Sandbox::with(problem), problem, inputs);
}

/// Adds each input as a case, and requires the message beside it. The other cases must pass.
pub fn assert_only_these_are_bad(sandbox: &Sandbox, problem: &str, inputs: &[(&str, &str)]) {
    for (number, (input, _)) in inputs.iter().enumerate() {
        sandbox.case(problem, &format!("bad-{number}"), input, "1");
    }
    let mut output = sandbox.judge("test --json").exits(2);
    for (number, (_, message)) in inputs.iter().enumerate() {
        output =
            output.shows(&format!("\"message\":\"testdata/{problem}/bad-{number}.in{message}"));
    }
    for (case, verdict) in output.field("case").iter().zip(output.field("verdict")) {
        assert_eq!(verdict, if case.starts_with("bad-") { "BAD" } else { "AC" }, "{case}");
    }
}

#[test]
fn a_bad_case_is_found_before_the_solution_runs() {
    let sandbox = Sandbox::new();
    sandbox.function("std::process::abort()");
    sandbox
        .case("one", "a", "1", "\nabout one")
        .case("one", "b", "1", "")
        .case("one", "c", "one", "1");
    sandbox.case("one", "d", b"1\xA0", "1").case("one", "e", "1", "1");
    sandbox
        .judge("test --json")
        .exits(2)
        .verdicts("BAD BAD BAD BAD RE")
        .shows("testdata/one/a.out:2:1: the answer: expected an integer (`i32`), found `about one`")
        .shows("testdata/one/c.in:1:1: argument `n`: ")
        .shows("testdata/one/d.in:1:2: the byte 0xA0 is not UTF-8");
}

#[test]
fn a_case_that_is_not_a_readable_file_is_refused() {
    let sandbox = Sandbox::with_crate(TILES);
    let folder = sandbox.root.join("testdata").join(TILES);
    fs::create_dir_all(folder.join("a.in")).unwrap();
    assert!(Command::new("mkfifo").arg(folder.join("b.in")).status().unwrap().success());
    File::create(folder.join("c.in")).unwrap().set_len((64 << 20) + 1).unwrap();
    std::os::unix::fs::symlink("nowhere", folder.join("d.in")).unwrap();
    let output = sandbox.judge("test --json").exits(2).verdicts("BAD BAD BAD BAD");
    output.shows("b.in: this is not a regular file").shows("c.in: past the limit of 64 MiB");
}

#[test]
fn files_that_are_doubled_or_misnamed_are_reported() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "n-10", "1", "1").case("one", "n-9", "1", "1");
    sandbox.write("testdata/one/more/a.txt", "1").case("eno", "a", "1", "1");
    sandbox.write("testdata/one/n-10.ans", "2").write("testdata/one/n-9.ans", "1\r\n");
    sandbox
        .write("testdata/one/lost.out", "1")
        .write("testdata/one/notepad.in.txt", "1")
        .write("testdata/one/._n-9.in", "\0");
    let output = sandbox
        .judge("test --json")
        .exits(2)
        .verdicts("AC BAD")
        .shows("n-10.out: this differs from n-10.ans");
    let output =
        output.notes("lost.out is part of no case").notes("notepad.in.txt is part of no case");
    output.notes("one/more is part of no case").notes("testdata/eno belongs to no problem");
}

#[test]
fn a_broken_inputs_file_is_not_blamed_on_the_solution() {
    let sandbox = Sandbox::with(TILES);
    sandbox.write(&format!("problems/{TILES}/src/inputs.rs"), "pub fn inputs() -> u8 { 1 }");
    sandbox.judge("test").exits(2).answers("").notes("src/inputs.rs does not compile");
}

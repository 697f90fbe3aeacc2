//! Plays a mock round: each problem in `tests/round/` goes from the click to a verified paste, and the
//! test edits no manifest.
//!
//! A file starts with a description. Then come sections, each after a line `//- HEADING`:
//!
//! - `click` is what Competitive Companion sends, and `listen says` is a part of the reaction.
//! - `solve` is the body of the starter's `solve`, or else `program` replaces the whole starter.
//! - `NAME.in` is a case that the user adds. Any other heading is a path in the crate.

use crate::support::fixtures::{self, Section, sections};
use crate::support::running::Listener;
use crate::support::{Output, Sandbox, files_below, package};
use std::fmt::Write;

const STARTERS_SOLVE: &str = "    let n: usize = input.read();\n    writeln!(output, \"{n}\")\n";

/// Sends and solves the problems whose file's name starts with `site`. Returns their names.
fn solve_round(sandbox: &Sandbox, site: &str) -> Vec<String> {
    let listener = Listener::start(sandbox, "");
    let files = files_below(&package().join("tests/round"), &[]);
    let stems = files.iter().filter(|file| file.starts_with(site));
    let texts =
        stems.map(|file| fixtures::read(&format!("round/{}", file.trim_end_matches(".txt"))));
    texts.map(|text| solve(sandbox, &listener, &text)).collect()
}

fn solve(sandbox: &Sandbox, listener: &Listener, text: &str) -> String {
    let mut sections = sections(text);
    let reply = listener.post("", sections.next().unwrap().body);
    let name = reply.strip_prefix("200 ").expect(&reply);
    listener.judge.until(name);
    for Section { heading, body } in sections {
        match heading {
            "listen says" => {
                listener.judge.until(body.trim_end());
            }
            "solve" => {
                sandbox.change(name, STARTERS_SOLVE, body);
            }
            "program" => {
                let main = format!("{body}\njudge_harness::judge!(main);\n");
                sandbox.write(&format!("problems/{name}/src/main.rs"), main);
            }
            case if case.ends_with(".in") => {
                sandbox.write(&format!("testdata/{name}/{case}"), body);
            }
            path => {
                sandbox.write(&format!("problems/{name}/{path}"), body);
            }
        }
    }
    name.to_owned()
}

fn verified_paste(sandbox: &Sandbox, name: &str) -> Output {
    sandbox.judge(&format!("test {name}")).exits(0).shows(&format!("AC  {name}"));
    let paste = sandbox.judge(&format!("flatten {name}")).exits(0);
    assert!(!paste.stderr.contains("warning"), "{}", paste.stderr);
    assert!(!paste.stdout.contains("judge_harness"), "{}", paste.stdout);
    paste
}

#[test]
#[ignore = "builds and verifies seven programs"]
fn a_codeforces_round() {
    let sandbox = Sandbox::new();
    let names = solve_round(&sandbox, "cf");
    assert_eq!(names.len(), 7);

    let mut path = "200000\n".to_owned();
    for vertex in 1..200_000 {
        writeln!(path, "{vertex} {}", vertex + 1).unwrap();
    }
    sandbox.case("cf-9100-f-deep-roots", "path", path, "200000\n");
    for name in names {
        verified_paste(&sandbox, &name);
    }
}

#[test]
#[ignore = "downloads and builds AtCoder's crates"]
fn an_atcoder_round() {
    let sandbox = Sandbox::new();
    let names = solve_round(&sandbox, "atcoder");
    assert_eq!(names.len(), 3);
    for name in names {
        verified_paste(&sandbox, &name).shows("proconio::");
    }
}

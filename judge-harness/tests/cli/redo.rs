//! Tests `judge redo`, and what the other commands do with the solutions that it keeps.

use crate::support::Sandbox;
use crate::support::fixtures::shape;
use pretty_assertions::assert_eq;
use std::thread;

const MAIN: &str = "problems/one/src/main.rs";

fn kept_files(sandbox: &Sandbox) -> Vec<String> {
    sandbox.files().into_iter().filter(|file| file.contains("/src/bin/")).collect()
}

#[test]
fn a_kept_solution_serves_every_command_and_stays_out_of_the_paste() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "2");
    sandbox.write("problems/one/constraints.txt", "0 <= n <= 100\n");
    sandbox.judge("redo one --name failing").exits(0);
    sandbox.change("one", "todo!()", "secret::next(n)");
    sandbox.change("one", "struct Solution;", "mod secret;\nstruct Solution;");
    sandbox.write("problems/one/src/secret.rs", "pub fn next(n: i32) -> i32 { n + 1 }\n");
    let solution = sandbox.read(MAIN);

    sandbox.judge("test one").exits(0);
    sandbox.judge("redo one --name good").exits(0).shows("kept as good");
    sandbox.judge("test one --solution good").exits(0);
    assert_eq!(sandbox.judge("list --json").field("state"), ["new"]);
    assert!(sandbox.read(".judge/history").lines().last().unwrap().contains(" restarted "));
    assert_eq!(sandbox.read("problems/one/src/bin/one--good/main.rs"), solution);
    assert!(!sandbox.read(MAIN).contains("secret"));
    assert!(!sandbox.root.join("problems/one/src/secret.rs").exists());

    sandbox.change("one", "todo!()", "if n > 6 { 0 } else { n + 1 }");
    let all = sandbox.judge("test --all-solutions --json").exits(1).verdicts("AC WA AC");
    assert_eq!(all.field("solution"), ["main", "failing", "good"]);
    sandbox.judge_with_stdin("run one --solution good", "7").answers("8\n");
    sandbox.judge("test one --solution god").exits(2).notes("has kept: failing, good");
    sandbox.judge("flatten one --solution good --no-verify").exits(0).shows("mod secret {");
    assert!(!sandbox.judge("flatten one --no-verify").exits(0).stdout.contains("secret"));

    sandbox.judge("stress one --seed 1 --count 200").exits(1).notes("kept solution `good`");
    assert_eq!(sandbox.read("testdata/one/stress-1.out").trim(), "8");

    sandbox.write("good", "impl Solution { pub fn f(n: i32) -> i32 { -n } }");
    sandbox.judge("flatten one --solution good --no-verify").shows("{ -n }");
}

#[test]
fn names_never_collide_and_a_refusal_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.function("n + 1");
    let statuses = thread::scope(|scope| {
        let judges = [(); 4].map(|()| scope.spawn(|| sandbox.judge("redo one").status));
        judges.map(|judge| judge.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == Some(0)).count(), 1);
    sandbox.judge("redo one").exits(2).notes("is still the starter");

    sandbox.function("n + 2").judge("redo one").exits(0);
    sandbox.function("n + 3").judge("redo one --name a").exits(0);
    let mut kept: Vec<String> =
        kept_files(&sandbox).iter().map(|file| sandbox.read(file)).collect();
    kept.sort();
    assert!(
        kept.len() == 3 && (1..).zip(&kept).all(|(n, code)| code.contains(&format!("n + {n}")))
    );

    let before = (sandbox.function("n + 4").files(), sandbox.read(MAIN));
    sandbox.judge("redo one --name A").exits(2).notes("named `A` already");
    sandbox.judge("redo one --name main").exits(2).notes("named `main` already");
    sandbox.judge("redo one --name ../../x").exits(2).notes("cannot name a solution");
    assert_eq!((sandbox.files(), sandbox.read(MAIN)), before);
}

#[test]
fn a_program_starts_again_from_the_users_starter_or_the_template() {
    let sandbox = Sandbox::new();
    let solution = "fn main() { File::open(\"cow.in\"); File::create(\"cow.out\"); secret() }\n";
    sandbox.problem("one", solution).judge("redo one").exits(0);
    assert!(sandbox.read(MAIN).contains("File::create(\"cow.out\")?"));

    sandbox.write(".judge/starters/atcoder.rs", "fn main() {\n    mine();\n}\n");
    sandbox.problem("one", &format!("{solution}judge_harness::judge!(main, interactor);"));
    sandbox.settings("one", "site = \"atcoder\"\n").judge("redo one").exits(0);
    let starter = "fn main() {\n    mine();\n}\n\njudge_harness::judge!(main, interactor);\n";
    assert_eq!(sandbox.read(MAIN), starter);
}

#[test]
#[ignore = "builds two timing programs"]
fn bench_sets_the_solutions_side_by_side() {
    let sandbox = Sandbox::new();
    sandbox.function("n + 1").case("one", "a", "1", "2");
    sandbox.write("problems/one/constraints.txt", "0 <= n <= 100\n");
    sandbox.judge("redo one --name first").exits(0);
    sandbox.change("one", "todo!()", "1 + n");
    let timed = sandbox.judge("bench one --json").exits(0);
    let mut solutions = timed.field("solution");
    solutions.dedup();
    assert_eq!(solutions, ["main", "first"]);
}

#[test]
#[ignore = "runs cargo"]
fn cargo_tests_kept_solutions_with_the_shared_files() {
    let sandbox = Sandbox::new();
    for name in ["left", "right"] {
        sandbox.judge_with_stdin(&format!("new {name}"), &shape("any-valid")).exits(0);
        let main = format!("problems/{name}/src/main.rs");
        let solution = sandbox.read(&main);
        assert!(solution.contains("checker"));
        sandbox.judge(&format!("redo {name} --name same")).exits(0);
        sandbox.write(&main, solution);
    }
    let tested = sandbox.cargo("test -p left -p right").exits(0);
    assert_eq!(tested.stdout.matches("test passes_its_cases ... ok").count(), 4);
    assert!(!tested.stderr.contains("collision"), "{}", tested.stderr);
}

//! Tests of the hidden APIs that come with a generator, and of those that the judge does not know.

use crate::support::Sandbox;
use crate::support::fixtures::{self, sections};

/// A mistake, and what `stress` says about it.
struct Mistake {
    shape: &'static str,
    old: &'static str,
    new: &'static str,
    message: &'static str,
}

/// The examples catch none of these.
const MISTAKES: [Mistake; 5] = [
    Mistake { shape: "celebrity", old: "(0..n).find(", new: "(n / 9..n).find(", message: "got -1" },
    Mistake { shape: "array-reader", old: "(0..)", new: "(1..)", message: "expected 0, got -1" },
    Mistake {
        shape: "binary-matrix",
        old: "for row in 0..size[0]",
        new: "for row in (0..size[0]).cycle().take(12 * size[0] as usize)",
        message: "more than 1000 calls",
    },
    Mistake {
        shape: "robot-cleaner",
        old: "robot.clean();",
        new: "if at.1 < 2 { robot.clean(); }",
        message: "was never cleaned",
    },
    Mistake {
        shape: "weighted-grid",
        old: "master.r#move(back)",
        new: "master.r#move(if at.0 > 1 { 'u' } else { back })",
        message: "'u' is not a direction",
    },
];

#[test]
#[ignore = "takes many seconds"]
fn stress_finds_a_mistake_on_a_legal_input() {
    for Mistake { shape, old, new, message } in MISTAKES {
        let sandbox = Sandbox::with_shape(shape);
        sandbox.write("right.rs", sandbox.read(&format!("problems/{shape}/src/main.rs")));
        sandbox.change(shape, old, new);
        let stress = format!("stress {shape} --reference right.rs --seed 1 --count 3000");
        sandbox.judge(&stress).exits(1).shows("stress-1").shows(message);
    }
}

#[test]
fn an_unknown_api_compiles_and_gets_no_verdict_until_its_adapter_is_filled_in() {
    let sandbox = Sandbox::new();
    let texts = fixtures::read("fixtures/unknown-apis");
    for api in sections(&texts) {
        let made = sandbox.judge_with_stdin(&format!("new {}", api.heading), api.body);
        made.exits(0).shows("src/adapter.rs").shows("1 example");
    }
    let unjudged = vec!["RAN"; sections(&texts).count()].join(" ");
    sandbox.judge("test --json").verdicts(&unjudged).shows("the adapter is not finished");

    let count = "(first..street.length()).filter(|&i| street.isLit(i)).count() as i32";
    sandbox.change("methods", "todo!()", count);
    sandbox.judge("flatten methods").exits(0).shows(count).notes("was only compiled");
    sandbox.judge("stress methods").exits(2).notes("problems/methods/src/adapter.rs:");

    let file = "problems/methods/src/adapter.rs";
    let adapter = sandbox
        .read(file)
        .replace("todo!(\"fill in: what `isLit` does on the site\")", "self.lamps[i as usize]")
        .replace("todo!(\"fill in: what `length` does on the site\")", "self.lamps.len() as i32");
    sandbox.write(file, adapter);
    sandbox.judge("test methods --json").exits(0).verdicts("AC");
}

//! `stress` and `bench` on a stdin program that has a `format.txt`.

use crate::support::Sandbox;
use pretty_assertions::assert_eq;

/// Prints the greatest number of each test. `START` is what it starts each test with.
const PROGRAM: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut best = i64::MIN;
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        best = numbers.by_ref().take(2 * count as usize).fold(START, i64::max);
        println!("{best}");
    }
    let _ = best;
}
"#;

fn sandbox(start: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .problem("one", &PROGRAM.replace("START", start))
        .case("one", "sample-1", "2\n1\n1 2\n2\n3 4 5 6\n", "2\n6\n")
        .write("right.rs", PROGRAM.replace("START", "i64::MIN"))
        .write("problems/one/format.txt", "\u{feff}t\r\nrepeat t\r\n\tn\r\n\ta_1 ... a_{2n}\r\n")
        .write(
            "problems/one/constraints.txt",
            "1 \\le t \\le 100\n1 <= n <= 500\nsum(n) <= 500\n|a_i| <= 10^{18}\n",
        );
    sandbox
}

#[test]
fn a_failure_is_shrunk_to_the_tests_that_it_needs() {
    let sandbox = sandbox("0");
    let stress = || sandbox.judge("stress one --reference right.rs --seed 1 --count 200").exits(1);
    stress();
    assert_eq!(sandbox.read("testdata/one/stress-1.in"), "1\n1\n-1 -1\n");

    // This one forgets to start afresh, so it fails only after another test.
    sandbox.change("one", "fold(0,", "fold(best,");
    stress();
    let input = sandbox.read("testdata/one/stress-2.in");
    assert!(input.starts_with("2\n1\n") && input.lines().count() == 5, "{input}");
}

#[test]
fn a_right_solution_passes_the_largest_inputs() {
    let sandbox = sandbox("i64::MIN");
    let output = sandbox.judge("stress one --reference right.rs --seed 1 --count 20").exits(0);
    output.shows("no failure found");
    let output = sandbox.judge("bench one --json").exits(0);
    assert_eq!(output.field("family").len(), 13);
    output.shows("\"family\":\"many tests\"");
}

#[test]
fn a_mismatch_names_the_lines_of_the_format_and_the_sample() {
    let sandbox = sandbox("0");
    sandbox.write("problems/one/format.txt", "t\nrepeat t\n  n\n  a_1 ... a_n\n");
    sandbox.judge("bench one").exits(2).notes(
        "problems/one/format.txt:4: this line does not fit testdata/one/sample-1.in:3: the line \
         has 1 more value",
    );
}

#[test]
fn with_no_format_one_is_offered() {
    let sandbox = Sandbox::new();
    sandbox.problem("one", &PROGRAM.replace("START", "0")).case(
        "one",
        "sample-1",
        "3\n5 5 9\n",
        "9\n",
    );
    sandbox
        .judge("stress one")
        .exits(2)
        .notes("replace the bounds with the statement's")
        .notes("# problems/one/format.txt\nn\na_1 ... a_n\n")
        .notes("# problems/one/constraints.txt\n1 <= n <= 100\n");

    sandbox.case("one", "sample-2", "to be or not\n", "1\n");
    sandbox.judge("stress one").exits(2).notes("No format could be guessed").notes("n k\n");
}

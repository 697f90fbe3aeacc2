//! Measures the time from an edit to a verdict. It runs only on Linux. `docs/figures.md` has the
//! method and the results. With the argument `atcoder`, it measures only the program with that
//! site's crates. With `list`, it measures only `judge list`.

mod atcoder;
mod cases;
mod edits;
mod list;
mod sizes;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/cli/support/mod.rs"]
mod support;
mod timing;

use support::Sandbox;
use support::shipped::FIVE;

const MANY_PROBLEMS: usize = 3000;

fn main() {
    let is_chosen = |part: &str| std::env::args().any(|argument| argument == part);
    if is_chosen("list") {
        return list::measure();
    }
    atcoder::measure();
    if is_chosen("atcoder") {
        return;
    }

    // Each workspace gets one more problem later, which is the one that is edited.
    let few = Sandbox::with_empty_cache();
    for problem in &FIVE[..4] {
        few.copy(&format!("problems/{problem}"));
    }
    let many = Sandbox::with_empty_cache();
    for number in 2..=MANY_PROBLEMS {
        let name = format!("{number:04}-another");
        many.problem(&name, "fn main() {}").case(&name, "a", "", "");
    }

    edits::measure(&few, &many);
    cases::measure(&few);
    sizes::measure(&few);
    list::measure();
}

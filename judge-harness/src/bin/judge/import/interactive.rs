//! What `new` and `listen` write for an interactive problem.

use super::statement::phrases::{Phrases, Sentence};
use crate::problem::{CaseText, is_binding};
use crate::rust::items;

/// The interactor, for the user to fill in.
const INTERACTOR: &str = r#"//! This problem is interactive, and `interact` plays the site's part. While it is `todo!()`, no case
//! is judged. This file is never pasted. See judge-harness/docs/interactive.md.

use judge_harness::interactor::{HiddenCase, Player};

/// `case` is a `.in` file with the hidden data. Returns `Err` with the reason if the solution is wrong.
#[allow(unused_variables)]
pub fn interact(case: &mut HiddenCase, solution: &mut Player) -> Result<(), String> {
    // For example, a guessing game whose cases look like `100 37`:
    //
    // let (n, secret): (u32, u32) = (case.read(), case.read());
    // solution.say(n);
    // for _ in 0..=25 {
    //     let kind = solution.read_one_of(&["?", "!"])?;
    //     let x = solution.read_in(1..=n)?;
    //     if kind == "!" {
    //         return if x == secret { Ok(()) } else { Err(format!("it was {secret}")) };
    //     }
    //     solution.say(if secret < x { "<" } else { ">=" });
    // }
    // Err("more than 25 questions".into())
    todo!()
}
"#;

/// How a statement says that its problem is interactive.
const INTERACTIVE: Phrases = &[
    "this is an interactive problem|this is an interactive task|this problem is interactive",
    "this task is interactive|the problem is interactive|it is an interactive problem",
    "是一道交互题|是一个交互题|是交互题|一道io交互题|一道 io 交互题",
    "インタラクティブな問題|インタラクティブ問題です|対話式の問題",
    "этоинтерактивнаязадача|этазадачаинтерактивная",
];
/// Denials that contain one of those phrases.
const NOT_INTERACTIVE: Phrases = &["不是一道交互题|不是一个交互题|不是交互题"];
/// The labels of a test on the page of a Codeforces submission.
const SUBMISSION: Phrases = &["jury s answer|checker log|ответжюри"];

pub fn is_stated(statement: &str) -> bool {
    let whole = Sentence::new(statement);
    whole.says(INTERACTIVE) && !whole.says(NOT_INTERACTIVE)
}

/// Adds the stub to the files of a new crate, which are paths and texts.
pub fn add_interactor(files: &mut Vec<(&'static str, String)>) {
    for (_, main) in files.iter_mut().filter(|(path, _)| *path == "src/main.rs") {
        *main = with_interactor(main);
    }
    files.push(("src/interactor.rs", INTERACTOR.to_owned()));
}

/// Whether a case from a pasted text is a sample dialogue. The page of a submission has hidden data instead.
pub fn is_dialogue(text: &str, case: &CaseText) -> bool {
    case.answer.is_some() && !Sentence::new(text).says(SUBMISSION)
}

/// Turns the line `judge!(main)` into `judge!(main, interactor)`, by which cargo and the editor see
/// `src/interactor.rs`. Any other binding is left as it is.
fn with_interactor(code: &str) -> String {
    let tokens = items::code(code).unwrap_or_default();
    let items = items::items(&tokens);
    let mut code = code.to_owned();
    if let Some(binding) = items.iter().find(|item| is_binding(item))
        && let [main] = items::inside(binding.tokens)
        && main.text == "main"
    {
        code.insert_str(main.span().end, ", interactor");
    }
    code
}

#[cfg(test)]
mod tests {
    use super::{is_stated, with_interactor};
    use rstest::rstest;

    #[rstest]
    #[case("This is an\ninteractive problem.", true)]
    #[case("This problem is interactive!", true)]
    #[case("这是一道交互题。", true)]
    #[case("この問題はインタラクティブな問題です。", true)]
    #[case("Это интерактивная задача.", true)]
    #[case("This is not an interactive problem.", false)]
    #[case("本题不是交互题。", false)]
    #[case("Anna builds an interactive map.", false)]
    fn a_statement_says_so(#[case] statement: &str, #[case] is_interactive: bool) {
        assert_eq!(is_stated(statement), is_interactive);
    }

    #[rstest]
    #[case("// judge!(main);\njudge!( main );", "// judge!(main);\njudge!( main, interactor );")]
    #[case("judge!(main, interactor);", "judge!(main, interactor);")]
    #[case("fn main() {}", "fn main() {}")]
    fn only_the_plain_binding_gets_the_option(#[case] code: &str, #[case] bound: &str) {
        assert_eq!(with_interactor(code), bound);
    }
}

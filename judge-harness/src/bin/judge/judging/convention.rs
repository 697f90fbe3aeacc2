//! How testlib and Kattis call a checker or an interactor, and how it gives its verdict.
//!
//! | | testlib | Kattis |
//! |---|---|---|
//! | Arguments | `INPUT OUTPUT ANSWER` | `INPUT ANSWER FEEDBACK/`; a checker gets the output on stdin |
//! | Right | exit status 0 | 42 |
//! | Wrong | 1, or for a malformed output 2, 4 or 8 | 43 |
//! | Its message | stderr | `FEEDBACK/judgemessage.txt` |

use crate::base::error::Error;
use crate::build::Executable;
use judge_harness::programs::Convention;
use judge_harness::text;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};

/// What reading a malformed output raises in Python. Any other exception is a bug in the program.
const EXCEPTIONS_OF_BAD_OUTPUT: [&str; 6] =
    ["AssertionError", "ValueError", "IndexError", "KeyError", "StopIteration", "EOFError"];

/// What a checker or an interactor says. Each text is its message.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    Wrong(String),
    /// The program itself failed, which says nothing about the solution.
    Failed(String),
}

/// The files of one run of a checker or an interactor. They are removed when this is dropped.
pub struct JuryCall {
    convention: Convention,
    input: PathBuf,
    /// A checker reads the solution's output here. A testlib interactor writes here, for the checker.
    pub output: PathBuf,
    answer: PathBuf,
    feedback: PathBuf,
}

impl JuryCall {
    /// Writes the files into the program's scratch folder. For an interactor, `output` is empty.
    pub fn new(
        convention: Convention,
        program: &Executable<'_>,
        slot: usize,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Self, Error> {
        let feedback = program.scratch().join(format!("{slot}.feedback"));
        if convention == Convention::Kattis {
            fs::create_dir_all(&feedback).map_err(Error::io("create", &feedback))?;
        }
        Ok(Self {
            convention,
            input: program.save(&format!("{slot}.in"), input)?,
            output: program.save(&format!("{slot}.out"), output)?,
            answer: program.save(&format!("{slot}.ans"), answer)?,
            feedback,
        })
    }

    /// They are the same for a checker and for an interactor.
    pub fn arguments(&self) -> [OsString; 3] {
        let [input, output, answer, mut feedback] =
            [&self.input, &self.output, &self.answer, &self.feedback].map(OsString::from);
        // Programs append a file's name to the folder, with nothing between.
        feedback.push(MAIN_SEPARATOR_STR);
        match self.convention {
            Convention::Testlib => [input, output, answer],
            Convention::Kattis => [input, answer, feedback],
        }
    }

    /// For a program that has exited with `status`, after it wrote `prints` to stderr.
    pub fn judgement(&self, status: i32, prints: &str) -> Judgement {
        let mut parts = Vec::new();
        for name in ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"] {
            parts.extend(text::read_bytes(&self.feedback.join(name)).map(text::spelt_out));
        }
        parts.push(prints.to_owned());
        let parts: Vec<&str> =
            parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
        judgement(self.convention, status, &parts.join("\n"))
    }
}

impl Drop for JuryCall {
    /// The next run in this slot must not find this one's message.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.feedback);
        for file in [&self.input, &self.output, &self.answer] {
            let _ = fs::remove_file(file);
        }
    }
}

fn judgement(convention: Convention, status: i32, message: &str) -> Judgement {
    let exited = format!("exited with status {status}");
    let failed = |advice: &str| {
        Judgement::Failed(format!("{exited}{advice}\n{message}").trim_end().to_owned())
    };
    match (convention, status) {
        (Convention::Testlib, 0) | (Convention::Kattis, 42) => Judgement::Right,
        // Python exits with 1 after any exception.
        (Convention::Testlib, 1) if is_python_bug(message) => failed(""),
        (Convention::Testlib, 1 | 2 | 4 | 8) | (Convention::Kattis, 43) => {
            Judgement::Wrong(if message.is_empty() { exited } else { message.to_owned() })
        }
        (Convention::Testlib, 42 | 43) => {
            failed("; if it follows Kattis's convention, set `protocol = \"kattis\"`")
        }
        (Convention::Kattis, 0) => failed(", where `protocol = \"kattis\"` needs 42 or 43"),
        _ => failed(""),
    }
}

fn is_python_bug(message: &str) -> bool {
    let Some((_, traceback)) = message.rsplit_once("Traceback (most recent call last):\n") else {
        return false;
    };
    let exception = traceback.lines().find(|line| !line.starts_with(' ')).unwrap_or_default();
    !EXCEPTIONS_OF_BAD_OUTPUT.iter().any(|name| exception.starts_with(name))
}

#[cfg(test)]
mod tests {
    use super::{Judgement, judgement};
    use judge_harness::programs::Convention::{self, Kattis, Testlib};
    use rstest::rstest;

    #[rstest]
    #[case(Testlib, &[0], &[1, 2, 4, 8])]
    #[case(Kattis, &[42], &[43])]
    fn every_other_status_is_a_failure(
        #[case] convention: Convention,
        #[case] right: &[i32],
        #[case] wrong: &[i32],
    ) {
        for status in -1..256 {
            match judgement(convention, status, "why") {
                Judgement::Right => assert!(right.contains(&status)),
                Judgement::Wrong(cause) => assert!(wrong.contains(&status) && cause == "why"),
                Judgement::Failed(cause) => {
                    assert!(!right.contains(&status) && !wrong.contains(&status));
                    assert!(cause.starts_with("exited with") && cause.ends_with("\nwhy"));
                }
            }
        }
    }

    #[rstest]
    #[case("ValueError: invalid literal", false)]
    #[case("AssertionError: two\nlines", false)]
    #[case("NameError: name 'x' is not defined", true)]
    fn a_python_exception_may_be_a_bug(#[case] exception: &str, #[case] is_bug: bool) {
        let message = format!("Traceback (most recent call last):\n  File \"a.py\"\n{exception}");
        assert_eq!(matches!(judgement(Testlib, 1, &message), Judgement::Failed(_)), is_bug);
    }
}

//! How testlib and Kattis call a checker or an interactor, and how it gives its verdict.
//!
//! | | testlib | Kattis |
//! |---|---|---|
//! | Arguments | `INPUT OUTPUT ANSWER` | `INPUT ANSWER FEEDBACK/`; a checker gets the output on stdin |
//! | Right | exit status 0 | 42 |
//! | Wrong | 1, or for a malformed output 2, 4 or 8 | 43 |
//! | Its message | stderr | `FEEDBACK/judgemessage.txt` |

use super::crash::Crash;
use super::run::Run;
use crate::base::error::Error;
use crate::build::Executable;
use crate::os::Ending;
use judge_harness::programs::Convention;
use judge_harness::text;
use judge_harness::verdict::Verdict;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};

/// What reading a malformed output raises in Python. Any other exception is a bug in the program.
pub const EXCEPTIONS_OF_BAD_OUTPUT: [&str; 6] =
    ["assertion failed", "ValueError", "IndexError", "KeyError", "StopIteration", "EOFError"];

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

    /// What the program's run says.
    pub fn judgement(&self, run: &Run) -> Judgement {
        let mut parts = Vec::new();
        for name in ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"] {
            parts.extend(text::read_bytes(&self.feedback.join(name)).map(text::spelt_out));
        }
        parts.push(run.stderr.clone());
        if parts.iter().all(|part| part.trim().is_empty()) {
            parts.push(run.stdout.clone());
        }
        let message = lines(&parts);

        let failure = run.failure(usize::MAX);
        match (failure, run.usage.ending, &run.crash) {
            // Python exits with 1 after any exception.
            (Some(failure), Ending::Exit(1), Some(Crash::Panic { message: exception, .. }))
                if self.convention == Convention::Testlib
                    && EXCEPTIONS_OF_BAD_OUTPUT.iter().any(|name| exception.starts_with(name)) =>
            {
                Judgement::Wrong(lines(&[failure.cause, message]))
            }
            (Some(failure), Ending::Exit(status), None)
                if failure.verdict == Verdict::RuntimeError =>
            {
                of_status(self.convention, status, message)
            }
            (Some(failure), ..) => Judgement::Failed(lines(&[failure.cause, message])),
            (None, ..) => of_status(self.convention, 0, message),
        }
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

fn of_status(convention: Convention, status: i32, message: String) -> Judgement {
    let exited = format!("exited with status {status}");
    let advice = match (convention, status) {
        (Convention::Testlib, 0) | (Convention::Kattis, 42) => return Judgement::Right,
        (Convention::Testlib, 1 | 2 | 4 | 8) | (Convention::Kattis, 43) => {
            return Judgement::Wrong(if message.is_empty() { exited } else { message });
        }
        (Convention::Testlib, 42 | 43) => "; if it is from Kattis, set `protocol = \"kattis\"`",
        (Convention::Kattis, 0) => ", where `protocol = \"kattis\"` needs 42 or 43",
        _ => "",
    };
    Judgement::Failed(lines(&[exited + advice, message]))
}

/// Puts each part that is not blank on a line of its own.
fn lines(parts: &[String]) -> String {
    let parts: Vec<&str> =
        parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
    parts.join("\n")
}

#[cfg(test)]
mod tests {
    use super::{Judgement, of_status};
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
            match of_status(convention, status, "why".to_owned()) {
                Judgement::Right => assert!(right.contains(&status)),
                Judgement::Wrong(cause) => assert!(wrong.contains(&status) && cause == "why"),
                Judgement::Failed(cause) => {
                    assert!(!right.contains(&status) && !wrong.contains(&status));
                    assert!(cause.starts_with("exited with") && cause.ends_with("\nwhy"));
                }
            }
        }
    }
}

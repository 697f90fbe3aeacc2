//! Wraps a solution of any signature as a [`Solver`], which takes text and returns text.

use crate::Fault;
use crate::function::Function;
use crate::notation::{Arguments, Data, Type, written};
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

/// The result of one call of a solution.
#[derive(Debug, Default)]
pub(crate) struct CallResult {
    /// The return value. If the function returns `()`, this is its first `&mut` argument.
    pub answer: String,
    /// The first `&mut` argument after the call, unless that argument is already the answer.
    pub edited: Option<String>,
    /// How many calls the solution made to a hidden API, if the problem has one.
    pub calls: Option<u64>,
    /// How long the call took, without reading the input or writing the answer.
    pub time: Duration,
}

/// A call whose arguments have been read, and which is ready to run.
pub(crate) struct Ready<'a> {
    /// The type of the answer that the call will give.
    pub answer: Type,
    pub call: Box<dyn FnOnce() -> CallResult + 'a>,
}

/// Reads a case's input and prepares the call of the solution.
pub(crate) trait Driver {
    /// Takes `input` by value, so that its memory is freed before the solution runs.
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault>;

    /// Whether `got` is right although it differs from `expected`. For example, a case may give
    /// only the length of the expected list.
    fn allows(&self, _expected: &str, _got: &str) -> bool {
        false
    }
}

/// Turns the arguments of a case into its answer. An [adapter](crate::adapters) returns one.
pub struct Solver {
    pub(crate) driver: Box<dyn Driver>,
    /// The names of the arguments, or empty if they are not known.
    pub(crate) names: &'static [&'static str],
}

impl Solver {
    /// `function` has a parameter for each argument of a case, and returns the answer. `names` are
    /// the names of those arguments in the problem's statement.
    pub fn new<S: 'static, F: Function<S>>(function: F, names: &'static [&'static str]) -> Self {
        Self { driver: Box::new(FunctionDriver { function, signature: PhantomData }), names }
    }

    /// Gives the arguments these names, unless they already have names.
    #[doc(hidden)]
    #[must_use]
    pub fn or_named(self, names: &'static [&'static str]) -> Self {
        if self.names.is_empty() { Self { names, ..self } } else { self }
    }

    pub(crate) fn read(&self, input: String) -> Result<Ready<'_>, Fault> {
        self.driver.read(input, self.names)
    }

    /// Reads the input and calls the solution. If the call ends in [`wrong_answer`], the cause takes
    /// the place of the answer, and so it never equals the expected answer.
    pub(crate) fn solve(&self, input: String) -> Result<CallResult, Fault> {
        match self.read(input)?.run() {
            Ok(result) => Ok(result),
            Err(cause) => Ok(CallResult { answer: cause, ..CallResult::default() }),
        }
    }
}

impl Ready<'_> {
    /// Calls the solution. The error is the cause that was given to [`wrong_answer`]. Any other panic
    /// continues to unwind.
    pub fn run(self) -> Result<CallResult, String> {
        let payload = match panic::catch_unwind(AssertUnwindSafe(self.call)) {
            Ok(result) => return Ok(result),
            Err(payload) => payload,
        };
        match payload.downcast::<WrongAnswerPayload>() {
            Ok(wrong) => Err(wrong.cause),
            Err(other) => panic::resume_unwind(other),
        }
    }
}

/// The panic payload with which [`wrong_answer`] leaves the solution.
struct WrongAnswerPayload {
    cause: String,
}

/// Ends the case at once with the verdict `WA`. A hidden API calls this when the solution breaks one
/// of its rules, such as a limit on calls.
pub fn wrong_answer(cause: impl Into<String>) -> ! {
    // Unlike `panic!`, `resume_unwind` prints no message.
    panic::resume_unwind(Box::new(WrongAnswerPayload { cause: cause.into() }))
}

/// The driver of an ordinary function, which is called once with the case's arguments.
struct FunctionDriver<S, F> {
    function: F,
    signature: PhantomData<S>,
}

impl<S, F: Function<S>> Driver for FunctionDriver<S, F> {
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault> {
        let arguments = F::Input::read_all(&input, names)?;
        let returns_unit = F::Output::kind() == <()>::kind();
        let (answer, in_place) = match F::EDITED {
            Some(edited_type) if returns_unit => (edited_type(), true),
            _ => (F::Output::kind(), false),
        };
        let call = Box::new(move || {
            let mut result = CallResult::default();
            let mut time = None;
            let start = Instant::now();
            let mut output = self.function.call(arguments, |argument, is_mutable| {
                // The solution has returned by now, so stop the clock before any more work.
                if time.is_none() {
                    time = Some(start.elapsed());
                }
                result.record_argument(argument, is_mutable);
            });
            result.time = time.unwrap_or_else(|| start.elapsed());
            result.record_answer(&mut output, in_place);
            result
        });
        Ok(Ready { answer, call })
    }
}

impl CallResult {
    /// Records the state of a borrowed argument after the call.
    fn record_argument(&mut self, argument: &mut dyn Data, is_mutable: bool) {
        self.calls = self.calls.or(argument.calls());
        if is_mutable && self.edited.is_none() {
            self.edited = Some(written(argument));
        }
        argument.dismantle();
    }

    /// Records the answer: `output`, or the edited argument if the function works `in_place`.
    fn record_answer(&mut self, output: &mut dyn Data, in_place: bool) {
        let edited = if in_place { self.edited.take() } else { None };
        self.answer = edited.unwrap_or_else(|| written(output));
        output.dismantle();
    }
}

#[cfg(test)]
mod tests {
    use super::{Solver, wrong_answer};
    use crate::notation::read_answer;
    use rstest::rstest;

    fn eight() -> Solver {
        let function =
            |a: i32, b: i64, c: u32, d: f64, e: bool, f: char, g: String, h: &Vec<u64>| {
                format!("{a} {b} {c} {d} {e} {f} {g} {h:?}")
            };
        Solver::new(function, &[])
    }

    fn merge(_: i32, into: &mut Vec<i32>, from: &mut Vec<i32>) {
        into.append(from);
    }

    #[rstest]
    #[case::none(Solver::new(|| 7, &[]), "", "7", "+7")]
    #[case::eight(
        eight(),
        "1 2 3 4.5 true 'f' 'g' [8]",
        r#""1 2 3 4.5 true f g [8]""#,
        "'1 2 3 4.5 true f g [8]'"
    )]
    #[case::float(Solver::new(|n: i32| f64::from(n), &[]), "1", "1.0", "1")]
    #[case::in_place(Solver::new(merge, &[]), "0 [1] [2]", "[1,2]", "[1, 2]")]
    #[case::edits_and_returns(Solver::new(|list: &mut Vec<i32>| list.remove(0), &[]), "[4,5]", "4", "4")]
    fn calls_by_type(
        #[case] solver: Solver,
        #[case] input: &str,
        #[case] answer: &str,
        #[case] expected: &str,
    ) {
        let ready = solver.read(input.into()).unwrap();
        assert_eq!(read_answer(expected, &ready.answer).unwrap(), answer);
        assert_eq!(ready.run().unwrap().answer, answer);
    }

    #[test]
    fn a_wrong_answer_ends_the_call() {
        let solver = Solver::new(|n: i32| -> i32 { wrong_answer(format!("{n} is rude")) }, &[]);
        assert_eq!(solver.read("4".into()).unwrap().run().unwrap_err(), "4 is rude");
    }
}

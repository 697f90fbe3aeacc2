//! A solution of any shape, with its types erased.

use crate::Fault;
use crate::function::Function;
use crate::notation::{Arguments, Data, Type, written};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

/// What one run of a solution gave.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    /// What was returned; or, if that is nothing, the first `&mut` argument.
    pub answer: String,
    /// The first `&mut` argument, where that is not the answer.
    pub edited: Option<String>,
    /// How many calls a hidden API served, if there is one.
    pub calls: Option<u64>,
    /// Of the call alone.
    pub time: Duration,
}

/// A solution with its input read, which has yet to be called.
pub(crate) struct Ready<'a> {
    pub answer: Type,
    pub call: Box<dyn FnOnce() -> Outcome + 'a>,
}

/// What reads a case and calls the solution.
pub(crate) trait Driver {
    /// Takes the text by value, to free it before the solution runs.
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault>;

    /// Whether `got` is right although it is not `expected`, which leaves something open.
    fn allows(&self, _expected: &str, _got: &str) -> bool {
        false
    }
}

/// A way from a case's arguments to its answer. An [adapter](crate::adapters) returns one.
pub struct Solver {
    pub(crate) driver: Box<dyn Driver>,
    pub(crate) names: &'static [&'static str],
}

impl Solver {
    /// `function` has a parameter for each argument of a case, and returns the answer. `names` are
    /// what the statement calls those arguments.
    pub fn new<S: 'static, F: Function<S>>(function: F, names: &'static [&'static str]) -> Self {
        Self { driver: Box::new(Called(function, std::marker::PhantomData)), names }
    }

    /// Gives the arguments these names, unless they have some.
    #[doc(hidden)]
    #[must_use]
    pub fn or_named(self, names: &'static [&'static str]) -> Self {
        Self { names: if self.names.is_empty() { names } else { self.names }, ..self }
    }

    pub(crate) fn read(&self, input: String) -> Result<Ready<'_>, Fault> {
        self.driver.read(input, self.names)
    }

    /// Reads and calls. A [`wrong_answer`] is given as the answer, where it equals none.
    pub(crate) fn solve(&self, input: String) -> Result<Outcome, Fault> {
        let outcome = self.read(input)?.run();
        Ok(outcome.unwrap_or_else(|answer| Outcome { answer, ..Outcome::default() }))
    }
}

impl Ready<'_> {
    /// Fails with the cause that [`wrong_answer`] was given.
    pub fn run(self) -> Result<Outcome, String> {
        panic::catch_unwind(AssertUnwindSafe(self.call)).map_err(|panic| match panic.downcast() {
            Ok(refusal) => {
                let Refusal(cause) = *refusal;
                cause
            }
            Err(panic) => panic::resume_unwind(panic),
        })
    }
}

struct Refusal(String);

/// Ends the case at once with the verdict `WA`. It is for a hidden API whose rules the solution
/// breaks, such as a limit on calls.
pub fn wrong_answer(cause: impl Into<String>) -> ! {
    panic::resume_unwind(Box::new(Refusal(cause.into())))
}

struct Called<S, F>(F, std::marker::PhantomData<S>);

impl<S, F: Function<S>> Driver for Called<S, F> {
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault> {
        let input = F::Input::read_all(&input, names)?;
        let edited = F::EDITED.filter(|_| F::Output::kind() == <()>::kind());
        let call = Box::new(move || {
            let (mut outcome, start, mut time) = (Outcome::default(), Instant::now(), None);
            let mut output = self.0.call(input, |argument, editable| {
                time.get_or_insert_with(|| start.elapsed());
                outcome.see(argument, editable);
            });
            outcome.time = time.unwrap_or_else(|| start.elapsed());
            outcome.with_output(&mut output, edited.is_some())
        });
        Ok(Ready { answer: edited.unwrap_or(F::Output::kind)(), call })
    }
}

impl Outcome {
    fn see(&mut self, argument: &mut dyn Data, editable: bool) {
        self.calls = self.calls.or(argument.calls());
        if editable && self.edited.is_none() {
            self.edited = Some(written(argument));
        }
        argument.dismantle();
    }

    fn with_output(mut self, output: &mut dyn Data, in_place: bool) -> Self {
        self.answer = self.edited.take_if(|_| in_place).unwrap_or_else(|| written(output));
        output.dismantle();
        self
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

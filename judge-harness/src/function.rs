//! Calls a function of any signature, knowing it by its types alone.

use crate::Fault;
use crate::notation::{Arguments, Data, Nothing, read_answer, written};
use std::any::TypeId;

/// Reads an expected answer by its type, and gives it in the spelling of [`Outcome::answer`].
type AnswerReader = fn(&str) -> Result<String, Fault>;

/// A parameter's type. `How` tells `T`, `&T` and `&mut T` apart, whose impls would else overlap.
pub trait Parameter<How> {
    type Value: Data;
    type Passed<'a>;
    const EDITABLE: bool = false;

    /// Moves or lends the argument in `slot`, which is full.
    fn pass(slot: &mut Option<Self::Value>) -> Self::Passed<'_>;
}

pub struct Moved;
pub struct Shared;
pub struct Edited;

const FULL: &str = "an argument is passed once";

impl<T: Data> Parameter<Moved> for T {
    type Value = T;
    type Passed<'a> = T;

    fn pass(slot: &mut Option<T>) -> T {
        slot.take().expect(FULL)
    }
}

impl<T: Data> Parameter<Shared> for &T {
    type Value = T;
    type Passed<'a> = &'a T;

    fn pass(slot: &mut Option<T>) -> &T {
        slot.as_ref().expect(FULL)
    }
}

impl<T: Data> Parameter<Edited> for &mut T {
    type Value = T;
    type Passed<'a> = &'a mut T;
    const EDITABLE: bool = true;

    fn pass(slot: &mut Option<T>) -> &mut T {
        slot.as_mut().expect(FULL)
    }
}

/// A function of up to eight parameters. `Signature` is inferred.
#[diagnostic::on_unimplemented(
    message = "the judge cannot call a function of this signature",
    note = "it takes up to eight parameters, each `T`, `&T` or `&mut T`; `T` and the answer are \
            integers, `f64`, `bool`, `char`, `String`, or vectors of them"
)]
pub trait Function<Signature>: 'static {
    type Input: Arguments;
    type Output: Data;
    /// Reads the type of the first `&mut` parameter.
    const EDITED: Option<AnswerReader>;

    /// After the call, `lent` sees each borrowed argument, and whether it was a `&mut`.
    fn call(&self, input: Self::Input, lent: impl FnMut(&dyn Data, bool)) -> Self::Output;
}

impl<Solution: Fn() -> R + 'static, R: Data> Function<fn() -> R> for Solution {
    type Input = Nothing;
    type Output = R;
    const EDITED: Option<AnswerReader> = None;

    fn call(&self, _: Nothing, _: impl FnMut(&dyn Data, bool)) -> R {
        self()
    }
}

macro_rules! arity {
    ($($P:ident $How:ident $argument:ident),*) => {
        // The first bound infers the types, and the second lends for a lifetime of our choosing.
        #[allow(unused_parens)]
        impl<Solution, R: Data, $($P: Parameter<$How>, $How),*> Function<fn($($P, $How),*) -> R>
            for Solution
        where
            Solution: Fn($($P),*) -> R + for<'a> Fn($($P::Passed<'a>),*) -> R + 'static,
            ($($P::Value),*): Arguments,
        {
            type Input = ($($P::Value),*);
            type Output = R;
            const EDITED: Option<AnswerReader> =
                $(if $P::EDITABLE { Some(read_answer::<$P::Value>) } else)* { None };

            fn call(&self, input: Self::Input, mut lent: impl FnMut(&dyn Data, bool)) -> R {
                // Chooses the second bound.
                fn apply<R, $($P),*>(function: impl Fn($($P),*) -> R, ($($argument,)*): ($($P,)*)) -> R {
                    function($($argument),*)
                }
                let ($($argument),*) = input;
                $(let mut $argument = Some($argument);)*
                let output = apply(self, ($($P::pass(&mut $argument),)*));
                $(if let Some(argument) = &$argument {
                    lent(argument, $P::EDITABLE);
                })*
                output
            }
        }
    };
}
arity!(A HA a);
arity!(A HA a, B HB b);
arity!(A HA a, B HB b, C HC c);
arity!(A HA a, B HB b, C HC c, D HD d);
arity!(A HA a, B HB b, C HC c, D HD d, E HE e);
arity!(A HA a, B HB b, C HC c, D HD d, E HE e, F HF f);
arity!(A HA a, B HB b, C HC c, D HD d, E HE e, F HF f, G HG g);
arity!(A HA a, B HB b, C HC c, D HD d, E HE e, F HF f, G HG g, H HH h);

/// What one call gave.
#[derive(Debug, Default)]
pub struct Outcome {
    /// What was returned; or, if that is nothing, the first `&mut` argument.
    pub answer: String,
    /// How many calls a hidden API served, if there is one.
    pub calls: Option<u64>,
}

/// A function with its types erased, so that the code which drives it is compiled once, and not
/// with every edit of a solution.
pub struct Solver {
    /// Takes the text by value, to free it before the solution runs.
    pub solve: Box<dyn Fn(String) -> Result<Outcome, Fault>>,
    pub read_answer: AnswerReader,
}

impl Solver {
    pub fn new<S, F: Function<S>>(function: F, names: &'static [&'static str]) -> Self {
        let edited = F::EDITED.filter(|_| TypeId::of::<F::Output>() == TypeId::of::<()>());
        let solve = move |text: String| {
            let input = F::Input::read_all(&text, names)?;
            drop(text);
            let (mut in_place, mut calls) = (None, None);
            let output = function.call(input, |argument, editable| {
                calls = calls.or(argument.calls());
                if editable && edited.is_some() && in_place.is_none() {
                    in_place = Some(written(argument));
                }
            });
            Ok(Outcome { answer: in_place.unwrap_or_else(|| written(&output)), calls })
        };
        Self { solve: Box::new(solve), read_answer: edited.unwrap_or(read_answer::<F::Output>) }
    }
}

#[cfg(test)]
mod tests {
    use super::Solver;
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
        assert_eq!((solver.solve)(input.into()).unwrap().answer, answer);
        assert_eq!((solver.read_answer)(expected).unwrap(), answer);
    }
}

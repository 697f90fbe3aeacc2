//! Calls a function of any signature. Rust infers from the function's type how to read and pass
//! each argument.

use crate::notation::{Arguments, Data, Nothing, Type};

/// The type of a parameter: `T`, `&T` or `&mut T`.
///
/// `Passing` is [`Moved`], [`Shared`] or [`Mutable`]. Without it, the three impls would overlap.
pub trait Parameter<Passing> {
    /// The `T` that is read from the case.
    type Value: Data;
    /// What the function receives.
    type Passed<'a>;
    /// Whether the parameter is `&mut T`.
    const EDITABLE: bool = false;

    /// Moves or borrows the argument in `slot`, which must be `Some`.
    fn pass(slot: &mut Option<Self::Value>) -> Self::Passed<'_>;
}

/// Marks a parameter of type `T`.
pub struct Moved;
/// Marks a parameter of type `&T`.
pub struct Shared;
/// Marks a parameter of type `&mut T`.
pub struct Mutable;

const SLOT_IS_FULL: &str = "each argument is passed only once";

impl<T: Data> Parameter<Moved> for T {
    type Value = T;
    type Passed<'a> = T;

    fn pass(slot: &mut Option<T>) -> T {
        slot.take().expect(SLOT_IS_FULL)
    }
}

impl<T: Data> Parameter<Shared> for &T {
    type Value = T;
    type Passed<'a> = &'a T;

    fn pass(slot: &mut Option<T>) -> &T {
        slot.as_ref().expect(SLOT_IS_FULL)
    }
}

impl<T: Data> Parameter<Mutable> for &mut T {
    type Value = T;
    type Passed<'a> = &'a mut T;
    const EDITABLE: bool = true;

    fn pass(slot: &mut Option<T>) -> &mut T {
        slot.as_mut().expect(SLOT_IS_FULL)
    }
}

/// A function of up to eight parameters. The compiler infers `Signature`.
#[diagnostic::on_unimplemented(
    message = "the judge cannot call a function of this signature",
    note = "it takes up to eight parameters, each `T`, `&T` or `&mut T`; `T` and the answer are \
            integers, `f64`, `bool`, `char`, `String`, the site's lists and trees, or vectors of them"
)]
pub trait Function<Signature>: 'static {
    type Input: Arguments;
    type Output: Data;
    /// Returns the type of the first `&mut` parameter. It is `None` if there is no such parameter.
    const EDITED: Option<fn() -> Type>;

    /// Calls the function. Then calls `inspect` with each borrowed argument, and with `true` if that
    /// argument was a `&mut`.
    fn call(&self, input: Self::Input, inspect: impl FnMut(&mut dyn Data, bool)) -> Self::Output;
}

impl<F: Fn() -> R + 'static, R: Data> Function<fn() -> R> for F {
    type Input = Nothing;
    type Output = R;
    const EDITED: Option<fn() -> Type> = None;

    fn call(&self, _: Nothing, _: impl FnMut(&mut dyn Data, bool)) -> R {
        self()
    }
}

/// Implements [`Function`] for one number of parameters. Each parameter needs three names: one for
/// its type, one for its `Passing` marker and one for its variable.
macro_rules! arity {
    ($($P:ident $Passing:ident $argument:ident),*) => {
        // `F` has two `Fn` bounds. The first lets the compiler infer the parameters' types. The
        // second lets `call` pass references to its own local variables.
        #[allow(unused_parens)]
        impl<F, R: Data, $($P: Parameter<$Passing>, $Passing),*> Function<fn($($P, $Passing),*) -> R>
            for F
        where
            F: Fn($($P),*) -> R + for<'a> Fn($($P::Passed<'a>),*) -> R + 'static,
            ($($P::Value),*): Arguments,
        {
            type Input = ($($P::Value),*);
            type Output = R;
            const EDITED: Option<fn() -> Type> =
                $(if $P::EDITABLE { Some($P::Value::kind) } else)* { None };

            fn call(&self, input: Self::Input, mut inspect: impl FnMut(&mut dyn Data, bool)) -> R {
                // A direct call would be ambiguous. This helper selects the second `Fn` bound.
                fn apply<R, $($P),*>(function: impl Fn($($P),*) -> R, ($($argument,)*): ($($P,)*)) -> R {
                    function($($argument),*)
                }
                let ($($argument),*) = input;
                $(let mut $argument = Some($argument);)*
                let output = apply(self, ($($P::pass(&mut $argument),)*));
                // An argument that was moved is `None` by now.
                $(if let Some(argument) = &mut $argument {
                    inspect(argument, $P::EDITABLE);
                })*
                output
            }
        }
    };
}
arity!(P1 M1 a1);
arity!(P1 M1 a1, P2 M2 a2);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3, P4 M4 a4);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3, P4 M4 a4, P5 M5 a5);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3, P4 M4 a4, P5 M5 a5, P6 M6 a6);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3, P4 M4 a4, P5 M5 a5, P6 M6 a6, P7 M7 a7);
arity!(P1 M1 a1, P2 M2 a2, P3 M3 a3, P4 M4 a4, P5 M5 a5, P6 M6 a6, P7 M7 a7, P8 M8 a8);

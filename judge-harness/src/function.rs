//! Calls a function of any signature, knowing it by its types alone.

use crate::notation::{Arguments, Data, Nothing, Type};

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
            integers, `f64`, `bool`, `char`, `String`, the site's lists and trees, or vectors of them"
)]
pub trait Function<Signature>: 'static {
    type Input: Arguments;
    type Output: Data;
    /// Gives the type of the first `&mut` parameter.
    const EDITED: Option<fn() -> Type>;

    /// After the call, `lent` sees each borrowed argument, and whether it was a `&mut`.
    fn call(&self, input: Self::Input, lent: impl FnMut(&mut dyn Data, bool)) -> Self::Output;
}

impl<Solution: Fn() -> R + 'static, R: Data> Function<fn() -> R> for Solution {
    type Input = Nothing;
    type Output = R;
    const EDITED: Option<fn() -> Type> = None;

    fn call(&self, _: Nothing, _: impl FnMut(&mut dyn Data, bool)) -> R {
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
            const EDITED: Option<fn() -> Type> =
                $(if $P::EDITABLE { Some($P::Value::kind) } else)* { None };

            fn call(&self, input: Self::Input, mut lent: impl FnMut(&mut dyn Data, bool)) -> R {
                // Chooses the second bound.
                fn apply<R, $($P),*>(function: impl Fn($($P),*) -> R, ($($argument,)*): ($($P,)*)) -> R {
                    function($($argument),*)
                }
                let ($($argument),*) = input;
                $(let mut $argument = Some($argument);)*
                let output = apply(self, ($($P::pass(&mut $argument),)*));
                $(if let Some(argument) = &mut $argument {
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

//! Lets a solution take its hidden API as `&Api`, `&mut Api` or `Api`. Where the site has no Rust
//! starter, people write all three.

use crate::function::{Moved, Mutable, Shared};

/// A solution whose first parameter is an `Api`. `Rest` is the tuple of its other parameters, and
/// the compiler infers `Passing`.
#[diagnostic::on_unimplemented(
    message = "this adapter cannot call a function of this signature",
    note = "see \"Hidden APIs\" in judge-harness/docs/shapes.md"
)]
pub trait TakesApi<Api, Rest, Answer, Passing>: 'static {
    fn call_with(&self, api: Api, rest: Rest) -> Answer;
}

/// Implements [`TakesApi`] for one way of passing, with no other parameter and with one.
macro_rules! passing {
    ($Passing:ident $($borrow:tt)*) => {
        #[allow(unused_mut)]
        impl<F: Fn($($borrow)* Api) -> R + 'static, Api, R> TakesApi<Api, (), R, $Passing> for F {
            fn call_with(&self, mut api: Api, (): ()) -> R {
                self($($borrow)* api)
            }
        }

        #[allow(unused_mut)]
        impl<F: Fn($($borrow)* Api, T) -> R + 'static, Api, T, R> TakesApi<Api, (T,), R, $Passing> for F {
            fn call_with(&self, mut api: Api, (other,): (T,)) -> R {
                self($($borrow)* api, other)
            }
        }
    };
}
passing!(Moved);
passing!(Shared &);
passing!(Mutable &mut);

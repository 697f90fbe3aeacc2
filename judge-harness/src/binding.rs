//! The line that binds a solution to the judge.

/// Binds the crate's solution to the judge: emits `main`, the site's `ListNode`, `TreeNode` and
/// `NestedInteger`, and a test that runs the cases in `testdata/`.
///
/// | Line | Binds |
/// |---|---|
/// | `judge!(Solution::add(a: i32, b: i32) -> i32);` | a function, called as the site's driver calls it |
/// | `judge!(Solution::add);` | a function, with whatever types it has; arguments go by position |
/// | `judge!(Counter { new(start: i32), add(n: i32), get() -> i32 });` | a class |
/// | `judge!(main);` | a stdin program |
/// | `judge!(main, checker);` | a stdin program whose output `src/checker.rs` judges |
/// | `judge!(main, interactor);` | a stdin program that talks to `src/interactor.rs` |
/// | `judge!(main, Solution::add(a: i32, b: i32) -> i32);` | a stdin program, and the function that `judge bench` times |
///
/// Where the site's signature has them, a function starts with `unsafe`, or its parameters with
/// `&self`. Options follow a function or a class, each after a comma:
///
/// | Option | Does |
/// |---|---|
/// | `adapter = NAME` | drives the solution through one of the [`adapters`](crate::adapters) |
/// | `adapter` | drives it through `src/adapter.rs` |
/// | `checker` | makes `cargo test` use `src/checker.rs`, as `judge` does |
/// | `reference` | adds a test against `src/reference.rs` on the inputs of `src/inputs.rs` |
///
/// `adapter`, `checker` and `interactor` may name their file, as in `checker = "../../checker.rs"`.
/// That is how a solution that `judge redo` has kept finds them.
///
/// ```no_run
/// struct Solution;
///
/// impl Solution {
///     pub fn add(a: i32, b: i32) -> i32 {
///         a + b
///     }
/// }
///
/// judge_harness::judge!(Solution::add(a: i32, b: i32) -> i32);
/// ```
#[macro_export]
macro_rules! judge {
    (main $(,)?) => {
        $crate::bind!(@program [] [] [] []);
    };
    (main, checker $(= $file:literal)? $(,)?) => {
        $crate::bind!(@options program [] [] [] [], checker $(= $file)?);
    };
    (main, interactor $(= $file:literal)? $(,)?) => {
        #[cfg(test)]
        $(#[path = $file])?
        mod interactor;
        #[test]
        fn passes_its_cases() {
            $crate::cargo_test::dialogue_cases(env!("CARGO_MANIFEST_DIR"), main, interactor::interact);
        }
    };
    (main, $($function:tt)+) => {
        $crate::bind!(program: $($function)+);
    };
    ($($target:tt)+) => {
        $crate::bind!(problem: $($target)+);
    };
}

/// Does the work of `judge!`, in two steps. The `@options` rules read the line into four groups in
/// brackets: target, adapter, checker and reference. Then the rule that `$emit` names emits the code:
/// `@problem` for a function or class, `@program` for a stdin program, `@main` for a staged solution,
/// and `@bench` for the timing program.
#[doc(hidden)]
#[macro_export]
macro_rules! bind {
    ($emit:ident: $class:ident { $($members:tt)* } $($options:tt)*) => {
        $crate::bind!(@options $emit [$class { $($members)* }] [] [] [] $($options)*);
    };
    (
        $emit:ident: $($path:ident)+::$name:ident $(($($parameters:tt)*) $(-> $answer:ty)?)?
        $(, $($options:tt)*)?
    ) => {
        $crate::bind!(
            @options $emit [$($path)+::$name $(($($parameters)*) -> ($($answer)?))?] [] [] []
            $(, $($options)*)?
        );
    };

    (@options $emit:ident $target:tt [] $checker:tt $reference:tt, adapter = $name:ident $($rest:tt)*) => {
        $crate::bind!(@options $emit $target [$crate::adapters::$name] $checker $reference $($rest)*);
    };
    (@options $emit:ident $target:tt [] $checker:tt $reference:tt, adapter = $file:literal $($rest:tt)*) => {
        #[path = $file]
        mod adapter;
        $crate::bind!(@options $emit $target [self::adapter] $checker $reference $($rest)*);
    };
    (@options $emit:ident $target:tt $adapter:tt [] $reference:tt, checker = $file:literal $($rest:tt)*) => {
        #[cfg(test)]
        #[path = $file]
        mod checker;
        $crate::bind!(@options $emit $target $adapter [checker::check] $reference $($rest)*);
    };
    (@options $emit:ident $target:tt [] $checker:tt $reference:tt, adapter $($rest:tt)*) => {
        $crate::bind!(@own_adapter $emit);
        $crate::bind!(@options $emit $target [self::adapter] $checker $reference $($rest)*);
    };
    (@options $emit:ident $target:tt $adapter:tt [] $reference:tt, checker $($rest:tt)*) => {
        #[cfg(test)]
        mod checker;
        $crate::bind!(@options $emit $target $adapter [checker::check] $reference $($rest)*);
    };
    (@options $emit:ident $target:tt $adapter:tt $checker:tt [], reference $($rest:tt)*) => {
        $crate::bind!(@options $emit $target $adapter $checker [reference] $($rest)*);
    };
    (@options $emit:ident $target:tt $adapter:tt $checker:tt $reference:tt $(,)?) => {
        $crate::bind!(@$emit $target $adapter $checker $reference);
    };
    (@options $($wrong:tt)*) => {
        compile_error!("the options are `adapter`, `adapter = NAME`, `checker` and `reference`");
    };

    // A staged solution is in another folder, and its driver declares the module.
    (@own_adapter problem) => { mod adapter; };
    (@own_adapter $emit:ident) => {};

    (@main $target:tt [$($($adapter:tt)+)?] $checker:tt $reference:tt) => {
        $crate::site_types!();
        $(#[allow(unused_imports)] use $($adapter)+::*;)?
        #[allow(non_snake_case, unused, unsafe_code)]
        fn __solver() -> $crate::Solver {
            $crate::solver!([] $target [$($($adapter)+)?])
        }
        fn main() -> ::std::process::ExitCode {
            $crate::child::solution::main(&__solver())
        }
    };

    (@problem $target:tt $adapter:tt $checker:tt $reference:tt) => {
        $crate::bind!(@main $target $adapter $checker $reference);
        $crate::bind!(@cross_check $target $adapter $checker $reference);
        #[test]
        fn passes_its_cases() {
            $crate::cargo_test::function_cases(env!("CARGO_MANIFEST_DIR"), __solver, || {
                $crate::bind!(@checker $checker)
            });
        }
    };

    // A program's checker is for its outputs, and not for its function's answers.
    (@program $target:tt $adapter:tt [$($check:path)?] $reference:tt) => {
        $crate::bind!(@cross_check $target $adapter [] $reference);
        #[test]
        fn passes_its_cases() {
            let checker = || None $(.or(Some($crate::checker::CheckFunction::of_texts($check))))?;
            $crate::cargo_test::program_cases(env!("CARGO_MANIFEST_DIR"), main, checker);
        }
    };

    (@cross_check $target:tt $adapter:tt $checker:tt []) => {};
    (@cross_check $target:tt $adapter:tt $checker:tt [reference]) => {
        #[cfg(test)]
        mod inputs;
        #[cfg(test)]
        mod reference;
        #[test]
        #[allow(non_snake_case, unused, unsafe_code)]
        fn agrees_with_the_reference() {
            $crate::cargo_test::cross_check(env!("CARGO_MANIFEST_DIR"), || {
                $crate::cargo_test::CrossCheck {
                    inputs: inputs::inputs().into(),
                    solution: $crate::solver!([] $target $adapter),
                    reference: $crate::solver!([reference::] $target $adapter),
                    checker: $crate::bind!(@checker $checker),
                }
            });
        }
    };

    (@checker []) => { None };
    (@checker [$check:path]) => { Some($crate::checker::CheckFunction::new($check)) };

    (@bench $target:tt [$($($adapter:tt)+)?] [] $reference:tt) => {
        $crate::site_types!();
        $(#[allow(unused_imports)] use $($adapter)+::*;)?
        #[allow(non_snake_case, unused, unsafe_code)]
        fn main() -> ::std::process::ExitCode {
            let solution = contender!([] $target [$($($adapter)+)?]);
            let reference = $crate::bind!(@reference $reference $target [$($($adapter)+)?]);
            $crate::child::bench::main(own_inputs(), solution, reference)
        }
    };
    (@reference [] $target:tt $adapter:tt) => { None };
    (@reference [reference] $target:tt $adapter:tt) => { Some(contender!([reference::] $target $adapter)) };
}

/// A `Contender` that is timed without reading or writing anything.
#[doc(hidden)]
#[macro_export]
macro_rules! bare_contender {
    ($at:tt $target:tt []) => {
        $crate::child::bench::Contender::bare($crate::solver!(@function $at $target))
    };
}

/// A `Contender` of any shape.
#[doc(hidden)]
#[macro_export]
macro_rules! driven_contender {
    ($($binding:tt)*) => { $crate::child::bench::Contender::driven($crate::solver!($($binding)*)) };
}

/// Makes a `Solver`. It takes three groups in brackets: the module path of the solution, the target
/// and the adapter. Each call is written out with the binding's types, as in the site's driver, so a
/// solution with other types fails to compile here too.
#[doc(hidden)]
#[macro_export]
macro_rules! solver {
    (
        [$($at:tt)*]
        [$class:ident {
            new($($first:ident: $first_type:ty),* $(,)?)
            $(, $method:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $answer:ty)?)* $(,)?
        }]
        $adapter:tt
    ) => {{
        use ::std::{cell::RefCell, rc::Rc};
        type Bound = $($at)*$class;
        $crate::solver!(@class $adapter
            ($class [$($first: $first_type),*] |($($first),*): ($($first_type),*)| -> Bound {
                Bound::new($($first),*)
            })
            $(($method [$($parameter: $type),*]
                |object: &mut Bound, ($($parameter),*): ($($type),*)| -> ($($answer)?) {
                    Bound::$method(object, $($parameter),*)
                }
            ))*
        )
    }};
    ($at:tt [$class:ident { $($members:tt)* }] $adapter:tt) => {
        compile_error!("bind a class like this: `Counter { new(start: i32), add(n: i32), get() -> i32 }`")
    };

    (@class [] ($class:ident $first:tt $new:expr) $(($method:ident $parameters:tt $call:expr))*) => {
        $crate::class::Class::new(stringify!($class), $crate::solver!(@kinds $first), $new)
            $(.method(stringify!($method), $crate::solver!(@kinds $parameters), $call))*
            .solver()
    };
    (@class [$($adapter:tt)+] $(($name:ident $parameters:tt $call:expr))*) => {
        $($adapter)+::drive($($call),*)
    };
    (@kinds [$($parameter:ident: $type:ty),*]) => {
        &[$((stringify!($parameter), <$type as $crate::notation::Data>::kind)),*]
    };

    (@function [$($at:tt)*] [$owner:ident::$name:ident]) => { $($at)*$owner::$name };
    (@function [$($at:tt)*] [$owner:ident::$name:ident(&self $(, $parameter:ident: $type:ty)* $(,)?) -> $answer:ty]) => {
        $crate::solver!(@closure ($($parameter: $type),*) -> $answer {
            $($at)*$owner::$name(&$($at)*$owner {}, $($parameter),*)
        })
    };
    (@function [$($at:tt)*] [$owner:ident::$name:ident($($parameter:ident: $type:ty),* $(,)?) -> $answer:ty]) => {
        $crate::solver!(@closure ($($parameter: $type),*) -> $answer {
            $($at)*$owner::$name($($parameter),*)
        })
    };
    (@function [$($at:tt)*] [unsafe $owner:ident::$name:ident($($parameter:ident: $type:ty),* $(,)?) -> $answer:ty]) => {
        $crate::solver!(@closure ($($parameter: $type),*) -> $answer {
            // SAFETY: the site's signature is `unsafe`, and its driver calls it with no more care.
            unsafe { $($at)*$owner::$name($($parameter),*) }
        })
    };
    (@closure ($($parameter:ident: $type:ty),*) -> $answer:ty $call:block) => {{
        use ::std::{cell::RefCell, rc::Rc};
        |$($parameter: $type),*| -> $answer { $call }
    }};

    (@names [$($path:ident)+::$name:ident $(($(&self $(,)?)? $($parameter:ident: $type:ty),* $(,)?) -> $answer:ty)?]) => {
        &[$($(stringify!($parameter)),*)?]
    };

    ($at:tt $target:tt []) => {
        $crate::Solver::new($crate::solver!(@function $at $target), $crate::solver!(@names $target))
    };
    ($at:tt $target:tt [$($adapter:tt)+]) => {
        $($adapter)+::drive($crate::solver!(@function $at $target))
            .or_named($crate::solver!(@names $target))
    };
}

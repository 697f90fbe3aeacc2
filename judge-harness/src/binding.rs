//! The line that binds a solution to the judge.

/// Binds the crate's solution to the judge: emits `main`, and a test that runs the cases in
/// `testdata/`.
///
/// | Line | Binds |
/// |---|---|
/// | `judge!(Solution::add(a: i32, b: i32) -> i32);` | a function, called as the site's driver calls it |
/// | `judge!(Solution::add);` | a function, with whatever types it has; arguments go by position |
/// | `judge!(main);` | a stdin program |
/// | `judge!(main, Solution::add(a: i32, b: i32) -> i32);` | a stdin program, and the function that `judge bench` times |
///
/// After a function, `, reference` adds a test that holds it against `src/reference.rs` on the
/// inputs of `src/inputs.rs`.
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
    (main $(, $($function:tt)+)?) => {
        #[test]
        fn passes_its_cases() {
            $crate::child::cargo_test::program_cases(env!("CARGO_MANIFEST_DIR"), main);
        }
        $($crate::bind!(cross_check: $($function)+);)?
    };
    ($($function:tt)+) => {
        $crate::bind!(main: $($function)+);
        $crate::bind!(cross_check: $($function)+);
    };
}

/// Reads the function of a binding into its parameters' names, the solution and the reference, and
/// emits from them the items that `$emit` names.
#[doc(hidden)]
#[macro_export]
macro_rules! bind {
    ($emit:ident: $owner:ident::$name:ident $(, $flag:ident)? $(,)?) => {
        $crate::bind!(@$emit &[], $owner::$name, reference::$owner::$name $(, $flag)?);
    };
    (
        $emit:ident: $owner:ident::$name:ident($($parameter:ident: $type:ty),* $(,)?)
        $(-> $answer:ty)? $(, $flag:ident)? $(,)?
    ) => {
        $crate::bind!(@$emit
            &[$(stringify!($parameter)),*],
            |$($parameter: $type),*| -> ($($answer)?) { $owner::$name($($parameter),*) },
            |$($parameter: $type),*| -> ($($answer)?) { reference::$owner::$name($($parameter),*) }
            $(, $flag)?
        );
    };

    (@main $names:expr, $solution:expr, $reference:expr $(, $flag:ident)?) => {
        #[allow(non_snake_case)]
        fn __solver() -> $crate::function::Solver {
            $crate::function::Solver::new($solution, $names)
        }
        fn main() -> ::std::process::ExitCode {
            $crate::child::answer::main(&__solver())
        }
        #[test]
        fn passes_its_cases() {
            $crate::child::cargo_test::function_cases(env!("CARGO_MANIFEST_DIR"), __solver);
        }
    };

    (@cross_check $names:expr, $solution:expr, $reference:expr) => {};
    (@cross_check $names:expr, $solution:expr, $reference:expr, reference) => {
        #[cfg(test)]
        mod inputs;
        #[cfg(test)]
        mod reference;
        #[test]
        #[allow(non_snake_case)]
        fn agrees_with_the_reference() {
            $crate::child::cargo_test::cross_check(env!("CARGO_MANIFEST_DIR"), || {
                let solution = $crate::function::Solver::new($solution, $names);
                let reference = $crate::function::Solver::new($reference, $names);
                (inputs::inputs().into(), solution, reference)
            });
        }
    };

    (@names $names:expr, $($rest:tt)*) => {
        const NAMES: &[&str] = $names;
    };

    (@bench $names:expr, $solution:expr, $reference:expr) => {
        fn main() -> ::std::process::ExitCode {
            use $crate::child::bench::{Contender, main};
            main(inputs::inputs().into(), Contender::new($solution), None)
        }
    };
    (@bench $names:expr, $solution:expr, $reference:expr, reference) => {
        fn main() -> ::std::process::ExitCode {
            use $crate::child::bench::{Contender, main};
            main(inputs::inputs().into(), Contender::new($solution), Some(Contender::new($reference)))
        }
    };
}

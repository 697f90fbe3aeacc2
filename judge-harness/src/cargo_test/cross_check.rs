//! The test that compares a solution with its reference on generated inputs.

use super::{isolation, leave_to_program, require_right, with_settings};
use crate::checker::CheckFunction;
use crate::inputs::InputSet;
use crate::settings::Settings;
use crate::verdict::{AnswerForm, Question};
use crate::{Fault, Size, Solver, text};
use std::panic::{self, AssertUnwindSafe};

const INPUTS_PER_FAMILY: usize = 1000;
/// How many of a family's inputs have the largest size.
const LARGEST_PER_FAMILY: usize = 5;

/// What the `judge!` line hands to the test.
pub struct CrossCheck {
    pub inputs: InputSet,
    pub solution: Solver,
    pub reference: Solver,
    pub checker: Option<CheckFunction>,
}

/// Fails on the first generated input that is illegal, or on which the solution is wrong.
pub fn cross_check(problem: &str, parts: fn() -> CrossCheck) {
    isolation::guard_against_exit("agrees_with_the_reference", || {
        with_settings(problem, |settings| {
            let mut parts = parts();
            parts.checker = leave_to_program(problem).or(parts.checker);
            parts.try_all_families(settings);
        });
    });
}

impl CrossCheck {
    fn try_all_families(&self, settings: &Settings) {
        assert!(!self.inputs.families.is_empty(), "src/inputs.rs has no family of inputs");
        for family in &self.inputs.families {
            for index in 0..INPUTS_PER_FAMILY {
                let is_largest = index + LARGEST_PER_FAMILY >= INPUTS_PER_FAMILY;
                let size = if is_largest { Size::Halved(0) } else { Size::Usual };
                let input = family.input(0, index, size);
                let result =
                    panic::catch_unwind(AssertUnwindSafe(|| self.try_one(&input, settings)));
                if let Err(cause) = result.unwrap_or_else(|_| Err("the panic above".to_owned())) {
                    let input = text::clip(&input, 4000);
                    panic!("input {index} of {:?}: {cause}\n{input}", family.name);
                }
            }
        }
    }

    /// The solution also fails if it makes more calls to a hidden API than the reference does.
    fn try_one(&self, input: &str, settings: &Settings) -> Result<(), String> {
        let illegal = |fault: Fault| format!("not a legal input: {}", fault.cause);
        self.inputs.validate(input, &[]).map_err(illegal)?;
        let arguments = (self.inputs.arguments)(input.to_owned());
        let expected = self.reference.solve(arguments.clone()).map_err(illegal)?;
        let got = self.solution.solve(arguments.clone()).map_err(illegal)?;
        let form = AnswerForm::of(&self.solution.read(arguments.clone()).map_err(illegal)?.answer);

        let question =
            Question { input: arguments, expected: Some(expected.answer), got: got.answer, form };
        require_right(&question, settings, self.checker.as_ref(), self.solution.names)?;
        match (got.calls, expected.calls) {
            (Some(calls), Some(allowed)) if calls > allowed => {
                Err(format!("{calls} calls; the reference made {allowed}"))
            }
            _ => Ok(()),
        }
    }
}

//! Wraps a solver to change its answer, for problems where the site does not show the return value
//! as it is.

use crate::notation::Type;
use crate::solver::{CallResult, Driver, Ready};
use crate::{Fault, Solver};

pub struct Reshaped {
    solver: Solver,
    /// The type of the new answer.
    answer: Type,
    /// Makes the new answer from the result of the call.
    reshape: fn(CallResult) -> String,
    /// See [`Driver::allows`].
    allows: fn(&str, &str) -> bool,
}

impl Reshaped {
    pub fn new(solver: Solver, answer: Type, reshape: fn(CallResult) -> String) -> Self {
        Self { solver, answer, reshape, allows: |_expected, _got| false }
    }

    /// Also accepts any answer for which `allows(expected, got)` is true.
    pub fn allowing(self, allows: fn(&str, &str) -> bool) -> Self {
        Self { allows, ..self }
    }

    pub fn into_solver(self) -> Solver {
        Solver { names: self.solver.names, driver: Box::new(self) }
    }
}

impl Driver for Reshaped {
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault> {
        let inner_call = self.solver.driver.read(input, names)?.call;
        let call = Box::new(|| {
            let result = inner_call();
            let time = result.time;
            CallResult { answer: (self.reshape)(result), time, ..CallResult::default() }
        });
        Ok(Ready { answer: self.answer.clone(), call })
    }

    fn allows(&self, expected: &str, got: &str) -> bool {
        (self.allows)(expected, got)
    }
}

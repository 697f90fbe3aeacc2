//! A solver whose answer is shown otherwise than the function gives it.

use crate::notation::Type;
use crate::solver::{Driver, Outcome, Ready};
use crate::{Fault, Solver};

pub struct Reshaped {
    pub solver: Solver,
    pub answer: Type,
    pub reshape: fn(Outcome) -> String,
    /// As [`Driver::allows`].
    pub allows: fn(&str, &str) -> bool,
}

impl Reshaped {
    pub fn solver(self) -> Solver {
        Solver { names: self.solver.names, driver: Box::new(self) }
    }
}

impl Driver for Reshaped {
    fn read(&self, input: String, names: &[&str]) -> Result<Ready<'_>, Fault> {
        let call = self.solver.driver.read(input, names)?.call;
        let call = Box::new(|| {
            let outcome = call();
            Outcome { time: outcome.time, answer: (self.reshape)(outcome), ..Outcome::default() }
        });
        Ok(Ready { answer: self.answer.clone(), call })
    }

    fn allows(&self, expected: &str, got: &str) -> bool {
        (self.allows)(expected, got)
    }
}

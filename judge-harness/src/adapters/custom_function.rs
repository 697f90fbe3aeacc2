//! The hidden API of problem 1237. A case holds `function_id` and `z`. The site publishes only its
//! first two formulas, so a case with any other `function_id` gets the verdict `BAD`.

use crate::notation::{Data, Reader};
use crate::{Fault, Solver};

const FORMULAS: [fn(i32, i32) -> i32; 2] = [i32::wrapping_add, i32::wrapping_mul];

/// The formula that the solution may call but cannot see.
pub struct CustomFunction {
    /// The case's `function_id`, which counts from 1.
    id: usize,
}

impl CustomFunction {
    pub fn f(&self, x: i32, y: i32) -> i32 {
        FORMULAS[self.id - 1](x, y)
    }
}

impl Data for CustomFunction {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let start = *reader;
        match usize::read(reader) {
            Ok(id) if (1..=FORMULAS.len()).contains(&id) => Ok(Self { id }),
            _ => {
                Err(start.expected("1 (x + y) or 2 (x * y), as the site hides its other formulas"))
            }
        }
    }

    fn write(&self, out: &mut String) {
        self.id.write(out);
    }
}

/// Calls the solution with the formula that the case names.
#[inline]
pub fn drive(solution: fn(&CustomFunction, i32) -> Vec<Vec<i32>>) -> Solver {
    Solver::new(solution, &["function_id", "z"])
}

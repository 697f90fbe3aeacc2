//! Says whether an input is legal.

use super::constraints::Constraints;
use super::described::DescribedInputs;
use super::format::StdinInputs;
use super::own::InputsProgram;
use crate::base::error::Error;
use crate::build::Compiler;
use crate::judging::Outcome;
use crate::problem::LoadedProblem;
use judge_harness::cases::{Case, Defect};
use judge_harness::child::inputs::{InputsReply, InputsRequest};
use judge_harness::notation::Value;
use judge_harness::text;
use std::sync::Arc;

pub enum Validator<'a> {
    /// The check in `src/inputs.rs`.
    Own(Arc<InputsProgram<'a>>),
    /// The rules of `constraints.txt`, and the check of an `src/inputs.rs` that has no family.
    Constraints { described: Arc<DescribedInputs>, check: Option<Arc<InputsProgram<'a>>> },
}

/// An input as values, and the same input as text.
pub struct ParsedInput {
    pub values: Vec<Value>,
    pub text: String,
}

impl Validator<'_> {
    /// The format and the rules of the inputs, if they come from a `format.txt`.
    pub fn stdin(&self) -> Option<(&StdinInputs, &Constraints)> {
        match self {
            Self::Constraints { described, .. } => {
                Some((described.stdin.as_ref()?, &described.constraints))
            }
            Self::Own(_) => None,
        }
    }

    /// Whether each input is known to be legal. With a `src/inputs.rs` that has no check, none is.
    pub fn allows(&self, inputs: &[&ParsedInput]) -> Result<Vec<bool>, Error> {
        match self {
            Self::Constraints { described, check } => {
                let mut allowed: Vec<bool> =
                    inputs.iter().map(|input| described.allows(input)).collect();
                if let Some(program) = check {
                    // The check may rely on the rules, so it sees only inputs that keep them.
                    let kept: Vec<usize> = (0..inputs.len()).filter(|&i| allowed[i]).collect();
                    let kept_inputs: Vec<_> = kept.iter().map(|&index| inputs[index]).collect();
                    for (index, is_legal) in
                        kept.into_iter().zip(pass_check(program, &kept_inputs)?)
                    {
                        allowed[index] = is_legal;
                    }
                }
                Ok(allowed)
            }
            Self::Own(program) if !program.has_validator => Ok(vec![false; inputs.len()]),
            Self::Own(program) => pass_check(program, inputs),
        }
    }
}

fn pass_check(program: &InputsProgram<'_>, inputs: &[&ParsedInput]) -> Result<Vec<bool>, Error> {
    let requests: Vec<_> =
        inputs.iter().map(|input| InputsRequest::Validate(input.text.clone())).collect();
    let outcomes = program.run(0, &requests)?;
    Ok(outcomes.into_iter().map(|outcome| outcome == Outcome::Done(InputsReply::Legal)).collect())
}

/// Gives a defect to each case that the check in `src/inputs.rs` refuses, so that its verdict is `BAD`.
///
/// `constraints.txt` is not used here: the judge may have misread it, and must not refuse a case for that.
pub fn mark_illegal(
    compiler: &Compiler<'_>,
    loaded: &LoadedProblem<'_>,
    cases: &mut [Case],
) -> Result<(), Error> {
    /// So many cases are held in memory at once.
    const CASES_PER_BATCH: usize = 100;

    let Some(file) = loaded.problem.inputs().filter(|_| !cases.is_empty()) else { return Ok(()) };
    let program = InputsProgram::build(compiler, loaded, &file)?;
    if !program.has_validator {
        return Ok(());
    }
    for batch in cases.chunks_mut(CASES_PER_BATCH) {
        let mut readable = Vec::new();
        let mut requests = Vec::new();
        for case in batch.iter_mut().filter(|case| case.defect.is_none()) {
            match text::read(&case.input) {
                Ok(input) => {
                    requests.push(InputsRequest::Validate(input));
                    readable.push(case);
                }
                Err(fault) => case.defect = Some(Defect { file: case.input.clone(), fault }),
            }
        }
        let replies = program.ask(0, &requests, "cannot check the cases")?;
        for (case, reply) in readable.into_iter().zip(replies) {
            if let InputsReply::Illegal(fault) = reply {
                case.defect = Some(Defect { file: case.input.clone(), fault });
            }
        }
    }
    Ok(())
}

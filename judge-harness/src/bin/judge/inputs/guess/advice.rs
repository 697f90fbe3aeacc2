//! The error for a stdin program that has no `format.txt`. It offers both files to start from.

use super::{Draft, SampleCase};
use crate::base::error::Error;
use crate::inputs::format::{self, StdinInputs};
use crate::problem::Problem;
use judge_harness::cases::Case;
use judge_harness::text;

pub fn no_format(problem: &Problem, examples: &[&Case]) -> Error {
    let read = |case: &&Case| {
        let answer = case.expected.as_ref().and_then(|file| text::read(file).ok());
        Some(SampleCase {
            input: text::read(&case.input).ok()?,
            answer: answer.unwrap_or_default(),
        })
    };
    let samples: Vec<SampleCase> = examples.iter().filter_map(read).collect();
    let (draft, advice) = match Draft::guess(&samples).filter(|draft| draft.accepts(&samples)) {
        Some(draft) => (
            draft,
            "These two files are guessed from the samples. Check the format, and replace the bounds \
             with the statement's:\nsamples do not show the real ones.",
        ),
        None => (
            Draft::template(),
            "No format could be guessed from the samples. Write two files like these, with the \
             statement's input and bounds.",
        ),
    };
    let name = &problem.name;
    Error::Invalid(format!(
        "the judge cannot tell what the inputs of {name} look like, since it has no format.txt\n\
         {advice}\n\n\
         # problems/{name}/format.txt\n{}\n\
         # problems/{name}/constraints.txt\n{}\n\
         An AtCoder statement's Input and Constraints can be pasted as they are; see \
         judge-harness/docs/formats.md.\n\
         Or write problems/{name}/src/inputs.rs with a generator.",
        draft.format, draft.constraints
    ))
}

impl Draft {
    /// Whether `stress` would understand every line, and find each sample legal.
    pub(super) fn accepts(&self, samples: &[SampleCase]) -> bool {
        let unnamed = |sample: &SampleCase| format::Sample {
            name: String::new(),
            text: sample.input.clone(),
        };
        let samples: Vec<_> = samples.iter().map(unnamed).collect();
        StdinInputs::read(&self.format, &self.constraints, &samples).is_ok_and(|(inputs, rules)| {
            rules.doubts.is_empty()
                && samples.iter().all(|sample| inputs.allows(&rules, &sample.text))
        })
    }
}

//! Joins a format and its constraints into the description of a stdin program's inputs.

use super::read::Mismatch;
use super::{InputFormat, Test, rules};
use crate::inputs::constraints::{Constraints, Doubt, Example, Total};
use judge_harness::Fault;
use judge_harness::notation::{Layout, Value};

/// What the constraint engine does not know about the inputs: their text, and that one may hold
/// several tests.
pub struct StdinInputs {
    pub(super) format: InputFormat,
    /// The bounds on sums over all tests.
    pub(super) totals: Vec<Total>,
    /// The tests of the samples.
    pub examples: Vec<Test>,
}

pub struct Sample {
    pub name: String,
    pub text: String,
}

#[derive(Debug)]
pub enum FormatFault {
    /// `format.txt` cannot be read.
    Syntax(Fault),
    /// The sample with this index does not fit the format.
    Sample(usize, Mismatch),
}

impl StdinInputs {
    /// Reads the texts of `format.txt` and `constraints.txt`. The rules that it returns are those of
    /// one test.
    pub fn read(
        format: &str,
        constraints: &str,
        samples: &[Sample],
    ) -> Result<(Self, Constraints), FormatFault> {
        let misfit = |(sample, mismatch)| FormatFault::Sample(sample, mismatch);
        let mut format = InputFormat::parse(format).map_err(FormatFault::Syntax)?;
        let lines = rules::source_lines(constraints);
        let texts: Vec<&str> = samples.iter().map(|sample| sample.text.as_str()).collect();
        format.settle_kinds(&format.hints(&lines), &texts).map_err(misfit)?;
        format.assign_variables(&format.edge_ends(&lines));

        let mut examples = Vec::new();
        for (index, sample) in samples.iter().enumerate() {
            for test in format.read(&sample.text).map_err(|mismatch| misfit((index, mismatch)))? {
                examples.push(Example { name: sample.name.clone(), arguments: format.pack(test) });
            }
        }
        let (mut constraints, totals) = Constraints::of_restated(
            &format.restate(&lines),
            &format.layout(),
            format.test_variable(),
            &examples,
        );
        for doubt in &mut constraints.doubts {
            if let Doubt::Unbounded(place) = doubt {
                *place = format.name_of_place(place);
            }
        }
        let examples = examples.into_iter().map(|example| example.arguments).collect();
        Ok((Self { format, totals, examples }, constraints))
    }

    pub fn layout(&self) -> Layout {
        self.format.layout()
    }

    /// The variable that counts the tests, if an input has several.
    pub fn test_count(&self) -> Option<usize> {
        self.format.test_variable()
    }

    /// The tests in the text of an input.
    pub fn tests(&self, text: &str) -> Option<Vec<Test>> {
        let tests = self.format.read(text).ok()?;
        Some(tests.into_iter().map(|test| self.format.pack(test)).collect())
    }

    /// The text of an input. Returns `None` if the values do not have the format's shape.
    pub fn text(&self, tests: &[&[Value]]) -> Option<String> {
        self.format.write(tests)
    }

    /// Changes the counts of a test to the lengths that its lists have now, and lowers the numbers
    /// that those counts bound.
    pub fn restore_counts(&self, constraints: &Constraints, test: &mut [Value]) {
        let changed = self.format.restore_counts(test);
        if !changed.is_empty() {
            constraints.clamp(test, &changed);
        }
    }

    /// Whether the text fits the format, and keeps every rule.
    pub fn allows(&self, constraints: &Constraints, text: &str) -> bool {
        let Some(tests) = self.tests(text).filter(|tests| !tests.is_empty()) else { return false };
        let keeps = |total: &Total| {
            tests.iter().map(|test| constraints.share(total, test)).sum::<i128>() <= total.limit
        };
        self.totals.iter().all(keeps) && tests.iter().all(|test| constraints.allow(test))
    }
}

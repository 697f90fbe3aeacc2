//! Holds answers against expected ones, by the crate's checker or else by its settings.

use super::checker::Checker;
use super::explain;
use super::explain::Difference;
use super::trial::Subject;
use super::verdict::{CaseResult, Verdict};
use crate::base::error::Error;
use crate::build::Compiler;
use crate::problem::ProblemKind;
use judge_harness::checker::{MAY_BE_RIGHT, Ruling};
use judge_harness::compare::Comparison;
use judge_harness::notation::Layout;

pub struct Referee<'a> {
    pub layout: Layout,
    is_program: bool,
    comparison: Comparison,
    checker: Option<Checker<'a>>,
}

/// How an answer stands to the expected one.
#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Right,
    Wrong,
    /// It differs, and the checker that could tell is not written yet.
    Doubtful,
}

impl<'a> Referee<'a> {
    pub fn new(compiler: &'a Compiler<'a>, subject: &Subject<'_>) -> Result<Self, Error> {
        let (layout, comparison) = (subject.binding.layout(), subject.settings.comparison);
        let is_program = subject.binding.kind == ProblemKind::Stdin;
        Ok(Self { layout, is_program, comparison, checker: Checker::of(compiler, subject)? })
    }

    /// Gives `passed`, or what is wrong with the second of `answers`.
    pub fn weigh(
        &self,
        id: usize,
        passed: CaseResult,
        input: &str,
        answers: [&str; 2],
    ) -> Result<CaseResult, Error> {
        let unwritten = match &self.checker {
            None => None,
            Some(checker) => match checker.rule(id, input, answers)? {
                Ruling::Right => return Ok(passed),
                Ruling::Unwritten => Some(&checker.label),
                Ruling::Wrong(message) => {
                    return Ok(CaseResult { verdict: Verdict::WrongAnswer, message, ..passed });
                }
                Ruling::Misfit(message) => {
                    return Ok(CaseResult { verdict: Verdict::Bad, message, ..passed });
                }
            },
        };
        let Some(Difference { mut message, picture }) = self.difference(input, answers) else {
            return Ok(passed);
        };
        if let Some(file) = unwritten {
            message += &format!(
                "\n{MAY_BE_RIGHT}; to be sure, write the checker:\n\
                 replace the `todo!()` in {file}"
            );
        }
        let (verdict, doubtful) = (Verdict::WrongAnswer, unwritten.is_some());
        Ok(CaseResult { verdict, message, doubtful, difference_picture: picture, ..passed })
    }

    /// For many answers at once. Each question is an input, the expected answer and the given one.
    pub fn agreements(&self, id: usize, questions: &[[&str; 3]]) -> Result<Vec<Agreement>, Error> {
        let asked =
            Vec::from_iter(questions.iter().filter(|[_, expected, got]| expected != got).copied());
        let rulings =
            self.checker.as_ref().map(|checker| checker.ask_all(id, &asked)).transpose()?;
        let mut rulings = rulings.into_iter().flatten();
        let agreement = |&[input, expected, got]: &[&str; 3]| {
            let differs = || self.difference(input, [expected, got]).is_some();
            match (expected != got).then(|| rulings.next()).flatten() {
                Some(Ruling::Wrong(_) | Ruling::Misfit(_)) => Agreement::Wrong,
                Some(Ruling::Unwritten) if differs() => Agreement::Doubtful,
                None if differs() => Agreement::Wrong,
                _ => Agreement::Right,
            }
        };
        Ok(questions.iter().map(agreement).collect())
    }

    fn difference(&self, input: &str, answers @ [expected, got]: [&str; 2]) -> Option<Difference> {
        if !self.is_program {
            return explain::difference(&self.layout, self.comparison, input, answers);
        }
        let message = self.comparison.tokens(expected, got)?;
        Some(Difference { message, picture: String::new() })
    }
}

//! Decides whether an answer is right. `cargo test` and every command of `judge` decide here.

use crate::checker::Ruling;
use crate::compare::{Comparison, Order};
use crate::notation::Type;
use crate::wire;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The case is at fault, not the solution.
    Bad,
    /// The solution ran cleanly, and there was no expected answer to compare with.
    #[default]
    Ran,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Bad => "BAD",
            Self::Ran => "RAN",
        }
    }
}

/// "Is `got` a right answer to `input`, given that `expected` is one?" Without `expected`, only a
/// checker can tell.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub input: String,
    pub expected: Option<String>,
    pub got: String,
    pub form: AnswerForm,
}

wire!(struct Question { input, expected, got, form });

/// What the two answers of a [`Question`] are made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerForm {
    /// The output of a stdin program, which is compared token by token.
    Tokens,
    /// A value in LeetCode's notation. `orderable` says which of its lists are vectors, whose order a
    /// setting may leave free. A linked list or a tree is written as a list too, but is not one.
    Value { orderable: Order },
}

wire!(enum AnswerForm { 0 => Tokens, 1 => Value { orderable } });
wire!(struct Order { free_outer, free_inner });

impl Question {
    /// Where no answer is expected, `got` stands in for one. A right answer is as good as itself.
    pub fn expected_or_got(&self) -> &str {
        self.expected.as_ref().unwrap_or(&self.got)
    }

    /// Whether there is an expected answer, and its text is not that of `got`.
    pub fn has_two_answers(&self) -> bool {
        self.expected_or_got() != self.got
    }

    /// Whether two outputs whose tokens match have them on different lines.
    pub fn has_other_line_breaks(&self, comparison: Comparison) -> bool {
        self.form == AnswerForm::Tokens
            && comparison.breaks_lines_differently(self.expected_or_got(), &self.got)
    }

    /// The first difference between the two answers that `comparison` does not allow.
    pub fn difference(&self, comparison: Comparison) -> Option<String> {
        let comparison = self.form.narrow(comparison);
        let expected = self.expected.as_ref()?;
        match self.form {
            AnswerForm::Tokens => comparison.tokens(expected, &self.got),
            AnswerForm::Value { .. } => comparison.values(expected, &self.got),
        }
    }
}

impl AnswerForm {
    /// The form of the answers of this type.
    pub fn of(answer: &Type) -> Self {
        Self::Value { orderable: Order { free_outer: true, free_inner: true }.within(answer) }
    }

    /// The part of `comparison` that applies to answers of this form.
    pub fn narrow(self, comparison: Comparison) -> Comparison {
        let Self::Value { orderable } = self else { return comparison };
        let order = Order {
            free_outer: comparison.order.free_outer && orderable.free_outer,
            free_inner: comparison.order.free_inner && orderable.free_inner,
        };
        Comparison { order, ..comparison }
    }
}

/// The reply to a [`Question`]. Each text is the cause.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Right,
    /// There is no expected answer, and no checker that can accept an answer without one.
    Unchecked,
    /// There is no checker, and the answers differ.
    Differs(String),
    /// The answers differ, and the checker that could accept that is still `todo!()`.
    MayBeRight(String),
    /// The checker refuses the answer.
    Refused(String),
    /// The checker refuses the expected answer too, so the checker or the case is wrong.
    ExpectedRefused(String),
    /// The checker's parameter types cannot read the case.
    CheckerMisfit(String),
    /// A checker program crashed, broke a limit, or said that it cannot judge.
    CheckerFailed(String),
    /// There is no expected answer. A checker program that may need one did not accept the answer.
    Undecided(String),
}

impl Decision {
    /// What a checker's ruling on a question means. If the question has two answers, a refusal is not
    /// final until the checker has accepted the expected one, as [`decide`] makes sure.
    pub fn of_ruling(question: &Question, ruling: Ruling, comparison: Comparison) -> Self {
        match ruling {
            Ruling::Right => Self::Right,
            Ruling::Plausible => Self::Unchecked,
            Ruling::Unwritten => Self::by_comparison(question, comparison, Self::MayBeRight),
            Ruling::Misfit(cause) => Self::CheckerMisfit(cause),
            Ruling::Wrong(cause) if question.expected.as_ref() == Some(&question.got) => {
                Self::ExpectedRefused(cause)
            }
            Ruling::Wrong(cause) => Self::Refused(cause),
        }
    }

    fn by_comparison(
        question: &Question,
        comparison: Comparison,
        if_different: fn(String) -> Self,
    ) -> Self {
        if question.expected.is_none() {
            return Self::Unchecked;
        }
        question.difference(comparison).map_or(Self::Right, if_different)
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Right => Verdict::Accepted,
            Self::Unchecked | Self::Undecided(_) => Verdict::Ran,
            Self::Differs(_) | Self::MayBeRight(_) | Self::Refused(_) => Verdict::WrongAnswer,
            Self::ExpectedRefused(_) | Self::CheckerMisfit(_) | Self::CheckerFailed(_) => {
                Verdict::Bad
            }
        }
    }

    /// The message for the user. `checker` is the name of the checker's file.
    pub fn message(&self, checker: &str) -> String {
        match self {
            Self::Right | Self::Unchecked => String::new(),
            Self::Differs(difference) => difference.clone(),
            Self::MayBeRight(difference) => format!(
                "{difference}\nit may still be right, as the problem allows other answers; \
                 to be sure, write the checker:\nreplace the `todo!()` in {checker}"
            ),
            Self::Refused(cause) => format!("the checker: {cause}"),
            Self::ExpectedRefused(cause) => {
                format!(
                    "{checker} refuses the expected answer itself, so mend one of them: {cause}"
                )
            }
            Self::CheckerMisfit(cause) => {
                format!("{checker}: the types of `check` do not fit the case: {cause}")
            }
            Self::CheckerFailed(cause) => format!("{checker} itself failed: {cause}"),
            Self::Undecided(cause) => format!(
                "{checker} gave no verdict without an expected answer; \
                 with the output in its place, it says: {cause}"
            ),
        }
    }
}

/// Puts questions to a checker, and returns its ruling on each. It fails if it cannot run the checker.
pub type AskChecker<'a, E> = &'a dyn Fn(&[Question]) -> Result<Vec<Ruling>, E>;

/// Decides each question by the checker if there is one, and else by `comparison`.
pub fn decide<E>(
    questions: &[Question],
    comparison: Comparison,
    checker: Option<AskChecker<'_, E>>,
) -> Result<Vec<Decision>, E> {
    let Some(ask) = checker else {
        let compare = |question| Decision::by_comparison(question, comparison, Decision::Differs);
        return Ok(questions.iter().map(compare).collect());
    };
    let mut decisions = Vec::new();
    for (question, ruling) in questions.iter().zip(ask(questions)?) {
        decisions.push(Decision::of_ruling(question, ruling, comparison));
    }

    // A refusal counts against the solution only if the checker accepts the expected answer.
    let mut controls = Vec::new();
    let mut refusals = Vec::new();
    for (question, decision) in questions.iter().zip(&mut decisions) {
        if matches!(decision, Decision::Refused(_)) && question.has_two_answers() {
            let got = question.expected_or_got().to_owned();
            controls.push(Question { got, ..question.clone() });
            refusals.push(decision);
        }
    }
    for (refusal, ruling) in refusals.into_iter().zip(ask(&controls)?) {
        if let Ruling::Wrong(cause) = ruling {
            *refusal = Decision::ExpectedRefused(cause);
        }
    }
    Ok(decisions)
}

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

/// "Is `got` a right answer to `input`, given that `expected` is one?"
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub input: String,
    pub expected: String,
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
    /// The first difference between the two answers that `comparison` does not allow.
    pub fn difference(&self, comparison: Comparison) -> Option<String> {
        let comparison = self.form.narrow(comparison);
        match self.form {
            AnswerForm::Tokens => comparison.tokens(&self.expected, &self.got),
            AnswerForm::Value { .. } => comparison.values(&self.expected, &self.got),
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
}

impl Decision {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Right => Verdict::Accepted,
            Self::Differs(_) | Self::MayBeRight(_) | Self::Refused(_) => Verdict::WrongAnswer,
            Self::ExpectedRefused(_) | Self::CheckerMisfit(_) => Verdict::Bad,
        }
    }

    /// The message for the user. `checker` is the name of the checker's file.
    pub fn message(&self, checker: &str) -> String {
        match self {
            Self::Right => String::new(),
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
    let compare = |question: &Question, if_different: fn(String) -> Decision| {
        question.difference(comparison).map_or(Decision::Right, if_different)
    };
    let Some(ask) = checker else {
        return Ok(questions.iter().map(|question| compare(question, Decision::Differs)).collect());
    };
    let rulings = ask(questions)?;

    // A refusal counts against the solution only if the checker accepts the expected answer.
    let mut controls = Vec::new();
    for (question, ruling) in questions.iter().zip(&rulings) {
        if let Ruling::Wrong(_) = ruling {
            controls.push(Question { got: question.expected.clone(), ..question.clone() });
        }
    }
    let mut control_rulings = ask(&controls)?.into_iter();

    let mut decisions = Vec::new();
    for (question, ruling) in questions.iter().zip(rulings) {
        decisions.push(match ruling {
            Ruling::Right => Decision::Right,
            Ruling::Unwritten => compare(question, Decision::MayBeRight),
            Ruling::Misfit(cause) => Decision::CheckerMisfit(cause),
            Ruling::Wrong(cause) => match control_rulings.next() {
                Some(Ruling::Wrong(cause)) => Decision::ExpectedRefused(cause),
                _ => Decision::Refused(cause),
            },
        });
    }
    Ok(decisions)
}

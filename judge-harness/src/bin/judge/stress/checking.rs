//! Decides whether the answers of a batch are right.

use super::reference::Consult;
use super::tested::TestedInput;
use super::tester::BatchTester;
use crate::base::error::Error;
use judge_harness::verdict::{Decision, Question};
use std::time::Duration;

impl BatchTester<'_> {
    /// Compares the answers with the reference's. Only those that differ cost a question. The batch is
    /// cut off where the checker's turn ends.
    pub(super) fn compare(
        &self,
        slot: usize,
        tested: &mut Vec<TestedInput<'_>>,
    ) -> Result<(), Error> {
        let mut positions = Vec::new();
        let mut questions = Vec::new();
        for (position, input) in tested.iter_mut().enumerate() {
            let (Some(expected), Some(answer)) = (input.expected(), input.answer()) else {
                continue;
            };
            if expected == answer.got {
                input.decision = Some(Decision::Right);
            } else {
                positions.push(position);
                questions.extend(question(input));
            }
        }
        let decisions = self.solution.checker.decide(slot, &questions)?;
        if let Some(&first_unasked) = positions.get(decisions.len()) {
            tested.truncate(first_unasked);
        }
        for (position, decision) in positions.into_iter().zip(decisions) {
            tested[position].decision = Some(decision);
        }
        Ok(())
    }

    /// Asks the checker about the other answers: those that equal the reference's, and those that the
    /// reference has none for. The batch is cut off where the checker's turn ends.
    pub(super) fn screen(
        &self,
        slot: usize,
        timeout: Duration,
        consult: Consult,
        tested: &mut Vec<TestedInput<'_>>,
    ) -> Result<(), Error> {
        if self.solution.interactor_decides() {
            for input in tested.iter_mut().filter(|input| input.answer().is_some()) {
                input.decision = Some(Decision::Right);
            }
            return Ok(());
        }
        let checker = &self.solution.checker;
        if !checker.is_written() {
            return Ok(());
        }
        let is_quick = self.checker_throttle.filter();
        let mut positions = Vec::new();
        let mut questions = Vec::new();
        for (position, input) in tested.iter().enumerate() {
            if !self.rules_out(&input.opinion)
                && (consult == Consult::Always || is_quick(input.text))
                && let Some(question) = question(input)
                && !question.has_two_answers()
            {
                positions.push(position);
                questions.push(question);
            }
        }
        let decisions = checker.screen(slot, &questions, timeout)?;
        // These rulings may have shown that the checker is only a `todo!()`.
        if !checker.is_written() {
            return Ok(());
        }
        if let Some(&first_unasked) = positions.get(decisions.len()) {
            tested.truncate(first_unasked);
        }
        for (position, decision) in positions.into_iter().zip(decisions) {
            match decision {
                Some(decision) => tested[position].decision = Some(decision),
                None => self.checker_throttle.note(tested[position].text, timeout),
            }
        }
        Ok(())
    }
}

/// There is none if the solution gave no answer.
fn question(input: &TestedInput<'_>) -> Option<Question> {
    let expected = input.expected().map(str::to_owned);
    Some(input.answer()?.question_given(input.text.to_owned(), expected))
}

//! Finds a case that passes alone, and fails after other cases in the same process.
//!
//! LeetCode runs all the cases of a submission in one process, so a `static` keeps its value from one
//! case to the next. The judge gives each case a process of its own. So if a solution has a static,
//! the cases that passed are run again together.

use super::batch::{Batch, Outcome};
use super::crash::is_overflow;
use super::failure::Failure;
use super::judge::Judge;
use super::result::CaseResult;
use crate::base::error::{Error, Status};
use crate::build::Mode;
use judge_harness::cases;
use judge_harness::child::solution::{Attempt, NoAnswer, SolveRequest};
use judge_harness::settings::Settings;
use judge_harness::verdict::{Decision, Question, Verdict};
use std::time::Duration;

/// A solution may be random. So a case must pass alone so many times before statics are blamed.
const RUNS_ALONE: usize = 3;
/// So many processes are spent on finding out which of the earlier cases matter.
const MAX_NARROWING_RUNS: usize = 40;

/// A failure that earlier cases cause. Cases are given by their positions.
pub struct StaleState {
    /// The cases that ran before, in order. There is at least one.
    pub earlier: Vec<usize>,
    pub failing: usize,
    /// Its message is completed by [`CaseResult::after_cases`].
    pub result: CaseResult,
}

impl CaseResult {
    /// Says that the failure happens only after the cases with these names.
    pub fn after_cases(self, names: &[&str]) -> Self {
        let earlier = match names {
            [name] if *name == self.case => "a first run of the same case".to_owned(),
            [first, _, _, _, .., last] => format!("{} cases, from {first} to {last}", names.len()),
            _ => names.join(", then "),
        };
        let message = format!(
            "this case passes alone, but fails after {earlier}: {}\n\
             the site runs all cases in one process, so statics live on from case to case;\n\
             reset each `static` or `thread_local!` at the start of the call",
            self.message
        );
        Self { message, needs_other_cases: true, ..self }
    }
}

/// Runs cases of one solution together.
pub struct SharedProcess<'a> {
    judge: &'a Judge<'a>,
    cases: Vec<SolveRequest>,
    /// The CPU time that the cases need, if each runs once.
    cpu: Duration,
}

impl<'a> SharedProcess<'a> {
    /// Each of the cases should pass alone.
    pub fn new(judge: &'a Judge<'a>, cases: Vec<SolveRequest>, cpu: Duration) -> Self {
        Self { judge, cases, cpu }
    }

    /// Runs the cases in several orders. A case with no expected answer must give the answer that it
    /// gives alone.
    pub fn try_orders(&self) -> Result<Option<StaleState>, Error> {
        let own_answers = (0..self.cases.len()).map(|case| self.own_answer(case));
        let own_answers = own_answers.collect::<Result<Vec<_>, _>>()?;
        let lengths: Vec<usize> = self.cases.iter().map(|case| case.input.len()).collect();
        for order in cases::orders(&lengths) {
            for (step, outcome) in self.run(&order)?.into_iter().enumerate() {
                let case = order[step];
                if self.failure(case, own_answers[case].as_deref(), outcome)?.is_some()
                    && let Some(stale) = self.blame(&order[..step], case)?
                {
                    return Ok(Some(stale));
                }
            }
        }
        Ok(None)
    }

    /// Returns `None` unless the case `failing` passes alone, and fails after the cases `earlier`.
    pub fn blame(&self, earlier: &[usize], failing: usize) -> Result<Option<StaleState>, Error> {
        let own_answer = self.own_answer(failing)?;
        let failure_after = |earlier: &[usize]| {
            let order = [earlier, &[failing]].concat();
            match self.run(&order)?.into_iter().nth(earlier.len()) {
                Some(outcome) => self.failure(failing, own_answer.as_deref(), outcome),
                None => Ok(None),
            }
        };
        for _ in 0..RUNS_ALONE {
            if failure_after(&[])?.is_some() {
                return Ok(None);
            }
        }
        let Some(mut result) = failure_after(earlier)? else { return Ok(None) };

        // Leave out ever shorter stretches of the earlier cases, as long as the failure stays.
        let mut earlier = earlier.to_vec();
        let mut stretch = earlier.len().div_ceil(2);
        let mut start = 0;
        for _ in 0..MAX_NARROWING_RUNS {
            if start >= earlier.len() {
                stretch /= 2;
                start = 0;
            }
            if stretch == 0 || earlier.len() <= 1 {
                break;
            }
            let end = earlier.len().min(start + stretch);
            let fewer = [&earlier[..start], &earlier[end..]].concat();
            match failure_after(&fewer)? {
                Some(failure) => {
                    earlier = fewer;
                    result = failure;
                }
                None => start = end,
            }
        }
        Ok((!earlier.is_empty()).then_some(StaleState { earlier, failing, result }))
    }

    /// What the solution answers alone to a case that has no expected answer.
    fn own_answer(&self, case: usize) -> Result<Option<String>, Error> {
        if self.cases[case].expected.is_some() {
            return Ok(None);
        }
        match self.run(&[case])?.pop() {
            Some(Outcome::Done(Ok(answer))) => Ok(Some(answer.got)),
            _ => Ok(None),
        }
    }

    /// The outcomes of these cases in one process, as far as it gets. An overflow wraps, as on the site.
    fn run(&self, order: &[usize]) -> Result<Vec<Outcome<Attempt>>, Error> {
        let requests: Vec<&SolveRequest> = order.iter().map(|&case| &self.cases[case]).collect();
        // The process also holds all the cases, and only a call that never ends should time out.
        let settings = Settings {
            time_limit: 4 * self.cpu + self.judge.settings.time_limit,
            memory_limit_mb: self.judge.settings.memory_limit_mb + 1024,
            ..self.judge.settings
        };
        let run_in = |mode| {
            let executable = self.judge.executable();
            let batch = Batch { executable, mode, slot: 0, settings, timeout: Duration::MAX };
            batch.run_together::<_, Attempt>(&requests)
        };
        let outcomes = run_in(self.judge.possible_mode(Mode::Checked))?;
        let has_overflow = outcomes.iter().any(
            |outcome| matches!(outcome, Outcome::Panicked(panic) if is_overflow(&panic.message)),
        );
        if has_overflow { run_in(Mode::Wrapping) } else { Ok(outcomes) }
    }

    /// The `WA` for this outcome of a case, or `None` if the outcome is fine.
    fn failure(
        &self,
        case: usize,
        own_answer: Option<&str>,
        outcome: Outcome<Attempt>,
    ) -> Result<Option<CaseResult>, Error> {
        let SolveRequest { input, expected } = &self.cases[case];
        let wrong = |cause| CaseResult::new("", Verdict::WrongAnswer, cause);
        let outcome = match outcome {
            // The prints of all the cases add up.
            Outcome::Died(Failure { verdict: Verdict::OutputLimit, .. }) => return Ok(None),
            Outcome::Died(Failure { verdict: Verdict::TimeLimit, .. }) => Outcome::TimedOut,
            outcome => outcome,
        };
        let result = match outcome.into_result(self.judge.executable()) {
            Err(cause) | Ok(Err(NoAnswer::BrokeRule(cause))) => wrong(cause),
            Ok(Err(NoAnswer::BadInput(_) | NoAnswer::BadExpected(_))) => return Ok(None),
            Ok(Ok(answer)) => {
                let mut question = answer.question(input.clone());
                if let Some(own_answer) = own_answer {
                    question.expected = Some(own_answer.to_owned());
                }
                let Some(cause) = self.difference(&question)? else { return Ok(None) };
                CaseResult { got: Some(self.judge.protocol.show(&answer.got)), ..wrong(cause) }
            }
        };
        Ok(Some(CaseResult { input: input.clone(), expected: expected.clone(), ..result }))
    }

    fn difference(&self, question: &Question) -> Result<Option<String>, Error> {
        if !question.has_two_answers() {
            return Ok(None);
        }
        match self.judge.checker.decide(0, std::slice::from_ref(question))?.remove(0) {
            Decision::Differs(cause) | Decision::Refused(cause) => Ok(Some(cause)),
            _ => Ok(None),
        }
    }
}

/// Runs the cases that passed alone together, and changes the result of the first that then fails.
pub(super) fn judge_together(
    judge: &Judge<'_>,
    cases: &[cases::Case],
    results: &mut [CaseResult],
) -> Result<(), Error> {
    // A doubtful case may be illegal, so it must not be the reason why another case fails.
    let mut stale = first_stale(judge, cases, results, |case| !case.is_doubtful)?;
    if stale.is_none() && cases.iter().any(|case| case.is_doubtful) {
        stale = first_stale(judge, cases, results, |case| case.is_doubtful)?;
    }
    if let Some(stale) = stale {
        let names: Vec<&str> =
            stale.earlier.iter().map(|&case| cases[case].name.as_str()).collect();
        let alone = &mut results[stale.failing];
        let CaseResult { case, cpu, memory_kb, is_doubtful, .. } = alone.clone();
        let together = CaseResult { case, cpu, memory_kb, is_doubtful, ..stale.result };
        *alone = together.after_cases(&names).shortened();
    }
    Ok(())
}

/// Runs the chosen cases together, if they passed alone. The positions that it returns are in `cases`.
fn first_stale(
    judge: &Judge<'_>,
    cases: &[cases::Case],
    results: &[CaseResult],
    is_chosen: fn(&cases::Case) -> bool,
) -> Result<Option<StaleState>, Error> {
    /// Cases are left out once the others have so many bytes.
    const MAX_BYTES: usize = 32 << 20;

    let mut positions = Vec::new();
    let mut requests = Vec::new();
    let mut bytes = 0;
    let mut cpu = Duration::ZERO;
    for (position, (case, result)) in cases.iter().zip(results).enumerate() {
        if is_chosen(case)
            && result.status() == Status::Passed
            && bytes < MAX_BYTES
            && let Ok(request) = SolveRequest::read(case)
        {
            bytes += request.input.len();
            cpu += result.cpu;
            positions.push(position);
            requests.push(request);
        }
    }
    let stale = SharedProcess::new(judge, requests, cpu).try_orders()?;
    Ok(stale.map(|stale| StaleState {
        earlier: stale.earlier.iter().map(|&case| positions[case]).collect(),
        failing: positions[stale.failing],
        result: stale.result,
    }))
}

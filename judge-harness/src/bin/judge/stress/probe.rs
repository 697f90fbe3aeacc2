//! Tries a batch of inputs on the solution and the reference, and names those that seem to fail.

use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::Mode;
use crate::judging::{Agreement, Fate, Trial, Verdict, batch, is_overflow};
use crate::os::Usage;
use judge_harness::child::batch::Reply;
use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// How long a small input may take, and any input may take the reference.
pub const PATIENCE: Duration = Duration::from_millis(100);

/// How an input fails. Shrinking keeps it the same.
#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    Wrong,
    /// At this place, with an answer that is not known to be wrong for it.
    Overflow(String),
    Panic(String),
    /// It passes a limit, or kills the process.
    Ends(Verdict),
}

pub const SLOW: Way = Way::Ends(Verdict::TimeLimit);

pub struct Suspect {
    /// Its place in the batch.
    pub at: usize,
    pub way: Way,
    overflow: Option<String>,
}

impl Suspect {
    pub fn fails(&self, way: &Way) -> bool {
        self.way == *way
            || matches!(way, Way::Overflow(place) if self.overflow.as_ref() == Some(place))
    }
}

/// Which inputs the reference is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Consult {
    All,
    /// Not those that it is likely to be slow on.
    Light,
}

/// How many inputs something happened on, and the first of them with its cause.
#[derive(Clone, Debug, Default)]
pub struct Incidents {
    pub count: usize,
    pub first: Option<(String, String)>,
}

impl Incidents {
    fn one(input: &str, cause: String) -> Self {
        Self { count: 1, first: Some((input.to_owned(), cause)) }
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}

/// What became of the inputs so far.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub tried: usize,
    pub compared: usize,
    /// Answers that differ from the reference's, where only an unwritten checker could tell.
    pub doubtful: usize,
    /// Where the reference failed an assertion, and where it failed otherwise than by being slow.
    pub ruled_out: Incidents,
    pub reference_failures: Incidents,
    /// Why the solution could not read an input.
    pub unreadable: Option<String>,
}

impl Tally {
    pub fn add(&mut self, later: Self) {
        self.tried += later.tried;
        self.compared += later.compared;
        self.doubtful += later.doubtful;
        self.ruled_out.add(later.ruled_out);
        self.reference_failures.add(later.reference_failures);
        self.unreadable = self.unreadable.take().or(later.unreadable);
    }
}

pub struct Probed {
    /// How many of the inputs were dealt with. That is one at least.
    pub done: usize,
    pub suspects: Vec<Suspect>,
    pub tally: Tally,
    /// Of the solution's process.
    pub usage: Usage,
    /// Of the solution's slowest call that returned.
    pub call: Duration,
}

pub struct Probe<'a> {
    pub solution: &'a Trial<'a>,
    pub reference: Option<&'a Trial<'a>>,
    /// Whether an input may be illegal, which is likely of one on which the reference panics.
    is_unsure: bool,
    /// The places where the solution has panicked on an illegal input.
    excused: Mutex<HashSet<String>>,
    pub throttle: Throttle,
    reference_throttle: Throttle,
}

impl<'a> Probe<'a> {
    pub fn new(solution: &'a Trial<'a>, reference: Option<&'a Trial<'a>>, is_unsure: bool) -> Self {
        Self {
            solution,
            reference,
            is_unsure,
            excused: Mutex::default(),
            throttle: Throttle::new(),
            reference_throttle: Throttle::new(),
        }
    }

    /// Whether an input is passed over, on which the reference met this fate.
    pub fn takes_for_illegal(&self, fate: &Fate) -> bool {
        is_assertion(fate) || (self.is_unsure && matches!(fate, Ok(Reply::Panicked { .. })))
    }

    /// Where the reference is too slow to tell, a panic that an illegal input has caused before stands
    /// for its word.
    fn is_illegal(&self, expected: Option<&Fate>, got: &Fate) -> bool {
        let is_ruled_out = expected.is_some_and(|fate| self.takes_for_illegal(fate));
        let Ok(Reply::Panicked { place, .. }) = got else { return is_ruled_out };
        let mut excused = self.excused.lock().unwrap_or_else(PoisonError::into_inner);
        excused.extend(is_ruled_out.then(|| place.clone()));
        excused.contains(place) && !matches!(expected, Some(Ok(Reply::Done(..))))
    }

    pub fn probe(
        &self,
        id: usize,
        inputs: &[&str],
        patience: Duration,
        consult: Consult,
    ) -> Result<Probed, Error> {
        let expected = self.expected(id, inputs, PATIENCE, consult)?;
        let solution = self.solution.batch(id, Mode::Checked, patience);
        let (mut fates, usage) = solution.turn(&inputs[..expected.len()])?;
        let inputs = &inputs[..fates.len()];
        let overflows = Vec::from_iter(fates.iter().map(|fate| match fate {
            Ok(Reply::Panicked { place, message }) if is_overflow(message) => Some(place.clone()),
            _ => None,
        }));
        // Only an answer to compare with makes it worth finding out what the site would answer.
        let is_wrapped = |at: &usize| {
            overflows[*at].is_some() && matches!(expected[*at], Some(Ok(Reply::Done(..))))
        };
        let wrapped = Vec::from_iter((0..inputs.len()).filter(is_wrapped));
        let tasks = Vec::from_iter(wrapped.iter().map(|&at| inputs[at]));
        if !tasks.is_empty() {
            let (again, _) = self.solution.batch(id, Mode::Wrapping, patience).turn(&tasks)?;
            wrapped.into_iter().zip(again).for_each(|(at, fate)| fates[at] = fate);
        }

        let answers = |at: usize| match (&expected[at], &fates[at]) {
            (Some(Ok(Reply::Done(expected, _))), Ok(Reply::Done(got, _))) => {
                Some([inputs[at], expected, got])
            }
            _ => None,
        };
        let mut agreements = self
            .solution
            .agreements(id, &Vec::from_iter((0..inputs.len()).filter_map(answers)))?
            .into_iter();
        let (mut tally, mut suspects, mut call) = (Tally::default(), Vec::new(), Duration::ZERO);
        for (at, (fate, overflow)) in fates.iter().zip(overflows).enumerate() {
            let agreement = answers(at).and_then(|_| agreements.next());
            let crash = self.reference.zip(expected[at].as_ref().filter(|fate| is_crash(fate)));
            if let Some((trial, fate)) = crash
                && let Some(cause) = batch::cause(trial.builds(), fate)
            {
                let Tally { ruled_out, reference_failures, .. } = &mut tally;
                let kind = if is_assertion(fate) { ruled_out } else { reference_failures };
                kind.add(Incidents::one(inputs[at], cause));
            }
            tally.add(Tally {
                tried: usize::from(!matches!(fate, Ok(Reply::Unreadable(_)))),
                compared: usize::from(agreement.is_some()),
                doubtful: usize::from(agreement == Some(Agreement::Doubtful)),
                unreadable: if let Ok(Reply::Unreadable(cause)) = fate {
                    Some(cause.clone())
                } else {
                    None
                },
                ..Tally::default()
            });
            let way = match fate {
                _ if self.is_illegal(expected[at].as_ref(), fate) => None,
                _ if agreement == Some(Agreement::Wrong) => Some(Way::Wrong),
                Ok(Reply::Refused(_)) => Some(Way::Wrong),
                _ if overflow.is_some() => overflow.clone().map(Way::Overflow),
                Ok(Reply::Panicked { place, .. }) => Some(Way::Panic(place.clone())),
                Ok(Reply::Slow) => Some(SLOW),
                Err((verdict, _)) => Some(Way::Ends(*verdict)),
                Ok(_) => None,
            };
            if let Ok(Reply::Done(_, time)) = fate {
                self.throttle.note(inputs[at], *time);
                call = call.max(*time);
            }
            suspects.extend(way.map(|way| Suspect { at, way, overflow }));
        }
        Ok(Probed { done: inputs.len(), suspects, tally, usage, call })
    }

    /// What the reference makes of each input that it is given, as far as it gets in one turn.
    pub fn expected(
        &self,
        id: usize,
        inputs: &[&str],
        patience: Duration,
        consult: Consult,
    ) -> Result<Vec<Option<Fate>>, Error> {
        let mut fates = vec![None; inputs.len()];
        let Some(reference) = self.reference else {
            return Ok(fates);
        };
        let is_light = self.reference_throttle.filter();
        let given = Vec::from_iter(
            (0..inputs.len()).filter(|&at| consult == Consult::All || is_light(inputs[at])),
        );
        if given.is_empty() {
            return Ok(fates);
        }
        let tasks = Vec::from_iter(given.iter().map(|&at| inputs[at]));
        let (turn, _) = reference.batch(id, Mode::Checked, patience).turn(&tasks)?;
        fates.truncate(given.get(turn.len()).copied().unwrap_or(inputs.len()));
        for (at, fate) in given.into_iter().zip(turn) {
            match fate {
                Ok(Reply::Done(_, time)) => self.reference_throttle.note(inputs[at], time),
                Ok(Reply::Slow) | Err(_) => self.reference_throttle.note(inputs[at], patience),
                _ => {}
            }
            fates[at] = Some(fate);
        }
        Ok(fates)
    }
}

fn is_assertion(fate: &Fate) -> bool {
    matches!(fate, Ok(Reply::Panicked { message, .. }) if message.starts_with("assertion "))
}

fn is_crash(fate: &Fate) -> bool {
    !matches!(fate, Ok(Reply::Done(..) | Reply::Slow | Reply::Unreadable(_)))
}

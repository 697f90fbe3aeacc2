//! Makes a failing input smaller, for as long as it stays legal and keeps its symptom.

use super::moves::{self, Move};
use super::reference::Consult;
use super::spelling::Spelling;
use super::stdin_values;
use super::symptom::Symptom;
use super::tester::{BatchTester, PATIENCE};
use super::values::Weight;
use crate::base::error::Error;
use crate::inputs::constraints::Constraints;
use crate::inputs::format::StdinInputs;
use crate::inputs::{ParsedInput, Validator, constraints};
use crate::judging::Protocol;
use judge_harness::notation::{Layout, Type, Value};
use std::time::{Duration, Instant};

/// How long to shrink an input that hangs.
const TIME_IF_SLOW: Duration = Duration::from_secs(1);
/// How long to go on with a large input that does not become much smaller.
const TIME_WITHOUT_GAIN: Duration = Duration::from_secs(2);
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_SMALL_BYTES: usize = 500;
/// One round tries up to so many candidates, or so many bytes of them.
const MAX_ROUND_CANDIDATES: usize = 200;
const MAX_ROUND_BYTES: usize = 400_000;

/// Lists the moves for an input, given which of its arguments are trees.
type ListMoves = fn(&[Value], &[bool]) -> Vec<Move>;

pub fn shrink(
    tester: &BatchTester<'_>,
    validator: &Validator<'_>,
    input: &str,
    symptom: &Symptom,
) -> Result<String, Error> {
    let timeout = match *symptom {
        // Each slow candidate costs a whole timeout, so it is a short one.
        Symptom::SLOW => PATIENCE / 4,
        _ => PATIENCE * (1 + input.len() as u32 / 100_000),
    };
    let start = Instant::now();
    let mut shrinker = Shrinker {
        tester,
        validator,
        symptom,
        timeout,
        start,
        last_large_gain: start,
        spelling: Spelling::Arguments,
        best: ParsedInput { values: Vec::new(), text: input.to_owned() },
    };
    match (tester.solution.protocol, validator.stdin()) {
        (Protocol::Call, _) => {
            if let Some(values) = constraints::values(input) {
                shrinker.shrink_values(Spelling::Arguments, values)?;
            }
        }
        (_, Some((stdin, constraints))) => shrinker.shrink_tests(stdin, constraints)?,
        (_, None) => shrinker.shrink_values(Spelling::Words, stdin_values::from_text(input))?,
    }
    Ok(shrinker.best.text)
}

struct Shrinker<'a> {
    tester: &'a BatchTester<'a>,
    validator: &'a Validator<'a>,
    symptom: &'a Symptom,
    /// For each call of the solution.
    timeout: Duration,
    start: Instant,
    last_large_gain: Instant,
    spelling: Spelling<'a>,
    /// The smallest input so far that has the symptom.
    best: ParsedInput,
}

/// An input that is lighter than the best one.
struct Candidate {
    input: ParsedInput,
    weight: Weight,
    /// The index of the move that made it.
    move_index: usize,
}

/// Goes once around a list of moves, from any starting point.
struct MoveCycle {
    moves: Vec<Move>,
    next: usize,
    untried: usize,
}

impl<'a> Shrinker<'a> {
    fn shrink_values(&mut self, spelling: Spelling<'a>, values: Vec<Value>) -> Result<(), Error> {
        self.spelling = spelling;
        self.best.values = values;
        // Simpler values take many tries, which is worth it only once nothing can be left out.
        let short_moves = self.apply_until_stuck(moves::shorter, 0)?;
        self.apply_until_stuck(moves::all, short_moves).map(drop)
    }

    /// Leaves out tests, and then shrinks each of the others. More than one is left if the solution
    /// fails only after an earlier test.
    fn shrink_tests(
        &mut self,
        stdin: &'a StdinInputs,
        constraints: &'a Constraints,
    ) -> Result<(), Error> {
        loop {
            let before = self.best.text.clone();
            let Some(tests) = stdin.tests(&before) else { return Ok(()) };
            if tests.len() > 1 {
                let indices = (0..tests.len() as i128).map(Value::Integer).collect();
                self.best.values = vec![Value::List(indices)];
                self.spelling = Spelling::Selection { stdin, tests };
                self.apply_until_stuck(moves::cuts, 0)?;
            }
            let mut index = 0;
            while self.has_time()
                && let Some(tests) = stdin.tests(&self.best.text)
                && let Some(values) = tests.get(index).cloned()
            {
                self.shrink_values(Spelling::OneTest { stdin, constraints, tests, index }, values)?;
                index += 1;
            }
            if index < 2 || self.best.text == before {
                return Ok(());
            }
        }
    }

    /// Applies moves, starting with the one at `first`, until none of them helps. Returns how many moves
    /// there are in the end.
    fn apply_until_stuck(&mut self, list_moves: ListMoves, first: usize) -> Result<usize, Error> {
        if !self.has_time() {
            return Ok(0);
        }
        let mut cycle = self.cycle(list_moves, first);
        while cycle.untried > 0 && self.has_time() {
            let weight = Weight::of(&self.best.values);
            let candidates = self.next_candidates(&mut cycle, weight);
            let Some(better) = self.lightest_that_fails(candidates)? else { continue };
            // After a large gain the first moves, which remove the most, are worth another try.
            let is_large_gain = better.weight.count < weight.count - weight.count / 8;
            self.best = better.input;
            if is_large_gain {
                self.last_large_gain = Instant::now();
            }
            cycle = self.cycle(list_moves, if is_large_gain { 0 } else { better.move_index + 1 });
        }
        Ok(cycle.moves.len())
    }

    fn cycle(&self, list_moves: ListMoves, first: usize) -> MoveCycle {
        let is_tree: Vec<bool> = match &self.tester.solution.checker.layout {
            Layout::Function(function) if self.tester.solution.protocol == Protocol::Call => {
                function.parameters.iter().map(|(_, kind)| *kind == Type::Tree).collect()
            }
            _ => Vec::new(),
        };
        let mut moves = list_moves(&self.best.values, &is_tree);
        if self.spelling.has_format() {
            moves.retain(|edit| !edit.guesses_counts());
        }
        MoveCycle { next: first, untried: moves.len(), moves }
    }

    fn next_candidates(&self, cycle: &mut MoveCycle, best_weight: Weight) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut bytes = 0;
        while cycle.untried > 0
            && candidates.len() < MAX_ROUND_CANDIDATES
            && bytes < MAX_ROUND_BYTES
        {
            let move_index = cycle.next % cycle.moves.len();
            cycle.next += 1;
            cycle.untried -= 1;
            // A move that gives no candidate costs time too.
            bytes += self.best.text.len() / 8;

            let Some(mut values) = cycle.moves[move_index].apply(&self.best.values) else {
                continue;
            };
            self.spelling.restore_counts(&mut values);
            let weight = Weight::of(&values);
            if weight < best_weight
                && self.keeps_method_names(&values)
                && let Some(text) = self.spelling.text(&values)
            {
                bytes += text.len();
                candidates.push(Candidate {
                    input: ParsedInput { values, text },
                    weight,
                    move_index,
                });
            }
        }
        candidates
    }

    fn lightest_that_fails(&self, candidates: Vec<Candidate>) -> Result<Option<Candidate>, Error> {
        let inputs: Vec<&ParsedInput> =
            candidates.iter().map(|candidate| &candidate.input).collect();
        let is_legal = self.validator.allows(&inputs)?;
        let mut waiting: Vec<Candidate> = candidates
            .into_iter()
            .zip(is_legal)
            .filter_map(|(candidate, is_legal)| is_legal.then_some(candidate))
            .collect();
        waiting.sort_by_key(|candidate| candidate.weight);
        waiting.dedup_by(|later, earlier| later.input.text == earlier.input.text);

        let consult = match self.symptom {
            Symptom::WrongAnswer | Symptom::ReferenceRefused => Consult::Always,
            _ => Consult::IfQuick,
        };
        while !waiting.is_empty() && self.has_time() {
            let texts: Vec<&str> =
                waiting.iter().map(|candidate| candidate.input.text.as_str()).collect();
            let tested = self.tester.test(0, &texts, self.timeout, consult)?;
            if let Some(suspect) =
                tested.suspects.iter().find(|suspect| suspect.shows(self.symptom))
            {
                return Ok(Some(waiting.swap_remove(suspect.position)));
            }
            waiting.drain(..tested.done);
        }
        Ok(None)
    }

    fn has_time(&self) -> bool {
        if *self.symptom == Symptom::SLOW {
            return self.start.elapsed() < TIME_IF_SLOW;
        }
        let is_large = self.best.text.len() > MAX_SMALL_BYTES;
        let is_stalled = is_large && self.last_large_gain.elapsed() >= TIME_WITHOUT_GAIN;
        !is_stalled && self.start.elapsed() < MAX_TIME
    }

    /// The calls of a class may be left out, except the constructor. None may be renamed.
    fn keeps_method_names(&self, values: &[Value]) -> bool {
        if !matches!(self.tester.solution.checker.layout, Layout::Class(_)) {
            return true;
        }
        let (Some(Value::List(old)), Some(Value::List(new))) =
            (self.best.values.first(), values.first())
        else {
            return false;
        };
        new.first() == old.first() && new.iter().all(|name| old.contains(name))
    }
}

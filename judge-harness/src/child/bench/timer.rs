//! Times calls of a function.

use crate::function::Function;
use crate::notation::Arguments;
use crate::{Fault, Solver};
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How many calls are timed at once, so that reading the clock adds almost nothing.
const CALLS_PER_BATCH: usize = 32;
/// A call that takes this long is timed alone.
const SLOW_CALL: Duration = Duration::from_micros(200);
/// In its turn a timer runs several batches, if they are quick. With only one, the median would be
/// of CPU caches that the previous timer has left cold.
const BATCHES_PER_TURN: usize = 64;
const TURN: Duration = Duration::from_millis(10);
/// Rounds go on until there have been this many, and `MIN_TIME` has passed.
const MIN_ROUNDS: usize = 9;
const MIN_TIME: Duration = Duration::from_millis(400);
/// After this long, slow calls get no further round.
const MAX_TIME: Duration = Duration::from_secs(2);

type TimeBatch = dyn Fn(&[String]) -> Result<Duration, Fault>;

/// Reads a batch of inputs, and then measures the total time of one call on each.
pub(crate) struct Timer(Box<TimeBatch>);

impl Timer {
    pub(crate) fn of<S, F: Function<S, Input: Clone>>(function: F) -> Self {
        Self::of_closure(move |input| drop(black_box(function.call(input, |_, _| ()))))
    }

    pub(super) fn of_closure<I: Arguments + Clone>(call: impl Fn(I) + 'static) -> Self {
        Self(Box::new(move |texts| {
            let inputs = texts.iter().map(|text| I::read_all(text, &[]));
            let inputs = inputs.collect::<Result<Vec<I>, Fault>>()?;
            let mut clones = inputs.clone().into_iter();
            // This keeps the clones off the top of the heap. To free them there would sometimes make
            // the allocator give memory back to the system, which takes long.
            let _fence = black_box(inputs.clone());
            let start = Instant::now();
            for input in clones.by_ref() {
                call(black_box(input));
            }
            Ok(start.elapsed())
        }))
    }

    /// Times the call of a solver of any shape. Each time includes reading the clock.
    pub(super) fn of_solver(solver: Rc<Solver>) -> Self {
        Self(Box::new(move |texts| {
            let calls = texts.iter().map(|text| solver.read(text.clone()));
            let mut total = Duration::ZERO;
            for call in calls.collect::<Result<Vec<_>, Fault>>()? {
                total += black_box(call).run().unwrap_or_default().time;
            }
            Ok(total)
        }))
    }

    /// Times how long it takes to drop the arguments that a solver has read.
    pub(super) fn of_dropping(solver: Rc<Solver>) -> Self {
        Self(Box::new(move |texts| {
            let calls = texts.iter().map(|text| solver.read(text.clone()));
            let mut total = Duration::ZERO;
            for call in calls.collect::<Result<Vec<_>, Fault>>()? {
                let call = black_box(call);
                let start = Instant::now();
                drop(call);
                total += start.elapsed();
            }
            Ok(total)
        }))
    }

    /// Takes one turn, on the inputs from `first_index` on. Adds nanoseconds per call to `samples`.
    fn take_turn(
        &self,
        input: &dyn Fn(usize) -> String,
        first_index: usize,
        samples: &mut Vec<f64>,
    ) -> Result<(), Fault> {
        let start = Instant::now();
        let mut next_index = first_index;
        for _ in 0..BATCHES_PER_TURN {
            let is_quick = samples.last().is_some_and(|&time| time < SLOW_CALL.as_nanos() as f64);
            let calls = if is_quick { CALLS_PER_BATCH } else { 1 };
            let texts: Vec<String> = (next_index..next_index + calls).map(input).collect();
            samples.push((self.0)(&texts)?.as_nanos() as f64 / calls as f64);
            next_index += calls;
            if start.elapsed() > TURN {
                break;
            }
        }
        Ok(())
    }
}

pub(super) fn needs_another_round(rounds_done: usize, start: Instant) -> bool {
    rounds_done < MIN_ROUNDS && start.elapsed() < MAX_TIME
}

/// Each timer's median nanoseconds per call, over rounds in which each timer has one turn. `input`
/// makes the input of an index. No timer sees an index twice, since a branch predictor would learn it.
pub(super) fn median_times(
    timers: &[&Timer],
    input: &dyn Fn(usize) -> String,
) -> Result<Vec<f64>, Fault> {
    let mut samples = vec![Vec::new(); timers.len()];
    let start = Instant::now();
    let mut round = 0;
    while needs_another_round(round, start) || start.elapsed() < MIN_TIME {
        for (timer, samples) in timers.iter().zip(&mut samples) {
            timer.take_turn(input, round * BATCHES_PER_TURN * CALLS_PER_BATCH, samples)?;
        }
        round += 1;
    }
    Ok(samples.into_iter().map(median).collect())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_unstable_by(f64::total_cmp);
    times[times.len() / 2]
}

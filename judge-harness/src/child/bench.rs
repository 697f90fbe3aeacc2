//! The `main` of the program that times solution, reference and floor side by side.

use super::serve;
use crate::function::Function;
use crate::inputs::Family;
pub use crate::inputs::InputSet;
use crate::notation::Arguments;
use crate::solver::Ready;
use crate::{Fault, Size, Solver};
use std::fs;
use std::hint::black_box;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Inputs timed in one go, so that reading the clock costs nothing to speak of.
const BATCH: usize = 32;
/// A call that takes this long is timed alone.
const SLOW_CALL: Duration = Duration::from_micros(200);
/// A turn is several batches if they are quick, so that the median is not of caches left cold by
/// the turn before.
const BATCHES_A_TURN: usize = 64;
const TURN: Duration = Duration::from_millis(10);
/// Rounds go on until there have been this many, and this much time has passed.
const LEAST_ROUNDS: usize = 9;
const LEAST_TIME: Duration = Duration::from_millis(400);
/// After this long, slow calls get no further round.
const MOST_TIME: Duration = Duration::from_secs(2);

/// No more differences are reported once they fill so many bytes.
const REPORTED: usize = 8 << 20;

type TimeBatch = dyn Fn(&[String]) -> Result<Duration, Fault>;

/// Times a function on a batch of inputs.
pub(crate) struct Timer(Box<TimeBatch>);

impl Timer {
    pub(crate) fn of<S, F: Function<S, Input: Clone>>(function: F) -> Self {
        Self::new(move |input| drop(black_box(function.call(input, |_, _| ()))))
    }

    /// `timed` takes a solution whose input has been read.
    fn of_solver(solver: Rc<Solver>, timed: fn(Ready<'_>) -> Duration) -> Self {
        Self(Box::new(move |texts| {
            let ready = texts.iter().map(|text| solver.read(text.clone()));
            let ready = ready.collect::<Result<Vec<_>, Fault>>()?;
            Ok(ready.into_iter().map(|ready| timed(black_box(ready))).sum())
        }))
    }

    fn new<I: Arguments + Clone>(call: impl Fn(I) + 'static) -> Self {
        Self(Box::new(move |texts| {
            let inputs = texts.iter().map(|text| I::read_all(text, &[]));
            let inputs = inputs.collect::<Result<Vec<I>, Fault>>()?;
            let mut clones = inputs.clone().into_iter();
            // Keeps the clones off the top of the heap, where freeing them would cost by chance
            // what the allocator spends on giving memory back.
            let _fence = black_box(inputs.clone());
            let start = Instant::now();
            clones.by_ref().for_each(|input| call(black_box(input)));
            Ok(start.elapsed())
        }))
    }
}

/// A solution or a reference, ready to be timed.
pub struct Contender {
    solver: Rc<Solver>,
    timer: Timer,
    /// Receives the same arguments, and drops them.
    floor: Timer,
}

impl Contender {
    pub fn bare<S: 'static, F: Function<S, Input: Clone> + Copy>(function: F) -> Self {
        let floor = Timer::new(drop::<F::Input>);
        Self { solver: Solver::new(function, &[]).into(), timer: Timer::of(function), floor }
    }

    /// Its time includes reading the clock.
    pub fn driven(solver: Solver) -> Self {
        let solver = Rc::new(solver);
        let timer = Timer::of_solver(solver.clone(), |ready| ready.run().unwrap_or_default().time);
        let floor = Timer::of_solver(solver.clone(), |ready| {
            let start = Instant::now();
            drop(ready);
            start.elapsed()
        });
        Self { solver, timer, floor }
    }
}

/// The figures of one family.
#[derive(Debug)]
pub struct Measurement {
    /// Empty for the usual floor.
    pub floor_name: String,
    /// Median nanoseconds a call: the floor, the solution, and the reference if there is one.
    pub times: Vec<f64>,
    /// Mean calls to a hidden API by the solution and the reference, if there is such an API.
    pub calls: Vec<u64>,
    /// Of each answer that is not the reference's text: the input, that text and the answer.
    pub differences: Vec<Vec<String>>,
}

impl Measurement {
    fn encode(self) -> String {
        (self.floor_name, self.times, self.calls, self.differences).write_all()
    }

    pub fn decode(report: &str) -> Option<Self> {
        let (floor_name, times, calls, differences) = Arguments::read_all(report, &[]).ok()?;
        Some(Self { floor_name, times, calls, differences })
    }
}

/// The program's arguments are a family's number, or a file of packed inputs
/// if the crate has no `inputs`; and which contenders to take: `solution`, `reference` or `both`.
/// With one more argument, they are only called once.
pub fn main(
    inputs: Option<InputSet>,
    solution: Contender,
    reference: Option<Contender>,
) -> ExitCode {
    serve(|arguments| {
        let [family, which, once @ ..] = arguments else { return String::new() };
        let number = family.to_string_lossy().parse().unwrap_or(0);
        let inputs = inputs
            .unwrap_or_else(|| InputSet::listed(&fs::read_to_string(family).unwrap_or_default()));
        let contenders = [
            Some(solution).filter(|_| which != "reference"),
            reference.filter(|_| which != "solution"),
        ];
        let (family, contenders) =
            (&inputs.families[number], Vec::from_iter(contenders.into_iter().flatten()));
        let report = match once {
            [] => measure(&inputs, family, &contenders).map(Measurement::encode),
            _ => contenders[0]
                .solver
                .solve((inputs.arguments)(family.input(0, 0, Size::Halved(0))))
                .map(|_| "done".to_owned()),
        };
        report.unwrap_or_else(|fault| {
            eprintln!("the inputs do not fit the function: {}", fault.cause);
            std::process::exit(2)
        })
    })
}

fn measure(
    inputs: &InputSet,
    family: &Family,
    contenders: &[Contender],
) -> Result<Measurement, Fault> {
    let (floor_name, floor) = match &inputs.floor {
        Some((name, floor)) => (*name, floor),
        None => ("", &contenders[0].floor),
    };
    let timers: Vec<&Timer> =
        [floor].into_iter().chain(contenders.iter().map(|c| &c.timer)).collect();
    let input = |index| (inputs.arguments)(family.input(0, index, Size::Halved(0)));

    let times = median_times(&timers, &input)?;

    // Answers and calls, untimed, on the same inputs in every run.
    let mut calls = vec![0; contenders.len()];
    let (mut differences, start, mut rounds) = (Vec::new(), Instant::now(), 0);
    while wants_round(rounds, start) {
        let text = input(rounds);
        rounds += 1;
        let outcomes = contenders.iter().map(|contender| contender.solver.solve(text.clone()));
        let outcomes = outcomes.collect::<Result<Vec<_>, Fault>>()?;
        if let [solution, reference] = &outcomes[..]
            && solution.answer != reference.answer
            && differences.iter().flatten().map(String::len).sum::<usize>() < REPORTED
        {
            differences.push(vec![text, reference.answer.clone(), solution.answer.clone()]);
        }
        calls = calls.iter().zip(&outcomes).filter_map(|(sum, o)| Some(sum + o.calls?)).collect();
    }

    Ok(Measurement {
        floor_name: floor_name.to_owned(),
        times,
        calls: calls.iter().map(|sum| sum / rounds as u64).collect(),
        differences,
    })
}

fn wants_round(done: usize, start: Instant) -> bool {
    done < LEAST_ROUNDS && start.elapsed() < MOST_TIME
}

/// Each timer's median nanoseconds a call, over rounds in which each has a turn. No timer sees an
/// input twice, since a branch predictor would learn it.
fn median_times(timers: &[&Timer], input: &dyn Fn(usize) -> String) -> Result<Vec<f64>, Fault> {
    let mut samples = vec![Vec::<f64>::new(); timers.len()];
    let (start, mut round) = (Instant::now(), 0);
    while wants_round(round, start) || start.elapsed() < LEAST_TIME {
        for (timer, samples) in timers.iter().zip(&mut samples) {
            let (turn, mut next) = (Instant::now(), round * BATCHES_A_TURN * BATCH);
            for _ in 0..BATCHES_A_TURN {
                let quick = samples.last().is_some_and(|&time| time < SLOW_CALL.as_nanos() as f64);
                let batch = if quick { BATCH } else { 1 };
                let texts: Vec<String> = (next..next + batch).map(input).collect();
                samples.push((timer.0)(&texts)?.as_nanos() as f64 / batch as f64);
                next += batch;
                if turn.elapsed() > TURN {
                    break;
                }
            }
        }
        round += 1;
    }
    let median = |mut times: Vec<f64>| {
        times.sort_unstable_by(f64::total_cmp);
        times[times.len() / 2]
    };
    Ok(samples.into_iter().map(median).collect())
}

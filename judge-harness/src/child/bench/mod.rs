//! The `main` of the program that times solution, reference and floor side by side.

mod timer;

pub use crate::inputs::InputSet;
pub(crate) use timer::Timer;

use super::report_once;
use crate::function::Function;
use crate::verdict::{AnswerForm, Question};
use crate::{Fault, Size, Solver, wire};
use std::process::{self, ExitCode};
use std::rc::Rc;
use std::time::Instant;
use std::{fs, io};

/// No more differing answers are reported once they fill this many bytes.
const MAX_REPORTED_BYTES: usize = 8 << 20;

/// A solution or a reference, ready to be timed.
pub struct Contender {
    solver: Rc<Solver>,
    timer: Timer,
    /// Receives the same arguments, and only drops them.
    floor: Timer,
}

impl Contender {
    /// For a plain function whose arguments can be cloned. This gives the most exact times.
    pub fn bare<S: 'static, F: Function<S, Input: Clone> + Copy>(function: F) -> Self {
        Self {
            solver: Rc::new(Solver::new(function, &[])),
            timer: Timer::of(function),
            floor: Timer::of_closure(drop::<F::Input>),
        }
    }

    /// For a solution of any shape.
    pub fn driven(solver: Solver) -> Self {
        let solver = Rc::new(solver);
        let timer = Timer::of_solver(Rc::clone(&solver));
        let floor = Timer::of_dropping(Rc::clone(&solver));
        Self { solver, timer, floor }
    }
}

/// What the judge asks of the program. The program's one argument is a file that holds it.
pub struct BenchRequest {
    /// The number of a family in `src/inputs.rs`.
    pub family: usize,
    /// The inputs, if the crate has no family in `src/inputs.rs`.
    pub inputs: Vec<String>,
    pub task: BenchTask,
}

wire!(struct BenchRequest { family, inputs, task });

#[derive(Clone, Copy)]
pub enum BenchTask {
    /// Call the solution once, to show that it ends. The report is `None`.
    TrySolution,
    TryReference,
    Measure {
        with_reference: bool,
    },
}

wire!(enum BenchTask { 0 => TrySolution, 1 => TryReference, 2 => Measure { with_reference } });

/// The figures of one family of inputs.
#[derive(Debug)]
pub struct Measurement {
    /// The name of the problem's own floor, if it has one.
    pub floor_name: Option<String>,
    pub floor_nanos: f64,
    pub solution: CallCost,
    pub reference: Option<CallCost>,
    /// The answers whose text differs from the reference's.
    pub differences: Vec<Question>,
}

wire!(struct Measurement { floor_name, floor_nanos, solution, reference, differences });

#[derive(Clone, Copy, Debug)]
pub struct CallCost {
    /// The median time.
    pub nanos: f64,
    /// The mean number of calls to a hidden API, if there is one.
    pub api_calls: Option<u64>,
}

wire!(struct CallCost { nanos, api_calls });

/// Reports an `Option<Measurement>`.
pub fn main(
    own_inputs: Option<InputSet>,
    solution: Contender,
    reference: Option<Contender>,
) -> ExitCode {
    report_once(|arguments| {
        let file = arguments.first().ok_or(io::ErrorKind::NotFound.into()).and_then(fs::read);
        let Some(request) = file.ok().and_then(|bytes| wire::decode::<BenchRequest>(&bytes)) else {
            process::exit(2)
        };
        let inputs = match own_inputs {
            Some(own) if !own.families.is_empty() => own,
            Some(own) => own.with_families_of(InputSet::listed(request.inputs)),
            None => InputSet::listed(request.inputs),
        };
        let bench = Bench { inputs, family: request.family };
        let report = match (request.task, &reference) {
            (BenchTask::TryReference, Some(reference)) => bench.call_once(reference),
            (BenchTask::TrySolution | BenchTask::TryReference, _) => bench.call_once(&solution),
            (BenchTask::Measure { with_reference }, _) => {
                bench.measure(&solution, reference.as_ref().filter(|_| with_reference)).map(Some)
            }
        };
        report.unwrap_or_else(|fault| {
            eprintln!("the inputs do not fit the function: {}", fault.cause);
            process::exit(2)
        })
    })
}

struct Bench {
    inputs: InputSet,
    family: usize,
}

impl Bench {
    /// The function's arguments for one of the family's largest inputs.
    fn input(&self, index: usize) -> String {
        let input = self.inputs.families[self.family].input(0, index, Size::Halved(0));
        (self.inputs.arguments)(input)
    }

    fn call_once(&self, contender: &Contender) -> Result<Option<Measurement>, Fault> {
        contender.solver.solve(self.input(0))?;
        Ok(None)
    }

    fn measure(
        &self,
        solution: &Contender,
        reference: Option<&Contender>,
    ) -> Result<Measurement, Fault> {
        let (floor_name, floor) = match &self.inputs.floor {
            Some((name, floor)) => (Some(name.to_string()), floor),
            None => (None, &solution.floor),
        };
        let mut timers = vec![floor, &solution.timer];
        timers.extend(reference.map(|reference| &reference.timer));
        let times = timer::median_times(&timers, &|index| self.input(index))?;

        let mut measurement = Measurement {
            floor_name,
            floor_nanos: times[0],
            solution: CallCost { nanos: times[1], api_calls: None },
            reference: times.get(2).map(|&nanos| CallCost { nanos, api_calls: None }),
            differences: Vec::new(),
        };
        self.add_answers(&mut measurement, solution, reference)?;
        Ok(measurement)
    }

    /// Adds the differing answers and the calls to a hidden API. This part is not timed.
    fn add_answers(
        &self,
        measurement: &mut Measurement,
        solution: &Contender,
        reference: Option<&Contender>,
    ) -> Result<(), Fault> {
        let mut solution_calls = Vec::new();
        let mut reference_calls = Vec::new();
        let mut reported_bytes = 0;
        let start = Instant::now();
        let mut round = 0;
        while timer::needs_another_round(round, start) {
            let input = self.input(round);
            round += 1;
            let got = solution.solver.solve(input.clone())?;
            solution_calls.extend(got.calls);
            let Some(reference) = reference else { continue };
            let expected = reference.solver.solve(input.clone())?;
            reference_calls.extend(expected.calls);
            if got.answer != expected.answer && reported_bytes < MAX_REPORTED_BYTES {
                reported_bytes += input.len() + expected.answer.len() + got.answer.len();
                let form = AnswerForm::of(&solution.solver.read(input.clone())?.answer);
                let question =
                    Question { input, expected: Some(expected.answer), got: got.answer, form };
                measurement.differences.push(question);
            }
        }
        measurement.solution.api_calls = mean(&solution_calls);
        if let Some(cost) = &mut measurement.reference {
            cost.api_calls = mean(&reference_calls);
        }
        Ok(())
    }
}

fn mean(numbers: &[u64]) -> Option<u64> {
    numbers.iter().sum::<u64>().checked_div(numbers.len() as u64)
}

//! `judge stress`

use super::cli::{Command, Flag, Invocation, Operands};
use super::{JSON, REFERENCE, SOLUTION, kept};
use crate::base::error::{Error, Status};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::console::progress::Progress;
use crate::inputs::ProblemInputs;
use crate::judging::{CaseResult, Judge};
use crate::practice::is_unwritten;
use crate::problem::{Problem, Workspace};
use crate::report::cases::Sheet;
use crate::report::stress::StressReport;
use crate::stress::{self, Budget, Hunt, Reference};
use judge_harness::verdict::Verdict;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;
use std::{panic, thread};

const SEED: Flag =
    Flag { name: "--seed", value: Some("N"), help: "Make the inputs of an earlier run again" };
const SECONDS: Flag = Flag {
    name: "--seconds",
    value: Some("N"),
    help: "Try small inputs for this long; the default is 5",
};
const COUNT: Flag =
    Flag { name: "--count", value: Some("N"), help: "Try no more small inputs than this" };

const USUAL_TIME: Duration = Duration::from_secs(5);

pub const COMMAND: Command = Command {
    name: "stress",
    operands: Operands::One,
    flags: &[REFERENCE, SEED, SECONDS, COUNT, SOLUTION, JSON],
    summary: "Hunt for a failing input, shrink it, and save it as a case",
    details: "Inputs come from the problem's constraints.txt, with format.txt for a stdin program, or from\n\
              its src/inputs.rs. Small ones find crashes and, with a reference such as the editorial's Python,\n\
              wrong answers. The largest ones always run once, and find what is too slow, too big or overflows.\n\
              With no reference, a solution that `redo` has kept serves as one, if it passes the cases.",
    example: "cargo judge stress 53 --reference editorial.py",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let seed = seed(call)?;
    let budget = budget(call)?;
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`stress`")?;
    match hunt(call, &workspace, &problem, seed, budget) {
        Err(Error::Compile(errors)) => {
            let results = [CaseResult::new("", Verdict::CompileError, errors)];
            let sheet = Sheet { problem: &problem.name, results: &results, solution: None };
            sheet.print(super::format(call));
            Ok(Status::Failed)
        }
        status => status,
    }
}

/// A seed that the judge picks is short, so that it is easy to type again.
fn seed(call: &Invocation) -> Result<u64, Error> {
    let given = call.parsed(&SEED, "a whole number from 0 up", |text| text.parse().ok())?;
    Ok(given.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000))
}

fn budget(call: &Invocation) -> Result<Budget, Error> {
    let count = call.parsed(&COUNT, "a whole number from 0 up", |text| text.parse().ok())?;
    let time = call.parsed(&SECONDS, "a number from 0 up", |text| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok()
    })?;
    let default_time = if count.is_some() { Budget::UNLIMITED_TIME } else { USUAL_TIME };
    Ok(Budget {
        time: time.unwrap_or(default_time).min(Budget::UNLIMITED_TIME),
        count: count.unwrap_or(usize::MAX),
        is_exhaustive: count.is_some(),
    })
}

fn hunt(
    call: &Invocation,
    workspace: &Workspace,
    problem: &Problem,
    seed: u64,
    budget: Budget,
) -> Result<Status, Error> {
    let solution = super::solution(workspace, call)?;
    let compiler = Compiler::new(workspace)?;
    let loaded = compiler.load(problem)?;
    let program = solution.program(&loaded)?;
    let mut cases = workspace.cases(problem)?;
    cases.retain(|case| !loaded.is_sample_dialogue(case));
    let reference =
        Solution::load_reference(workspace, problem, call.value(&REFERENCE).map(Path::new))?;
    if reference.is_some() && loaded.has_interactor() {
        console::note("the reference is not used, since the interactor judges each dialogue");
    }
    let reference = match reference {
        _ if loaded.has_interactor() => None,
        None => kept::as_reference(&compiler, &loaded, &solution, &cases)?,
        given => given,
    };

    let solutions = [Some(&solution), reference.as_ref()].into_iter().flatten();
    let sources: Vec<String> = solutions.map(|code| code.file(&loaded).source.clone()).collect();

    let progress = Progress::begin("building");
    let (judge, inputs, reference) = thread::scope(|scope| {
        let build_reference = |reference| Reference::build(&compiler, &loaded, &reference);
        let reference = scope.spawn(move || reference.map(build_reference).transpose());
        let judge = Judge::new(&compiler, &loaded, program);
        let inputs = ProblemInputs::load(&compiler, &loaded, &cases, seed);
        (judge, inputs, reference.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    });
    let mut inputs = inputs?;
    for source in &sources {
        inputs.generator.use_constants_of(source);
    }
    let reference = reference?;
    if let Some(reference) = &reference {
        reference.check_on_examples(&cases)?;
    }
    let judge = judge?;
    // Every input would fail, and the first would be saved as a useless case.
    let code = solution.file(&loaded);
    if code.source.contains("todo!") && is_unwritten(&judge.judge_cases(&cases)?) {
        return Err(Error::Failed(format!(
            "{} is still todo!(); write the solution first",
            code.label
        )));
    }
    judge.checker.build()?;

    let report = StressReport {
        format: super::format(call),
        loaded: &loaded,
        solution: call.value(&SOLUTION),
        reference: reference.as_ref().map(|reference| reference.label.as_str()),
        inputs: &inputs,
        doubts: &inputs.doubts,
        seed,
    };
    report.untrusted_lines();
    if judge.keeps_state() {
        let results = judge.judge_cases(&cases)?;
        let is_known = |result: &CaseResult| result.needs_other_cases && !result.is_doubtful;
        if let Some(result) = results.into_iter().find(is_known) {
            report.known_case(result);
            return Ok(Status::Failed);
        }
    }
    let mut hunt = Hunt::new(&judge, reference.as_ref(), &inputs, &progress);
    let mut status = Status::Passed;
    hunt.run(budget, |mut finding| {
        status = Status::Failed;
        let doubts = Hunt::doubts_about(&inputs, reference.as_ref(), &finding.result);
        // A finding is shown even if it cannot be saved.
        let saved = stress::save(workspace, problem, &mut finding, !doubts.is_empty());
        StressReport { doubts: &doubts, ..report }.finding(finding, saved.as_ref().ok());
        saved.map(drop)
    })?;
    report.warnings(&hunt);
    report.harmless_overflows(&hunt.harmless_overflows()?);
    if status == Status::Passed {
        hunt.require_effect(budget)?;
        report.summary(&hunt, &hunt.measure_growth()?);
    }
    Ok(status)
}

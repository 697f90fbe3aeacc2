//! `judge stress`

use super::cli::{Command, Flag, Invocation, Operands};
use super::{JSON, SOLUTION};
use crate::base::error::{Error, Status};
use crate::build::{Compiler, Mode, Program};
use crate::console::progress::Progress;
use crate::judging::{CaseResult, Subject, Trial, Verdict};
use crate::paste::Role;
use crate::problem::{CaseText, Problem, Workspace, store};
use crate::report::cases::Sheet;
use crate::report::stress::Report;
use crate::rust::items;
use crate::stress::{Budget, Hunt, PATIENCE, Probe, Source};
use crate::{paste, report};
use judge_harness::cases::Case;
use judge_harness::child::batch::Reply;
use judge_harness::text;
use std::hash::{BuildHasher, RandomState};
use std::thread;
use std::time::Duration;

const REFERENCE: Flag = Flag {
    name: "--reference",
    value: Some("FILE"),
    help: "Compare with this paste-style file, in place of src/reference.rs",
};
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
    details: "Inputs come from the problem's constraints.txt, or from its src/inputs.rs. Small ones find\n\
              crashes and, with a reference such as a brute force, wrong answers. The largest ones\n\
              always run once, and find what is too slow, too big or overflows.",
    example: "cargo judge stress 53 --reference brute.rs",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let whole = |text: &str| text.parse::<u64>().ok();
    let seed = call.parsed(&SEED, "a whole number from 0 up", whole)?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let count = call.parsed(&COUNT, "a whole number from 0 up", |text| text.parse().ok())?;
    let time = call.parsed(&SECONDS, "a number from 0 up", |text| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok()
    })?;
    let time = time.unwrap_or(if count.is_some() { Duration::MAX } else { USUAL_TIME });

    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`stress`")?;
    let status =
        hunt(call, &workspace, &problem, seed, Budget { time, count: count.unwrap_or(usize::MAX) });
    let Err(Error::Compile(errors)) = status else { return status };
    let results = [CaseResult::new("", Verdict::CompileError, errors)];
    Sheet { problem: &problem.name, results: &results, solution: None }.print(super::format(call));
    Ok(Status::Failed)
}

fn hunt(
    call: &Invocation,
    workspace: &Workspace,
    problem: &Problem,
    seed: u64,
    budget: Budget,
) -> Result<Status, Error> {
    let given = super::given(workspace, call)?;
    let compiler = super::compiler(workspace)?;
    let subject = super::subject(workspace, Some(&compiler), problem)?;
    let (program, cases) =
        (super::program(&subject, given.as_ref())?, super::cases(workspace, problem)?);
    let task = Progress::begin("building");
    let (solution, source, reference) = thread::scope(|scope| {
        let reference = scope.spawn(|| reference(call, &compiler, &subject, &cases));
        let (solution, source) = (
            Trial::new(&compiler, &subject, program),
            Source::of(&compiler, &subject, &cases, seed),
        );
        (
            solution,
            source,
            reference.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    });
    let (source, (label, reference), solution) = (source?, reference?.unzip(), solution?);
    solution.agreements(0, &[])?;

    let report = Report {
        format: super::format(call),
        subject: &subject,
        solution: call.value(&SOLUTION),
        reference: label.as_deref(),
        source: &source,
        seed,
    };
    report::stress::distrust(&source.label, source.doubts());
    let probe = Probe::new(&solution, reference.as_ref(), !source.doubts().is_empty());
    let (mut hunt, mut status) = (Hunt::new(probe, &source, &task), Status::Passed);
    hunt.run(budget, |mut finding| {
        status = Status::Failed;
        let saved = save(workspace, problem, &finding.result);
        finding.result.case = saved.as_ref().map_or("input", |(name, _)| name).to_owned();
        report.finding(finding, saved.as_ref().ok().map(|&(_, is_new)| is_new));
        saved.map(drop)
    })?;
    report.warnings(&hunt);
    if status == Status::Passed {
        require_effect(&hunt, &source, label.as_deref(), budget)?;
        hunt.measure_growth()?;
        report.summary(&hunt);
    }
    Ok(status)
}

/// The reference with the name of its file, once it has got the statement's examples right.
fn reference<'a>(
    call: &Invocation,
    compiler: &'a Compiler<'a>,
    subject: &'a Subject<'a>,
    cases: &[Case],
) -> Result<Option<(String, Trial<'a>)>, Error> {
    let (file, role) = match (call.value(&REFERENCE), subject.problem.reference()) {
        (Some(file), _) => (compiler.workspace.source(file.as_ref())?, Role::Root),
        (None, Some(file)) => (compiler.workspace.source(&file)?, Role::Module("reference")),
        (None, None) => return Ok(None),
    };
    let at_fault = |what: &str, cause: &str| {
        Error::Invalid(format!("the reference {} {what}, so mend it first\n{cause}", file.label))
    };
    let build = || {
        let program = match items::code(&file.source) {
            Ok(_) => Program::given(
                subject.problem,
                &paste::strip(&file, role, subject.binding.driver())?.paste,
                &subject.binding,
            ),
            Err(_) => Program::unparsed(&file),
        };
        Trial::new(compiler, subject, program.into_reference())
    };
    let trial = build().map_err(|error| at_fault("does not compile", error.message()))?;
    // It need not finish every example.
    let batch = trial.batch(0, Mode::Checked, Duration::from_millis(300));
    for case in cases.iter().filter(|case| case.is_example()) {
        let fates = batch.all(&Vec::from_iter(text::read(&case.input)))?;
        let results = trial.judge(&Vec::from_iter(
            matches!(fates[..], [Ok(Reply::Done(..))]).then(|| case.clone()),
        ))?;
        if let Some(wrong) =
            results.iter().find(|it| it.verdict == Verdict::WrongAnswer && !it.doubtful)
        {
            return Err(at_fault(&format!("gets {} wrong", case.name), &wrong.message));
        }
    }
    Ok(Some((file.label, trial)))
}

/// Gives the case's name, and whether anything of it is new.
fn save(
    workspace: &Workspace,
    problem: &Problem,
    result: &CaseResult,
) -> Result<(String, bool), Error> {
    let answer =
        result.expected.as_ref().map(|answer| format!("{}\n", answer.trim_end_matches('\n')));
    let (case, old) = (
        CaseText { input: result.input.clone(), answer },
        workspace.read(&problem.testdata, judge_harness::cases::find)?.cases,
    );
    if let Some(twin) = old.iter().find(|old| case.is_held_by(old)) {
        return Ok((twin.name.clone(), false));
    } else if let Some(name) = store::complete(workspace, &old, &case)? {
        return Ok((name.to_owned(), true));
    }
    let name = store::free_names(problem, &old, "stress").next().unwrap_or_default();
    store::save(workspace, problem, &name, &case)?;
    Ok((name, true))
}

/// A hunt that could not have found anything is no pass.
fn require_effect(
    hunt: &Hunt<'_>,
    source: &Source<'_>,
    reference: Option<&str>,
    budget: Budget,
) -> Result<(), Error> {
    let (tally, label) = (&hunt.tally, &source.label);
    let wants_small = budget.count > 0 && !budget.time.is_zero();
    Err(Error::Invalid(match (&tally.unreadable, reference) {
        (Some(cause), _) if tally.tried == 0 => {
            format!("the inputs of {label} do not fit the solution, so mend it first: {cause}")
        }
        _ if tally.tried == 0 && hunt.largest.patterns == 0 => source.barren(),
        (_, Some(reference)) if wants_small && tally.tried > 0 && tally.compared == 0 => {
            format!(
                "the reference {reference} answered none of {} inputs within {} ms each, so mend it first",
                tally.tried,
                PATIENCE.as_millis()
            )
        }
        _ => return Ok(()),
    }))
}

//! `judge bench`

use super::cli::{Command, Invocation, Operands};
use super::{JSON, SOLUTION};
use crate::base::error::{Error, Status};
use crate::build::{Builds, Compiler, Mode, Program};
use crate::console;
use crate::judging::{CaseResult, Referee, Run, Verdict};
use crate::problem::{Problem, Workspace};
use crate::report;
use crate::report::Format;
use crate::rust::SourceFile;
use crate::stress::Source;
use judge_harness::child::batch::pack;
use judge_harness::child::bench::Measurement;
use judge_harness::settings::Settings;
use std::ffi::OsString;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: Operands::Any,
    flags: &[SOLUTION, JSON],
    summary: "Time the solution, the reference and the floor side by side",
    details: "They are timed in one process, on the largest inputs that `stress` would make.\n\
              The floor is the time that no solution can avoid: to take the arguments and drop them.",
    example: "cargo judge bench 909",
    run,
};

/// One problem at a time, so that nothing else runs beside what is timed.
fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let (problems, given) = super::selection(&workspace, call)?;
    super::note_if_none(&problems);
    let compiler = super::compiler(&workspace)?;
    let format = super::format(call);
    let mut status = Status::Passed;
    for problem in &problems {
        if call.operands.is_empty()
            && problems.len() > 1
            && problem.inputs().or(problem.constraints()).is_none()
        {
            console::note(&format!(
                "{} is skipped: it has no constraints.txt and no src/inputs.rs",
                problem.name
            ));
            continue;
        }
        let failure = match measure(&compiler, problem, given.as_ref(), format) {
            Ok(failure) => failure,
            Err(Error::Compile(errors)) => Some((Verdict::CompileError, errors)),
            Err(error) => {
                status = status.max(console::error(&error));
                None
            }
        };
        if let Some((verdict, message)) = failure {
            report::bench::failure(format, &problem.name, verdict, &message);
            status = status.max(verdict.status());
        }
    }
    Ok(status)
}

/// Reports each family as it is measured, and stops at the first on which the solution fails.
fn measure(
    compiler: &Compiler<'_>,
    problem: &Problem,
    given: Option<&SourceFile>,
    format: Format,
) -> Result<Option<(Verdict, String)>, Error> {
    let subject = super::subject(compiler.workspace, Some(compiler), problem)?;
    let source = Source::of(compiler, &subject, &super::cases(compiler.workspace, problem)?, 0)?;
    let program = Program::bench(problem, given.unwrap_or(&subject.own), &subject.binding)?;
    let (builds, referee) =
        (Builds::new(compiler, problem, program)?, Referee::new(compiler, &subject)?);
    // The first call also makes its input, or reads it.
    let limits = Settings {
        time_limit: subject.settings.time_limit + Duration::from_millis(500),
        ..subject.settings
    };
    let (mut with_reference, mut is_first) = (problem.reference().is_some(), true);
    for (pattern, name) in source.patterns.iter().enumerate() {
        let Some(inputs) = inputs(problem, &source, &builds, pattern)? else { continue };
        let failure_of = |which: &str, time_limit| {
            let arguments = [inputs.clone(), which.into(), "once".into()];
            let limits =
                Settings { time_limit, memory_limit_mb: limits.memory_limit_mb + 1024, ..limits };
            Run::reporting(&builds, Mode::Wrapping, &arguments, limits).map(|run| failure(&run))
        };
        if let Some((verdict, cause)) = failure_of("solution", limits.time_limit)? {
            let cause = if verdict == Verdict::TimeLimit {
                "past the time limit".to_owned()
            } else {
                cause
            };
            return Ok(Some((verdict, format!("on \"{name}\": {cause}"))));
        }
        if let Some((_, cause)) = with_reference
            .then(|| failure_of("reference", limits.time_limit / 4))
            .transpose()?
            .flatten()
        {
            console::warning(&format!("the reference is left out from \"{name}\" on: {cause}"));
            with_reference = false;
        }

        let arguments = [inputs, if with_reference { "both" } else { "solution" }.into()];
        let run = Run::helper(&builds, Mode::Wrapping, &arguments, limits)?;
        let Some(measured) = Measurement::decode(&run.output).filter(|_| run.failure(0).is_none())
        else {
            return Ok(failure(&run)
                .map(|(verdict, cause)| (verdict, format!("while it was being timed: {cause}"))));
        };
        report::bench::family(
            format,
            &problem.name,
            name,
            &measured,
            std::mem::take(&mut is_first),
        );
        for difference in &measured.differences {
            let [input, expected, got] = &difference[..] else { continue };
            let passed = CaseResult::new(name, Verdict::Accepted, String::new());
            let result = referee.weigh(0, passed, input, [expected, got])?;
            if result.verdict != Verdict::Accepted && !result.doubtful {
                let message =
                    format!("differs from the reference on \"{name}\": {}", result.message);
                return Ok(Some((result.verdict, message)));
            }
        }
    }
    match is_first {
        true => Err(Error::Invalid(source.barren())),
        false => Ok(None),
    }
}

fn failure(run: &Run) -> Option<(Verdict, String)> {
    let silence = (Verdict::RuntimeError, "exited with no answer".to_owned());
    run.failure(0).or(run.output.is_empty().then_some(silence))
}

/// How the timing program is told of a pattern's inputs: by the number of a family that it has
/// itself, or by a file. That has many small inputs, or one large one.
fn inputs(
    problem: &Problem,
    source: &Source<'_>,
    builds: &Builds<'_>,
    pattern: usize,
) -> Result<Option<OsString>, Error> {
    const ENOUGH: (usize, usize) = (2048, 200_000);
    if problem.inputs().is_some() {
        return Ok(Some(pattern.to_string().into()));
    }
    let mut packed = String::new();
    for index in 0..ENOUGH.0 {
        match source.large(pattern, index, 0)? {
            Some(input) => packed += &pack([&*input]),
            None => break,
        }
        if packed.len() > ENOUGH.1 {
            break;
        }
    }
    let file = builds.save("inputs", packed.as_bytes())?;
    Ok((!packed.is_empty()).then(|| file.into()))
}

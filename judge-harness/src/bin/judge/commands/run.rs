//! `judge run` prints the answer for one input, from stdin or from a saved case.

use super::SOLUTION;
use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::build::Compiler;
use crate::console;
use crate::console::shell::END_KEY;
use crate::inputs;
use crate::judging::{Judge, Protocol};
use crate::problem::{Problem, Workspace, case_name};
use crate::report;
use crate::run::Feed;
use judge_harness::cases::Case;
use judge_harness::text;
use judge_harness::verdict::Verdict;
use std::io::{self, IsTerminal, Read};
use std::slice;
use std::time::Duration;

/// An input that stops for this long, and has not ended, may be waiting for the program's output.
const PAUSE: Duration = Duration::from_millis(250);

const CASE: Flag = Flag {
    name: "--case",
    value: Some("NAME"),
    help: "Run the saved case of this name in place of stdin, and show all that it prints",
};

pub const COMMAND: Command = Command {
    name: "run",
    operands: Operands::One,
    flags: &[CASE, SOLUTION],
    summary: "Answer one input from stdin, or one saved case",
    details: "The input is what a .in file would hold, and the limits are those of `test`.\n\
              The answer alone goes to stdout, and the solution's own prints to stderr.\n\
              A stdin program gets each line as you type it, so you can play the interactor.\n\
              With RUST_BACKTRACE=1, here and in `test`, a panic shows the calls that led to it.",
    example: "echo '[[4,1,2],[5,0,3]]' | cargo judge run 773",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`run`")?;
    let solution = super::solution(&workspace, call)?;
    let saved_case = match call.value(&CASE) {
        Some(name) => Some(named_case(&workspace, &problem, &name.to_string_lossy())?),
        None => None,
    };
    let compiler = Compiler::new(&workspace)?;
    let loaded = compiler.load(&problem)?;
    loaded.require_finished_adapter()?;
    let judge = Judge::new(&compiler, &loaded, solution.program(&loaded)?)?;

    let validate =
        |case: &mut Case| inputs::mark_illegal(&compiler, &loaded, slice::from_mut(case));
    if let Some(mut case) = saved_case {
        validate(&mut case)?;
        let result = judge.show_saved_case(&case)?;
        report::run::answer_only(&result);
        return Ok(result.status());
    }

    let stdin = Feed::of(io::stdin());
    let case_of = |input: &mut dyn Read| {
        let input =
            text::read_stream(input).map_err(|fault| Error::Invalid(fault.in_file("stdin")))?;
        judge.temporary_case("stdin", &input, None)
    };

    if loaded.has_interactor() || problem.has_old_interactive_note() {
        prompt(&format!("You are the interactor. Type its lines; {END_KEY} ends them."));
        return run_live(&judge, stdin);
    }
    prompt(&format!("Type or paste the input, then {END_KEY} on a line of its own."));
    if judge.protocol == Protocol::Call || stdin.ends_without_pause(PAUSE) {
        let mut case = case_of(&mut stdin.clone())?;
        validate(&mut case)?;
        let result = judge.show_temporary_case(&case)?;
        report::run::answer_only(&result);
        return Ok(result.status());
    }

    let status = run_live(&judge, stdin.clone())?;
    // The checks that could not come first are made on a copy of the input. If a pipe is still open,
    // the copy may be only a part of it, which the validator would refuse.
    let is_whole = stdin.ends_without_pause(PAUSE) || io::stdin().is_terminal();
    let mut case = case_of(&mut &stdin.so_far()[..])?;
    if is_whole {
        validate(&mut case)?;
    }
    let rerun = judge.answer_temporary_case(&case)?;
    if rerun.verdict == Verdict::Bad {
        report::run::answer_only(&rerun);
        return Ok(rerun.status());
    }
    for warning in rerun.warnings() {
        console::warning(&warning);
    }
    Ok(status)
}

fn named_case(workspace: &Workspace, problem: &Problem, name: &str) -> Result<Case, Error> {
    let mut cases = workspace.cases(problem)?;
    let is_wanted = case_name::matcher(&cases.iter().collect::<Vec<_>>(), name)?;
    cases.retain(is_wanted);
    if let [first, second, ..] = &cases[..] {
        return Err(Error::Invalid(format!(
            "`{name}` fits both {} and {}; give one of these names",
            first.name, second.name
        )));
    }
    Ok(cases.remove(0))
}

fn prompt(text: &str) {
    if io::stdin().is_terminal() {
        console::note(text);
    }
}

fn run_live(judge: &Judge<'_>, stdin: Feed) -> Result<Status, Error> {
    let Some(failure) = judge.run_live(stdin, report::dialogue::live_line)? else {
        return Ok(Status::Passed);
    };
    report::run::verdict(&failure);
    Ok(failure.status())
}

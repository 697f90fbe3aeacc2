//! `judge run` prints the answer for one input from stdin.

use super::SOLUTION;
use super::cli::{Command, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::build::Compiler;
use crate::console;
use crate::console::shell::END_KEY;
use crate::inputs;
use crate::judging::Judge;
use crate::problem::Workspace;
use crate::report;
use judge_harness::text;
use std::io::{self, IsTerminal};
use std::slice;

pub const COMMAND: Command = Command {
    name: "run",
    operands: Operands::One,
    flags: &[SOLUTION],
    summary: "Answer one input from stdin",
    details: "The input is what a .in file would hold, and the limits are those of `test`.\n\
              The answer alone goes to stdout, and the solution's own prints to stderr.\n\
              For an interactive problem, you play the interactor: lines pass through as they come.",
    example: "echo '[[4,1,2],[5,0,3]]' | cargo judge run 773",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`run`")?;
    let solution = super::solution(&workspace, call)?;
    let compiler = Compiler::new(&workspace)?;
    let loaded = compiler.load(&problem)?;
    let judge = Judge::new(&compiler, &loaded, solution.program(&loaded)?)?;

    if loaded.has_interactor() || problem.has_old_interactive_note() {
        return play_the_interactor(&judge);
    }
    if io::stdin().is_terminal() {
        console::note(&format!("Type or paste the input, then {END_KEY} on a line of its own."));
    }
    let input =
        text::read_stream(io::stdin()).map_err(|fault| Error::Invalid(fault.in_file("stdin")))?;
    let mut case = judge.temporary_case("stdin", &input, None)?;
    inputs::mark_illegal(&compiler, &loaded, slice::from_mut(&mut case))?;
    let result = judge.answer_temporary_case(&case)?;
    report::cases::answer_only(&result);
    Ok(result.status())
}

fn play_the_interactor(judge: &Judge<'_>) -> Result<Status, Error> {
    if io::stdin().is_terminal() {
        console::note(&format!("You are the interactor. Type its lines; {END_KEY} ends them."));
    }
    let Some(failure) = judge.run_live(report::dialogue::live_line)? else {
        return Ok(Status::Passed);
    };
    report::dialogue::live_failure(&failure);
    Ok(failure.verdict.into())
}

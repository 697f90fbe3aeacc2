//! `judge add` saves a pasted text as cases and constraints of a problem, or as its reference.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::console::prompt;
use crate::console::prompt::Prompt;
use crate::import::interactive;
use crate::import::new_case::{self, CaseNaming, CaseSaver};
use crate::import::new_constraints::ConstraintsDraft;
use crate::import::reference::{self, NewReference};
use crate::import::statement::constraints::Powers;
use crate::problem::store::Store;
use crate::problem::{Binding, CaseText, Problem, Workspace};
use crate::report;
use crate::stress::Reference;
use judge_harness::Fault;

const NAME: Flag = Flag {
    name: "--name",
    value: Some("NAME"),
    help: "The case's name (default: case-N); several cases get NAME-1, NAME-2…",
};
const REFERENCE: Flag = Flag {
    name: "--reference",
    value: None,
    help: "The text is a solution, such as the editorial's Python; save it for `stress`",
};

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::One,
    flags: &[NAME, REFERENCE],
    summary: "Save the `Input: … Output: …` text on stdin as cases",
    details: "It takes a statement's examples, the failing case as the site shows it (in English or\n\
              Chinese), the site's test box, and leetgo's testcases.txt. If a case has both `Output` and\n\
              `Expected`, the answer is `Expected`. `Last Executed Input` gives a case with no .out.\n\
              A statement's constraints go to constraints.txt, unless the problem has that file.\n\
              For a stdin program it takes the samples as Codeforces, AtCoder and the like show them.",
    example: "echo 'Input: [[1,2,3],[4,0,5]] Output: 1' | cargo judge add 773 --name one-move",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`add`")?;
    if call.has(&REFERENCE) {
        if call.has(&NAME) {
            return Err(Error::Invalid(
                "a reference has no name, so leave out `--name`".to_owned(),
            ));
        }
        return add_reference(&workspace, &problem);
    }
    let name = match call.value(&NAME) {
        Some(name) => Some(new_case::checked_name(&name.to_string_lossy())?),
        None => None,
    };
    let loaded = workspace.load(&problem)?;
    let text = ask("the case")?;
    let found = new_case::find(&text, &loaded.binding);
    let constraints = draft_constraints(&text, &loaded.binding, &found);
    if found.is_empty() && constraints.is_none() {
        return Err(new_case::none_found(&loaded.binding));
    }

    let naming = match &name {
        None => CaseNaming::Automatic,
        Some(name) if found.len() == 1 => CaseNaming::Exact(name),
        Some(name) => CaseNaming::Numbered(name),
    };
    let store = Store::open(&workspace)?;
    let old_cases = workspace.cases(&problem)?;
    let mut saver = CaseSaver::new(&store, &problem, &old_cases, naming);
    let mut status = Status::Passed;
    for (number, case) in (1..).zip(found) {
        match case {
            Ok(case) => {
                let is_dialogue = loaded.has_interactor() && interactive::is_dialogue(&text, &case);
                report::import::added(&problem.name, &case, &saver.save(&case, is_dialogue)?);
            }
            Err(fault) => {
                let cause = format!("case {number} is not saved: {}", fault.in_file("stdin"));
                status = console::error(&Error::Invalid(cause));
            }
        }
    }
    if let Some(constraints) = constraints {
        report::import::added_constraints(&problem.name, &constraints.save(&store, &problem)?);
    }
    Ok(status)
}

fn draft_constraints(
    statement: &str,
    binding: &Binding,
    found: &[Result<CaseText, Fault>],
) -> Option<ConstraintsDraft> {
    let names: Vec<String> = (1..=found.len()).map(|number| format!("example {number}")).collect();
    let examples = names.iter().zip(found);
    let inputs = examples.filter_map(|(name, case)| Some((&**name, &*case.as_ref().ok()?.input)));
    ConstraintsDraft::read(statement, Powers::Flattened, binding, inputs)
}

fn add_reference(workspace: &Workspace, problem: &Problem) -> Result<Status, Error> {
    reference::require_none(workspace, problem)?;
    let loaded = workspace.load(problem)?;
    let new = NewReference::read(problem, &ask("the solution")?)?;

    let compiler = Compiler::new(workspace)?;
    let solution = Solution::reference(new.file.clone(), new.language, true);
    let reference = Reference::build(&compiler, &loaded, &solution)?;
    let examples = reference.require_examples(&workspace.cases(problem)?)?;
    new.save(workspace, problem)?;
    report::import::added_reference(&problem.name, &workspace.label(&new.file.path), &examples);
    Ok(Status::Passed)
}

fn ask(what: &str) -> Result<String, Error> {
    match Prompt::open() {
        Some(prompt) => prompt.ask(what),
        None => prompt::piped(),
    }
}

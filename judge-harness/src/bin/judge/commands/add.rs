//! `judge add`

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::console::prompt;
use crate::console::prompt::Prompt;
use crate::import::name::is_device;
use crate::import::{examples, samples};
use crate::problem::{ProblemKind, Workspace, store};
use crate::report;
use judge_harness::text::clip;
use judge_harness::text::holds;

const NAME: Flag = Flag {
    name: "--name",
    value: Some("NAME"),
    help: "Name the case so, and several NAME-1, NAME-2…; the default is case-N",
};

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::One,
    flags: &[NAME],
    summary: "Save the `Input: … Output: …` text on stdin as cases",
    details: "It takes a statement's examples, the failing case as the site shows it (in English or\n\
              Chinese), and leetgo's testcases.txt. Where there is both, `Expected` is the answer and\n\
              `Output` is not. `Last Executed Input` gives a case with no .out.\n\
              For a stdin program it takes the samples as Codeforces, AtCoder and the like show them.",
    example: "echo 'Input: [[1,2,3],[4,0,5]] Output: 1' | cargo judge add 773 --name one-move",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`add`")?;
    let wanted = call.value(&NAME).map(|name| checked(&name.to_string_lossy())).transpose()?;
    let binding = super::subject(&workspace, None, &problem)?.binding;
    let text = Prompt::open().map_or_else(prompt::piped, |prompt| prompt.ask("the case"))?;
    let found = match binding.kind {
        ProblemKind::Stdin => {
            let samples = samples::find(&text);
            samples.doubts.iter().for_each(|doubt| console::warning(doubt));
            samples.found
        }
        ProblemKind::Function | ProblemKind::Class => examples::find(&text, &binding.layout()),
    };
    if found.is_empty() {
        let like = match binding.kind {
            ProblemKind::Stdin => "`Input` and `Output`, each on a line of its own",
            ProblemKind::Function | ProblemKind::Class => "`Input: n = 2 Output: 4`",
        };
        return Err(Error::Invalid(format!(
            "stdin has no case; give it with its labels, like {like}"
        )));
    }

    let old = super::cases(&workspace, &problem)?;
    let mut free = store::free_names(&problem, &old, wanted.as_deref().unwrap_or("case"));
    let is_alone = found.len() == 1;
    let mut status = Status::Passed;
    'cases: for (number, case) in (1..).zip(found) {
        let case = match case {
            Ok(case) => case,
            Err(fault) => {
                let cause = format!("case {number} is not saved: {}", fault.in_file("stdin"));
                status = console::error(&Error::Invalid(cause));
                continue;
            }
        };
        for twin in old.iter().filter(|old| holds(&old.input, &case.input)) {
            if wanted.is_none() && case.is_held_by(twin) {
                report::import::known(&problem.name, &twin.name);
                continue 'cases;
            } else if twin.expected.is_some() && !case.is_held_by(twin) {
                let twin = &twin.name;
                console::warning(&format!(
                    "{twin} has the same input and another answer; if that is wrong, delete it"
                ));
            }
        }
        if wanted.is_none()
            && let Some(name) = store::complete(&workspace, &old, &case)?
        {
            report::import::saved(&problem.name, name, &case);
            continue;
        }
        let name = wanted.clone().filter(|_| is_alone).or_else(|| free.next()).unwrap_or_default();
        if !store::is_free(&problem, &old, &name) {
            return Err(Error::Invalid(format!(
                "{} has a case `{name}`, and it is never overwritten; choose another `--name`",
                problem.name
            )));
        }
        store::save(&workspace, &problem, &name, &case)?;
        report::import::saved(&problem.name, &name, &case);
    }
    Ok(status)
}

/// A name that is one file's, on any system.
fn checked(name: &str) -> Result<String, Error> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    let is_plain = name.chars().all(|c| !c.is_control() && !r#"/\:*?"<>|"#.contains(c));
    if !is_plain || name.is_empty() || name.starts_with('.') || is_device(name) {
        return Err(Error::Invalid(format!(
            "`{}` cannot name a case's files; use letters, digits and hyphens",
            clip(name, 40)
        )));
    }
    Ok(name.to_owned())
}

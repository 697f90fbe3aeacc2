//! Makes the crate of a problem that came from a contest's site.

mod folder;
mod payload;

pub use payload::Payload;

use super::store::{Change, holds};
use super::{name, program, scaffold};
use crate::error::Error;
use crate::problem::Problem;
use crate::process::Lock;
use crate::source::crates;
use crate::workspace::Workspace;
use judge_harness::notation::{Data, Reader, written};
use judge_harness::{text, toml};

/// Where a manifest says which problem it is.
const TABLE: &str = "package.metadata.contest";
/// The stack that Codeforces gives a program.
const CODEFORCES_STACK_MB: u64 = 256;

pub struct Arrival {
    pub problem: Problem,
    pub is_new: bool,
}

/// `starter` is the `src/main.rs` to use in place of the usual one.
pub fn import(
    workspace: &Workspace,
    payload: &Payload,
    starter: Option<&str>,
) -> Result<Arrival, Error> {
    // Among all listeners and their threads, one at a time looks for a name and takes it.
    let folder = workspace.root.join("problems");
    let _alone = Lock::on_folder(&folder).map_err(Error::io("lock", &folder))?;
    let problems = workspace.problems()?;
    let is_it = |problem: &&Problem| {
        let is = |key, value: &str| field(problem, key).is_some_and(|it| it == value);
        is("url", &payload.url) && is("name", &payload.name)
    };
    if let Some(known) = problems.iter().find(is_it) {
        return Ok(Arrival { problem: known.clone(), is_new: false });
    }

    let problem = vacant(workspace, payload);
    let main = match starter {
        Some(main) => main.to_owned(),
        None => program::template(&payload.exchange) + "\n" + &program::binding_line(false),
    };
    let manifest = scaffold::manifest(&problem.name, &crates::used_by(&main), &settings(payload));
    let main = format!("{}\n{}\n\n{main}", comment(&payload.name), comment(&payload.url));
    let mut change = Change::new(workspace);
    change.folder(&problem.testdata)?;
    for (number, sample) in (1..).zip(&payload.samples) {
        change.case(&problem, &format!("example-{number}"), sample)?;
    }
    let files = [("Cargo.toml", manifest), ("src/main.rs", main)];
    change.finish_with_crate(&problem, &files, &problem.testdata)?;
    Ok(Arrival { problem, is_new: true })
}

/// What the judge cannot judge of a problem, as its manifest notes it.
pub fn unjudged(problem: &Problem) -> Option<String> {
    field(problem, "unjudged")
}

fn field(problem: &Problem, key: &str) -> Option<String> {
    let manifest = text::read(&problem.manifest()).ok().filter(|it| it.contains("contest"))?;
    let (entries, path) = (toml::entries(&manifest).ok()?, format!("{TABLE}.{key}"));
    let entry = entries.iter().find(|entry| entry.path.join(".") == path)?;
    String::read(&mut Reader::new(&entry.value)).ok()
}

/// Cases that have no crate are another problem's, unless they start with this one's first sample.
fn vacant(workspace: &Workspace, payload: &Payload) -> Problem {
    let name = folder::name(&payload.url, &payload.name, &payload.group);
    let is_vacant = |problem: &Problem| {
        let first = problem.testdata.join("example-1.in");
        let is_its_own = payload.samples.first().is_some_and(|sample| holds(&first, &sample.input));
        problem.folder.symlink_metadata().is_err()
            && (problem.testdata.symlink_metadata().is_err() || is_its_own)
            && name::package(&problem.name) == problem.name
    };
    let mut problem = Problem::at(&workspace.root, name.clone());
    for number in 2.. {
        if is_vacant(&problem) {
            break;
        }
        problem = Problem::at(&workspace.root, format!("{name}-{number}"));
    }
    problem
}

/// The lines of the manifest from its settings on. A string is written as JSON and TOML both take it.
fn settings(payload: &Payload) -> Vec<String> {
    let limits = [
        ("time-limit-ms", payload.time_limit_ms),
        ("memory-limit-mb", payload.memory_limit_mb),
        ("stack-mb", payload.group.starts_with("Codeforces").then_some(CODEFORCES_STACK_MB)),
    ];
    let texts = [
        ("name", Some(&payload.name)),
        ("url", Some(&payload.url)),
        ("group", Some(&payload.group)),
        ("unjudged", payload.unjudged.as_ref()),
    ];
    let limits = limits.into_iter().filter_map(|(key, limit)| Some(format!("{key} = {}", limit?)));
    let texts =
        texts.into_iter().filter_map(|(key, text)| Some(format!("{key} = {}", written(text?))));
    limits.chain([format!("\n[{TABLE}]")]).chain(texts).collect()
}

/// One line, without the marks of direction that the compiler refuses in a comment.
fn comment(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || text::reverses_direction(c);
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    format!("// {}", text::clip(&words.join(" "), 200)).trim_end().to_owned()
}

//! Makes the crate of a problem that came from a contest's site.

mod folder;
mod payload;

pub use payload::Payload;

use super::{name, program, scaffold};
use crate::base::disk::exists;
use crate::base::error::Error;
use crate::os::Lock;
use crate::problem::CONTEST_TABLE;
use crate::problem::store::Change;
use crate::problem::{Problem, Workspace};
use judge_harness::notation::written;
use judge_harness::text;
use judge_harness::text::holds;

/// The stack that Codeforces gives a program.
const CODEFORCES_STACK: &str = "stack-mb = 256";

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
    let lock = workspace.root.join("target/listen.lock");
    let _alone = Lock::wait_for(&lock).map_err(Error::io("lock", &lock))?;
    let problems = workspace.problems()?;
    let is_it = |problem: &&Problem| {
        let is = |key, value: &str| problem.contest_field(key).is_some_and(|it| it == value);
        is("url", &payload.url) && is("name", &payload.name)
    };
    let known = problems.iter().find(is_it);
    let problem = known.cloned().unwrap_or_else(|| vacant(workspace, payload));
    let mut change = Change::new(workspace);
    if known.is_none() || !exists(&problem.testdata) {
        change.folder(&problem.testdata)?;
        for (number, sample) in (1..).zip(&payload.samples) {
            change.case(&problem, &format!("example-{number}"), sample)?;
        }
    }
    if known.is_some() {
        change.keep();
        return Ok(Arrival { problem, is_new: false });
    }

    let main = match starter {
        Some(main) => main.to_owned(),
        None => program::template(&payload.exchange) + "\n" + &program::binding_line(false),
    };
    let mut settings = program::limit_settings(payload.time_limit_ms, payload.memory_limit_mb);
    settings.extend(payload.group.starts_with("Codeforces").then(|| CODEFORCES_STACK.to_owned()));
    let manifest = scaffold::manifest(
        &problem.name,
        &crate::site::LEETCODE.crates_used_by(&main),
        &table(payload),
        &settings,
    );
    let main = format!("{}\n{}\n\n{main}", comment(&payload.name), comment(&payload.url));
    let files = [("Cargo.toml", manifest), ("src/main.rs", main)];
    change.finish_with_crate(&problem, &files, &problem.testdata)?;
    Ok(Arrival { problem, is_new: true })
}

/// Cases that have no crate are another problem's, unless they start with this one's first sample.
fn vacant(workspace: &Workspace, payload: &Payload) -> Problem {
    let name = folder::name(&payload.url, &payload.name, &payload.group);
    let is_vacant = |problem: &Problem| {
        let first = problem.testdata.join("example-1.in");
        let is_its_own = payload.samples.first().is_some_and(|sample| holds(&first, &sample.input));
        !exists(&problem.folder)
            && (!exists(&problem.testdata) || is_its_own)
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

/// A string is written as JSON and TOML both take it.
fn table(payload: &Payload) -> String {
    let texts = [
        ("name", Some(&payload.name)),
        ("url", Some(&payload.url)),
        ("group", Some(&payload.group)),
        ("unjudged", payload.unjudged.as_ref()),
    ];
    let lines = texts.map(|(key, text)| Some(format!("{key} = {}\n", written(text?))));
    format!("{CONTEST_TABLE}\n{}\n", String::from_iter(lines.into_iter().flatten()))
}

/// One line, without the marks of direction that the compiler refuses in a comment.
fn comment(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || text::reverses_direction(c);
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    format!("// {}", text::clip(&words.join(" "), 200)).trim_end().to_owned()
}

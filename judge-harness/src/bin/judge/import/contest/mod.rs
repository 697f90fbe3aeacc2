//! Makes the crate of a problem that Competitive Companion sent from a contest's site.

mod choices;
pub(super) mod folder;
mod payload;
mod several_tests;

pub use choices::Choices;
pub use payload::Payload;

use super::interactive;
use super::new_problem::{name, scaffold};
use crate::base::disk::exists;
use crate::base::error::Error;
use crate::problem::CONTEST_TABLE;
use crate::problem::store::{Change, Store};
use crate::problem::{Problem, Workspace};
use crate::site::Site;
use judge_harness::notation::written;
use judge_harness::text;
use judge_harness::text::holds;

/// How many characters of the title and of the URL are kept in the comments of `src/main.rs`.
const MAX_COMMENT: usize = 200;

pub struct ReceivedProblem {
    pub problem: Problem,
    /// This is false if the problem was sent before.
    pub is_new: bool,
    pub choices: Choices,
}

/// Writes the problem, unless it was sent before. `starter` is a `src/main.rs` to use in place of
/// the user's own starter for the site, or of the template.
pub fn import(
    workspace: &Workspace,
    payload: &Payload,
    starter: Option<&str>,
) -> Result<ReceivedProblem, Error> {
    let store = Store::open(workspace)?;
    let problems = workspace.problems()?;
    if let Some(problem) = problems.into_iter().find(|problem| was_made_from(problem, payload)) {
        if !exists(&problem.testdata) {
            let mut change = Change::new(&store);
            write_samples(&mut change, &problem, payload)?;
            change.commit()?;
        }
        return Ok(ReceivedProblem { problem, is_new: false, choices: Choices::default() });
    }

    let problem = first_free_folder(workspace, payload);
    let mut change = Change::new(&store);
    write_samples(&mut change, &problem, payload)?;
    let mut choices = Choices::default();
    let code = match starter {
        Some(code) => code.to_owned(),
        None => choices.starter(workspace, payload),
    };
    let manifest = manifest(&problem, payload, &code, &choices.settings(payload));
    let main = format!("{}\n{}\n\n{code}", comment(&payload.name), comment(&payload.url));
    let mut files = vec![("Cargo.toml", manifest), ("src/main.rs", main)];
    if payload.io.is_interactive {
        interactive::add_interactor(&mut files);
    }
    change.commit_with_crate(&problem, files)?;
    Ok(ReceivedProblem { problem, is_new: true, choices })
}

fn was_made_from(problem: &Problem, payload: &Payload) -> bool {
    problem.contest_field("url").is_some_and(|url| url == payload.url)
        && problem.contest_field("name").is_some_and(|name| name == payload.name)
}

fn write_samples(
    change: &mut Change<'_>,
    problem: &Problem,
    payload: &Payload,
) -> Result<(), Error> {
    change.folder(&problem.testdata);
    for (number, sample) in (1..).zip(&payload.samples) {
        let name = format!("example-{number}");
        if payload.io.is_interactive {
            change.mark_dialogue(problem, &name, sample)?;
        }
        change.case(problem, &name, sample)?;
    }
    Ok(())
}

/// Tries the problem's usual folder name, and then that name with `-2`, `-3` and so on.
fn first_free_folder(workspace: &Workspace, payload: &Payload) -> Problem {
    let name = folder::name(&payload.url, &payload.name, &payload.group);
    let mut problem = Problem::at(&workspace.root, name.clone());
    let mut number = 1;
    while !is_free(&problem, payload) {
        number += 1;
        problem = Problem::at(&workspace.root, format!("{name}-{number}"));
    }
    problem
}

fn is_free(problem: &Problem, payload: &Payload) -> bool {
    let is_reserved = name::package(&problem.name) != problem.name;
    if is_reserved || exists(&problem.folder) {
        return false;
    }
    // Cases may exist without a crate. They belong to this problem if its first sample is there.
    let first_input = problem.testdata.join("example-1.in");
    !exists(&problem.testdata)
        || payload.samples.first().is_some_and(|sample| holds(&first_input, &sample.input))
}

fn manifest(problem: &Problem, payload: &Payload, code: &str, settings: &[String]) -> String {
    let site = Site::of_url(&payload.url);
    scaffold::manifest(&problem.name, site, code, &contest_table(payload), settings)
}

/// Returns the table of `Cargo.toml` that records where the problem came from.
fn contest_table(payload: &Payload) -> String {
    let mut fields =
        vec![("name", &payload.name), ("url", &payload.url), ("group", &payload.group)];
    if let Some(note) = &payload.unjudged {
        fields.push(("unjudged", note));
    }
    // `written` gives a JSON string, which is a valid TOML string too.
    let lines: String =
        fields.into_iter().map(|(key, value)| format!("{key} = {}\n", written(value))).collect();
    format!("{CONTEST_TABLE}\n{lines}\n")
}

/// Returns the text as a comment of one line. It drops the characters that change the direction of
/// text, because rustc refuses them in a comment.
fn comment(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || text::reverses_direction(c);
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    format!("// {}", text::clip(&words.join(" "), MAX_COMMENT)).trim_end().to_owned()
}

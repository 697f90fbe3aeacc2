//! Works out a new problem from its starter and its statement, without writing anything.

use super::scaffold;
use crate::base::error::Error;
use crate::import::code::entry::Clues;
use crate::import::code::program::ProgramIo;
use crate::import::code::{clean, entry, keywords, opening, program, signature, starter};
use crate::import::statement::answers::AnswerRules;
use crate::import::statement::limits::StatedLimits;
use crate::import::statement::{answers, examples, samples};
use crate::import::texts::GivenText;
use crate::import::{hidden_api, interactive, own_starters};
use crate::problem::{Binding, CaseText, INPUTS_FILE, ProblemKind, Workspace};
use crate::site::Site;
use judge_harness::Fault;
use judge_harness::labels::Labels;

/// A problem that is not written yet.
pub struct ProblemDraft {
    pub binding: Binding,
    pub site: Option<&'static Site>,
    pub labels: Labels,
    /// The path of the user's own starter, if `main` has its code.
    pub own_starter: Option<String>,
    pub answers: AnswerRules,
    /// A note on each setting that was guessed from the samples.
    pub guesses: Vec<String>,
    /// The lines of the settings in `Cargo.toml`.
    pub settings: Vec<String>,
    /// The text of `src/main.rs`.
    pub main: String,
    /// The text of `src/checker.rs`, if the problem needs a checker.
    pub checker: Option<String>,
    /// The path and the text of the file that a hidden API needs.
    pub api_file: Option<(&'static str, String)>,
    pub is_interactive: bool,
    pub examples: Vec<NamedExample>,
    /// Whether the user gave a finished solution.
    pub is_solved: bool,
    pub warnings: Vec<String>,
}

pub struct NamedExample {
    /// For example, `example-2`.
    pub name: String,
    pub case: CaseText,
}

impl ProblemDraft {
    /// Drafts a problem whose solution is a function or a class. A fault is in the starter.
    pub fn of_call(
        starter: &str,
        statement: &GivenText,
        slug: &str,
        entry: Option<&str>,
    ) -> Result<Self, Fault> {
        let code = keywords::escaped(&clean(starter)?)?;
        let prose = if statement.is_blank() { "" } else { &statement.text };
        let binding = entry::bind(Clues { code: &code, statement: prose, slug, entry })?;
        let layout = binding.layout();
        let answers = answers::of_call(prose, &layout);
        let needs_checker = answers.needs_checker.is_some();
        let main = starter::main_rs(&code, &binding, needs_checker)?;

        let mut warnings = Vec::new();
        if let Some(part) = signature::part_not_on_leetcode(&binding) {
            warnings.push(format!(
                "no signature on LeetCode has {part}, so its driver may reject this one; \
                 the site's starter has the right one"
            ));
        }
        let examples = keep_readable(examples::find(prose, &layout), statement, &mut warnings);
        Ok(Self {
            api_file: hidden_api::file(&binding, &code),
            binding,
            site: None,
            labels: Labels::default(),
            own_starter: None,
            answers,
            guesses: Vec::new(),
            settings: scaffold::settings(answers),
            is_solved: !has_todo(&main),
            main,
            checker: needs_checker.then(|| scaffold::checker(&layout)),
            is_interactive: false,
            examples,
            warnings,
        })
    }

    /// Drafts a stdin program. With no starter, it uses the template. A fault is in the starter.
    pub fn of_program(starter: Option<&str>, statement: &GivenText) -> Result<Self, Fault> {
        let is_interactive = interactive::is_stated(&statement.text);
        // Only the interactor judges a dialogue, whatever the statement says of answers.
        let mut answers = answers::of_program(if is_interactive { "" } else { &statement.text });
        let needs_checker = answers.needs_checker.is_some();
        let main = match starter {
            Some(code) => program::main_rs(code, needs_checker)?,
            None => program::main_rs(
                &program::template(&ProgramIo { is_interactive, ..ProgramIo::default() }),
                needs_checker,
            )?,
        };
        let samples::Samples { found, mut warnings } = samples::find(&statement.text);
        let examples = keep_readable(found, statement, &mut warnings);

        let cases: Vec<&CaseText> = examples.iter().map(|example| &example.case).collect();
        let guesses = answers.learn_from(if is_interactive { &[] } else { &cases });
        let mut settings = scaffold::settings(answers);
        settings.extend(StatedLimits::read(&statement.text).settings());
        Ok(Self {
            api_file: None,
            binding: Binding::default(),
            site: None,
            labels: Labels::default(),
            own_starter: None,
            answers,
            guesses,
            settings,
            is_solved: starter.is_some() && !has_todo(&main),
            main,
            checker: needs_checker.then(|| scaffold::PROGRAM_CHECKER.to_owned()),
            is_interactive,
            examples,
            warnings,
        })
    }

    pub fn has_generator(&self) -> bool {
        self.api_file.as_ref().is_some_and(|(path, _)| *path == INPUTS_FILE)
    }

    pub fn set_site(&mut self, site: &'static Site) {
        self.site = Some(site);
        self.settings.insert(0, scaffold::site_setting(site));
    }

    /// Puts the user's own starter, if there is one, in place of a stdin program or above a LeetCode
    /// solution.
    pub fn use_own_starter(&mut self, workspace: &Workspace) -> Result<(), Error> {
        let is_program = self.binding.kind == ProblemKind::Stdin;
        let own = if is_program {
            own_starters::program(workspace, self.site)?
        } else {
            own_starters::opening(workspace)?
        };
        let Some(own) = own else { return Ok(()) };
        let main = if is_program {
            program::main_rs(&own.code, self.checker.is_some())
        } else {
            opening::prepend(&own.code, &self.main)
        };
        self.main = main.map_err(|fault| Error::Invalid(fault.in_file(&own.label)))?;
        self.own_starter = Some(own.label);
        Ok(())
    }
}

fn has_todo(code: &str) -> bool {
    code.contains("todo!()")
}

/// Returns the examples that could be read, and adds warnings about the others. Each example keeps
/// its number from the statement.
fn keep_readable(
    found: Vec<Result<CaseText, Fault>>,
    statement: &GivenText,
    warnings: &mut Vec<String>,
) -> Vec<NamedExample> {
    if found.is_empty() && !statement.is_blank() {
        warnings.push("the statement has no example with an `Input` or `输入` label".to_owned());
    }
    let mut examples = Vec::new();
    for (number, example) in (1..).zip(found) {
        match example {
            Ok(case) => {
                if case.answer.is_none() {
                    warnings.push(format!("example {number} has no output, so it gets no .out"));
                }
                examples.push(NamedExample { name: format!("example-{number}"), case });
            }
            Err(fault) => warnings.push(format!(
                "example {number} cannot be read, and is left out; correct it, and save it with \
                 `judge add`\n  {}",
                statement.locate(fault)
            )),
        }
    }
    examples
}

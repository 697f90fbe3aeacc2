//! Chooses the starter and the settings of a problem that the browser sent.

use super::{Payload, several_tests};
use crate::import::code::{binding_line, program, rustfmt};
use crate::import::new_problem::scaffold;
use crate::import::own_starters;
use crate::import::statement::answers::AnswerRules;
use crate::problem::{CaseText, Workspace};
use crate::site::{CODEFORCES, Site};

/// What `listen` chose for a problem, where the extension did not say.
#[derive(Default)]
pub struct Choices {
    /// A note for the user on each choice.
    pub notes: Vec<String>,
    /// Why the user's own starter could not be used.
    pub starter_fault: Option<String>,
}

impl Choices {
    /// Returns the user's own starter for the site, or else the template.
    pub(super) fn starter(&mut self, workspace: &Workspace, payload: &Payload) -> String {
        let files = &payload.io.files;
        let uses_files = files.input.is_some() || files.output.is_some();
        match own_starters::program(workspace, Some(Site::of_url(&payload.url))) {
            Ok(Some(own)) if uses_files => {
                self.notes.push(format!("did not use {}, as the site uses files", own.label));
            }
            Ok(Some(own)) => {
                self.notes.push(format!("started from {}", own.label));
                return own.code;
            }
            Ok(None) => {}
            // The contest has started, so a problem with the template is better than none.
            Err(error) => self.starter_fault = Some(error.message().to_owned()),
        }
        self.template(workspace, payload)
    }

    fn template(&mut self, workspace: &Workspace, payload: &Payload) -> String {
        let mut io = payload.io.clone();
        let may_guess = *Site::of_url(&payload.url) == CODEFORCES && !io.is_interactive;
        if may_guess && !io.counts_tests && several_tests::are_shown_by(&payload.samples) {
            io.counts_tests = true;
            self.notes.push("`main` reads the number of tests, as the samples suggest".to_owned());
        }
        let code = program::template(&io) + "\n" + &binding_line::of_program(false);
        rustfmt::formatted(&code, &workspace.root)
    }

    /// Returns the lines of the settings in `Cargo.toml`.
    pub(super) fn settings(&mut self, payload: &Payload) -> Vec<String> {
        let mut settings = vec![scaffold::site_setting(Site::of_url(&payload.url))];
        settings.extend(payload.limits.settings());
        // The group also tells a mirror of Codeforces, whose URL may be unknown.
        if payload.group.starts_with(CODEFORCES.title) {
            settings.push(format!("stack-mb = {}", CODEFORCES.stack_mb));
        }
        // The samples of an interactive problem are dialogues, and are not compared.
        if !payload.io.is_interactive {
            let samples: Vec<&CaseText> = payload.samples.iter().collect();
            let mut answers = AnswerRules::default();
            self.notes.extend(answers.learn_from(&samples));
            settings.extend(scaffold::leniencies(answers));
        }
        settings
    }
}

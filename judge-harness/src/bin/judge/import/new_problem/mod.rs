//! Makes a problem's crate and cases for `judge new` and `judge fetch`.

pub mod draft;
pub mod name;
pub mod origin;
pub mod scaffold;
pub mod title;

use super::code::rustfmt;
use super::interactive;
use super::new_constraints::ConstraintsDraft;
use super::texts::GivenText;
use crate::base::disk;
use crate::base::error::Error;
use crate::console::shell::{judge, quoted};
use crate::inputs::constraints::Doubt;
use crate::problem::store::{Change, Store};
use crate::problem::{CONSTRAINTS_FILE, Problem, ProblemKind, Workspace};
use crate::site::crates::SiteCrate;
use draft::ProblemDraft;
use judge_harness::text::clip;
use origin::ProblemOrigin;
use std::path::PathBuf;
use title::ProblemTitle;

/// A problem that was just written.
pub struct NewProblem {
    /// The name of its folder in `problems/`.
    pub folder: String,
    /// The file to edit.
    pub main: PathBuf,
    /// What the user can type to select it: its number if that is enough, or else its folder.
    pub short_name: String,
    pub draft: ProblemDraft,
    /// The site's crates that its code uses.
    pub crates: Vec<SiteCrate>,
    /// What is unclear in its `constraints.txt`. This is `None` if it has no such file.
    pub doubts: Option<Vec<Doubt>>,
}

/// The name and the folder for a new problem. No other problem has them.
pub struct FreeFolder<'a> {
    workspace: &'a Workspace,
    title: &'a ProblemTitle,
    origin: ProblemOrigin,
    problem: Problem,
}

impl<'a> FreeFolder<'a> {
    /// Fails if the title cannot name a folder, if the folder or its package name is taken, or if
    /// the workspace has this LeetCode problem under another name.
    pub fn for_title(
        workspace: &'a Workspace,
        title: &'a ProblemTitle,
        origin: ProblemOrigin,
    ) -> Result<Self, Error> {
        let Some(folder) = title.name.folder() else {
            return Err(Error::Invalid(format!(
                "`{}` cannot name a problem; give `new` another NAME",
                clip(&title.heading, 40)
            )));
        };
        let problem = Problem::at(&workspace.root, folder);
        if disk::exists(&problem.folder) {
            return Err(already_made(&problem, "exists, and is never overwritten"));
        }
        let package = name::package(&problem.name);
        let same_package = workspace.problems_named(|other| name::package(other) == package)?;
        if let Some(other) = same_package.first() {
            return Err(Error::Invalid(format!(
                "problems/{} has the package `{package}`; choose another NAME",
                other.name
            )));
        }
        if origin.may_be_leetcode()
            && let Some(twin) = title.twin(workspace)?
        {
            return Err(already_made(&twin, "already exists, with the same number or title"));
        }
        Ok(Self { workspace, title, origin, problem })
    }

    /// Writes the crate and the cases. After an error, nothing of them is left.
    pub fn write(self, draft: ProblemDraft, statement: &GivenText) -> Result<NewProblem, Error> {
        let site = draft.site.unwrap_or(&crate::site::LEETCODE);
        let crates = crate::site::crates::used_by(site, &draft.main);
        let inputs = draft.examples.iter().map(|example| (&*example.name, &*example.case.input));
        let constraints =
            ConstraintsDraft::read(&statement.text, statement.powers(), &draft.binding, inputs)
                .filter(|_| !draft.has_generator());

        let settings = [draft.settings.clone(), draft.labels.settings()].concat();
        let manifest = scaffold::manifest(&self.problem.name, site, &draft.main, "", &settings);
        let formatted = |code: &str| rustfmt::formatted(code, &self.workspace.root);
        // A finished solution and the user's own program keep their author's layout.
        let is_own_program =
            draft.own_starter.is_some() && draft.binding.kind == ProblemKind::Stdin;
        let is_users_code = draft.is_solved || is_own_program;
        let main = if is_users_code { draft.main.clone() } else { formatted(&draft.main) };
        let mut files = vec![("Cargo.toml", manifest), ("src/main.rs", main)];
        if !statement.is_blank() {
            files.push(("README.md", scaffold::readme(self.title, statement.for_readme())));
        }
        if let Some(checker) = &draft.checker {
            files.push(("src/checker.rs", formatted(checker)));
        }
        if let Some((path, code)) = &draft.api_file {
            files.push((path, formatted(code)));
        }
        if draft.is_interactive {
            interactive::add_interactor(&mut files);
        }
        if let Some(constraints) = &constraints {
            files.push((CONSTRAINTS_FILE, constraints.text.clone()));
        }

        let store = Store::open(self.workspace)?;
        // Another judge may have taken the name while this one waited for the user's texts.
        Self::for_title(self.workspace, self.title, self.origin)?;
        let mut change = Change::new(&store);
        for example in &draft.examples {
            if draft.is_interactive {
                change.mark_dialogue(&self.problem, &example.name, &example.case)?;
            }
            change.case(&self.problem, &example.name, &example.case)?;
        }
        if draft.binding.kind == ProblemKind::Stdin {
            change.folder(&self.problem.testdata);
        }
        change.commit_with_crate(&self.problem, files)?;

        let short_name = self.short_name();
        let doubts = constraints.map(|constraints| constraints.doubts);
        let main = self.problem.main();
        Ok(NewProblem { folder: self.problem.name, main, short_name, draft, crates, doubts })
    }

    fn short_name(&self) -> String {
        if let Some(number) = &self.title.name.number {
            let number = number.trim_start_matches('0');
            if self.workspace.select(&[number.to_owned()]).is_ok() {
                return number.to_owned();
            }
        }
        self.problem.name.clone()
    }
}

/// `cause` follows the problem's path.
fn already_made(problem: &Problem, cause: &str) -> Error {
    Error::Invalid(format!(
        "problems/{0} {cause}; edit problems/{0}/src/main.rs, solve it again with `{1} redo {2}`, \
         or for another problem choose another NAME",
        problem.name,
        judge(),
        quoted(&problem.name)
    ))
}

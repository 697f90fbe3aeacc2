//! Brings a workspace's toolbox up to the one that this judge ships, and keeps all that the user wrote.

mod root;

use crate::base::disk;
use crate::base::error::Error;
use crate::build::Compiler;
use crate::os::Uninterrupted;
use crate::problem::Workspace;
use crate::problem::shipped_toolbox::{self, ROOT_FILE, ShippedModule};
use crate::problem::store::{Change, Store};
use judge_harness::text;
use root::{Declaration, ToolboxRoot};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// What a workspace has in the place of a shipped module.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModuleState {
    Current,
    /// Its file or its `pub mod` line is missing.
    Missing,
    /// It is exactly as an earlier judge shipped it.
    Outdated,
    /// The user has edited it, or has given its name to something else.
    UsersOwn,
}

/// The state of each shipped module in a workspace.
pub struct ToolboxSurvey {
    root: ToolboxRoot,
    modules: Vec<(ShippedModule, ModuleState)>,
}

/// What [`complete`] did. Each list has names of modules.
pub struct ToolboxChanges {
    pub added: Vec<&'static str>,
    pub updated: Vec<&'static str>,
    pub kept: Vec<&'static str>,
    pub skipped: Vec<SkippedModule>,
}

/// A module that does not compile with the user's version of the modules that it `needs`.
pub struct SkippedModule {
    pub name: &'static str,
    pub needs: Vec<&'static str>,
}

impl ToolboxSurvey {
    pub fn of(workspace: &Workspace) -> Result<Self, Error> {
        let root = ToolboxRoot::read(workspace)?;
        let folder = workspace.toolbox_source();
        let with_state = |module| (module, state_of(module, &root, &folder));
        let modules = shipped_toolbox::modules().map(with_state).collect();
        Ok(Self { root, modules })
    }

    pub fn names(&self, state: ModuleState) -> Vec<&'static str> {
        self.in_states(&[state]).iter().map(|module| module.name).collect()
    }

    fn in_states(&self, states: &[ModuleState]) -> Vec<ShippedModule> {
        let found = self.modules.iter().filter(|(_, state)| states.contains(state));
        found.map(|&(module, _)| module).collect()
    }
}

fn state_of(module: ShippedModule, root: &ToolboxRoot, folder: &Path) -> ModuleState {
    let file = folder.join(module.file);
    let declaration = root.declaration(module);
    if declaration == Declaration::Other || disk::exists(&folder.join(module.name).join("mod.rs")) {
        return ModuleState::UsersOwn;
    }
    if !disk::exists(&file) {
        return ModuleState::Missing;
    }
    let Ok(text) = text::read(&file) else { return ModuleState::UsersOwn };
    let is_current = text == module.text;
    if !is_current && !shipped_toolbox::was_shipped_earlier(module.file, &text) {
        ModuleState::UsersOwn
    } else if declaration == Declaration::Absent {
        ModuleState::Missing
    } else if is_current {
        ModuleState::Current
    } else {
        ModuleState::Outdated
    }
}

/// Adds the modules that are missing, and updates those that are outdated.
pub fn complete(workspace: &Workspace) -> Result<ToolboxChanges, Error> {
    let store = Store::open(workspace)?;
    let survey = ToolboxSurvey::of(workspace)?;
    let mut modules = survey.in_states(&[ModuleState::Missing, ModuleState::Outdated]);
    let skipped = find_misfits(workspace, &survey, &modules)?;
    let is_written = |name: &str| skipped.iter().all(|module| module.name != name);
    modules.retain(|module| is_written(module.name));

    let has_every_module = skipped.is_empty()
        && survey
            .in_states(&[ModuleState::UsersOwn])
            .into_iter()
            .all(|module| survey.root.declaration(module) != Declaration::Absent);
    let root = if has_every_module && survey.root.was_shipped_earlier() {
        shipped_toolbox::root().to_owned()
    } else {
        survey.root.declaring(&modules)
    };

    let _uninterrupted = Uninterrupted::begin();
    let folder = workspace.toolbox_source();
    let (old, new): (Vec<&ShippedModule>, Vec<_>) =
        modules.iter().partition(|module| disk::exists(&folder.join(module.file)));
    let mut change = Change::new(&store);
    for module in new {
        change.file(&folder.join(module.file), module.text)?;
    }
    change.commit()?;
    for module in old {
        replace(&folder.join(module.file), module.text)?;
    }
    // This comes last, so that it never declares a module that has no file.
    if root != survey.root.text {
        replace(&folder.join(ROOT_FILE), &root)?;
    }

    let written = |state| survey.names(state).into_iter().filter(|name| is_written(name)).collect();
    Ok(ToolboxChanges {
        added: written(ModuleState::Missing),
        updated: written(ModuleState::Outdated),
        kept: survey.names(ModuleState::UsersOwn),
        skipped,
    })
}

/// Asks the compiler about each of `wanted` that needs a module of the user's. A name cannot tell an
/// edited module from an unrelated one.
fn find_misfits(
    workspace: &Workspace,
    survey: &ToolboxSurvey,
    wanted: &[ShippedModule],
) -> Result<Vec<SkippedModule>, Error> {
    let shipped =
        survey.in_states(&[ModuleState::Current, ModuleState::Missing, ModuleState::Outdated]);
    let mut misfits = Vec::new();
    for module in wanted {
        let mut names = BTreeSet::from([module.name.to_owned()]);
        shipped_toolbox::add_dependencies(&mut names, &shipped);
        let mut needs = survey.names(ModuleState::UsersOwn);
        needs.retain(|&name| names.contains(name));
        if needs.is_empty() {
            continue;
        }
        let mut added = wanted.to_vec();
        added.retain(|other| names.contains(other.name));
        let root = survey.root.declaring(&added);
        let mut files: Vec<_> = added.iter().map(|other| (other.file, other.text)).collect();
        files.push((ROOT_FILE, &root));
        if !Compiler::new(workspace)?.toolbox_compiles_with(&files)? {
            misfits.push(SkippedModule { name: module.name, needs });
        }
    }
    Ok(misfits)
}

/// If `file` is a symbolic link, it stays one.
fn replace(file: &Path, text: &str) -> Result<(), Error> {
    disk::replace(&fs::canonicalize(file).map_err(Error::io("write", file))?, text)
}

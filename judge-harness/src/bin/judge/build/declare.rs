//! Tells cargo and the editor what a problem's code takes from its site: crates and `cfg` names.
//!
//! The judge finds those in the code. Cargo needs a line for each in the manifest.

use super::program::has_word;
use super::{Compiler, crates};
use crate::base::error::Error;
use crate::console;
use crate::paste::{self, Role};
use crate::problem::Problem;
use crate::rust::Edited;
use crate::site::{self, Site, cfgs};
use judge_harness::text;

/// The files in `src/` that the judge compiles. Each may have modules.
const ROOT_FILES: [&str; 6] = ["main", "reference", "inputs", "checker", "interactor", "adapter"];

impl Compiler<'_> {
    /// Adds the lines that the manifest lacks, and says so. `site` is the problem's setting.
    pub(super) fn declare(&self, problem: &Problem, site: &'static Site) -> Result<(), Error> {
        let label = self.workspace.label(&problem.manifest());
        let manifest = self.workspace.read(&problem.manifest(), text::read)?;
        for cause in site::crates::wrong_versions(site, &manifest) {
            console::warning_once(&format!("{label}: {cause}"));
        }
        let add = |table: &str, line: &str| {
            // If this fails, the build warns of a crate that is missing there.
            if problem.add_to_manifest(table, line).is_ok() {
                console::note(&format!("added `{line}` to {label}, for cargo and your editor"));
            }
        };

        let sources = self.sources(problem);
        let declared = site::crates::named_in(site, &manifest);
        let mut used: Vec<_> =
            sources.iter().flat_map(|source| site::crates::used_by(site, &source.text)).collect();
        used.retain(|found| !declared.contains(found));
        used.sort_by_key(|found| found.name);
        used.dedup();
        if !used.is_empty() {
            // A line for a crate that cannot be fetched would stop cargo in the whole workspace.
            crates::build(self, site, &[declared.as_slice(), &used].concat())?;
            for found in used {
                add("dependencies", &found.dependency());
            }
        }

        let names_cfg = |source| cfgs::of_all_sites().any(|name| has_word(source, name));
        if sources.iter().any(names_cfg) && !cfgs::has_lints(&manifest) {
            add(cfgs::LINTS_TABLE, &cfgs::lint_line());
        }
        Ok(())
    }

    /// The text of each root file with its modules. The build reports one that cannot be read.
    fn sources(&self, problem: &Problem) -> Vec<Edited> {
        let mut sources = Vec::new();
        for name in ROOT_FILES {
            let path = problem.folder.join(format!("src/{name}.rs"));
            if let Ok(file) = self.workspace.source(&path) {
                let role = if name == "main" { Role::Root } else { Role::Module(name) };
                sources.push(paste::gather(&file, role).unwrap_or_else(|_| file.into()));
            }
        }
        sources
    }
}

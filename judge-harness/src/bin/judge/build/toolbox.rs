//! Builds the toolbox: as little of it as a program names, or all of it.
//!
//! `rustc` cannot be told to skip a module. So a part is built from a copy in the cache, whose
//! `lib.rs` declares fewer modules.

use super::compiler::Artifact;
use super::library::library;
use super::program::has_word;
use super::{Compiler, Mode, cache};
use crate::base::disk;
use crate::base::error::Error;
use crate::paste::{self, Role, ToolboxSelection};
use crate::problem::Problem;
use crate::problem::shipped_toolbox::ROOT_FILE;
use crate::rust::{Edited, SourceFile, qualifiers};
use crate::site::Site;
use judge_harness::site_rules::OTHER;
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// What a program's text shows about its use of the toolbox. The text may not show everything, for
/// example if it has an `include!`.
pub(super) enum ToolboxUse {
    /// The program is a paste, which must work alone.
    Forbidden,
    NotNamed,
    /// With the words that may name its modules.
    Named(BTreeSet<String>),
}

impl ToolboxUse {
    /// `code` belongs to `problem`. Its adapter counts too, because `judge!` declares that module.
    pub fn of(problem: &Problem, code: &Edited) -> Self {
        let adapter = module_code(&problem.folder.join("src/adapter.rs"));
        let texts = [code, &adapter];
        if !texts.iter().any(|text| has_word(text, "toolbox")) {
            return Self::NotNamed;
        }
        let tokens = texts.iter().filter_map(|text| text.code().ok());
        Self::Named(tokens.flat_map(|tokens| qualifiers(&tokens)).collect())
    }
}

/// The code of a module that is declared by its path. It is empty if the file cannot be read.
pub(super) fn module_code(file: &Path) -> Edited {
    let Ok(source) = SourceFile::read(file.to_owned(), String::new()) else {
        return Edited::default();
    };
    paste::gather(&source, Role::Root).unwrap_or_default()
}

impl Compiler<'_> {
    pub(super) fn whole_toolbox(&self, mode: Mode, site: &'static Site) -> Result<Artifact, Error> {
        let built = self.libraries.toolbox[site.index()][mode as usize].get_or_init(|| {
            let name = format!("toolbox-{}", site.name);
            let (folder, _lock) = self.lock_library_folder(&name, mode)?;
            self.compile_toolbox(&self.workspace.toolbox_source(), &folder, mode, site)
        });
        built.clone()
    }

    /// Builds the part of the toolbox that code with these qualifiers needs.
    pub(super) fn toolbox_for(
        &self,
        names: &BTreeSet<String>,
        mode: Mode,
        site: &'static Site,
    ) -> Result<Artifact, Error> {
        let selection = self.select_toolbox(names).ok().filter(|found| !found.left_out.is_empty());
        // The copy lacks what the toolbox includes from outside its `src/`.
        match selection.map(|selection| self.toolbox_part(&selection, mode, site)) {
            Some(Ok(part)) => Ok(part),
            _ => self.whole_toolbox(mode, site),
        }
    }

    /// Whether the part of the toolbox that code with these qualifiers needs declares a static.
    pub(super) fn toolbox_has_static(&self, names: &BTreeSet<String>) -> bool {
        let code = self.select_toolbox(names).and_then(|selection| selection.gather());
        code.is_ok_and(|code| has_word(&code, "static"))
    }

    /// Whether the toolbox would compile with `files`, which are names in its `src/` and texts.
    pub fn toolbox_compiles_with(&self, files: &[(&str, &str)]) -> Result<bool, Error> {
        let (folder, _lock) = self.lock_library_folder("toolbox-trial", Mode::Analysed)?;
        let copy = folder.join("src");
        self.copy_toolbox(&copy, &[])?;
        for (file, text) in files {
            disk::write(&copy.join(file), text)?;
        }
        match self.compile_toolbox(&copy, &folder, Mode::Analysed, &OTHER) {
            Ok(_) => Ok(true),
            Err(Error::Compile(_)) => Ok(false),
            Err(error) => Err(error),
        }
    }

    fn select_toolbox(&self, names: &BTreeSet<String>) -> Result<ToolboxSelection, Error> {
        ToolboxSelection::named_by(self.workspace.toolbox_root()?, names.clone())
    }

    fn toolbox_part(
        &self,
        ToolboxSelection { root, left_out, .. }: &ToolboxSelection,
        mode: Mode,
        site: &'static Site,
    ) -> Result<Artifact, Error> {
        let skipped: Vec<_> = left_out.iter().map(|found| found.module.file).collect();
        let name = format!("toolbox-{}-{}", cache::name(&skipped), site.name);
        let (folder, _lock) = self.lock_library_folder(&name, mode)?;
        let copy = folder.join("src");
        self.copy_toolbox(&copy, &skipped)?;

        // Spaces take the place of a declaration, so that the other code keeps its lines and columns.
        let mut root = root.source.clone();
        for declaration in left_out.iter().map(|found| found.declaration.clone()) {
            let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
            let spaces: String = root[declaration.clone()].bytes().map(blank).collect();
            root.replace_range(declaration, &spaces);
        }
        disk::write(&copy.join(ROOT_FILE), &root)?;
        self.compile_toolbox(&copy, &folder, mode, site)
    }

    fn copy_toolbox(&self, copy: &Path, skipped: &[&str]) -> Result<(), Error> {
        let original = self.workspace.toolbox_source();
        cache::empty(copy)?;
        copy_folder(&original, copy, skipped).map_err(Error::io("copy", &original))
    }

    /// `source` is the toolbox's `src/` or a copy of it. Messages and panics name the original.
    fn compile_toolbox(
        &self,
        source: &Path,
        folder: &Path,
        mode: Mode,
        site: &'static Site,
    ) -> Result<Artifact, Error> {
        let toolbox = self.workspace.toolbox();
        let mut flags = self.site_crates(site, &toolbox.crates_of_any_site(site))?.all();
        let original = self.workspace.toolbox_source();
        if source != original {
            flags.push(self.flag("--remap-path-prefix=", source) + &self.flag("=", &original));
        }
        let edition = self.workspace.edition(&toolbox)?;
        let root = source.join(ROOT_FILE);
        self.compile(&library("toolbox", &root, edition, site, mode, flags), folder)
    }
}

/// Copies everything but the files of `from` itself that are named in `skipped`. The copies can be
/// written even if the originals are read-only.
fn copy_folder(from: &Path, to: &Path, skipped: &[&str]) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let path = from.join(&name);
        if skipped.iter().any(|&file| name == file) {
            continue;
        }
        if path.is_dir() {
            copy_folder(&path, &to.join(name), &[])?;
        } else if path.is_file() {
            fs::write(to.join(name), fs::read(path)?)?;
        }
    }
    Ok(())
}

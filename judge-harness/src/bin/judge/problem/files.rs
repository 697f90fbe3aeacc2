//! Finds the files of a problem, and reads what its manifest says about the site.

use crate::site::crates::SiteCrate;
use crate::site::{self, Site};
use judge_harness::notation::{Data, Reader};
use judge_harness::settings::Settings;
use judge_harness::{text, toml};
use std::path::{Path, PathBuf};

/// The name of the file that holds a problem's constraints.
pub const CONSTRAINTS_FILE: &str = "constraints.txt";
pub const INPUTS_FILE: &str = "src/inputs.rs";
pub const ADAPTER_FILE: &str = "src/adapter.rs";
/// The manifest's table that says which contest problem a crate is for.
pub const CONTEST_TABLE: &str = "[package.metadata.contest]";

/// A crate in `problems/`, and the folder of its cases in `testdata/`.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder, both in `problems/` and in `testdata/`.
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
}

impl Problem {
    /// Returns the paths for a problem of this name, which need not exist.
    pub fn at(root: &Path, name: String) -> Self {
        let folder = root.join("problems").join(&name);
        let testdata = root.join("testdata").join(&name);
        Self { name, folder, testdata }
    }

    /// Returns `None` if the folder is hidden or has no `src/main.rs`, as the toolbox has none.
    pub fn open(root: &Path, name: String) -> Option<Self> {
        let problem = Self::at(root, name);
        if problem.name.starts_with('.') || !problem.main().is_file() {
            return None;
        }
        Some(problem)
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    pub fn main(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub fn inputs(&self) -> Option<PathBuf> {
        self.optional(INPUTS_FILE)
    }

    pub fn constraints(&self) -> Option<PathBuf> {
        self.optional(CONSTRAINTS_FILE)
    }

    /// The layout of a stdin program's input.
    pub fn format(&self) -> Option<PathBuf> {
        self.optional("format.txt")
    }

    /// Where the reference may be, in each language. The first file that exists counts.
    pub fn reference_paths(&self) -> [PathBuf; 3] {
        ["rs", "py", "cpp"].map(|extension| self.folder.join(format!("src/reference.{extension}")))
    }

    /// The reference in any language.
    pub fn any_reference(&self) -> Option<PathBuf> {
        self.reference_paths().into_iter().find(|path| path.is_file())
    }

    /// The reference in Rust, which is a module of the crate.
    pub fn reference(&self) -> Option<PathBuf> {
        self.optional("src/reference.rs")
    }

    pub fn checker(&self) -> Option<PathBuf> {
        self.optional("src/checker.rs")
    }

    pub fn interactor(&self) -> Option<PathBuf> {
        self.optional("src/interactor.rs")
    }

    /// Whether the manifest has the note that `listen` wrote before there were interactors.
    pub fn has_old_interactive_note(&self) -> bool {
        self.contest_field("unjudged").is_some_and(|note| note.starts_with("it is interactive"))
    }

    pub fn adapter(&self) -> PathBuf {
        self.folder.join(ADAPTER_FILE)
    }

    /// Returns those of the site's crates that the manifest names.
    pub fn crates(&self) -> Vec<SiteCrate> {
        let manifest = text::read(&self.manifest()).unwrap_or_default();
        site::crates::named_in(self.site(), &manifest)
    }

    /// Returns the crates of any site that the manifest names. The toolbox serves all sites, so it
    /// may use more than `site` has.
    pub fn crates_of_any_site(&self, site: &Site) -> Vec<SiteCrate> {
        let manifest = text::read(&self.manifest()).unwrap_or_default();
        site::crates::of_any_site_named_in(site, &manifest)
    }

    /// Returns the site whose rules hold for this problem. Without a `site` setting, it is LeetCode.
    pub fn site(&self) -> &'static Site {
        self.site_setting().unwrap_or(&site::LEETCODE)
    }

    /// It is `None` too if the settings have an error, which loading the problem reports.
    pub fn site_setting(&self) -> Option<&'static Site> {
        Settings::read(&self.manifest()).ok()?.site
    }

    /// Returns a string from the manifest's [`CONTEST_TABLE`]. Each line is parsed alone, so that
    /// this works even while another line of the manifest is being edited.
    pub fn contest_field(&self, key: &str) -> Option<String> {
        let manifest = text::read(&self.manifest()).ok()?;
        let (_, table) = manifest.split_once(CONTEST_TABLE)?;
        let lines = table.lines().take_while(|line| !line.starts_with('['));
        let mut entries = lines.filter_map(|line| toml::entries(line).ok()).flatten();
        let entry = entries.find(|entry| entry.path == [key])?;
        String::read(&mut Reader::new(&entry.value)).ok()
    }

    /// The URLs of its page: a contest's from the manifest, and any in the head of its `README.md`.
    pub fn saved_urls(&self) -> Vec<String> {
        const HEAD_LINES: usize = 3;
        let readme = text::read(&self.folder.join("README.md")).unwrap_or_default();
        let head = readme.lines().take(HEAD_LINES).map(|line| line.trim_start_matches("# "));
        let urls = head.filter(|line| line.starts_with("http")).map(str::to_owned);
        urls.chain(self.contest_field("url")).collect()
    }

    /// Returns the path of a file of the crate, or `None` if the file does not exist.
    fn optional(&self, file: &str) -> Option<PathBuf> {
        let path = self.folder.join(file);
        path.is_file().then_some(path)
    }
}

//! Remembers the files of one problem as they were last seen.

use super::snapshot::Snapshot;
use crate::os::{FolderId, Notifier};
use crate::problem::Problem;
use judge_harness::programs::Programs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// A set of a problem's files that can be polled by itself.
#[derive(Clone, Copy)]
pub enum FileSet {
    /// Only `src/main.rs` and the listing of the cases, which are cheap to poll.
    Main,
    Crate,
    Cases,
}

pub struct WatchedProblem {
    pub problem: Problem,
    /// When the problem was last saved, as the time since 1970.
    pub last_save: Duration,
    /// The ids by which notifications name the problem's folders.
    pub folder_ids: Vec<FolderId>,
    /// The checker and the interactor that the settings name. They may be outside the crate.
    programs: Vec<PathBuf>,
    main: Snapshot,
    whole_crate: Snapshot,
    cases: Snapshot,
}

impl WatchedProblem {
    /// Starts as if the problem had no files, so that the first refresh finds a save.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            last_save: Duration::ZERO,
            folder_ids: Vec::new(),
            programs: Vec::new(),
            main: Snapshot::default(),
            whole_crate: Snapshot::default(),
            cases: Snapshot::default(),
        }
    }

    /// Returns whether these files have changed since the last refresh.
    pub fn has_changed(&self, files: FileSet) -> bool {
        let old = match files {
            FileSet::Main => self.main,
            FileSet::Crate => self.whole_crate,
            FileSet::Cases => self.cases,
        };
        self.snapshot(files) != old
    }

    /// Takes new snapshots of all the files, and returns whether the problem was saved.
    pub fn refresh(&mut self, notifier: Option<&Notifier>) -> bool {
        let Programs { checker, interactor, .. } =
            Programs::read(&self.problem.manifest()).unwrap_or_default();
        self.programs = checker
            .into_iter()
            .chain(interactor)
            .map(|file| self.problem.folder.join(file))
            .collect();

        // A folder may have been created or replaced since the last refresh.
        if let Some(notifier) = notifier {
            let Problem { folder, testdata, .. } = &self.problem;
            let folders = [folder, &folder.join("src"), testdata];
            self.folder_ids = folders.into_iter().filter_map(|path| notifier.watch(path)).collect();
        }

        // A change in `main` alone is not a save. An editor's swap file among the cases causes one.
        self.main = self.snapshot(FileSet::Main);
        let whole_crate = self.snapshot(FileSet::Crate);
        let cases = self.snapshot(FileSet::Cases);
        if whole_crate == self.whole_crate && cases == self.cases {
            return false;
        }
        self.whole_crate = whole_crate;
        self.cases = cases;

        let last_change = whole_crate.merge(cases).last_change;
        self.last_save = if last_change > self.last_save {
            last_change
        } else {
            // A deleted file leaves no timestamp.
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
        };
        true
    }

    fn snapshot(&self, files: FileSet) -> Snapshot {
        let problem = &self.problem;
        match files {
            FileSet::Main => {
                Snapshot::of_file(&problem.main()).merge(Snapshot::of_file(&problem.testdata))
            }
            FileSet::Crate => {
                let programs = self.programs.iter().map(|file| Snapshot::of_program(file));
                programs.fold(Snapshot::of_tree(&problem.folder), Snapshot::merge)
            }
            FileSet::Cases => Snapshot::of_cases(&problem.testdata),
        }
    }
}

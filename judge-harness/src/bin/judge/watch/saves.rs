//! Waits until a file is saved.
//!
//! The files are polled, which works on every system and file system. Where the system also sends
//! notifications, they end the pause between two polls early.

use super::polls::{POLLS, PollTimer};
use super::snapshot::Snapshot;
use super::watched::WatchedProblem;
use crate::os::{FolderId, Notifier};
use crate::problem::{Problem, Workspace};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// An editor may save in several steps. The save is over when nothing has changed for this long.
const QUIET_TIME: Duration = Duration::from_millis(25);
/// The limit on checks for quiet, so that a program that never stops writing cannot block a run.
const MAX_QUIET_CHECKS: usize = 40;

/// What was saved.
pub enum Save {
    /// A file that every problem may depend on: the toolbox, or the file of `--solution`.
    Shared,
    /// A file of the problem with this name.
    Problem(String),
}

pub struct SaveDetector<'a> {
    workspace: &'a Workspace,
    /// The problems, starting with the one that was saved last.
    problems: Vec<WatchedProblem>,
    /// This is present if new problems are to be watched too.
    listing: Option<ProblemListing>,
    solution: Option<&'a Path>,
    shared: Snapshot,
    notifier: Option<Notifier>,
    /// The timer of each of [`POLLS`].
    timers: [PollTimer; POLLS.len()],
}

/// The folder `problems/`, as it was last seen.
struct ProblemListing {
    folder: PathBuf,
    snapshot: Snapshot,
}

/// The files that may have been saved.
struct PossibleSaves {
    shared: bool,
    /// Indices into [`SaveDetector::problems`].
    problems: Vec<usize>,
}

impl<'a> SaveDetector<'a> {
    /// Watches the `named` problems, or all problems if none is named. The problem `first` counts
    /// as the one that was saved last.
    pub fn new(
        workspace: &'a Workspace,
        named: &[String],
        solution: Option<&'a Path>,
        first: Option<&str>,
    ) -> Self {
        let watch = |name: &String| WatchedProblem::new(Problem::at(&workspace.root, name.clone()));
        let listing = ProblemListing {
            folder: workspace.root.join("problems"),
            snapshot: Snapshot::default(),
        };
        let mut detector = Self {
            workspace,
            problems: named.iter().map(watch).collect(),
            listing: named.is_empty().then_some(listing),
            solution,
            shared: Snapshot::default(),
            notifier: Notifier::open(),
            timers: [PollTimer::due_now(); POLLS.len()],
        };
        detector.shared = detector.snapshot_shared();
        detector.add_new_problems();
        for watched in &mut detector.problems {
            watched.refresh(detector.notifier.as_ref());
            // A folder without a solution must not be the one that is followed at the start.
            if !watched.problem.main().is_file() {
                watched.last_save = Duration::ZERO;
            }
        }
        if let Some(first) = first {
            detector.treat_as_saved_last(first);
        }
        detector.sort_problems();
        detector
    }

    /// Returns the name of the problem that was saved last.
    pub fn saved_last(&self) -> Option<String> {
        self.problems.first().map(|watched| watched.problem.name.clone())
    }

    /// Waits until something is saved, and returns what it was.
    pub fn wait(&mut self) -> Vec<Save> {
        loop {
            let notified = self.sleep_until_next_poll();
            let mut possible = PossibleSaves { shared: false, problems: notified };
            self.run_due_polls(&mut possible);
            if possible.shared || !possible.problems.is_empty() {
                let saves = self.wait_until_quiet(&possible.problems);
                if !saves.is_empty() {
                    return saves;
                }
            }
        }
    }

    /// Sleeps until a poll is due or a notification comes. Returns the indices of the problems that
    /// the notifications are about.
    fn sleep_until_next_poll(&self) -> Vec<usize> {
        let next_due = self.timers.iter().map(|timer| timer.due).min().unwrap_or_else(Instant::now);
        let pause = next_due.saturating_duration_since(Instant::now());
        let Some(notifier) = &self.notifier else {
            thread::sleep(pause);
            return Vec::new();
        };
        let changed: BTreeSet<FolderId> = notifier.wait(pause).into_iter().collect();
        if changed.is_empty() {
            return Vec::new();
        }
        let is_notified =
            |&index: &usize| self.problems[index].folder_ids.iter().any(|id| changed.contains(id));
        (0..self.problems.len()).filter(is_notified).collect()
    }

    /// Runs the polls that are due, and adds the changes that they find to `possible`.
    fn run_due_polls(&mut self, possible: &mut PossibleSaves) {
        for (poll_index, poll) in POLLS.iter().enumerate() {
            let start = Instant::now();
            if !self.timers[poll_index].is_due(start) {
                continue;
            }
            if poll.checks_workspace {
                possible.shared = self.snapshot_shared() != self.shared;
                let old_count = self.problems.len();
                self.add_new_problems();
                possible.problems.extend(old_count..self.problems.len());
            }
            for (index, watched) in self.problems.iter().enumerate().take(poll.problem_count) {
                if poll.file_sets.iter().any(|&files| watched.has_changed(files)) {
                    possible.problems.push(index);
                }
            }
            self.timers[poll_index].reschedule(poll, start, self.notifier.is_some());
        }
    }

    /// Waits until the shared files and these problems stop changing, and returns what was saved.
    fn wait_until_quiet(&mut self, problems: &[usize]) -> Vec<Save> {
        let mut saves = self.refresh(problems);
        for _ in 1..MAX_QUIET_CHECKS {
            thread::sleep(QUIET_TIME);
            let further_saves = self.refresh(problems);
            if further_saves.is_empty() {
                break;
            }
            saves.extend(further_saves);
        }
        self.sort_problems();
        saves
    }

    /// Takes new snapshots of the shared files and of these problems, and returns what was saved.
    fn refresh(&mut self, problems: &[usize]) -> Vec<Save> {
        let mut saves = Vec::new();
        let shared = self.snapshot_shared();
        if shared != self.shared {
            self.shared = shared;
            saves.push(Save::Shared);
        }
        for &index in problems {
            let watched = &mut self.problems[index];
            if watched.refresh(self.notifier.as_ref()) {
                saves.push(Save::Problem(watched.problem.name.clone()));
            }
        }
        saves
    }

    fn snapshot_shared(&self) -> Snapshot {
        let toolbox = Snapshot::of_tree(&self.workspace.toolbox().folder);
        match self.solution {
            Some(file) => toolbox.merge(Snapshot::of_file(file)),
            None => toolbox,
        }
    }

    /// Appends the folders of `problems/` that are not watched yet.
    fn add_new_problems(&mut self) {
        let Some(listing) = &mut self.listing else { return };
        let snapshot = Snapshot::of_file(&listing.folder);
        if snapshot == listing.snapshot {
            return;
        }
        listing.snapshot = snapshot;
        let Ok(entries) = fs::read_dir(&listing.folder) else { return };
        let mut names: BTreeSet<String> =
            entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.remove(&self.workspace.toolbox().name);
        for watched in &self.problems {
            names.remove(&watched.problem.name);
        }
        for name in names.into_iter().filter(|name| !name.starts_with('.')) {
            self.problems.push(WatchedProblem::new(Problem::at(&self.workspace.root, name)));
        }
    }

    fn treat_as_saved_last(&mut self, name: &str) {
        let latest =
            self.problems.iter().map(|watched| watched.last_save).max().unwrap_or_default();
        for watched in &mut self.problems {
            if watched.problem.name == name {
                watched.last_save = latest + Duration::from_nanos(1);
            }
        }
    }

    fn sort_problems(&mut self) {
        self.problems.sort_by_key(|watched| Reverse(watched.last_save));
    }
}

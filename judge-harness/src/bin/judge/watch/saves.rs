//! Waits for a save. It looks at the files again and again, which works on every system and every
//! kind of disk. What is likely to be saved is looked at often, and the rest as seldom as it takes
//! to stay within a share of a core. The system's notices, where there are any, cut the wait short.

use super::files::Files;
use super::seen::{Part, Seen};
use crate::os::Notices;
use crate::problem::{Problem, Workspace};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

const SHORTEST_PAUSE: Duration = Duration::from_millis(80);
/// An editor may save in several steps. They are over once nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(25);
/// So many of the problems that were saved last count as recent.
const RECENT: usize = 2;

/// Whether each round is for the recent problems only, what it looks at, and for how many times
/// its own duration it then pauses. Together they take 0.7% of a core, or half that with notices.
const ROUNDS: [(bool, &[Part], u32); 4] = [
    (true, &[Part::Crate], 450),
    (true, &[Part::Cases], 1200),
    (false, &[Part::Main], 450),
    (false, &[Part::Crate, Part::Cases], 600),
];

pub enum Save {
    /// The toolbox, or the file of `--solution`.
    Shared,
    Of(String),
}

pub struct Saves<'a> {
    workspace: &'a Workspace,
    /// The one that was saved last is first.
    problems: Vec<Seen>,
    /// `problems/`, where problems to come are watched too.
    listing: Option<(PathBuf, Files)>,
    solution: Option<&'a Path>,
    shared: Files,
    notices: Option<Notices>,
    /// When each round is due, and how long it took.
    rounds: [(Instant, Duration); 4],
}

impl<'a> Saves<'a> {
    /// `first` counts as saved just now.
    pub fn new(
        workspace: &'a Workspace,
        named: &[String],
        solution: Option<&'a Path>,
        first: Option<&str>,
    ) -> Self {
        let seen = |name: &String| Seen::new(Problem::at(&workspace.root, name.clone()));
        let mut saves = Self {
            workspace,
            problems: named.iter().map(seen).collect(),
            listing: named.is_empty().then(|| (workspace.root.join("problems"), Files::default())),
            solution,
            shared: Files::default(),
            notices: Notices::open(),
            rounds: [(Instant::now(), SHORTEST_PAUSE); 4],
        };
        saves.shared = saves.look_at_shared();
        saves.add_new_problems();
        for seen in &mut saves.problems {
            seen.renew(saves.notices.as_ref());
            if !seen.problem.main().is_file() {
                seen.saved = Duration::ZERO;
            }
        }
        let last = saves.problems.iter().map(|seen| seen.saved).max().unwrap_or_default();
        for seen in saves.problems.iter_mut().filter(|it| Some(&*it.problem.name) == first) {
            seen.saved = last + Duration::from_nanos(1);
        }
        saves.problems.sort_by_key(|seen| Reverse(seen.saved));
        saves
    }

    /// The problem that was saved last.
    pub fn followed(&self) -> Option<String> {
        self.problems.first().map(|seen| seen.problem.name.clone())
    }

    /// Waits until something was saved.
    pub fn wait(&mut self) -> Vec<Save> {
        loop {
            let next = self.rounds.iter().map(|round| round.0).min().unwrap_or_else(Instant::now);
            let mut changed = self.pause(next.saturating_duration_since(Instant::now()));
            let (mut shared_changed, laziness) = (false, 1 + u32::from(self.notices.is_some()));
            for (number, (is_recent, parts, pause)) in ROUNDS.into_iter().enumerate() {
                let (start, (due, cost)) = (Instant::now(), self.rounds[number]);
                // Rounds that are nearly due share one waking.
                if due > start + SHORTEST_PAUSE / 8 {
                    continue;
                } else if number == 0 {
                    shared_changed = self.look_at_shared() != self.shared;
                    changed.extend(self.add_new_problems());
                }
                let differs = |seen: &Seen| parts.iter().any(|&part| seen.differs(part));
                let count = self.problems.len().min(if is_recent { RECENT } else { usize::MAX });
                changed.extend((0..count).filter(|&at| differs(&self.problems[at])));
                // One round that was held up says little about the next.
                let cost = start.elapsed().min(cost * 3 / 2);
                self.rounds[number] = (start + SHORTEST_PAUSE.max(cost * pause * laziness), cost);
            }
            if (shared_changed || !changed.is_empty())
                && let saves = self.settle(&changed)
                && !saves.is_empty()
            {
                return saves;
            }
        }
    }

    /// Ends early with the places of the problems that the system gives notice of.
    fn pause(&self, time: Duration) -> Vec<usize> {
        let Some(notices) = &self.notices else {
            thread::sleep(time);
            return Vec::new();
        };
        let tags = BTreeSet::from_iter(notices.wait(time));
        let is_meant = |at: &usize| self.problems[*at].tags.iter().any(|tag| tags.contains(tag));
        (0..if tags.is_empty() { 0 } else { self.problems.len() }).filter(is_meant).collect()
    }

    /// Waits until the problems at these places and the shared files are quiet.
    fn settle(&mut self, changed: &[usize]) -> Vec<Save> {
        let mut saves = Vec::new();
        // A program that never stops writing must not keep the verdict away.
        for turn in 0..40 {
            let (before, shared) = (saves.len(), self.look_at_shared());
            if std::mem::replace(&mut self.shared, shared) != shared {
                saves.push(Save::Shared);
            }
            for &at in changed {
                let seen = &mut self.problems[at];
                saves.extend(
                    seen.renew(self.notices.as_ref()).then(|| Save::Of(seen.problem.name.clone())),
                );
            }
            if turn > 0 && saves.len() == before {
                break;
            }
            thread::sleep(QUIET);
        }
        self.problems.sort_by_key(|seen| Reverse(seen.saved));
        saves
    }

    fn look_at_shared(&self) -> Files {
        let toolbox = Files::below(&self.workspace.toolbox().folder);
        self.solution.map_or(toolbox, |file| toolbox.and(Files::at(file)))
    }

    /// Adds each new folder of `problems/` as if it were empty, and gives their places.
    fn add_new_problems(&mut self) -> Range<usize> {
        let known = self.problems.len();
        if let Some((folder, old)) = &mut self.listing
            && let new = Files::at(folder)
            && std::mem::replace(old, new) != new
        {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut names = BTreeSet::from_iter(
                entries.filter_map(|entry| entry.file_name().into_string().ok()),
            );
            for name in self.problems.iter().map(|seen| &seen.problem.name) {
                names.remove(name);
            }
            names.retain(|name| !name.starts_with('.') && *name != self.workspace.toolbox().name);
            let seen = |name| Seen::new(Problem::at(&self.workspace.root, name));
            self.problems.extend(names.into_iter().map(seen));
        }
        known..self.problems.len()
    }
}

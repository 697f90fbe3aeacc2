//! Waits for a save. It looks at the files again and again, which works on every system and every
//! kind of disk. What is likely to be saved is looked at often, and the rest as seldom as it takes
//! to stay within a share of a core.

use super::files::Files;
use crate::problem::Problem;
use crate::workspace::Workspace;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

const SHORTEST_PAUSE: Duration = Duration::from_millis(80);
/// An editor may save in several steps. They are over once nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(25);
/// So many of the problems that were saved last count as recent.
const RECENT: usize = 2;

#[derive(Clone, Copy)]
enum Part {
    /// `src/main.rs`, and the list of the cases.
    Main,
    Crate,
    Cases,
}

/// Whether each round is for the recent problems only, what it looks at, and for how many times
/// its own duration it then pauses. Together they take at most 0.7% of a core.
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

/// A problem, with its files as they were last seen.
struct Seen {
    problem: Problem,
    parts: [Files; 3],
    /// Since 1970.
    saved: Duration,
}

impl Seen {
    fn new(problem: Problem) -> Self {
        let parts = [Part::Main, Part::Crate, Part::Cases].map(|part| look(&problem, part));
        Self { problem, parts, saved: parts[1].and(parts[2]).changed }
    }

    /// Looks at all of it, and says whether it was saved.
    fn renew(&mut self) -> bool {
        let new = Self::new(self.problem.clone());
        let is_saved = new.parts[1..] != self.parts[1..];
        // What was deleted leaves no time behind.
        let saved = if new.saved > self.saved { new.saved } else { now() };
        *self = Self { saved: if is_saved { saved } else { self.saved }, ..new };
        is_saved
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn look(problem: &Problem, part: Part) -> Files {
    match part {
        Part::Main => Files::at(&problem.main()).and(Files::at(&problem.testdata)),
        Part::Crate => Files::below(&problem.folder),
        Part::Cases => Files::below(&problem.testdata),
    }
}

pub struct Saves<'a> {
    workspace: &'a Workspace,
    /// The one that was saved last is first.
    problems: Vec<Seen>,
    /// `problems/`, where problems to come are watched too.
    listing: Option<(PathBuf, Files)>,
    solution: Option<&'a Path>,
    shared: Files,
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
            rounds: [(Instant::now(), SHORTEST_PAUSE); 4],
        };
        saves.shared = saves.look_at_shared();
        saves.add_new_problems();
        for seen in &mut saves.problems {
            *seen = Seen::new(seen.problem.clone());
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
        let mut problems = self.problems.iter().map(|seen| &seen.problem);
        problems.find(|problem| problem.main().is_file()).map(|problem| problem.name.clone())
    }

    /// Waits until something was saved.
    pub fn wait(&mut self) -> Vec<Save> {
        loop {
            let next = self.rounds.iter().map(|round| round.0).min().unwrap_or_else(Instant::now);
            thread::sleep(next.saturating_duration_since(Instant::now()));
            let (mut changed, mut shared_changed) = (Vec::new(), false);
            for (number, (is_recent, parts, pause)) in ROUNDS.into_iter().enumerate() {
                let (start, (due, cost)) = (Instant::now(), self.rounds[number]);
                // Rounds that are nearly due share one waking.
                if due > start + SHORTEST_PAUSE / 8 {
                    continue;
                } else if number == 0 {
                    shared_changed = self.look_at_shared() != self.shared;
                    changed.extend(self.add_new_problems());
                }
                let differs = |seen: &Seen| {
                    parts.iter().any(|&part| look(&seen.problem, part) != seen.parts[part as usize])
                };
                let count = self.problems.len().min(if is_recent { RECENT } else { usize::MAX });
                changed.extend((0..count).filter(|&at| differs(&self.problems[at])));
                // One round that was held up says little about the next.
                let cost = start.elapsed().min(cost * 3 / 2);
                self.rounds[number] = (start + SHORTEST_PAUSE.max(cost * pause), cost);
            }
            if (shared_changed || !changed.is_empty())
                && let saves = self.settle(&changed)
                && !saves.is_empty()
            {
                return saves;
            }
        }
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
                saves.extend(seen.renew().then(|| Save::Of(seen.problem.name.clone())));
            }
            if turn > 0 && saves.len() == before {
                break;
            }
            thread::sleep(QUIET);
        }
        let is_there = |name: &String| Problem::open(&self.workspace.root, name.clone()).is_some();
        saves.retain(|save| !matches!(save, Save::Of(name) if !is_there(name)));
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
            names.remove(&self.workspace.toolbox().name);
            self.problems.extend(names.into_iter().map(|name| Seen {
                problem: Problem::at(&self.workspace.root, name),
                parts: Default::default(),
                saved: Duration::ZERO,
            }));
        }
        known..self.problems.len()
    }
}

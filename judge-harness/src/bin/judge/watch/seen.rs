//! A problem's files as they were last seen.

use super::files::Files;
use crate::os::{Notices, Tag};
use crate::problem::Problem;
use std::time::{Duration, SystemTime};

#[derive(Clone, Copy)]
pub enum Part {
    /// `src/main.rs`, and the list of the cases.
    Main,
    Crate,
    Cases,
}

pub struct Seen {
    pub problem: Problem,
    /// When it was last saved, since 1970.
    pub saved: Duration,
    /// Those of its folders in the system's notices.
    pub tags: Vec<Tag>,
    parts: [Files; 3],
}

impl Seen {
    /// As if it had no files yet.
    pub fn new(problem: Problem) -> Self {
        Self { problem, saved: Duration::ZERO, tags: Vec::new(), parts: Default::default() }
    }

    pub fn differs(&self, part: Part) -> bool {
        self.look(part) != self.parts[part as usize]
    }

    /// Looks at all of it, and says whether it was saved.
    pub fn renew(&mut self, notices: Option<&Notices>) -> bool {
        let Problem { folder, testdata, .. } = &self.problem;
        let folders = [folder, &folder.join("src"), testdata];
        self.tags = folders.into_iter().filter_map(|it| notices?.ask_for(it)).collect();

        let parts = [Part::Main, Part::Crate, Part::Cases].map(|part| self.look(part));
        let is_saved = std::mem::replace(&mut self.parts, parts)[1..] != parts[1..];
        let changed = parts[1].and(parts[2]).changed;
        if is_saved {
            // What was deleted leaves no time behind.
            let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            self.saved = if changed > self.saved { changed } else { now() };
        }
        is_saved
    }

    fn look(&self, part: Part) -> Files {
        match part {
            Part::Main => Files::at(&self.problem.main()).and(Files::at(&self.problem.testdata)),
            Part::Crate => Files::below(&self.problem.folder),
            Part::Cases => Files::below(&self.problem.testdata),
        }
    }
}

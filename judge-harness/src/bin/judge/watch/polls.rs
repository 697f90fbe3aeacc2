//! Decides which files are polled, and how often.
//!
//! Files that are likely to be saved are polled often. Each poll pauses for a multiple of the time
//! that it took, so the share of a core stays the same however many problems there are.

use super::watched::FileSet;
use std::time::{Duration, Instant};

const SHORTEST_PAUSE: Duration = Duration::from_millis(80);
/// How many of the problems that were saved last count as recent.
const RECENT: usize = 2;
const ALL: usize = usize::MAX;

/// One kind of check for changes, which is repeated at its own pace.
pub struct Poll {
    /// How many problems are checked, starting with the one that was saved last.
    pub problem_count: usize,
    pub file_sets: &'static [FileSet],
    /// Whether the shared files and the listing of `problems/` are checked too.
    pub checks_workspace: bool,
    /// The pause after a poll is this many times as long as the poll.
    pause_factor: u32,
}

/// Together these polls take 0.7% of a core, or half of that if there are notifications.
pub const POLLS: [Poll; 4] = [
    Poll {
        problem_count: RECENT,
        file_sets: &[FileSet::Crate],
        checks_workspace: true,
        pause_factor: 450,
    },
    Poll {
        problem_count: RECENT,
        file_sets: &[FileSet::Cases],
        checks_workspace: false,
        pause_factor: 1200,
    },
    Poll {
        problem_count: ALL,
        file_sets: &[FileSet::Main],
        checks_workspace: false,
        pause_factor: 450,
    },
    Poll {
        problem_count: ALL,
        file_sets: &[FileSet::Crate, FileSet::Cases],
        checks_workspace: false,
        pause_factor: 600,
    },
];

/// The schedule of one poll.
#[derive(Clone, Copy)]
pub struct PollTimer {
    pub due: Instant,
    /// An estimate of how long the poll takes.
    cost: Duration,
}

impl PollTimer {
    pub fn due_now() -> Self {
        Self { due: Instant::now(), cost: SHORTEST_PAUSE }
    }

    /// A poll that is nearly due counts as due, so that several polls share one wake-up.
    pub fn is_due(&self, now: Instant) -> bool {
        self.due <= now + SHORTEST_PAUSE / 8
    }

    /// Sets the next time for a poll that began at `start` and has just ended.
    pub fn reschedule(&mut self, poll: &Poll, start: Instant, has_notifications: bool) {
        // The estimate grows slowly, because one poll may have been delayed by a busy machine.
        self.cost = start.elapsed().min(self.cost * 3 / 2);
        let mut pause = self.cost * poll.pause_factor;
        if has_notifications {
            pause *= 2;
        }
        self.due = start + pause.max(SHORTEST_PAUSE);
    }
}

//! Shows the progress of long work. Work that ends quickly shows nothing.

use super::terminal;
use crate::base::parallel;
use judge_harness::lock::locked;
use std::collections::BTreeMap;
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

/// How often the progress line of a terminal is redrawn.
const TICK: Duration = Duration::from_millis(250);
/// If stderr is not a terminal, counted work prints a line after this long without any output.
const SILENCE: Duration = Duration::from_secs(5);

/// A task that is shown until this value is dropped. Of several tasks, the oldest is shown.
pub struct Progress {
    key: usize,
}

struct ProgressTask {
    /// What is being done or, for counted work, the plural name of the items.
    label: String,
    count: Option<ItemCount>,
    start: Instant,
}

struct ItemCount {
    done: usize,
    total: usize,
}

/// The running tasks. A newer task has a greater key.
static TASKS: Mutex<BTreeMap<usize, ProgressTask>> = Mutex::new(BTreeMap::new());

impl Progress {
    pub fn begin(label: &str) -> Self {
        Self::new(label, None)
    }

    /// Begins a task that counts `total` items, which `plural` names. Returns `None` if there are
    /// too few items to count.
    pub fn counting(total: usize, plural: &str) -> Option<Self> {
        if total <= 1 {
            return None;
        }
        Some(Self::new(plural, Some(ItemCount { done: 0, total })))
    }

    fn new(label: &str, count: Option<ItemCount>) -> Self {
        static TICKER: Once = Once::new();
        TICKER.call_once(|| {
            thread::spawn(show_forever);
        });
        let mut tasks = locked(&TASKS);
        let key = tasks.last_key_value().map_or(0, |(last, _)| last + 1);
        tasks.insert(key, ProgressTask { label: label.to_owned(), count, start: Instant::now() });
        Self { key }
    }

    /// Replaces the task's label.
    pub fn say(&self, label: &str) {
        if let Some(task) = locked(&TASKS).get_mut(&self.key) {
            task.label = label.to_owned();
        }
    }

    /// Counts one more item as done.
    pub fn step(&self) {
        if let Some(task) = locked(&TASKS).get_mut(&self.key)
            && let Some(count) = &mut task.count
        {
            count.done += 1;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let mut tasks = locked(&TASKS);
        tasks.remove(&self.key);
        if tasks.is_empty() {
            terminal::set_progress_line("");
        }
    }
}

impl ProgressTask {
    fn show(&self) {
        let age = self.start.elapsed();
        if age < TICK {
            return;
        }
        let label = &self.label;
        let seconds = age.as_secs();
        let line = match self.count {
            Some(ItemCount { done, total }) => {
                format!("{done} of {total} {label} done  ({seconds} s)")
            }
            None => format!("{label}  ({seconds} s)"),
        };
        if terminal::has_progress_line() {
            terminal::set_progress_line(&line);
        } else if self.count.is_some() && age > SILENCE && terminal::time_since_output() > SILENCE {
            super::note(&line);
        }
    }
}

fn show_forever() {
    loop {
        thread::sleep(TICK);
        if let Some(oldest) = locked(&TASKS).values().next() {
            oldest.show();
        }
    }
}

/// Works like [`parallel::in_order`], and shows how many items are done. `plural` names the items.
pub fn counted<'a, T: Sync, R: Send>(
    plural: &str,
    items: &'a [T],
    work: impl Fn(usize, &'a T) -> R + Sync,
    take: impl FnMut(&'a T, R),
) {
    let progress = Progress::counting(items.len(), plural);
    let work_and_count = |index, item| {
        let result = work(index, item);
        if let Some(progress) = &progress {
            progress.step();
        }
        result
    };
    parallel::in_order(items, work_and_count, take);
}

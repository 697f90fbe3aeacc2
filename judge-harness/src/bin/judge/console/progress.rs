//! Shows what a long run is at. A short one shows nothing.

use super::terminal;
use crate::base::parallel;
use judge_harness::lock::locked;
use std::collections::BTreeMap;
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

/// How often a terminal's line is renewed.
const TICK: Duration = Duration::from_millis(250);
/// Any other stream gets a line after so long a silence, and only for work that is counted.
const SILENCE: Duration = Duration::from_secs(5);

/// Work that is under way until this is dropped. Of several, the oldest is shown.
pub struct Progress {
    key: usize,
}

struct State {
    words: String,
    /// How many are done, and of how many.
    count: Option<(usize, usize)>,
    start: Instant,
}

static TASKS: Mutex<BTreeMap<usize, State>> = Mutex::new(BTreeMap::new());

impl Progress {
    pub fn begin(words: &str) -> Self {
        Self::new(words, None)
    }

    /// For `total` things, which `plural` names. A single one is not worth counting.
    pub fn counting(total: usize, plural: &str) -> Option<Self> {
        (total > 1).then(|| Self::new(plural, Some((0, total))))
    }

    fn new(words: &str, count: Option<(usize, usize)>) -> Self {
        static TICKER: Once = Once::new();
        TICKER.call_once(|| drop(thread::spawn(tick)));
        let mut tasks = locked(&TASKS);
        let key = tasks.last_key_value().map_or(0, |(last, _)| last + 1);
        tasks.insert(key, State { words: words.to_owned(), count, start: Instant::now() });
        Self { key }
    }

    pub fn say(&self, words: &str) {
        locked(&TASKS).entry(self.key).and_modify(|state| state.words = words.to_owned());
    }

    pub fn step(&self) {
        locked(&TASKS).entry(self.key).and_modify(|state| {
            state.count = state.count.map(|(done, total)| (done + 1, total));
        });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let mut tasks = locked(&TASKS);
        tasks.remove(&self.key);
        if tasks.is_empty() {
            terminal::pass("");
        }
    }
}

fn tick() {
    loop {
        thread::sleep(TICK);
        let tasks = locked(&TASKS);
        let Some(State { words, count, start }) = tasks.values().next() else { continue };
        let age = start.elapsed();
        let line = match count {
            Some((done, total)) => format!("{done} of {total} {words} done  ({} s)", age.as_secs()),
            None => format!("{words}  ({} s)", age.as_secs()),
        };
        let is_shown = age < TICK || terminal::pass(&line);
        if !is_shown && count.is_some() && age.min(terminal::silence()) > SILENCE {
            super::note(&line);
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

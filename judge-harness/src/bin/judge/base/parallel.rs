//! Runs work on every core, and delivers the results in a stable order.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

thread_local! {
    /// The index of the current thread among the workers of one call of [`in_order`].
    pub static WORKER: Cell<usize> = const { Cell::new(0) };
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` on every item in parallel, with its index. Calls `take` with each result on the
/// current thread, in the order of the items and as early as that order allows.
pub fn in_order<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(usize, &'a T) -> R + Sync,
    mut take: impl FnMut(&'a T, R),
) {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        // Each worker owns one sender, so `results` ends when the last worker does.
        let senders = vec![sender; cores().min(items.len())];
        for (worker, sender) in senders.into_iter().enumerate() {
            let next = &next;
            let work = &work;
            scope.spawn(move || {
                WORKER.set(worker);
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    let _ = sender.send((index, work(index, item)));
                }
            });
        }
        let mut waiting = BTreeMap::new();
        let mut taken = 0;
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&taken) {
                take(&items[taken], result);
                taken += 1;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    #[test]
    fn keeps_the_order_when_the_first_is_slowest() {
        let mut results = Vec::new();
        let sleep = |index, &millis: &u64| {
            thread::sleep(Duration::from_millis(millis));
            index
        };
        super::in_order(&[30, 0, 0, 0], sleep, |_, index| results.push(index));
        super::in_order(&[], sleep, |_, index| results.push(index));
        assert_eq!(results, [0, 1, 2, 3]);
    }
}

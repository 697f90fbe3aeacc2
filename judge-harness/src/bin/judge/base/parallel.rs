//! Work on every core, with results in a stable order.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

thread_local! {
    /// Which of the threads of one [`in_order`] this is.
    pub static WORKER: Cell<usize> = const { Cell::new(0) };
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on every item, and hands each result to `take` once those before it are taken.
pub fn in_order<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(usize, &'a T) -> R + Sync,
    mut take: impl FnMut(&'a T, R),
) {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for (worker, sender) in vec![sender; cores().min(items.len())].into_iter().enumerate() {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                WORKER.set(worker);
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    let _ = sender.send((index, work(index, item)));
                }
            });
        }
        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&taken) {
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
        let sleep = |index, &millis: &u64| (thread::sleep(Duration::from_millis(millis)), index).1;
        super::in_order(&[30, 0, 0, 0], sleep, |_, index| results.push(index));
        super::in_order(&[], sleep, |_, index| results.push(index));
        assert_eq!(results, [0, 1, 2, 3]);
    }
}

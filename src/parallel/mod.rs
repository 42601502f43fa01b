//! Slow work, spread over the processor's cores.

mod search;
mod solve;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use search::{Progress, SharedSearch};
pub use solve::SolvedFile;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZeroUsize::get)
}

/// Does `work` on each of `items`, on all cores. The results are in the items' order.
pub fn spread<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let take_turns = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(item) = items.get(index) else { break };
        results[index].get_or_init(|| work(item));
    };
    std::thread::scope(|scope| {
        for _ in 0..cores().min(items.len()) {
            scope.spawn(take_turns);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

//! Choices that a seed repeats.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

pub struct Random(Pcg64);

impl Random {
    /// Each solution has its own stream, so that the order of the threads changes nothing.
    pub fn new(seed: u64, solution: usize) -> Self {
        Self(Pcg64::new(seed.into(), solution as u128))
    }

    /// Removes one of `items`, if any are left.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.0.next_u64().checked_rem(items.len() as u64)?;
        Some(items.swap_remove(index as usize))
    }
}

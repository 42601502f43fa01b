use std::hash::{BuildHasher as _, RandomState};

/// A new seed, which is short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    // In a browser the hasher's keys are the same at each start, so the time goes in too.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}
